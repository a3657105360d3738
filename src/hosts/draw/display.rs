//! Draws a device's picture on its glass.

use image::RgbImage;

use super::Canvas;
use super::canvas::pack;
use crate::parts::{Display, Model, Rect, Rgb};

/// An LCD shows the gaps between its pixels from this scale on.
const GRID_FROM: i32 = 3;

/// Draws the picture, already turned as the player sees it, where the canvas's placement puts the case's screen.
pub fn draw(canvas: &mut Canvas, model: &Model, picture: &RgbImage, paper: Rgb) {
    let target = canvas.place.pixels(model.case.screen);
    match model.display {
        Display::Lcd => draw_lcd(canvas, target, picture, paper),
    }
}

fn draw_lcd(canvas: &mut Canvas, target: Rect, picture: &RgbImage, paper: Rgb) {
    let scale = (target.width / picture.width() as i32).max(1);
    let gap = if scale < GRID_FROM { 0 } else { (scale / 6).max(1) };
    let between = paper.towards(Rgb::WHITE, 14);
    let (mut lit, mut dim) = (Vec::new(), Vec::new());
    for (y, row) in (0..).zip(picture.rows()) {
        lit.clear();
        dim.clear();
        for colour in row.map(|pixel| Rgb(pixel.0)) {
            // A gap is never thinner than one of our pixels, so at small scales it is drawn fainter.
            let seam = pack(colour.towards(between, (12 + 5 * scale).min(60) as u8));
            lit.extend((0..scale).map(|x| if x < scale - gap { pack(colour) } else { seam }));
            dim.extend((0..scale).map(|_| seam));
        }
        for line in 0..scale {
            canvas.put_row(target.corner().moved(0, y * scale + line), if line < scale - gap { &lit } else { &dim });
        }
    }
}
