//! A hint or a review, from the question until it is closed or stale.
//!
//! A copy of the game is asked in the background, so a slow solver never holds the window up.

use std::time::Duration;

use super::reviewing::Reviewing;
use crate::common::{CancelToken, Cancelled};
use crate::engine::{Advice, Coach, Hint, Review, Session, UndoKey};
use crate::frontend::background_job::BackgroundJob;
use crate::frontend::host::{Host, HostTime};
use crate::frontend::reply::ReplyState;

/// While the coach thinks, the window looks for its answer this often.
const POLL_PERIOD: Duration = Duration::from_millis(3);
/// The window says that the coach is thinking only after this long, or every hint would flicker.
const QUIET_TIME: Duration = Duration::from_millis(200);

const NO_COACH: &str = "Hints are for the five games only.";
const THINKING: &str = "The coach is thinking…";
const NO_ANSWER: &str = "The coach stopped without an answer.";

#[derive(Clone, Copy, PartialEq)]
pub enum CoachRequest {
    Hint,
    Review,
}

/// A question that has been put to the coach. Dropping it cancels the coach's work.
pub struct Coaching {
    request: CoachRequest,
    /// The game's undo key and the coach's view of the entry, at the time of the question.
    asked_at: UndoKey,
    entry: String,
    stage: Stage,
}

enum Stage {
    Thinking(Job),
    Hint(Hint),
    Review(Reviewing),
}

enum Answer {
    Hint(Hint),
    Review(Review),
}

struct Job {
    work: BackgroundJob<Answer>,
    started_at: HostTime,
    is_slow: bool,
}

impl Coaching {
    /// Asks for a hint or, if the game has ended, for its review. The error tells the player why
    /// there is neither.
    pub fn ask(session: &Session, host: &dyn Host, now: HostTime) -> Result<Self, &'static str> {
        let game = session.game();
        let coach = game.coach().ok_or(NO_COACH)?;
        let request = if game.panel().has_ended {
            CoachRequest::Review
        } else if let Some(obstacle) = coach.obstacle() {
            return Err(obstacle);
        } else {
            CoachRequest::Hint
        };
        Ok(Self {
            request,
            asked_at: game.undo_key(),
            entry: coach.entry(),
            stage: Stage::Thinking(Job::start(request, session, host, now)),
        })
    }

    pub fn request(&self) -> CoachRequest {
        self.request
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.stage, Stage::Thinking(_))
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        match &self.stage {
            Stage::Review(reviewing) => Some(reviewing),
            Stage::Thinking(_) | Stage::Hint(_) => None,
        }
    }

    pub fn reviewing_mut(&mut self) -> Option<&mut Reviewing> {
        match &mut self.stage {
            Stage::Review(reviewing) => Some(reviewing),
            Stage::Thinking(_) | Stage::Hint(_) => None,
        }
    }

    /// The marks to draw now, with a sentence that can stand without the sidebar.
    pub fn advice(&self) -> Option<Advice> {
        match &self.stage {
            Stage::Thinking(job) => job.is_slow.then(|| Advice::new(THINKING, Vec::new())),
            Stage::Hint(hint) => Some(hint.shown().clone()),
            Stage::Review(reviewing) => Some(reviewing.advice()),
        }
    }

    /// Whether a move has been made since the question, or a hint's game has gone out of view.
    pub fn is_stale(&self, session: &Session) -> bool {
        let game = session.game();
        let is_out_of_view = game.coach().and_then(Coach::obstacle).is_some();
        game.undo_key() != self.asked_at || self.request == CoachRequest::Hint && is_out_of_view
    }

    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        self.is_thinking().then_some(now + POLL_PERIOD)
    }

    /// Takes the answer if it has come, and drops a remark on an entry that has changed. Returns
    /// whether there is something new to show.
    pub fn update(&mut self, session: &Session, now: HostTime) -> bool {
        let mut has_changed = self.poll(session, now);
        if let Stage::Hint(hint) = &mut self.stage
            && hint.about_entry.is_some()
            && let Some(coach) = session.game().coach()
            && coach.entry() != self.entry
        {
            hint.about_entry = None;
            has_changed = true;
        }
        has_changed
    }

    fn poll(&mut self, session: &Session, now: HostTime) -> bool {
        let Stage::Thinking(job) = &mut self.stage else {
            return false;
        };
        self.stage = match job.work.try_answer() {
            ReplyState::Ready(Answer::Hint(hint)) => Stage::Hint(hint),
            ReplyState::Ready(Answer::Review(review)) => {
                Stage::Review(Reviewing::new(review, session))
            }
            ReplyState::Abandoned => Stage::Hint(Hint::unmarked(NO_ANSWER)),
            ReplyState::Pending => {
                let was_slow = job.is_slow;
                job.is_slow = now.since(job.started_at) >= QUIET_TIME;
                return job.is_slow != was_slow;
            }
        };
        true
    }
}

impl Job {
    fn start(request: CoachRequest, session: &Session, host: &dyn Host, now: HostTime) -> Self {
        let game = dyn_clone::clone_box(session.game());
        let ask = move |cancel: &CancelToken| answer(request, game.coach()?, cancel).ok();
        Self {
            work: BackgroundJob::start(host, ask),
            started_at: now,
            is_slow: false,
        }
    }
}

fn answer(
    request: CoachRequest,
    coach: &dyn Coach,
    cancel: &CancelToken,
) -> Result<Answer, Cancelled> {
    match request {
        CoachRequest::Hint => coach.hint(cancel).map(Answer::Hint),
        CoachRequest::Review => coach.review(cancel).map(Answer::Review),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Millis;
    use crate::engine::script::Script;
    use crate::engine::{Launch, Progress, ScriptRunner};
    use crate::games::CATALOGUE;

    #[test]
    fn every_coach_gives_up_a_cancelled_hint_and_review() {
        let cancel = CancelToken::default();
        cancel.cancel();
        for info in CATALOGUE.games() {
            let session = after_one_move(Session::start(info, Launch::plain(info, 0)).unwrap());
            let Some(coach) = session.game().coach() else {
                continue;
            };
            assert_eq!(coach.hint(&cancel), Err(Cancelled), "{}", info.id);
            assert_eq!(coach.review(&cancel), Err(Cancelled), "{}", info.id);
        }
    }

    fn after_one_move(mut session: Session) -> Session {
        let Some(coach) = session.game().coach() else {
            return session;
        };
        let steps = coach.next_move().unwrap().unwrap().steps;
        let script = Script::new(steps, session.launch.device).unwrap();
        let mut script = ScriptRunner::new(script, Millis::NEVER);
        while script.play(&mut session, Millis::NEVER, &mut ()).unwrap() != Progress::Finished {}
        session
    }
}
