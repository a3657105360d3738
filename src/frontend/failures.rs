//! Things that have gone wrong with the user's files, kept for the message at the end.

use anyhow::{Result, bail};

#[derive(Default)]
pub struct Failures(Vec<String>);

impl Failures {
    /// Remembers the outcome, if it is an error.
    pub fn note<T>(&mut self, outcome: &Result<T>) {
        if let Err(error) = outcome {
            self.0.push(format!("{error:#}"));
        }
    }

    /// One error that tells of them all, in order.
    pub fn into_result(self) -> Result<()> {
        if !self.0.is_empty() {
            bail!(self.0.join("; and "));
        }
        Ok(())
    }
}
