//! Limits on how many things are open at once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use metrics::Counter;
use outflank_api::error::{Code, Error};
use outflank_locale::message;

use super::Name;

type Counts<K> = Arc<Mutex<HashMap<K, u32>>>;

pub(crate) struct Count<K> {
    name: Name,
    most: Option<u32>,
    counts: Counts<K>,
    refusals: Counter,
}

/// Counts until it is dropped.
pub(crate) struct Counted<K: Copy + Eq + Hash>(Counts<K>, K);

impl<K: Copy + Eq + Hash> Count<K> {
    pub(super) fn new(name: Name, most: Option<u32>) -> Self {
        let refusals = metrics::counter!("outflank_refusals_total", "limit" => name);
        Self { name, most, counts: Counts::default(), refusals }
    }

    pub(crate) fn take(&self, key: K) -> Result<Counted<K>, Error> {
        let mut counts = self.counts.lock().expect("no holder panics");
        let count = counts.entry(key).or_default();
        if self.most.is_some_and(|most| *count >= most) {
            self.refusals.increment(1);
            let message = message!("error-too-many-open", most = *count, limit = self.name);
            return Err(Error::new(Code::RateLimited, message));
        }
        *count += 1;
        Ok(Counted(self.counts.clone(), key))
    }
}

impl<K: Copy + Eq + Hash> Drop for Counted<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.0.lock().expect("no holder panics").entry(self.1) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
