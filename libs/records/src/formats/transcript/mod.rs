//! Text with no markup: transcripts, lists of openings, and boards with or without moves after them.
//! A game may be wrapped over any number of lines, and the next one begins on a new line.

mod draft;
mod items;

use std::collections::VecDeque;

use outflank_engine::{Game, Position};

use self::draft::Draft;
use self::items::{Item, items, rejoined};
use crate::field::Field;
use crate::games::{Games, Stop};
use crate::record::Details;
use crate::replay::{MOST_STEPS, SHORTEST_GAME, TELLING, moves_played, replay};
use crate::{Warning, text};

/// How many lines are looked at before one is judged.
const AHEAD: usize = 48;

/// What lies around the line that is being judged.
struct Context<'a> {
    ahead: VecDeque<Item<'a>>,
    /// The standard one, if a size is given.
    start: Option<Position>,
    is_list: bool,
    /// A blank line or a line of words comes just before.
    is_apart: bool,
}

enum Layout {
    Wrapped,
    /// Nearly every line is a game of its own.
    List,
    /// Every line is one, and so are all of them together.
    Either,
}

pub(crate) fn read(text: &str, games: &mut Games) -> Result<(), Stop> {
    let text = rejoined(&text::typed_plainly(text));
    let (start, mut items) = (games.size().map(Position::start), items(&text));
    let ahead = VecDeque::from_iter(items.by_ref().take(AHEAD));
    let layout = layout(&ahead, start);
    if matches!(layout, Layout::Either) {
        games.warn(Warning::OneOrSeveral);
    }
    let mut context =
        Context { ahead, start, is_list: matches!(layout, Layout::List), is_apart: false };
    let (mut draft, mut next) = (None::<Draft>, Details::default());
    while let Some(mut item) = context.ahead.pop_front() {
        context.ahead.extend(items.next());
        let has_moves = item.has_moves() && !context.is_a_title(&item, draft.as_ref());
        if let Some(ended) = draft.take_if(|draft| has_moves && context.begins_a_game(&item, draft))
        {
            games.add(ended.format, ended.finish())?;
        }
        games.pass_over(&item.comment);
        context.is_apart = !has_moves && (item.steps.is_empty() || item.has_moves());
        match (item.field(), &mut draft) {
            (_, None) if has_moves => {
                draft = Some(Draft::new(item, start, std::mem::take(&mut next)))
            }
            (_, Some(draft)) if has_moves || item.words[0].is_empty() => draft.extend(&mut item),
            (Some((Field::Result, value)), Some(draft)) => draft.details.set(Field::Result, value),
            (Some((field, value)), _) => next.set(field, value),
            (None, _) => {}
        }
    }
    draft.map_or(Ok(()), |draft| games.add(draft.format, draft.finish()))
}

fn layout(items: &VecDeque<Item>, start: Option<Position>) -> Layout {
    let lines =
        Vec::from_iter(items.iter().filter(|item| item.has_moves() && item.board.is_none()));
    let games = Vec::from_iter(lines.iter().filter_map(|line| replay(start, &line.steps).ok()));
    // One move is legal on some board too often.
    let is_sure = |game: &&Game| game.moves().len() > 1 || game.size() == games[0].size();
    let together =
        Vec::from_iter(lines.iter().flat_map(|line| line.steps.iter().cloned()).take(MOST_STEPS));
    let are_all_games = lines.len() > 1 && games.len() == lines.len();
    match replay(start, &together) {
        Ok(_) if are_all_games && lines.iter().all(|line| line.title().is_some()) => Layout::List,
        Ok(_) if are_all_games && games.iter().all(|game| game.moves().len() > 1) => Layout::Either,
        Err(_) if games.iter().filter(is_sure).count() * 3 >= lines.len() * 2 => Layout::List,
        _ => Layout::Wrapped,
    }
}

impl Context<'_> {
    /// Whether the line only mentions a square, as "Group A1 final" does, between two games.
    fn is_a_title(&self, line: &Item, draft: Option<&Draft>) -> bool {
        let is_between = |draft: &Draft| {
            let more_follows = self.is_apart && self.ahead.iter().any(Item::has_moves);
            draft.replay(&[]).is_ok_and(|game| game.is_over())
                || more_follows && draft.replay(&line.steps).is_err()
        };
        let is_named = line.board.is_none() && !line.words[0].is_empty() && line.title().is_some();
        is_named
            && line.squares == 1
            && replay(self.start, &line.steps).is_err()
            && draft.is_none_or(is_between)
    }

    /// The line is tried after the game so far, and from the start, to see where it fits better.
    fn begins_a_game(&self, line: &Item, draft: &Draft) -> bool {
        if line.board.is_some() {
            return true;
        }
        let start = line.size.map(Position::start).or(self.start);
        let alone = replay(start, &line.steps);
        let mut fresh = moves_played(&alone);
        if fresh == 0 && !self.is_list && line.squares < SHORTEST_GAME {
            return false;
        }
        let (so_far, joined) = (draft.replay(&[]), draft.replay(&line.steps));
        let mut goes_on = moves_played(&joined).saturating_sub(moves_played(&so_far));
        if alone.is_ok() && !self.is_list {
            let later =
                self.ahead.iter().take_while(|it| it.board.is_none()).flat_map(|it| &it.steps);
            let steps =
                Vec::from_iter(line.steps.iter().chain(later.take(2 * SHORTEST_GAME)).cloned());
            fresh = fresh.max(moves_played(&replay(start, &steps)));
            goes_on = moves_played(&draft.replay(&steps)).saturating_sub(moves_played(&so_far));
        }
        match (so_far, joined) {
            (_, Ok(_)) if draft.lines == 0 || alone.is_err() => false,
            (_, Ok(joined)) if self.is_list => draft.lines == 1 && !joined.is_over(),
            (_, Ok(_)) => fresh >= SHORTEST_GAME && fresh > 2 * goes_on,
            (Err(_), _) if alone.is_ok() && draft.lines == 1 && fresh > 1 => true,
            (Ok(game), _) if game.is_over() => true,
            _ if self.is_list => fresh >= goes_on,
            _ if fresh >= TELLING => fresh > goes_on,
            _ => fresh > goes_on && alone.is_ok() && (self.is_apart || line.title().is_some()),
        }
    }
}
