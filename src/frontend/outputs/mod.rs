//! The files that are made from a session. The window and the headless host both use them.

mod capture_style;
pub mod exported_file;
mod input_recorder;
mod media_recorder;
mod output_files;
mod screen_program;
mod screen_text;
mod screenshotter;
pub mod spare_copy;

pub use self::capture_style::{CaptureChoices, CaptureStyle, CaptureView, Scale};
pub use self::input_recorder::InputRecorder;
pub use self::media_recorder::{MediaFormat, MediaRecorder};
pub use self::output_files::{Existing, OutputFiles, OutputFormat};
pub use self::screen_text::screen_text;
pub use self::screenshotter::Screenshotter;
