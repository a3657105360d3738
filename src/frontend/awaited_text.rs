//! The wait for the clipboard's text, which another program may be slow to give.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::clipboard::PASTED_TEXT;
use super::host::{Host, HostTime};
use super::reply::{self, Reply, ReplyState};

/// How often to look whether the clipboard has answered.
const POLL_PERIOD: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct AwaitedText {
    /// Where the answer will come, while one is awaited.
    answer: Option<Reply<Result<String>>>,
}

impl AwaitedText {
    pub fn ask(&mut self, host: &dyn Host) -> Result<()> {
        let clipboard = host.clipboard().context("There is no clipboard here.")?;
        let (sender, answer) = reply::channel();
        clipboard.read_text(Box::new(move |text| sender.send(text)));
        self.answer = Some(answer);
        Ok(())
    }

    /// Returns the text, once it has come.
    pub fn take(&mut self) -> Result<Option<String>> {
        let answer = match self.answer.as_ref().map(Reply::take) {
            None | Some(ReplyState::Pending) => return Ok(None),
            Some(ReplyState::Abandoned) => Err(anyhow!("the clipboard gave no answer")),
            Some(ReplyState::Ready(answer)) => answer,
        };
        self.answer = None;
        let text = answer.context("Nothing was pasted")?;
        ensure!(!text.is_empty(), "There is no text on the clipboard.");
        PASTED_TEXT
            .check_size(text.len() as u64)
            .context("Nothing was pasted")?;
        Ok(Some(text))
    }

    /// Returns whether a text was awaited.
    pub fn cancel(&mut self) -> bool {
        self.answer.take().is_some()
    }

    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        self.answer.as_ref().map(|_| now + POLL_PERIOD)
    }
}
