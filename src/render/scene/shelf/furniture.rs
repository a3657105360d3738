//! The wall and the boards.

use super::wall::{BOARD_HEIGHT, Wall};
use crate::common::{RectF, Rgb};
use crate::render::{Canvas, Fill};

const LIT_WALL: Rgb = Rgb::hex(0x34404A);
const DARK_WALL: Rgb = Rgb::hex(0x171C21);
const LIT_WOOD: Rgb = Rgb::hex(0xB9834C);
const DARK_WOOD: Rgb = Rgb::hex(0x6B431F);

pub fn draw_furniture(canvas: &mut Canvas, wall: Wall, high_contrast: bool) {
    if !high_contrast {
        canvas.block(wall.window, DARK_WALL);
    }
    for row in wall.rows() {
        let top = wall.board_top(row);
        if !high_contrast {
            draw_light(
                canvas,
                RectF::new(0.0, row.y, wall.window.width, top - row.y),
            );
        }
        let board = RectF::new(row.x, top, row.width, BOARD_HEIGHT);
        let shadow = board.moved(0.0, 4.0);
        canvas.rounded(shadow, 4.0, Fill::translucent(Rgb::BLACK, 110));
        canvas.rounded(board, 2.0, Fill::shaded(LIT_WOOD, DARK_WOOD));
    }
}

/// The wall behind a row of machines, which is brightest at their board.
fn draw_light(canvas: &mut Canvas, wall: RectF) {
    for percent in 0..100 {
        let y = wall.y + wall.height * f32::from(percent) / 100.0;
        let band = RectF {
            y,
            height: wall.height / 100.0,
            ..wall
        };
        canvas.block(band, DARK_WALL.towards(LIT_WALL, percent));
    }
}
