//! The one interface through which every machine is driven.

use super::screen_program::ScreenProgramError;
use super::typing::TextInput;
use crate::common::sound::{Sound, Tone, VoiceChange};
use crate::common::{Input, KeyName, Millis, Point, Rng, Screen, TimeOfDay};

/// A machine, with whatever program it is running.
///
/// It never reads a clock. It says when it next needs time, so an idle window sleeps and a script
/// skips ahead.
pub trait Machine: TextInput {
    fn input(&mut self, input: Input, context: &mut Context);

    /// The next moment after `now` at which something happens or the picture changes, without any
    /// input.
    fn wake_at(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// Called at each moment that [`Self::wake_at`] returned.
    fn wake(&mut self, _context: &mut Context) {}

    /// Whether a player would wait before the next key. A blinking cursor needs time, but is not
    /// busy.
    fn busy(&self) -> bool {
        false
    }

    /// Whether a program is at work. One that runs round a loop until a key comes is not busy.
    fn is_running(&self) -> bool {
        self.busy()
    }

    /// Whether only the picture will change until the next input, and not its text: a cursor blinks,
    /// or colours cycle. One wake at any later moment then does the work of all those before it.
    fn is_idle(&self) -> bool;

    /// Whether something has been begun that undo should treat as one step with what follows.
    fn is_mid_move(&self) -> bool {
        self.busy()
    }

    /// The keys that get rid of half-typed input, such as a line without its ENTER or a shift that
    /// waits for its key. They change nothing else.
    fn keys_to_cancel_typing(&self) -> Vec<KeyName> {
        Vec::new()
    }

    /// The key that a script presses before a capital letter in a text, if one is needed now.
    fn shift_for_capitals(&self) -> Option<KeyName> {
        None
    }

    /// What its clock shows, if it has one that tells the time of day.
    fn time_of_day(&self, _now: Millis) -> Option<TimeOfDay> {
        None
    }

    fn set_time_of_day(&mut self, _time: TimeOfDay, _now: Millis) {}

    /// The sounds that restart the voices that are playing `now`, after a pause or an undo.
    fn ongoing_sounds(&self, _now: Millis) -> Vec<Sound> {
        Vec::new()
    }

    /// The picture. `font` is the user's own character set, of a size that the device's spec
    /// allows.
    fn screen(&self, now: Millis, font: Option<&[u8]>) -> Screen;

    /// A program that shows the same picture on the real machine, in the format that the device's
    /// spec names.
    fn screen_program(
        &self,
        _now: Millis,
        _font: Option<&[u8]>,
    ) -> Result<Vec<u8>, ScreenProgramError> {
        Err(ScreenProgramError::Unsupported)
    }

    /// The screen as text, without anything that blinks.
    fn text(&self) -> String;

    /// The things on the screen that a script's `tap:NAME` can name.
    fn tap_targets(&self) -> Vec<TapTarget> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TapTarget {
    pub name: String,
    pub centre: Point,
}

/// The world outside a machine, for the length of one step: the time, the RNG and the loudspeaker.
///
/// Only code in `devices` can reach the loudspeaker, so a program must go through its machine's
/// sound chip.
pub struct Context<'a> {
    pub now: Millis,
    pub rng: &'a mut Rng,
    /// Whether a recording of version 1 is being played, which must end as it did when it was made.
    pub is_old_recording: bool,
    output: StepOutput,
}

/// What a machine has sent out during one step, in order.
#[derive(Default)]
pub struct StepOutput {
    pub sounds: Vec<Sound>,
    /// Sentences for the user, about things that the machine does not model.
    pub notes: Vec<String>,
}

impl<'a> Context<'a> {
    pub fn new(now: Millis, rng: &'a mut Rng) -> Self {
        Self {
            now,
            rng,
            is_old_recording: false,
            output: StepOutput::default(),
        }
    }

    /// Starts a tone now, or after its own delay.
    pub(super) fn play(&mut self, tone: Tone) {
        self.output.sounds.push(Sound::Play(tone));
    }

    /// Changes one of a sound chip's voices, which then goes on until its next change.
    pub(super) fn change_voice(&mut self, change: VoiceChange) {
        self.output.sounds.push(Sound::Voice(change));
    }

    /// Cuts off everything that is sounding or waiting, as switching the machine off does.
    pub(super) fn stop_sound(&mut self) {
        self.output.sounds.push(Sound::Stop);
    }

    pub(super) fn note(&mut self, text: String) {
        self.output.notes.push(text);
    }

    pub fn into_output(self) -> StepOutput {
        self.output
    }
}
