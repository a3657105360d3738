//! The speaker inside the console, which is separate from POKEY and the TV. The OS makes two sounds
//! with it.

use crate::common::Millis;
use crate::common::sound::{Tone, Wave};
use crate::devices::clock::{Cycles, Timing};
use crate::devices::machine::Context;

/// The OS moves the cone every 8 scan lines, for 128 of them.
const KEY_CLICK: Tone = Tone {
    volume: 0.4,
    ..Tone::square(980.0, Millis(8))
};

/// The OS's buzzer: 33 key clicks, end to end.
const BUZZER: Tone = Tone {
    length: Millis(280),
    ..KEY_CLICK
};

/// A resident program's buzzer: a burst of key clicks, about one a frame.
const RESIDENT_BUZZER: Tone = Tone {
    wave: Wave::Pulse(0.12),
    volume: 0.6,
    ..Tone::square(60.0, Millis(500))
};

/// More than a program can ask for in one step. Any others are dropped.
const MOST_UNSENT: usize = 64;

/// For a resident program, which takes no time and so has no clock to go by.
pub fn click(context: &mut Context) {
    context.play(KEY_CLICK);
}

pub fn buzz(context: &mut Context) {
    context.play(RESIDENT_BUZZER);
}

/// The sounds that the OS and BASIC have asked for, each with its moment. It is empty between
/// steps.
#[derive(Clone, Debug, Default)]
pub struct Speaker {
    unsent: Vec<(Cycles, Tone)>,
}

impl Speaker {
    pub fn click(&mut self, at: Cycles) {
        self.add(at, KEY_CLICK);
    }

    pub fn buzz(&mut self, at: Cycles) {
        self.add(at, BUZZER);
    }

    /// Plays what has been asked for since the last call. Called at the end of every step.
    pub fn send_sounds(&mut self, context: &mut Context, timing: Timing) {
        for (at, tone) in self.unsent.drain(..) {
            // The board's clock runs ahead of device time, so a sound's lateness becomes a delay.
            let lateness = at - timing.to_cycles(context.now);
            context.play(tone.after(timing.to_millis(lateness)));
        }
    }

    fn add(&mut self, at: Cycles, tone: Tone) {
        let is_repeat = self.unsent.last() == Some(&(at, tone));
        if !is_repeat && self.unsent.len() < MOST_UNSENT {
            self.unsent.push((at, tone));
        }
    }
}
