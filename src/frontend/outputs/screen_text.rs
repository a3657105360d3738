//! A session's screen as text.

use crate::engine::Session;

/// It has no spaces at the ends of its lines, and no empty lines at the bottom.
pub fn screen_text(session: &Session) -> String {
    let text = session.machine().text();
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    lines.join("\n").trim_end().to_owned()
}
