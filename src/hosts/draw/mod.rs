//! Smooth drawing: the one renderer of cases, and the canvas that it shares with the window.

mod canvas;
pub mod case;
pub mod diff;
pub mod display;
mod lettering;
mod placement;
mod runs;

use image::RgbImage;

pub use self::canvas::{Canvas, Fill};
pub use self::lettering::{Face, Style};
pub use self::placement::Placement;
pub use self::runs::Runs;
use crate::capture::Picture;
use crate::parts::case::Area;
use crate::parts::{Display, Key, Model, Rgb, Screen};

/// The colour behind a device.
pub const DESK: Rgb = Rgb::hex(0x59636B);

/// The whole device by itself.
pub fn portrait(model: &'static Model, screen: &Screen, held: &[Key]) -> RgbImage {
    /// The least at which an LCD shows its grid.
    const SCALE: f32 = 3.0;
    const MARGIN: f32 = 12.0;
    const TV_SCALE: f32 = 1.5;
    let scale = if model.display == Display::Lcd { SCALE / model.case.pixel.unwrap_or(1.0) } else { TV_SCALE };
    let [width, height] = model.case.size.map(|length| (length * scale + 2.0 * MARGIN).ceil());
    let (width, height) = if screen.turned { (height, width) } else { (width, height) };
    let mut canvas = Canvas::new(width as i32, height as i32);
    canvas.clear(DESK);
    canvas.place =
        Placement::centred(&model.case, model.case.whole(), scale, screen.turned, Area::new(0.0, 0.0, width, height));
    case::draw_body(&mut canvas, &model.case);
    let (target, surround) = (display::target(model, canvas.place, screen), screen.surround(model.display));
    case::draw_glass(&mut canvas, &model.case, surround);
    case::draw_lamps(&mut canvas, &model.case, &screen.lamps);
    case::draw_controls(&mut canvas, &model.case, held);
    let picture = Picture { frame: screen.upright(), palette: screen.palette.clone() };
    display::draw(&mut canvas, target, &picture.to_image(), display::Finish::of(model, surround, false));
    canvas.to_image()
}
