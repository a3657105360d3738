//! Pictures of a whole device, with nothing else around it.

use image::RgbImage;

use super::canvas::Canvas;
use super::case;
use super::display::{self, Finish};
use super::placement::{Placement, turned_size};
use super::runs::Runs;
use crate::capture::Picture;
use crate::common::{DisplayKind, KeyName, Point, RectF, Rgb, Screen};
use crate::devices::DeviceSpec;

/// The colour behind a device.
pub const DESK: Rgb = Rgb::hex(0x59636B);

/// The smallest zoom at which an LCD shows the gaps between its pixels.
const LCD_ZOOM: f32 = 3.0;
const TV_SCALE: f32 = 1.5;
/// The pixels of desk on each side of the case.
const MARGIN: f32 = 12.0;

/// A device on its desk, held one way. Its body is slow to draw, so that is done once for all the
/// frames of a GIF.
pub struct Portrait {
    device: &'static DeviceSpec,
    canvas: Canvas,
    body: Runs,
}

impl Portrait {
    /// The picture is drawn at `times` its usual size, so its curves and legends stay sharp.
    pub fn new(device: &'static DeviceSpec, turned: bool, times: u8) -> Self {
        let case = &device.case;
        let size = Self::size(device, turned, times);
        let stage = RectF::new(0.0, 0.0, size.x as f32, size.y as f32);
        let scale = usual_scale(device) * f32::from(times);

        let mut canvas = Canvas::new(size.x, size.y);
        canvas.clear(DESK);
        let place = Placement::centred(case, case.whole(), scale, turned, stage);
        case::draw_body(&mut canvas, case, place.into());
        canvas.place = place;
        Self {
            device,
            body: canvas.keep(),
            canvas,
        }
    }

    /// The width and height in pixels, which are just enough for the device.
    pub fn size(device: &DeviceSpec, turned: bool, times: u8) -> Point {
        let [width, height] = turned_size(device.case.size, turned).map(|side| {
            let usual_side = (side * usual_scale(device) + 2.0 * MARGIN).ceil();
            usual_side as i32 * i32::from(times)
        });
        Point::new(width, height)
    }

    pub fn is_turned(&self) -> bool {
        self.canvas.place.turned
    }

    /// Draws the device with this screen, and with the `held` keys pressed.
    pub fn draw(&mut self, screen: &Screen, held: &[KeyName]) -> RgbImage {
        let device = self.device;
        let canvas = &mut self.canvas;
        let surround = screen.surround(device.display);
        canvas.restore(&self.body);
        case::draw_glass(canvas, &device.case, surround);
        case::draw_lamps(canvas, &device.case, &screen.lamps);
        case::draw_controls(canvas, &device.case, held);

        let target = display::target(device, canvas.place, screen);
        let picture = Picture::upright(screen).to_image();
        let scan_lines = false;
        let finish = Finish::of(device, surround, scan_lines);
        display::draw(canvas, target, &picture, finish);
        canvas.to_image()
    }
}

/// Pixels for each of the case's units.
fn usual_scale(device: &DeviceSpec) -> f32 {
    match device.display {
        DisplayKind::Lcd => LCD_ZOOM / device.case.pixel_size(),
        DisplayKind::Tv => TV_SCALE,
    }
}
