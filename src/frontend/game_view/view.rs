//! A game being played: the running session, and all that the window adds to it.

use anyhow::Result;

use super::coach_items;
use super::coaching::{CoachRequest, Coaching};
use super::display_effects::DisplayEffects;
use super::paper_scroll::PaperScroll;
use super::paste_state::PasteState;
use super::reference::Reference;
use super::reviewing::Reviewing;
use super::typist::{Translation, Typist};
use crate::capture::read::InputImage;
use crate::common::Action;
use crate::engine::Session;
use crate::engine::panel::Panel;
use crate::frontend::click::Click;
use crate::frontend::event::{KeyStroke, Source};
use crate::frontend::host::{Host, HostTime, earliest};
use crate::frontend::keymap::Keymap;
use crate::frontend::review_input::ReviewInput;
use crate::frontend::runner::{Pace, PendingOutput, PlayRequest, Runner};
use crate::frontend::settings::Settings;
use crate::frontend::sidebar::Sidebar;
use crate::frontend::touch_words::Pointer;
use crate::render::scene::{Companion, DeviceView, GameLayout};

pub struct GameView {
    pub runner: Runner,
    pub paper_scroll: PaperScroll,
    pub(super) pasting: PasteState,
    /// How far below its upper edge the mouse holds a scroll bar's thumb, during a drag.
    pub(super) thumb_grip: Option<i32>,
    coaching: Option<Coaching>,
    effects: DisplayEffects,
    typist: Typist,
    /// Why the last key got nowhere. It takes the place of the panel's note.
    pub(super) refusal: Option<String>,
    /// Whether that has just changed. A new one is a message too, for a view that has no sidebar.
    refusal_is_new: bool,
}

impl GameView {
    pub fn new(mut request: PlayRequest, host: &dyn Host, now: HostTime) -> Result<Self> {
        let effects = DisplayEffects::new(request.reference.take());
        let runner = Runner::new(request, host, now)?;
        Ok(Self {
            runner,
            paper_scroll: PaperScroll::default(),
            pasting: PasteState::default(),
            thumb_grip: None,
            coaching: None,
            effects,
            typist: Typist::default(),
            refusal: None,
            refusal_is_new: false,
        })
    }

    pub fn session(&self) -> &Session {
        self.runner.session()
    }

    /// The game's panel, with the user's keys in it.
    pub fn panel(&self, keymap: &Keymap) -> Panel {
        let session = self.session();
        keymap.adapt(session.launch.device, session.game().panel())
    }

    pub fn next_deadline(&self, now: HostTime) -> Option<HostTime> {
        earliest([
            self.runner.next_deadline(),
            self.pasting.next_deadline(now),
            self.background_deadline(now),
            self.effects.next_deadline(),
        ])
    }

    /// When to look at the work that goes on even under a page: the coach's, and the reference's.
    pub fn background_deadline(&self, now: HostTime) -> Option<HostTime> {
        let coaching = self.coaching.as_ref();
        let reference = self.effects.reference.as_ref();
        earliest([
            coaching.and_then(|coaching| coaching.next_deadline(now)),
            reference.and_then(|reference| reference.counter.next_deadline(now)),
        ])
    }

    /// Returns what has happened since the last call.
    pub fn take_output(&mut self, host: &dyn Host, now: HostTime) -> PendingOutput {
        let mut output = self.runner.take_output();
        self.report_refusal(&mut output);
        self.report_dropped_input(&mut output);
        if let Some(coaching) = &mut self.coaching {
            if output.has_jumped || output.changed && coaching.is_stale(self.runner.session()) {
                self.coaching = None;
            } else if coaching.update(self.runner.session(), now) {
                output.changed = true;
            }
        }
        if let Some(reference) = &mut self.effects.reference {
            let session = self.runner.session();
            output.changed |= reference.counter.follow(session, output.changed, host, now);
        }
        if self
            .effects
            .next_deadline()
            .is_some_and(|deadline| deadline <= now)
        {
            output.changed = true;
        }
        output
    }

    /// The device with its effects, and what lies around it.
    pub fn scene(&mut self, settings: &Settings, now: HostTime) -> (DeviceView, GameLayout<Click>) {
        let session = self.session();
        let plain = match self.reviewing().and_then(Reviewing::position) {
            Some(past) => DeviceView::new(session.launch.device, past.screen.clone(), Vec::new()),
            None => DeviceView::of(session),
        };
        let device = self.effects.apply(plain, settings, now);
        (device, self.layout(settings.keymap(), Pointer::Mouse))
    }

    pub fn layout(&mut self, keymap: &Keymap, pointer: Pointer) -> GameLayout<Click> {
        let mut panel = self.shown_panel(keymap, pointer);
        let coaching = self.coaching.as_ref();
        let mut notices = Vec::new();
        match self.runner.pace().notice() {
            // On a phone the notices stand right under the headline, which may say "Running".
            Some(notice) if pointer == Pointer::Finger && self.runner.pace() == Pace::Paused => {
                panel.headline = notice.to_owned();
            }
            Some(notice) => notices.push(notice.to_owned()),
            None => {}
        }
        notices.extend(self.runner.notices().into_iter().map(str::to_owned));
        notices.extend(self.paste_notices());
        if let Some(reference) = &self.effects.reference {
            notices.push(reference.notice());
        }
        let sidebar = Sidebar {
            session: self.session(),
            panel: &panel,
            keymap,
            notices: &notices,
            coach_items: coaching.map(coach_items::of).unwrap_or_default(),
            can_undo: self.runner.can_undo(),
            can_redo: self.runner.can_redo(),
        }
        .items();
        let companion = match (panel.grid, panel.paper) {
            (Some(grid), _) => Some(Companion::Grid(grid)),
            (None, Some(paper)) => Some(Companion::Paper(self.paper_scroll.view(paper))),
            (None, None) => None,
        };
        GameLayout {
            sidebar,
            companion,
            hotspots: panel.hotspots,
            advice: coaching.and_then(Coaching::advice),
        }
    }

