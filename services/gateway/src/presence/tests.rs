//! Gateways exchanging bulletins, with time as an argument.

use std::sync::Arc;
use std::time::{Duration, Instant};

use outflank_api::lobby::PublicGame;
use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_messages::presence::{Listing, Visit};
use outflank_table::TableId;
use serde_json::{Value, json};

use super::peers::Peers;
use crate::switchboard::Topic;

fn visit(number: u64) -> Visit {
    let player = Player::guest(format!("{number:020}").parse().unwrap(), format!("P{number}"));
    let (playing, rooms, tables, game, seek, rating, watchable) = Default::default();
    Visit {
        player,
        listing: Some(Listing::Shown),
        playing,
        rooms,
        tables,
        game,
        seek,
        rating,
        watchable,
    }
}

fn set(gateway: &mut Peers, socket: u64, visit: Visit) {
    gateway.set_own(socket, Some(Arc::new(visit)));
}

fn pass(from: &mut Peers, to: &mut Peers, now: Instant) {
    from.bulletins(now).into_iter().for_each(|bulletin| to.hear(bulletin, now));
}

fn page(gateway: &Peers, rooms: &[RoomCode]) -> Value {
    json!(gateway.roster.page(rooms))
}

fn names(message: &Value) -> Vec<&str> {
    message["players"].as_array().unwrap().iter().map(|p| p["name"].as_str().unwrap()).collect()
}

#[test]
fn room_mates_come_first_then_the_free_and_each_player_once() {
    let (mut gateway, room) = (Peers::new(1), RoomCode::random());
    set(&mut gateway, 1, Visit { rooms: vec![room], playing: true, ..visit(1) });
    set(&mut gateway, 2, visit(2));
    set(&mut gateway, 3, visit(3));
    set(&mut gateway, 4, Visit { playing: true, ..visit(4) });
    set(&mut gateway, 5, visit(2));
    set(&mut gateway, 6, Visit { listing: None, ..visit(6) });
    assert_eq!(names(&page(&gateway, &[room])), ["P1", "P3", "P2", "P4"]);
    assert_eq!(names(&page(&gateway, &[])), ["P3", "P2", "P4", "P1"]);
    gateway.set_own(2, None);
    assert_eq!(page(&gateway, &[])["online"], 4);
}

#[test]
fn hiding_on_one_socket_hides_from_all_but_a_rooms_members() {
    let (mut gateway, room) = (Peers::new(1), RoomCode::random());
    set(&mut gateway, 1, visit(1));
    set(&mut gateway, 2, Visit { listing: Some(Listing::Hidden), rooms: vec![room], ..visit(1) });
    assert_eq!(
        page(&gateway, &[room]),
        json!({"type": "lobby", "online": 0, "players": [], "games": [], "seeking": 0, "seeks": []})
    );
    assert_eq!(json!(gateway.roster.search("p1", &[].into(), &[]))["players"], json!([]));
    assert_eq!(names(&json!(gateway.roster.members(room))), ["P1"]);
}

#[test]
fn a_search_puts_the_exact_name_first_however_many_match() {
    let mut gateway = Peers::new(1);
    (1..200).for_each(|n| set(&mut gateway, n, visit(n)));
    let found = json!(gateway.roster.search(" p1 ", &[].into(), &[]));
    assert_eq!((names(&found).len(), &names(&found)[..2]), (20, &["P1", "P199"][..]));
}

#[test]
fn a_page_stays_small_with_the_longest_names() {
    let mut gateway = Peers::new(1);
    for n in 0..1000 {
        let mut visit = visit(n);
        visit.player.name = "𝕏".repeat(30);
        set(&mut gateway, n, visit);
    }
    assert!((3000..3700).contains(&gateway.roster.page(&[]).to_json().len()));
}

#[test]
fn a_lost_bulletin_is_made_good_even_if_part_of_the_whole_list_is_lost_too() {
    let (mut one, mut other, start) = (Peers::new(1), Peers::new(2), Instant::now());
    let at = |seconds| start + Duration::from_secs(seconds);
    (0..250).for_each(|n| set(&mut one, n, visit(n)));
    pass(&mut one, &mut other, at(0));
    one.set_own(7, None);
    drop(one.bulletins(at(1)));
    pass(&mut one, &mut other, at(2));
    pass(&mut other, &mut one, at(2));

    let mut whole = one.bulletins(at(3));
    whole.remove(1);
    whole.into_iter().for_each(|bulletin| other.hear(bulletin, at(3)));
    assert_eq!(page(&other, &[])["online"], 250, "nobody is dropped on a partial list");

    pass(&mut other, &mut one, at(4));
    pass(&mut one, &mut other, at(5));
    assert_eq!(page(&other, &[]), page(&one, &[]));
    assert!(other.bulletins(at(5))[0].missed.is_empty());
}

#[test]
fn a_gateway_that_falls_silent_or_says_farewell_leaves_nothing_behind() {
    for says_farewell in [false, true] {
        let (mut one, mut other, now) = (Peers::new(1), Peers::new(2), Instant::now());
        let room = RoomCode::random();
        set(&mut one, 1, Visit { rooms: vec![room], ..visit(1) });
        pass(&mut one, &mut other, now);
        other.bulletins(now + Duration::from_secs(10));
        assert_eq!(page(&other, &[])["online"], 1);
        if says_farewell {
            other.hear(one.farewell(), now);
        } else {
            other.bulletins(now + Duration::from_secs(11));
        }
        assert!(other.roster.people.is_empty() && other.roster.listed.is_empty());
        assert_eq!(other.roster.rooms.size(room), 0);
    }
}

#[test]
fn a_game_is_listed_only_while_both_players_are_at_it_and_neither_hides() {
    let (mut gateway, id) = (Peers::new(1), TableId::random());
    let game = PublicGame {
        id,
        size: Default::default(),
        rated: false,
        clock: None,
        accounts: [false; 2],
        names: Default::default(),
    };
    let listed = |gateway: &Peers| page(gateway, &[])["games"].as_array().unwrap().len();
    for seat in 0..2 {
        assert_eq!(listed(&gateway), 0);
        let game = Some(Box::new((game.clone(), seat as usize)));
        set(&mut gateway, seat, Visit { game, listing: None, ..visit(seat) });
    }
    assert_eq!(listed(&gateway), 1);
    set(&mut gateway, 9, Visit { listing: Some(Listing::Hidden), ..visit(1) });
    assert_eq!(listed(&gateway), 0);
}

#[test]
fn a_busy_large_room_tells_of_its_members_less_often_than_a_small_one() {
    for (members, times) in [(3, 18), (200, 2)] {
        let (mut gateway, room) = (Peers::new(1), RoomCode::random());
        let told = (1..=18).filter(|&round| {
            let busy = |n| Visit { rooms: vec![room], playing: round % 2 == 0, ..visit(n) };
            (0..members).for_each(|n| set(&mut gateway, n, busy(n)));
            gateway.roster.take_changed(round).contains(&Topic::Members(room))
        });
        assert_eq!(told.count(), times);
    }
}
