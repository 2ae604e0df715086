//! The rules that every history keeps.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Each change follows the one before it, and each checkpoint is what the changes fold to.
    VersionsAreGapless,
    NothingIsDoubled,
    /// Whatever leaves an owner is in the log.
    NothingIsLost,
    /// An answer is true of a state that the log held between the asking and the answer.
    AnswersAreFresh,
    WatchersFollowTheLog,
    SeedsStaySecret,
    MemoryIsAReplay,
    TheTrimmedLogSuffices,
    AllSettles,
    DowntimeIsFree,
    MessagesFitNats,
}

#[derive(Debug)]
pub(super) struct Violation {
    pub(super) rule: Rule,
    pub(super) detail: String,
}

pub(super) type Checked<T = ()> = Result<T, Violation>;

impl Rule {
    pub(super) fn broken(self, detail: impl Into<String>) -> Violation {
        Violation { rule: self, detail: detail.into() }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is broken: {}", self.rule, self.detail)
    }
}

macro_rules! require {
    ($holds:expr, $rule:ident, $($detail:tt)+) => {
        if !$holds {
            return Err($crate::partition::simulation::violation::Rule::$rule.broken(format!($($detail)+)));
        }
    };
}
pub(super) use require;
