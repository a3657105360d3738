//! The items of a review in the sidebar: a strip of all the moves, and the key to the marks.

use super::targets::{ClickValue, Targets};
use super::{marks, theme};
use crate::common::RectF;
use crate::engine::mark::MarkRole;
use crate::render::Canvas;

pub const HEIGHT: f32 = 28.0;

const BAR_HEIGHT: f32 = 12.0;
const BAR_TOP: f32 = 5.0;
/// Bars touch if they are narrower than this.
const NARROWEST_WITH_GAP: f32 = 4.0;
const BAR_GAP: f32 = 1.5;
/// How far the move on show stands out above and below the others.
const SHOWN_OUTSET: f32 = 4.0;
const NARROWEST_SHOWN: f32 = 3.0;
/// How far the colour of the other moves fades into the sidebar, in percent.
const GOOD_FADE: u8 = 62;
const SLIP_FADE: u8 = 20;

const SAMPLE_SIDE: f32 = 13.0;
const SAMPLE_MARGIN: f32 = 3.0;
const LABEL_INDENT: f32 = 27.0;

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewItem<C> {
    /// A bar for each move, in the colour of its mark.
    Strip {
        moves: Vec<(MarkRole, C)>,
        shown: usize,
    },
    /// What each kind of mark means, side by side.
    Legend(Vec<(MarkRole, &'static str)>),
}

pub fn draw<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    item: &ReviewItem<C>,
    targets: &mut Targets<C>,
) {
    match item {
        ReviewItem::Strip { moves, shown } => draw_strip(canvas, area, moves, *shown, targets),
        ReviewItem::Legend(entries) => draw_legend(canvas, area, entries),
    }
}

fn draw_strip<C: ClickValue>(
    canvas: &mut Canvas,
    area: RectF,
    moves: &[(MarkRole, C)],
    shown: usize,
    targets: &mut Targets<C>,
) {
    let pitch = area.width / moves.len().max(1) as f32;
    let has_gaps = pitch >= NARROWEST_WITH_GAP;
    let width = if has_gaps { pitch - BAR_GAP } else { pitch };
    let left = |index: usize| area.x + index as f32 * pitch;
    let bar = |index| RectF::new(left(index), area.y + BAR_TOP, width, BAR_HEIGHT);

    // In a long game several moves share a pixel, so the slips go on top.
    for (wanted, fade) in [(MarkRole::Played, GOOD_FADE), (MarkRole::Slip, SLIP_FADE)] {
        let colour = marks::colour(wanted).towards(theme::PANEL, fade);
        for (index, (role, click)) in moves.iter().enumerate() {
            if *role == wanted {
                canvas.block(bar(index), colour);
                let target = RectF::new(left(index), area.y, pitch, area.height);
                targets.add(canvas.place.pixels(target), click);
            }
        }
    }
    if let Some((role, _)) = moves.get(shown) {
        let raised = RectF {
            width: width.max(NARROWEST_SHOWN),
            height: BAR_HEIGHT + 2.0 * SHOWN_OUTSET,
            ..bar(shown).moved(0.0, -SHOWN_OUTSET)
        };
        canvas.block(raised, marks::colour(*role));
    }
}

fn draw_legend(canvas: &mut Canvas, area: RectF, entries: &[(MarkRole, &str)]) {
    let pitch = area.width / entries.len().max(1) as f32;
    for (index, &(role, label)) in entries.iter().enumerate() {
        let left = area.x + index as f32 * pitch;
        let corner = RectF::new(left, area.y, SAMPLE_SIDE, SAMPLE_SIDE);
        let sample = corner.moved(SAMPLE_MARGIN, SAMPLE_MARGIN);
        marks::draw_outline(canvas, sample, role, true);
        let [_, middle] = sample.centre();
        canvas.text([left + LABEL_INDENT, middle], label, theme::TEXT);
    }
}
