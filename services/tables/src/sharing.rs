//! Which replica should own which partition. Each works this out from the others' heartbeats. A
//! disagreement costs only time, since the log itself decides who owns it.

use outflank_table::Partition;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Heartbeat {
    /// Random, and new at each start.
    pub(crate) replica: u64,
    pub(crate) owns: Vec<Partition>,
    /// Those whose logs it is reading.
    pub(crate) takes: Vec<Partition>,
    pub(crate) is_leaving: bool,
}

impl Heartbeat {
    fn has(&self, partition: Partition) -> bool {
        self.owns.contains(&partition) || self.takes.contains(&partition)
    }
}

/// The partitions that `me` should take now, each with whether its owner will hand it over.
pub(crate) fn plan(me: &Heartbeat, others: &[&Heartbeat], count: u8) -> Vec<(Partition, bool)> {
    let all = || others.iter().copied().chain([me]);
    let staying = || all().filter(|replica| !replica.is_leaving);
    let mut loads =
        Vec::from_iter(staying().map(|one| (one.owns.len() + one.takes.len(), one.replica)));
    let vacant =
        Partition::first(count).filter(|partition| !staying().any(|one| one.has(*partition)));
    let (mut mine, mut is_settled) = (Vec::new(), all().all(|one| one.takes.is_empty()));
    for partition in vacant {
        let Some((load, replica)) = loads.iter_mut().min() else { break };
        (*load, is_settled) = (*load + 1, false);
        if *replica == me.replica {
            mine.push((partition, others.iter().any(|other| other.owns.contains(&partition))));
        }
    }
    // One at a time, from the replica that has most to the one that has fewest.
    if let (Some(fewest), Some(most)) = (loads.iter().min(), loads.iter().max())
        && is_settled
        && fewest.1 == me.replica
        && most.0 > fewest.0 + 1
    {
        let giver = others.iter().find(|other| other.replica == most.1);
        // The giver's last heartbeat may be from before it handed this one over.
        let last = giver.and_then(|giver| giver.owns.iter().max()).filter(|last| !me.has(**last));
        mine.extend(last.map(|last| (*last, true)));
    }
    mine
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replica(replica: u64, owns: &[u8]) -> Heartbeat {
        Heartbeat {
            replica,
            owns: owns.iter().copied().map(Partition).collect(),
            ..Default::default()
        }
    }

    fn plans(replicas: &[Heartbeat], count: u8) -> Vec<Vec<(u8, bool)>> {
        let plan_of = |me: &Heartbeat| {
            let others =
                Vec::from_iter(replicas.iter().filter(|other| other.replica != me.replica));
            plan(me, &others, count)
                .into_iter()
                .map(|(partition, planned)| (partition.0, planned))
                .collect()
        };
        replicas.iter().map(plan_of).collect()
    }

    #[test]
    fn vacant_partitions_go_to_those_with_fewest() {
        let replicas = [replica(1, &[0]), replica(2, &[]), replica(3, &[2])];
        assert_eq!(plans(&replicas, 5), [vec![(3, false)], vec![(1, false), (4, false)], vec![]]);
    }

    #[test]
    fn a_replica_that_is_leaving_hands_over_all_and_takes_none() {
        let leaving = Heartbeat { is_leaving: true, ..replica(1, &[0, 1]) };
        assert_eq!(
            plans(&[leaving.clone(), replica(2, &[2])], 3),
            [vec![], vec![(0, true), (1, true)]]
        );
        assert_eq!(plans(&[leaving], 3), [vec![]]);
    }

    #[test]
    fn a_partition_is_not_taken_again_on_the_word_of_an_old_heartbeat() {
        assert!(plans(&[replica(1, &[0, 1, 2, 3]), replica(2, &[3])], 4).concat().is_empty());
    }

    #[test]
    fn a_newcomer_takes_one_at_a_time_until_they_are_spread_evenly() {
        assert_eq!(plans(&[replica(1, &[0, 1, 2]), replica(2, &[])], 3), [vec![], vec![(2, true)]]);
        let taking = Heartbeat { takes: vec![Partition(3)], ..replica(2, &[]) };
        assert!(
            plans(&[replica(1, &[0, 1, 2, 3]), taking, replica(3, &[])], 4).concat().is_empty()
        );
        assert!(plans(&[replica(1, &[0, 1]), replica(2, &[2])], 3).concat().is_empty());
    }
}
