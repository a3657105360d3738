//! Has each new state of the drawing judged in the background, so that drawing is never slow.

use std::time::Duration;

use super::work::Work;
use crate::engine::editor::Assessment;
use crate::frontend::background_job::BackgroundJob;
use crate::frontend::host::{Host, HostTime};
use crate::frontend::reply::ReplyState;

/// While a job runs, the window looks for its answer this often.
const POLL_PERIOD: Duration = Duration::from_millis(10);
/// The old answer stays this long, or the sidebar would flicker at every stroke.
const QUIET_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Assessor {
    /// The drawing that was last handed in.
    bytes: Option<Vec<u8>>,
    assessment: Option<Assessment>,
    job: Option<Job>,
}

struct Job {
    work: BackgroundJob<Assessment>,
    /// When the assessment on show went out of date.
    stale_since: HostTime,
}

impl Assessor {
    /// `None` while a slow answer is awaited.
    pub fn assessment(&self) -> Option<&Assessment> {
        self.assessment.as_ref()
    }

    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        self.job.is_some().then_some(now + POLL_PERIOD)
    }

    /// Returns whether there is something new to show.
    pub fn follow(&mut self, work: &Work, host: &dyn Host, now: HostTime) -> bool {
        if self.bytes.as_deref() != Some(work.bytes()) {
            self.start_job(work, host, now);
        }
        let Some(job) = &self.job else {
            return false;
        };
        let is_slow = now.since(job.stale_since) >= QUIET_TIME;
        self.assessment = match job.work.try_answer() {
            ReplyState::Pending if is_slow => return self.assessment.take().is_some(),
            ReplyState::Pending => return false,
            ReplyState::Ready(assessment) => Some(assessment),
            ReplyState::Abandoned => None,
        };
        self.job = None;
        true
    }

    fn start_job(&mut self, work: &Work, host: &dyn Host, now: HostTime) {
        self.bytes = Some(work.bytes().to_vec());
        // The old job is cancelled first, so that the new one need not wait for it.
        let stale_since = self.job.take().map_or(now, |job| job.stale_since);
        let editor = dyn_clone::clone_box(work.editor());
        self.job = Some(Job {
            work: BackgroundJob::start(host, move |cancel| editor.assess(cancel).ok()),
            stale_since,
        });
    }
}
