//! Smooth drawing at any size, for the window and for pictures of a whole device.
//!
//! Everything is drawn on a [`Canvas`], in units that its [`Placement`] turns into pixels.
//!
//! | Module | What it draws |
//! |---|---|
//! | [`canvas`] | Rectangles, paths and text |
//! | [`case`] | A device's body, keys and lamps |
//! | [`desk`] | The surface under a device, and soft shadows |
//! | [`display`] | A machine's picture, enlarged as an LCD or a TV |
//! | [`scene`] | All that a window shows |
//! | [`portrait`] | A case with its display, for `--view device` |
//! | [`diff`] | Two pictures and their differences, for `compare --diff` |

mod areas;
mod arrangement;
mod canvas;
pub mod case;
pub mod desk;
pub mod diff;
pub mod display;
mod pixel;
mod pixel_buffer;
mod placement;
mod portrait;
mod runs;
pub mod scene;
mod shapes;
mod text;

pub use self::areas::Areas;
pub use self::arrangement::{Arrangement, MachineView};
pub use self::canvas::Canvas;
pub use self::placement::Placement;
pub use self::portrait::{DESK, Portrait};
pub use self::runs::Runs;
pub use self::shapes::Fill;
pub use self::text::{Face, Style};
