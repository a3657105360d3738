//! Frames, the lines of a table, and headings.

use super::colours;
use crate::common::{Point, Rect};
use crate::devices::commodore::{TextScreen, VicColour};
use crate::games::meta_tac_toe::layout::{CellTable, ScreenLayout};

/// A frame with round corners, along the edge of an area.
pub fn draw_frame(screen: &mut TextScreen, area: Rect) {
    for row in 0..area.height {
        let [left, fill, right] = if row == 0 {
            ["╭", "─", "╮"]
        } else if row == area.height - 1 {
            ["╰", "─", "╯"]
        } else {
            ["│", " ", "│"]
        };
        let inside = fill.repeat(area.width as usize - 2);
        let text = format!("{left}{inside}{right}");
        screen.print(area.corner().moved(0, row), &text, colours::LINES);
    }
}

/// The lines between a table's cells.
pub fn draw_table(screen: &mut TextScreen, table: CellTable) {
    for row in 0..table.area().height {
        let text = if row % 2 == 0 {
            table_row(table, " ", "│")
        } else {
            table_row(table, "─", "┼")
        };
        screen.print(table.corner.moved(0, row), &text, colours::LINES);
    }
}

/// The same, joined to a frame around them.
pub fn draw_framed_table(screen: &mut TextScreen, table: CellTable) {
    let frame = table.area().grown(1);
    for row in 0..frame.height {
        let [left, fill, joint, right] = if row == 0 {
            ["╭", "─", "┬", "╮"]
        } else if row == frame.height - 1 {
            ["╰", "─", "┴", "╯"]
        } else if row % 2 == 0 {
            ["├", "─", "┼", "┤"]
        } else {
            ["│", " ", "│", "│"]
        };
        let text = format!("{left}{}{right}", table_row(table, fill, joint));
        screen.print(frame.corner().moved(0, row), &text, colours::LINES);
    }
}

fn table_row(table: CellTable, fill: &str, joint: &str) -> String {
    let cell = fill.repeat(table.cell_width as usize);
    vec![cell; table.across].join(joint)
}

/// Text that stands out, in its own row and the one above.
///
/// In 40 columns it is reversed. Capitals reach the top of their cells, so a thin bar closes them
/// from above. In 80 columns it stands between two blocks.
pub fn draw_heading(
    screen: &mut TextScreen,
    layout: &ScreenLayout,
    middle: Point,
    text: &str,
    colour: VicColour,
) {
    if layout.is_fine {
        screen.print_centred(middle, &format!("███  {text}  ███"), colour);
    } else {
        let bar = format!(" {text} ");
        screen.print_centred(middle.moved(0, -1), &"▁".repeat(bar.len()), colour);
        screen.print_centred(middle, &bar, colour.reversed());
    }
}
