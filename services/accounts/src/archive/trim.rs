//! Lets a log's old batches go.

use std::ops::Range;
use std::time::{Duration, SystemTime};

use outflank_runtime::Log;

/// Removes those of these batches that are older than `retention`. They are the log's first, and
/// neither SQL nor a take-over needs them.
pub(super) async fn trim(log: &Log, spare: Range<u64>, retention: Duration) -> anyhow::Result<()> {
    let is_old = |time: SystemTime| time.elapsed().is_ok_and(|age| age > retention);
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
