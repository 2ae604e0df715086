//! The order of a socket's requests: one at a time, but for a move on the clock.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::future::{BoxFuture, OptionFuture};
use outflank_api::error::Error;
use outflank_api::socket::FromClient;

use crate::socket::requests::Effect;

/// With this many waiting, the socket is not read.
const MOST_WAITING: usize = 8;
/// A request that has waited for this long is behind an outage, and is refused untried.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// A request's `ref`, and its outcome.
pub(super) type Answer = (Option<String>, Result<Effect, Error>);
pub(super) type Work = BoxFuture<'static, Answer>;

#[derive(Default)]
pub(super) struct Queue {
    working: Option<Work>,
    /// Whether a move must wait for that.
    is_working_on_play: bool,
    /// A move on the clock, which has gone ahead of other requests.
    overtaking: Option<Work>,
    waiting: VecDeque<(Option<String>, FromClient, Instant)>,
}

/// Its order with a move matters.
pub(super) fn is_play(request: &FromClient) -> bool {
    use FromClient::{Move, Resign, Sit, Undo};
    matches!(request, Sit { .. } | Move { .. } | Undo { .. } | Resign { .. })
}

impl Queue {
    pub(super) fn has_room(&self) -> bool {
        self.waiting.len() < MOST_WAITING
    }

    pub(super) fn is_idle(&self) -> bool {
        self.working.is_none() && self.overtaking.is_none()
    }

    /// A slow chat message or lobby must not cost a player their time.
    pub(super) fn may_be_overtaken(&self) -> bool {
        self.overtaking.is_none()
            && !self.is_working_on_play
            && !self.waiting.iter().any(|(_, request, _)| is_play(request))
    }

    pub(super) fn start(&mut self, work: Work, is_play: bool) {
        (self.working, self.is_working_on_play) = (Some(work), is_play);
    }

    pub(super) fn overtake(&mut self, work: Work) {
        self.overtaking = Some(work);
    }

    pub(super) fn push(&mut self, reference: Option<String>, request: FromClient) {
        self.waiting.push_back((reference, request, Instant::now()));
    }

    /// The request whose turn has come, or its refusal.
    pub(super) fn pop(&mut self) -> Option<(Option<String>, Result<FromClient, Error>)> {
        let (reference, request, since) = self.is_idle().then(|| self.waiting.pop_front())??;
        let is_fresh = since.elapsed() < LONGEST_WAIT;
        Some((reference, is_fresh.then_some(request).ok_or_else(Error::unavailable)))
    }

    /// `None` at once if nothing is under way. Cancelling it loses nothing.
    pub(super) async fn answer(&mut self) -> Option<Answer> {
        tokio::select! {
            Some(answer) = OptionFuture::from(self.working.as_mut()) => {
                self.working = None;
                Some(answer)
            }
            Some(answer) = OptionFuture::from(self.overtaking.as_mut()) => {
                self.overtaking = None;
                Some(answer)
            }
            else => None,
        }
    }
}
