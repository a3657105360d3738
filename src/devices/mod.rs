//! The machines. Each has the real one's limits, runs a program, and knows no game.

pub mod atari;
pub mod case;
mod charset;
mod clock;
pub mod commodore;
mod exported;
mod fit;
mod font_file;
pub mod hp48;
mod machine;
mod memory;
mod mos6502;
mod notes;
pub mod palm;
pub mod pc1211;
mod polling;
mod save;
mod screen_program;
mod signature;
mod spec;
mod typing;

pub use self::fit::{Fit, Verdict};
pub use self::machine::{Context, Machine, StepOutput, TapTarget};
pub use self::screen_program::{ScreenProgramError, ScreenProgramFormat, is_screen_program};
pub use self::signature::{UNRELATED_FILES, identify};
pub use self::spec::DeviceSpec;
pub use self::typing::{PastedLine, Setback, TextStyle, Typing};