    /// The review's panel, or else the game's with the note that fits now.
    fn shown_panel(&self, keymap: &Keymap, pointer: Pointer) -> Panel {
        if let Some(reviewing) = self.reviewing() {
            return reviewing.panel();
        }
        let mut panel = self.panel(keymap);
        panel.note = match (&self.refusal, panel.touch_note) {
            (Some(refusal), _) => refusal.clone(),
            (None, Some(note)) if pointer == Pointer::Finger => note.to_owned(),
            (None, _) => pointer.reword(&panel.note),
        };
        panel
    }

    /// Passes a PC key on to the device, if it means anything there.
    pub fn press(&mut self, stroke: KeyStroke, keymap: &Keymap) {
        let panel = self.panel(keymap);
        let Some(action) = keymap.action(stroke, &panel, self.session().launch.device) else {
            return;
        };
        if stroke.pc.is_gamepad() {
            self.act(&action, stroke.source);
        } else {
            self.type_key(&action, stroke.source);
        }
    }

    /// Does what a key of the PC's keyboard means. It may type a character of the panel's row.
    pub fn type_key(&mut self, action: &Action, source: Option<Source>) {
        if self.give_way_to_player() {
            self.translate_key(action, source);
        }
    }

    /// The same, whether the key is the player's or a paste's.
    pub(super) fn translate_key(&mut self, action: &Action, source: Option<Source>) {
        let row = self.session().game().panel().entry_row;
        let translation = self.typist.translate(action, row.as_ref());
        self.carry_out(translation, source);
        if row.is_some() {
            let row_after = self.session().game().panel().entry_row;
            self.typist.note_result(row_after);
        }
    }

    /// Does what a click or a gamepad's button means to the device.
    pub fn act(&mut self, action: &Action, source: Option<Source>) {
        if !self.give_way_to_player() || matches!(action, Action::Pen(at) if self.grip_thumb(*at)) {
            return;
        }
        let row = self.session().game().panel().entry_row;
        let translation = self.typist.pass_on(action, row.as_ref());
        self.carry_out(translation, source);
    }

    fn carry_out(&mut self, translation: Translation, source: Option<Source>) {
        // A key of the machine can be clicked on the Help page, even over a review.
        self.close_review();
        self.refusal_is_new = self.refusal.is_some() || translation.refusal.is_some();
        self.refusal = translation.refusal;
        self.paper_scroll.follow_machine();
        if let Some(action) = translation.action {
            self.runner.act(&action, source);
        }
    }

    fn report_refusal(&mut self, output: &mut PendingOutput) {
        if output.has_jumped && !self.refusal_is_new {
            self.refusal = None;
        }
        output.changed |= self.refusal_is_new;
        if self.refusal_is_new && output.message.is_none() {
            output.message = self.refusal.clone();
        }
        self.refusal_is_new = false;
    }

    /// Closes the hint or the review, or else asks for one. Returns why there is none, if so.
    pub fn toggle_coach(&mut self, host: &dyn Host, now: HostTime) -> Result<(), &'static str> {
        if self.coaching.take().is_none() {
            self.coaching = Some(Coaching::ask(self.session(), host, now)?);
        }
        Ok(())
    }

    /// Cancels a hint or a review that has not come yet. Returns false if there is none.
    pub fn stop_thinking(&mut self) -> bool {
        let is_thinking = |coaching: &mut Coaching| coaching.is_thinking();
        self.coaching.take_if(is_thinking).is_some()
    }

    /// Whether a review has been asked for. Keys and clicks then go to it, and not to the machine.
    pub fn is_in_review(&self) -> bool {
        self.coaching.as_ref().map(Coaching::request) == Some(CoachRequest::Review)
    }

    /// A review hides the real screen, so it must go before anything is typed there.
    pub(super) fn close_review(&mut self) {
        if self.is_in_review() {
            self.coaching = None;
        }
    }

    pub fn step_review(&mut self, input: ReviewInput) {
        if input == ReviewInput::Close {
            self.coaching = None;
        } else if let Some(reviewing) = self.coaching.as_mut().and_then(Coaching::reviewing_mut) {
            reviewing.step(input, self.runner.session());
        }
    }

    pub fn turn_wheel_in_review(&mut self, notches: f32) {
        if let Some(reviewing) = self.coaching.as_mut().and_then(Coaching::reviewing_mut) {
            reviewing.turn_wheel(notches, self.runner.session());
        }
    }

    /// Returns `None` unless a review is on show.
    pub fn review_has_slips(&self) -> Option<bool> {
        let moves = self.reviewing()?.moves();
        Some(moves.iter().any(|played| played.is_slip))
    }

    pub fn shows_turned_screen(&self) -> bool {
        match self.reviewing().and_then(Reviewing::position) {
            Some(past) => past.screen.turned,
            None => self.session().screen().turned,
        }
    }

    fn reviewing(&self) -> Option<&Reviewing> {
        self.coaching.as_ref()?.reviewing()
    }

    pub fn has_reference(&self) -> bool {
        self.effects.reference.is_some()
    }

    pub fn set_reference(&mut self, original: Option<InputImage>) {
        self.effects.reference = original.map(Reference::new);
    }

    /// Goes on to the next way of showing the reference.
    pub fn next_reference_mode(&mut self) {
        if let Some(reference) = &mut self.effects.reference {
            reference.next_mode();
        }
    }
}
