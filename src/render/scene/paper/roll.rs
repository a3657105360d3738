//! Draws a small printer from above, with its paper rising from the print head.

use super::dot_matrix::{self, LINE_HEIGHT, PITCH};
use super::scroll::{BAR_WIDTH, Scroll, Viewport};
use crate::common::{RectF, Rgb};
use crate::devices::case::Align;
use crate::engine::paper::{Paper, Roll};
use crate::render::scene::targets::{ClickValue, Targets};
use crate::render::{Canvas, Face, Fill, Style};

const PAPER: Rgb = Rgb::hex(0xFAF7EE);
/// Where it bends away from the light.
const SHADED_PAPER: Rgb = Rgb::hex(0xBDB8AA);
/// That of an ink ribbon.
const INK: Rgb = Rgb::hex(0x2F2A66);
const RIM: [Rgb; 2] = [Rgb::hex(0xFBFCFD), Rgb::hex(0x8F9499)];
const METAL: [Rgb; 2] = [Rgb::hex(0xEBEDF0), Rgb::hex(0xCDD0D5)];
const NAME_PLATE: [Rgb; 2] = [Rgb::hex(0xC4BCAC), Rgb::hex(0xAAA292)];
const WELL: [Rgb; 2] = [Rgb::hex(0x141312), Rgb::hex(0x35322E)];
const LETTERING: Rgb = Rgb::hex(0x2B2925);

const BODY_WIDTH: f32 = 310.0;
const BODY_HEIGHT: f32 = 46.0;
/// Around the parts on the body.
const BODY_MARGIN: f32 = 5.0;
/// From the bottom of the body up to the edge on which the paper is torn off.
const FRONT_HEIGHT: f32 = 15.0;
/// Between the paper and the sides of the well that it rises from.
const WELL_MARGIN: f32 = 7.0;
/// Beside the type.
const PAPER_MARGIN: f32 = 10.0;
/// The blank paper above the first line, and the least that sticks out of the printer.
const LEADER: f32 = 10.0;
const SHORTEST_PAPER: f32 = 40.0;
/// Between the last line and the tearing edge.
const BELOW_TYPE: f32 = 4.0;
/// The teeth of that edge, which the top of the paper has too.
const TOOTH_WIDTH: f32 = 4.0;
const TOOTH_HEIGHT: f32 = 2.0;

pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    [width, height]: [f32; 2],
    paper: &Paper,
    roll: &Roll,
    scroll: Scroll,
    targets: &mut Targets<C>,
) -> Viewport {
    let body_width = BODY_WIDTH.min(width - 2.0 * BODY_MARGIN);
    let body = RectF::new(
        ((width - body_width) / 2.0).floor(),
        height - BODY_HEIGHT,
        body_width,
        BODY_HEIGHT,
    );
    // All the room that the paper can take.
    let path = RectF::new(
        body.x + BODY_MARGIN + WELL_MARGIN,
        1.0,
        roll.columns as f32 * PITCH + 2.0 * PAPER_MARGIN,
        body.bottom() - FRONT_HEIGHT - 1.0,
    );
    let well = RectF {
        x: path.x - WELL_MARGIN,
        width: path.width + 2.0 * WELL_MARGIN,
        ..body.inset(BODY_MARGIN)
    };
    let plate = RectF {
        x: well.right() + BODY_MARGIN,
        width: body.right() - well.right() - 2.0 * BODY_MARGIN,
        ..well
    };

    draw_body(canvas, body, well);
    draw_name_plate(canvas, plate, roll, targets);
    let rows = (path.height - BELOW_TYPE - LEADER) / LINE_HEIGHT;
    let viewport = Viewport::new(scroll, rows as usize, paper.lines.len(), |line| line);
    draw_paper(canvas, path, paper, viewport);
    draw_tearing_edge(canvas, well, path.bottom());

    let bar = RectF::new(well.right(), path.y, BAR_WIDTH, body.y - path.y - 3.0);
    viewport.draw_bar(canvas, bar, targets);
    viewport
}

fn shaded([top, bottom]: [Rgb; 2]) -> Fill {
    Fill::shaded(top, bottom)
}

