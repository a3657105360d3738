//! The nine grids, and the lines between them.

use super::colours;
use crate::devices::commodore::TextScreen;
use crate::games::meta_tac_toe::controls::name_of;
use crate::games::meta_tac_toe::layout::{GRID_HEIGHT, LINE_WIDTH, ScreenLayout};
use crate::rules::meta_tac_toe::{
    BoardPosition, DOTS, DOTS_ACROSS, Move, PLACES, PLACES_ACROSS, Phase, PickedGrid, Player,
    top_left_dot,
};

const DOT: &str = "●";

pub fn draw(screen: &mut TextScreen, layout: &ScreenLayout, position: &BoardPosition) {
    draw_lines(screen, layout);
    for place in 0..PLACES {
        if let Some(picked) = position.picked
            && picked.place == place
        {
            draw_dots(screen, layout, picked);
            draw_squares(screen, layout, picked);
        } else if let Some(owner) = position.board.owner(place) {
            let is_in_a_row = position.board.is_in_a_row(place);
            draw_won_grid(screen, layout, place, owner, is_in_a_row);
        } else {
            let can_be_picked = position.phase() == Phase::Pick;
            draw_free_grid(screen, layout, place, can_be_picked);
        }
    }
}

fn draw_lines(screen: &mut TextScreen, layout: &ScreenLayout) {
    let row_of = |fill: &str, joint: &str| {
        let field = fill.repeat(layout.field_width() as usize);
        [field.as_str(); PLACES_ACROSS].join(joint)
    };
    let through_grids = row_of(" ", "│");
    let between_grids = row_of("─", "┼");

    let pitch = GRID_HEIGHT + LINE_WIDTH;
    let height = PLACES_ACROSS as i32 * pitch - LINE_WIDTH;
    for row in 0..height {
        let text = if row % pitch < GRID_HEIGHT {
            &through_grids
        } else {
            &between_grids
        };
        screen.print(layout.board.moved(0, row), text, colours::LINES);
    }
}

fn draw_free_grid(
    screen: &mut TextScreen,
    layout: &ScreenLayout,
    place: usize,
    can_be_picked: bool,
) {
    let colour = colours::idle(screen.model());
    for dot in 0..DOTS {
        screen.print(layout.dot(place, dot), DOT, colour);
    }
    if can_be_picked {
        let name = format!("[{}]", name_of(Move::Pick(place)));
        screen.print_centred(layout.grid(place).centre(), &name, colours::FREE_GRID);
    }
}

fn draw_won_grid(
    screen: &mut TextScreen,
    layout: &ScreenLayout,
    place: usize,
    owner: Player,
    is_in_a_row: bool,
) {
    let art = match owner {
        Player::X => layout.cross,
        Player::O => layout.nought,
    };
    let colour = if is_in_a_row {
        colours::WINNING_ROW
    } else {
        colours::of(owner)
    };
    let half_height = art.len() as i32 / 2;
    let top = layout.grid(place).centre().moved(0, -half_height);
    for (row, text) in (0..).zip(art) {
        screen.print_centred(top.moved(0, row), text, colour);
    }
}

/// A free dot shows its key. The line between two dots lights up when both are taken, so a square
/// closes as it is won.
fn draw_dots(screen: &mut TextScreen, layout: &ScreenLayout, picked: PickedGrid) {
    let grid = picked.grid;
    let mut free_dots = Vec::new();
    let line_across = "─".repeat(square_width(layout));
    for dot in 0..DOTS {
        let at = layout.dot(picked.place, dot);
        if grid.is_taken(dot) {
            screen.print(at, DOT, colours::TAKEN_DOT);
        } else {
            free_dots.push(dot);
        }

        let colour_of_line_to = |other| {
            if grid.is_taken(dot) && grid.is_taken(other) {
                colours::TAKEN_DOT
            } else {
                colours::OPEN_LINE
            }
        };
        let right = dot + 1;
        if !right.is_multiple_of(DOTS_ACROSS) {
            screen.print(at.moved(1, 0), &line_across, colour_of_line_to(right));
        }
        let below = dot + DOTS_ACROSS;
        if below < DOTS {
            screen.print(at.moved(0, 1), "│", colour_of_line_to(below));
        }
    }
    // In 80 columns there is room for the lines to stop short of a key.
    for dot in free_dots {
        let area = layout.dot_area(picked.place, dot);
        let width = area.width as usize;
        let key = format!("{:^width$}", name_of(Move::Dot(dot)));
        screen.print(area.corner(), &key, colours::FREE_DOT);
    }
}

/// A square shows its owner's letter. When the grid is full, only the three-in-a-rows keep their
/// colours.
fn draw_squares(screen: &mut TextScreen, layout: &ScreenLayout, picked: PickedGrid) {
    let squares = picked.grid.squares;
    let is_full = picked.grid.is_full();
    for square in 0..PLACES {
        let Some(owner) = squares.owner(square) else {
            continue;
        };
        let colour = if is_full && !squares.is_in_a_row(square) {
            colours::idle(screen.model())
        } else {
            colours::of(owner)
        };
        let corner = layout.dot(picked.place, top_left_dot(square));
        let middle = corner.moved(layout.dot_pitch / 2, 1);
        screen.print(middle, &owner.to_string(), colour);
    }
}

/// The columns between two dots.
fn square_width(layout: &ScreenLayout) -> usize {
    layout.dot_pitch as usize - 1
}
