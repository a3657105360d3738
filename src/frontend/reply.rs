//! One answer, which another thread may send at any time.
//!
//! A channel would do, but the standard library compiles three kinds of queue for each type that is
//! sent, and that adds up in the browser's download.

use std::sync::{Arc, Mutex};

pub struct ReplySender<T>(Arc<Mutex<Option<T>>>);

pub struct Reply<T>(Arc<Mutex<Option<T>>>);

#[derive(Debug, PartialEq)]
pub enum ReplyState<T> {
    Pending,
    Ready(T),
    /// The sender has gone without an answer.
    Abandoned,
}

pub fn channel<T>() -> (ReplySender<T>, Reply<T>) {
    let slot = Arc::default();
    (ReplySender(Arc::clone(&slot)), Reply(slot))
}

impl<T> ReplySender<T> {
    pub fn send(self, answer: T) {
        if let Ok(mut slot) = self.0.lock() {
            *slot = Some(answer);
        }
    }
}

impl<T> Reply<T> {
    /// The answer is returned only once.
    pub fn take(&self) -> ReplyState<T> {
        // This is read first, or an answer that came between the two steps would be missed.
        let has_sender = Arc::strong_count(&self.0) > 1;
        match self.0.lock().ok().and_then(|mut slot| slot.take()) {
            Some(answer) => ReplyState::Ready(answer),
            None if has_sender => ReplyState::Pending,
            None => ReplyState::Abandoned,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_is_pending_until_it_is_sent() {
        let (sender, reply) = channel();
        assert_eq!(reply.take(), ReplyState::Pending);
        sender.send(7);
        assert_eq!(reply.take(), ReplyState::Ready(7));
    }

    #[test]
    fn a_reply_whose_sender_has_gone_is_abandoned() {
        let (sender, reply) = channel::<u8>();
        drop(sender);
        assert_eq!(reply.take(), ReplyState::Abandoned);
    }
}
