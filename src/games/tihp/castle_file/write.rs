//! Writes a castle file, with its columns lined up.

use crate::rules::castle::Room;

const NO_ROOM: &str = ".";

/// Each comment begins with its `#`.
pub fn write(comments: &[String], rows: &[Vec<Option<Room>>]) -> String {
    let rooms = rows.iter().flatten().flatten();
    let width = rooms.max().map_or(0, |room| room.to_string().len());

    let mut text = String::new();
    for comment in comments {
        text += comment;
        text.push('\n');
    }
    for row in rows {
        let mut line = String::new();
        for cell in row {
            let written = cell.map_or(NO_ROOM.to_owned(), |room| room.to_string());
            line += &format!("{written:width$} ");
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}
