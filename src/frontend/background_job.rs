//! Slow work that the host runs in the background, so that the window is not held up.

use super::host::Host;
use super::reply::{self, Reply, ReplyState};
use crate::common::CancelToken;

/// Dropping it cancels the work.
pub struct BackgroundJob<T> {
    answer: Reply<T>,
    cancel: CancelToken,
}

impl<T: Send + 'static> BackgroundJob<T> {
    /// `work` returns `None` if it has no answer, as when it sees that it has been cancelled.
    pub fn start(
        host: &dyn Host,
        work: impl FnOnce(&CancelToken) -> Option<T> + Send + 'static,
    ) -> Self {
        let (sender, answer) = reply::channel();
        let job = Self {
            answer,
            cancel: CancelToken::default(),
        };
        let cancel = job.cancel.clone();
        host.run_in_background(Box::new(move || {
            // The job may have been cancelled while it waited for its turn.
            if cancel.check().is_ok()
                && let Some(answer) = work(&cancel)
            {
                sender.send(answer);
            }
        }));
        job
    }

    pub fn try_answer(&self) -> ReplyState<T> {
        self.answer.take()
    }
}

impl<T> Drop for BackgroundJob<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Cancelled;

    #[test]
    fn dropping_a_job_cancels_its_token() {
        let cancel = CancelToken::default();
        let job = BackgroundJob::<()> {
            answer: reply::channel().1,
            cancel: cancel.clone(),
        };
        assert_eq!(cancel.check(), Ok(()));
        drop(job);
        assert_eq!(cancel.check(), Err(Cancelled));
    }
}
