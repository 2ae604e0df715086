//! The frames for a socket's next write.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::extract::ws::{Message, Utf8Bytes};
use outflank_api::socket::ToClient;

#[derive(Default)]
pub(super) struct Outbox(pub(super) Vec<Message>);

/// The hash of what a socket was last told about something.
#[derive(Default)]
pub(super) struct Told(u64);

impl Outbox {
    pub(super) fn send(&mut self, message: &ToClient) {
        self.0.push(Message::Text(message.to_json().into()));
    }

    pub(super) fn send_if_news(&mut self, text: impl Into<Utf8Bytes>, told: &mut Told) {
        let (text, mut hasher) = (text.into(), DefaultHasher::new());
        text.as_str().hash(&mut hasher);
        if std::mem::replace(&mut told.0, hasher.finish()) != told.0 {
            self.0.push(Message::Text(text));
        }
    }
}
