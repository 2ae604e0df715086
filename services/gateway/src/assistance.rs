//! Keeps our engine from helping in a running game. Against a person it refuses, and against a bot
//! it counts as a hint.

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_engine::{Colour, Game, Position};
use outflank_locale::message;
use outflank_messages::accounts::Running;
use outflank_table::{Action, Phase, Table, TableId};

use crate::Gateway;

/// After this many moves, two games do not meet by chance.
const OPENING: usize = 8;
/// The values of positions this many moves ahead give away those of the moves before.
const AHEAD: usize = 2;

/// What to do about a running game against a bot.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AgainstBot {
    CountHint,
    /// The same, for help that is given at another table than this one.
    CountHintBeside(Option<TableId>),
    Refuse,
}

/// For a position that the engine is to play from at a new table, or give a hint in at that one.
pub(crate) async fn check_position(
    gateway: &Gateway,
    me: &Player,
    position: Position,
    at: Option<TableId>,
) -> Result<(), Error> {
    check(gateway, me, &Game::from_position(position), AgainstBot::CountHintBeside(at)).await
}

pub(crate) async fn check(
    gateway: &Gateway,
    me: &Player,
    asked: &Game,
    against_bot: AgainstBot,
) -> Result<(), Error> {
    let refusal = || Error::new(Code::Forbidden, message!("error-own-game"));
    let mut tables = match gateway.accounts.glance(&Running(me.id)).await {
        Some(tables) => tables,
        None => gateway.tables.unsaved(me.id).await?,
    };
    tables.retain(|table| table.phase == Phase::Playing && gives_away(asked, table.story.game()));
    if tables.iter().any(is_against_a_person) {
        return Err(refusal());
    }
    for table in tables.iter().filter(|table| !table.setup.coach) {
        match against_bot {
            // Every game passes through the first move, where there is nothing to give away.
            AgainstBot::Refuse | AgainstBot::CountHintBeside(_) if is_at_usual_start(table) => {}
            AgainstBot::CountHintBeside(at) if at == Some(table.id) || !table.is_unaided() => {}
            AgainstBot::Refuse if table.is_unaided() => return Err(refusal()),
            AgainstBot::CountHint | AgainstBot::CountHintBeside(_) => {
                let hint = Action::Hint { ply: table.story.ply(), undos: table.story.undos() };
                match gateway.tables.act(table.id, me, hint).await {
                    // The bot is moving, or just has. An answer now would be help that is not counted.
                    Err(error) if matches!(error.code, Code::NotYourTurn | Code::StalePly) => {
                        return Err(Error::unavailable());
                    }
                    Err(error) if error.code == Code::Unavailable => return Err(error),
                    _ => {}
                }
            }
            AgainstBot::Refuse => {}
        }
    }
    Ok(())
}

fn is_at_usual_start(table: &Table) -> bool {
    let position = table.story.game().position();
    position.empty_squares() + 1 >= Game::new(position.size()).position().empty_squares()
}

fn is_against_a_person(table: &Table) -> bool {
    table.players().count() == 2
}

/// Whether what is said about one game would help in the other, in any orientation or colours.
fn gives_away(asked: &Game, running: &Game) -> bool {
    let (last, now) = (asked.position(), running.position());
    if running.moves().len() < OPENING || last.size() != now.size() {
        return is_alike(last, now);
    }
    let Some(ahead) = now.empty_squares().checked_sub(last.empty_squares()) else { return false };
    let passes_through = (asked.moves().len().checked_sub(ahead))
        .is_some_and(|ply| is_alike(asked.after(ply).position(), now));
    passes_through || ahead <= AHEAD && leads_to(&Game::from_position(now), ahead, last)
}

fn leads_to(game: &Game, moves: usize, goal: Position) -> bool {
    let Some(rest) = moves.checked_sub(1) else { return is_alike(game.position(), goal) };
    game.position().legal_moves().any(|square| {
        let mut next = game.clone();
        next.play(square).is_ok() && leads_to(&next, rest, goal)
    })
}

fn is_alike(one: Position, other: Position) -> bool {
    let as_dark = |position: Position| {
        let seen = |colour| if colour == position.side() { Colour::Dark } else { Colour::Light };
        Position::set_up(position.size(), Colour::Dark, |square| position.disc(square).map(seen))
    };
    let [one, other] = [one, other].map(as_dark);
    one.count() == other.count() && one.canonical() == other.canonical()
}

#[cfg(test)]
mod tests {
    use outflank_engine::Size;

    use super::*;

    const TIGER: &str = "f5d6c3d3c4f4c5b3c2";

    fn game(transcript: &str) -> Game {
        let mut game = Game::new(Size::Eight);
        game.play_transcript(transcript).unwrap();
        game
    }

    fn bare(transcript: &str) -> Game {
        Game::from_position(game(transcript).position())
    }

    #[test]
    fn in_the_opening_only_the_position_itself_is_kept_back() {
        for (asked, is_kept_back) in [
            ("f5d6", true),
            ("e6f4", true),
            ("c4e3", true),
            ("f5", false),
            ("f5f6", false),
            ("f5d6c3", false),
        ] {
            assert_eq!(gives_away(&game(asked), &game("f5d6")), is_kept_back, "{asked}");
        }
        assert!(!gives_away(&Game::new(Size::Six), &game("")));
    }

    #[test]
    fn later_so_are_its_next_two_moves_any_line_through_it_and_the_other_colours() {
        let running = game(TIGER);
        assert!(gives_away(&bare(&format!("{TIGER}e6")), &running));
        assert!(gives_away(&bare(&format!("{TIGER}e6c6")), &running));
        assert!(gives_away(&game(&format!("{TIGER}e6c6b4b5")), &running));
        assert!(!gives_away(&bare(&format!("{TIGER}e6c6b4b5")), &running));
        assert!(!gives_away(&game(&TIGER[..16]), &running));
        let now = running.position();
        let swapped = Position::set_up(now.size(), now.side().opposite(), |square| {
            now.disc(square).map(Colour::opposite)
        });
        assert!(gives_away(&Game::from_position(swapped), &running));
    }
}
