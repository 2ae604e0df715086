//! Gives the lines of words between games, such as "Black: Ann", to the game that they are about.

use outflank_engine::Size;

use super::draft::Draft;
use super::items::Item;
use crate::field::Field;
use crate::record::Details;

#[derive(Default)]
pub(super) struct Headings {
    /// For the next game.
    details: Details,
    size: Option<Size>,
    /// The line just above, if it is words alone.
    title: Option<String>,
    has_any: bool,
    /// The last game had its words above it.
    come_first: bool,
    /// No blank line has come since the last moves.
    is_attached: bool,
}

impl Headings {
    pub(super) fn take(&mut self, line: &Item, draft: Option<&mut Draft>) {
        self.is_attached &= !line.is_blank();
        self.size = line.size.or(self.size);
        let (mut draft, fields) = (draft.filter(|_| self.is_attached), line.fields());
        if fields.is_empty() && (draft.is_none() || self.come_first) {
            self.title = line.title().filter(|_| line.squares == 0).map(String::from);
        }
        for (field, value) in fields {
            let is_its_result = field == Field::Result && !self.has_any;
            match &mut draft {
                Some(draft)
                    if !self.come_first || is_its_result && draft.details.result.is_none() =>
                {
                    draft.details.set(field, value);
                }
                _ => {
                    self.details.set(field, value);
                    self.has_any = true;
                }
            }
        }
    }

    /// What they say of the game that begins with this line.
    pub(super) fn for_game(&mut self, line: &mut Item) -> Details {
        let Self { mut details, size, title, has_any, .. } = std::mem::take(self);
        (self.come_first, self.is_attached) = (has_any || title.is_some(), true);
        line.size = line.size.or(size.filter(|_| line.squares == 1));
        details.set(Field::Title, line.title().or(title.as_deref()).unwrap_or_default());
        details
    }

    /// The game goes on, so the words were remarks in it.
    pub(super) fn within_game(&mut self) {
        (self.title, self.is_attached) = (None, true);
    }

    /// Those at the end of the text can only be the last game's.
    pub(super) fn finish(self, draft: &mut Draft) {
        let (kept, left) = (&mut draft.details, self.details);
        kept.names.dark = kept.names.dark.take().or(left.names.dark);
        kept.names.light = kept.names.light.take().or(left.names.light);
        (kept.date, kept.result) = (kept.date.or(left.date), kept.result.or(left.result));
    }
}
