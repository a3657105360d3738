//! The drawing paper, and the words and keys beside it.

use super::drawing::{ARROWS, Drawing, DrawingError, ERASER_KEY};
use crate::common::{Action, Named, PcKey, Point, Rgb};
use crate::engine::editor::{EditorPanel, ToolHelp};
use crate::engine::grid_panel::{Borders, Cell, GridMark, GridPanel};
use crate::games::tihp::floor_plan::{self, HERE, RED};
use crate::rules::castle::solver::ever_opens;
use crate::rules::castle::{EXIT, LARGEST_ROOM, LARGEST_SIDE, Room, START, Sketch};

const WITHIN_REACH: Rgb = Rgb::hex(0xFFF3C9);
const OUT_OF_REACH: Rgb = Rgb::hex(0xDCDCD8);
const NEVER_OPENS: Rgb = Rgb::hex(0xF5D3CC);
const SCATTERED: Rgb = Rgb::hex(0xFFA94D);
const WAY_OUT: Rgb = Rgb::hex(0xCDEBD3);
const CURSOR: Rgb = Rgb::hex(0x1C6FD1);

pub fn of(drawing: &Drawing) -> EditorPanel {
    EditorPanel {
        grid: grid(drawing),
        note: note(drawing),
        tools: tools(drawing),
    }
}

fn grid(drawing: &Drawing) -> GridPanel {
    let sketch = &drawing.sketch;
    let pieces = sketch.pieces();
    let within_reach = sketch.rooms_within_reach();
    let fill = |room| match room {
        _ if pieces[&room].len() > 1 => SCATTERED,
        _ if !ever_opens(room) => NEVER_OPENS,
        START => HERE,
        EXIT => WAY_OUT,
        _ if within_reach.contains(&room) => WITHIN_REACH,
        _ => OUT_OF_REACH,
    };
    let on_paper = |at: Point| at.moved(-drawing.paper.x, -drawing.paper.y);

    let mut cells = Vec::new();
    let mut marks = Vec::new();
    for at in drawing.paper.points() {
        let room = sketch.room_at(at);
        let labelled = room.filter(|room| pieces[room].contains(&at));
        cells.push(Cell {
            at: on_paper(at),
            fill: room.map(fill),
            borders: walls(sketch, at),
            label: labelled.map(floor_plan::label),
            action: Some(Action::Pen(at)),
        });
        if room.is_some_and(|room| !ever_opens(room)) {
            marks.push(GridMark::Shading {
                at: on_paper(at),
                colour: RED,
            });
        }
    }
    marks.push(GridMark::Cursor {
        at: on_paper(drawing.cursor),
        colour: if drawing.has_eraser { RED } else { CURSOR },
    });
    GridPanel { cells, marks }
}

fn walls(sketch: &Sketch, at: Point) -> Borders {
    let Some(room) = sketch.room_at(at) else {
        return Borders::empty();
    };
    let mut walls = Borders::empty();
    for (border, next) in [
        (Borders::LEFT, at.moved(-1, 0)),
        (Borders::RIGHT, at.moved(1, 0)),
        (Borders::TOP, at.moved(0, -1)),
        (Borders::BOTTOM, at.moved(0, 1)),
    ] {
        walls.set(border, sketch.room_at(next) != Some(room));
    }
    walls
}

fn note(drawing: &Drawing) -> String {
    if let Some(refusal) = drawing.refusal {
        return explain(refusal);
    }
    if drawing.has_eraser {
        return "The eraser is on. Click or drag to erase squares.".to_owned();
    }
    match drawing.sketch.room_at(drawing.cursor) {
        Some(room) => about_room(room),
        None => "Click a square to add a room. Drag to make it larger.".to_owned(),
    }
}

fn explain(refusal: DrawingError) -> String {
    match refusal {
        DrawingError::TooLarge => format!("A castle can be {LARGEST_SIDE} squares across at most."),
        DrawingError::BadNumber => format!("A room's number must be from 1 to {LARGEST_ROOM}."),
        DrawingError::NothingToEnlarge => "There is no room here to make larger.".to_owned(),
        DrawingError::Protected(room) => format!("To draw over room {room}, erase it first."),
    }
}

fn about_room(room: Room) -> String {
    match room {
        START => format!("The prisoner starts in room {START}. Click a square to add a room."),
        EXIT => format!("Room {EXIT} is the way out. Click a square to add a room."),
        _ if ever_opens(room) => format!("Room {room}. Drag to make it larger, or type a number."),
        _ => format!("Room {room} never opens: its number divides by 6 or by 15."),
    }
}

fn tools(drawing: &Drawing) -> Vec<ToolHelp> {
    let arrows = ARROWS.map(|(arrow, ..)| PcKey::from(arrow));
    vec![
        ToolHelp::new("Move", arrows),
        ToolHelp::new("Add a room", [Named::Space]),
        ToolHelp::new("Enlarge the room", arrows.map(PcKey::with_ctrl)),
        ToolHelp::new("Number the room", "1234567890".chars()),
        ToolHelp::new("Erase the room", [Named::Delete]),
        ToolHelp {
            touch_label: "Eraser",
            is_on: drawing.has_eraser,
            ..ToolHelp::new("Mouse eraser", [ERASER_KEY])
        },
    ]
}
