//! Which table a request to open one is given.

use outflank_engine::Size;
use outflank_messages::command::{Open, Ticket};
use outflank_table::{Opponent, SeatId, Setup};

use super::bench::{Bench, SECOND, person, request};

#[test]
fn quick_match_pairs_two_seekers_of_one_size_and_nobody_with_themselves() {
    let mut bench = Bench::new();
    let mut seek =
        |who, size| bench.open(request(who, Setup { size, ..Setup::against(Opponent::Anyone) }));
    let first = seek(0, Size::Eight);
    assert_eq!(seek(0, Size::Eight), first);
    assert_ne!(seek(1, Size::Six).id, first.id);
    let paired = seek(2, Size::Eight);
    assert_eq!((paired.id, paired.player_at(SeatId::SECOND)), (first.id, Some(&person(2))));
    assert_ne!(seek(3, Size::Eight).id, first.id);
}

#[test]
fn a_repeated_ticket_gives_the_same_table_even_from_sql_after_a_take_over() {
    let mut bench = Bench::new();
    bench.retention = 4 * SECOND;
    let keyed = |key: &[u8]| {
        let ticket = Some(Ticket::for_key(person(0).id, key));
        Open { ticket, ..request(0, Setup::against(Opponent::Friend)) }
    };
    let first = bench.open(keyed(b"one"));
    assert_eq!(bench.open(keyed(b"one")), first);

    bench.pass(4 * SECOND);
    bench.take_over(bench.replay(), false);
    assert!(!bench.is_in_memory(first.id));
    let again = bench.open(keyed(b"one"));
    assert_eq!((again.id, again.draw), (first.id, first.draw));
    assert_ne!(bench.open(keyed(b"two")).id, first.id);
}
