//! Asks a copy of the game for advice, in the background. So a slow solver never holds the window
//! up.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use crate::common::{CancelToken, Cancelled};
use crate::engine::{Advice, Game, Session, UndoKey};
use crate::frontend::host::{Host, HostTime};

/// While the coach thinks, the window looks for its answer this often.
const POLL_PERIOD: Duration = Duration::from_millis(3);
/// The sidebar says that the coach is thinking only after this long, or every hint would flicker.
const QUIET_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq)]
pub enum CoachRequest {
    Hint,
    Review,
}

/// A question that has been put to the coach. Dropping it cancels the coach's work.
pub struct Coaching {
    request: CoachRequest,
    /// The game's undo key at the time. The answer is out of date once that changes.
    asked_at: UndoKey,
    /// What to show now: nothing at first, perhaps word that it is slow, and then the answer.
    advice: Option<Advice>,
    job: Option<Job>,
}

struct Job {
    answer: Receiver<Advice>,
    cancel: CancelToken,
    started_at: HostTime,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Coaching {
    pub fn ask(request: CoachRequest, session: &Session, host: &dyn Host, now: HostTime) -> Self {
        let game = dyn_clone::clone_box(session.game());
        let (sender, receiver) = mpsc::channel();
        let job = Job {
            answer: receiver,
            cancel: CancelToken::default(),
            started_at: now,
        };
        let cancel = job.cancel.clone();
        host.run_in_background(Box::new(move || {
            if let Ok(advice) = answer(request, game.as_ref(), &cancel) {
                // The player may have moved on just now, and then nobody is listening.
                sender.send(advice).ok();
            }
        }));
        Self {
            request,
            asked_at: session.game().undo_key(),
            advice: None,
            job: Some(job),
        }
    }

    pub fn request(&self) -> CoachRequest {
        self.request
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// What the coach has to say so far, if this is what was asked.
    pub fn advice(&self, request: CoachRequest) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.request == request)
    }

    pub fn is_out_of_date(&self, session: &Session) -> bool {
        session.game().undo_key() != self.asked_at
    }

    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        self.is_thinking().then_some(now + POLL_PERIOD)
    }

    /// Returns whether there is something new to show.
    pub fn poll(&mut self, now: HostTime) -> bool {
        let Some(job) = &self.job else {
            return false;
        };
        let answer = match job.answer.try_recv() {
            Ok(advice) => advice,
            Err(TryRecvError::Disconnected) => Advice::none("The coach stopped without an answer."),
            Err(TryRecvError::Empty) => {
                let is_news = self.advice.is_none() && now.since(job.started_at) >= QUIET_TIME;
                if is_news {
                    let how_to_stop = "Press Esc to stop it.".to_owned();
                    self.advice = Some(Advice::new("The coach is thinking", [how_to_stop]));
                }
                return is_news;
            }
        };
        self.advice = Some(answer);
        self.job = None;
        true
    }
}

fn answer(
    request: CoachRequest,
    game: &dyn Game,
    cancel: &CancelToken,
) -> Result<Advice, Cancelled> {
    // The job may have been cancelled while it waited for its turn.
    cancel.check()?;
    let Some(coach) = game.coach() else {
        return Ok(Advice::none("There is no coach for this."));
    };
    match request {
        CoachRequest::Hint => coach.hint(cancel),
        CoachRequest::Review => coach.review(cancel),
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
    fn dropping_a_job_cancels_its_token() {
        let cancel = CancelToken::default();
        let job = Job {
            answer: mpsc::channel().1,
            cancel: cancel.clone(),
            started_at: HostTime::default(),
        };
        assert_eq!(cancel.check(), Ok(()));
        drop(job);
        assert_eq!(cancel.check(), Err(Cancelled));
    }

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
