//! Text with no markup: transcripts, lists of openings, and boards with or without moves after them.
//! A game may be wrapped over any number of lines, and the next one begins on a new line.

mod draft;
mod headings;
mod items;

use std::collections::VecDeque;

use outflank_engine::{Game, Position};

use self::draft::Draft;
use self::headings::Headings;
use self::items::{Item, items, rejoined};
use crate::games::{Games, Stop};
use crate::replay::{MOST_STEPS, SHORTEST_GAME, Step, TELLING, moves_played, replay};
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
    let (mut draft, mut headings) = (None::<Draft>, Headings::default());
    while let Some(mut item) = context.ahead.pop_front() {
        context.ahead.extend(items.next());
        let has_moves = item.has_moves() && !context.is_a_title(&item, draft.as_ref());
        if let Some(ended) = draft.take_if(|draft| has_moves && context.begins_a_game(&item, draft))
        {
            // In a list, one move that fits only another board is a slip.
            let size =
                (item.squares == 1).then(|| ended.replay(&[]).ok()).flatten().map(|it| it.size());
            item.size = item.size.or(size.filter(|_| context.is_list));
            games.add(ended.format, ended.finish())?;
        }
        games.pass_over(&item.comment);
        context.is_apart = !has_moves && (item.steps.is_empty() || item.has_moves());
        match &mut draft {
            None if has_moves => {
                let details = headings.for_game(&mut item);
                draft = Some(Draft::new(item, start, details));
            }
            Some(draft) if has_moves => {
                headings.within_game();
                draft.extend(&mut item);
            }
            // Such as a pass, or a score.
            Some(draft)
                if item.words[0].is_empty()
                    && (!item.steps.is_empty() || item.result.is_some()) =>
            {
                draft.extend(&mut item)
            }
            draft => headings.take(&item, draft.as_mut()),
        }
    }
    let Some(mut draft) = draft else { return Ok(()) };
    headings.finish(&mut draft);
    games.add(draft.format, draft.finish())
}

fn layout(items: &VecDeque<Item>, start: Option<Position>) -> Layout {
    let lines =
        Vec::from_iter(items.iter().filter(|item| item.has_moves() && item.board.is_none()));
    let games = Vec::from_iter(lines.iter().filter_map(|line| replay(start, &line.steps).ok()));
    // One move is legal on some board too often.
    let is_sure = |game: &&Game| game.moves().len() > 1 || game.size() == games[0].size();
    let are_named = lines.iter().all(|line| line.title().is_some());
    // The last line of a wrapped game is not its longest.
    let length = |game: Option<&Game>| game.map_or(0, |game| game.moves().len());
    let is_ragged = (2..length(games.last())).contains(&length(games.first()));
    let are_all_games = lines.len() > 1 && games.len() == lines.len();
    let all = Vec::from_iter(items);
    let paragraphs =
        all.split(|item| !item.has_moves()).flat_map(|it| it.chunk_by(|_, next| !next.is_first));
    let paragraphs = Vec::from_iter(paragraphs);
    let is_a_game = |lines: &&[&Item]| replay(start, &steps_of(lines.iter().copied())).is_ok();
    match replay(start, &steps_of(lines.iter().copied())) {
        Err(_) if paragraphs.len() < lines.len() && paragraphs.iter().all(is_a_game) => {
            Layout::Wrapped
        }
        Ok(_) if are_all_games && (are_named || is_ragged) => Layout::List,
        Ok(_) if are_all_games && games.iter().all(|game| game.moves().len() > 1) => Layout::Either,
        Err(_) if games.iter().filter(is_sure).count() * 3 >= lines.len() * 2 => Layout::List,
        _ => Layout::Wrapped,
    }
}

fn steps_of<'a>(lines: impl Iterator<Item = &'a Item<'a>>) -> Vec<Step> {
    lines.flat_map(|line| &line.steps).take(MOST_STEPS).cloned().collect()
}

impl Context<'_> {
    /// Whether the line only mentions a square, as "Group A1 final" and "Last move: c4" do.
    fn is_a_title(&self, line: &Item, draft: Option<&Draft>) -> bool {
        if line.squares != 1
            || line.board.is_some()
            || line.words[0].is_empty()
            || line.title().is_none()
        {
            return false;
        }
        let more_follows = || self.ahead.iter().any(Item::has_moves);
        let is_no_game = || {
            replay(self.start, &line.steps).is_err() || !line.words[1].is_empty() && more_follows()
        };
        match draft {
            None => is_no_game(),
            Some(draft) if draft.replay(&line.steps).is_ok() => false,
            Some(draft) if draft.lines == 0 => true,
            Some(draft) if draft.replay(&[]).is_ok_and(|game| game.is_over()) => is_no_game(),
            Some(_) => self.is_apart && more_follows() && is_no_game(),
        }
    }

    /// The line is tried after the game so far, and from the start, to see where it fits better.
    fn begins_a_game(&self, line: &Item, draft: &Draft) -> bool {
        if line.board.is_some() {
            return true;
        }
        let start = line.size.map(Position::start).or(self.start);
        let alone = replay(start, &line.steps);
        if moves_played(&alone) == 0 && !self.is_list && line.squares < SHORTEST_GAME {
            return false;
        }
        let (so_far, joined) = (draft.replay(&[]), draft.replay(&line.steps));
        // A wrapped line may be too short to tell by, so the rest of its paragraph is tried with it.
        let is_wrapped = alone.is_ok() && !self.is_list;
        let later = self
            .ahead
            .iter()
            .take_while(|it| is_wrapped && it.squares > 0 && it.board.is_none() && !it.is_first);
        let steps = steps_of([line].into_iter().chain(later));
        let (from_start, after_game) = (replay(start, &steps), draft.replay(&steps));
        let fresh = moves_played(&from_start);
        let goes_on = moves_played(&after_game).saturating_sub(moves_played(&so_far));
        let is_set_apart = self.is_apart || line.title().is_some();
        match (so_far, joined) {
            // The first moves after a board.
            (_, Ok(_)) if draft.lines == 0 || alone.is_err() => false,
            _ if line.is_first && alone.is_ok() => true,
            (_, Ok(joined)) if self.is_list => draft.lines == 1 && !joined.is_over(),
            _ if is_set_apart && from_start.is_ok() && after_game.is_err() => true,
            // By symmetry, the rest of a game may be legal from the start for a good while too.
            (_, Ok(_)) => fresh >= SHORTEST_GAME && fresh > 2 * goes_on,
            (Ok(game), _) if game.is_over() => true,
            (Err(_), _) if draft.lines == 1 && alone.is_ok() && fresh > 1 => true,
            _ if self.is_list => fresh >= goes_on,
            // Anything less is a slip in this game, and is reported as one.
            _ => fresh > goes_on && (fresh >= TELLING || alone.is_ok() && is_set_apart),
        }
    }
}
