//! Lets a log's old batches go.

use std::ops::Range;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use outflank_runtime::Log;
use outflank_table::Timestamp;

/// Removes those of these batches that were stored before `cutoff`. They are the log's first, and
/// neither SQL nor a take-over needs them.
pub(super) async fn trim(log: &Log, spare: Range<u64>, cutoff: Timestamp) -> anyhow::Result<()> {
    let is_old = |time: SystemTime| time < UNIX_EPOCH + Duration::from_millis(cutoff.0);
    // A binary search for the first batch to keep.
    let Range { start: mut keep, mut end } = spare;
    while keep < end {
        let middle = keep.midpoint(end);
        if log.get(middle).await?.is_none_or(|batch| is_old(batch.stored_at)) {
            keep = middle + 1;
        } else {
            end = middle;
        }
    }
    if keep > spare.start {
        log.stream().purge().sequence(keep).await?;
    }
    Ok(())
}
