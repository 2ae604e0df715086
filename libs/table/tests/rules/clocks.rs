use outflank_table::{Delay, Mover, Reason};

use super::*;

impl Scene {
    /// Two friends, after this many moves that take no time.
    fn on_the_clock(seconds: i64, increment: i64, moves: usize) -> Self {
        let mut scene = Self::open(clocked(Opponent::Friend, seconds, increment));
        scene.sit(0).unwrap();
        scene.sit(1).unwrap();
        (0..moves).for_each(|_| scene.think(0, Delay::default()));
        scene
    }

    fn think(&mut self, ms: u64, delay: Delay) {
        self.wait(ms);
        assert_eq!(self.tick(), None);
        let (game, mover) = (self.table.story.game(), self.seat(self.table.turn().unwrap()));
        let (ply, square) = (game.moves().len(), game.position().fewest_flips().unwrap());
        let action = Action::Move { ply, square, undos: None };
        self.apply(&Intent::Delayed(player(mover).into(), action, delay)).unwrap();
    }

    fn clocks(&self) -> [u64; 2] {
        self.view().clock.map(|clock| [clock.dark_ms, clock.light_ms]).unwrap()
    }
}

#[test]
fn the_clocks_start_once_each_side_has_moved_and_a_move_then_adds_the_increment() {
    let mut scene = Scene::on_the_clock(60, 2, 0);
    for _ in 0..2 {
        assert_eq!((scene.clocks(), scene.view().turn_ms_left), ([60_000; 2], Some(30_000)));
        scene.think(20_000, Delay::default());
    }
    scene.think(5_000, Delay::default());
    scene.wait(1_500);
    assert_eq!((scene.clocks(), scene.view().turn_ms_left), ([57_000, 58_500], Some(58_500)));
    assert!(scene.view().move_ms.is_empty());
    scene.act(0, Action::Resign).unwrap();
    assert_eq!(scene.view().move_ms, [20_000, 20_000, 5_000]);
}

#[test]
fn running_out_loses_every_disc_and_nobody_moves_for_anyone() {
    let mut scene = Scene::on_the_clock(60, 0, 3);
    assert_eq!(scene.act(0, Action::Leave), Err(Code::BadRequest));
    scene.wait(59_999);
    assert_eq!(scene.tick(), None);
    scene.wait(1);
    scene.tick();
    let result = scene.view().result.unwrap();
    assert_eq!(
        (result.winner, result.reason, result.score),
        (Some(Colour::Dark), Reason::Time, Some([64, 0]))
    );
    assert_eq!((scene.clocks(), scene.view().moved_by), ([60_000, 0], vec![Mover::Player; 3]));
}

#[test]
fn a_side_that_makes_no_first_move_aborts_the_game() {
    for moves in 0..2 {
        let mut scene = Scene::on_the_clock(10, 0, moves);
        scene.wait(30_000);
        assert_eq!(scene.tick(), None);
        scene.wait(600);
        scene.tick();
        let result = scene.view().result.unwrap();
        assert_eq!(
            (result.winner, result.reason, scene.table.is_decided()),
            (None, Reason::Aborted, false)
        );
    }
}

#[test]
fn lag_is_allowed_up_to_a_cap_and_our_own_queues_in_full() {
    for (lag, queued, charged) in [(120, 0, 2880), (9000, 0, 2700), (100, 2500, 400), (0, 9000, 0)]
    {
        let mut scene = Scene::on_the_clock(60, 0, 2);
        scene.think(3000, Delay { lag, queued });
        assert_eq!(scene.clocks()[0], 60_000 - charged);
    }
}

#[test]
fn a_flag_waits_for_the_lag_that_its_player_last_had() {
    let mut scene = Scene::on_the_clock(60, 0, 2);
    scene.think(200, Delay { lag: 200, queued: 0 });
    scene.think(0, Delay::default());
    scene.think(60_199, Delay { lag: 200, queued: 0 });
    assert_eq!((scene.clocks()[0], scene.view().result), (1, None));
}

#[test]
fn downtime_is_charged_to_nobody_and_earns_nobody_time() {
    let mut scene = Scene::on_the_clock(60, 0, 2);
    scene.wait(59_500);
    scene.down(3_600_000);
    scene.come_back();
    scene.think(4_400, Delay::default());
    assert_eq!(scene.clocks(), [100, 60_000]);
    scene.down(5_000);
    scene.come_back();
    scene.think(0, Delay::default());
    assert_eq!(scene.clocks(), [100, 60_000]);
}

#[test]
fn an_undo_puts_the_clocks_back_and_a_slow_bot_never_loses_on_time() {
    let mut scene =
        Scene::open(Setup { colour: Some(Colour::Dark), ..clocked(Opponent::Computer, 60, 0) });
    scene.sit(0).unwrap();
    for _ in 0..3 {
        scene.think(10_000, Delay::default());
        scene.wait(100_000);
        assert_eq!(scene.tick(), None);
        let game = scene.table.story.game().clone();
        let square = game.position().fewest_flips().unwrap();
        scene.apply(&Intent::BotMove { game, square }).unwrap();
    }
    assert_eq!(scene.clocks(), [40_000, 48_600]);
    scene.act(0, Action::Undo { undos: 0 }).unwrap();
    assert_eq!(scene.clocks(), [50_000, 54_000]);
}