fn draw_body(canvas: &mut Canvas, body: RectF, well: RectF) {
    canvas.rounded(body.moved(1.0, 1.5), 6.0, Fill::translucent(Rgb::BLACK, 70));
    canvas.rounded(body, 6.0, shaded(RIM));
    canvas.rounded(body.inset(1.3), 5.0, shaded(METAL));
    canvas.rounded(well, 3.0, shaded(WELL));

    // The ends of the roll's spindle show on both sides of the paper.
    let spindle = RectF::new(well.x + 2.0, well.y + 7.0, well.width - 4.0, 7.0);
    canvas.rounded(spindle, 1.5, Fill::shaded(RIM[1], WELL[1]));
}

fn draw_name_plate<C: ClickValue>(
    canvas: &mut Canvas,
    plate: RectF,
    roll: &Roll,
    targets: &mut Targets<C>,
) {
    canvas.rounded(plate, 3.0, shaded(NAME_PLATE));
    let inside = plate.inset(7.0);
    let maker = Style::new(Face::Bold, 13.0, LETTERING).fitting(roll.maker, inside.width / 2.0);
    canvas.text([inside.x, plate.y + 12.0], roll.maker, maker);
    let model = Style::new(Face::Bold, 6.0, LETTERING).fitting(roll.model, inside.width);
    canvas.text([inside.x, plate.bottom() - 7.0], roll.model, model);

    // The paper is shown only while the switch is on.
    let slot = RectF::new(inside.right() - 30.0, plate.y + 12.0, 20.0, 8.0);
    let knob = RectF::new(slot.centre()[0], slot.y, slot.width / 2.0, slot.height);
    canvas.rounded(slot, 2.0, shaded(WELL));
    canvas.rounded(knob.inset(0.8), 1.4, shaded(RIM));
    let legend = Style::new(Face::Bold, 5.0, LETTERING);
    let [middle_x, middle_y] = slot.centre();
    canvas.text([slot.right() + 2.0, middle_y], "ON", legend);
    let above_slot = [middle_x, slot.y - 4.5];
    canvas.text(above_slot, "PRINT", legend.aligned(Align::Centre));
    let switch = canvas.place.pixels(slot.inset(-6.0));
    targets.add(switch, &roll.switch.clone().into());
}

fn draw_paper(canvas: &mut Canvas, path: RectF, paper: &Paper, viewport: Viewport) {
    let rows = viewport.rows();
    let first_line_top = path.bottom() - BELOW_TYPE - rows.len() as f32 * LINE_HEIGHT;
    let shows_start = rows.start == 0;
    let top = if shows_start {
        (first_line_top - LEADER).min(path.bottom() - SHORTEST_PAPER)
    } else {
        path.y
    };
    let strip = RectF {
        y: top + TOOTH_HEIGHT,
        height: path.bottom() - top - TOOTH_HEIGHT,
        ..path
    };
    canvas.rounded(
        strip.moved(1.5, 1.0),
        0.0,
        Fill::translucent(Rgb::BLACK, 70),
    );
    canvas.block(strip, PAPER);
    if shows_start {
        canvas.path(&teeth(strip), PAPER);
    } else {
        let curl = RectF {
            height: LEADER,
            ..path
        };
        canvas.rounded(curl, 0.0, Fill::shaded(SHADED_PAPER, PAPER));
    }
    let bend = RectF::new(path.x, path.bottom() - 6.0, path.width, 6.0);
    canvas.rounded(bend, 0.0, Fill::shaded(PAPER, SHADED_PAPER));

    for (row, line) in paper.lines.range(rows).enumerate() {
        let corner = [
            path.x + PAPER_MARGIN,
            first_line_top + row as f32 * LINE_HEIGHT,
        ];
        dot_matrix::draw_line(canvas, corner, line, paper.typeface, INK);
    }
}

fn draw_tearing_edge(canvas: &mut Canvas, well: RectF, y: f32) {
    let blade = RectF::new(well.x + 3.0, y, well.width - 6.0, 5.0);
    canvas.path(&teeth(blade), RIM[1]);
    canvas.rounded(blade, 0.0, Fill::shaded(METAL[1], RIM[1]));
}

/// The outline of a row of teeth on top of an area. It reaches into the area, so that no seam shows.
fn teeth(area: RectF) -> String {
    let count = (area.width / TOOTH_WIDTH).round();
    let half = area.width / count / 2.0;
    let tooth = format!("l{half} -{TOOTH_HEIGHT}l{half} {TOOTH_HEIGHT}");
    let row = tooth.repeat(count as usize);
    format!("M{} {}v-1{row}v1z", area.x, area.y + 1.0)
}
