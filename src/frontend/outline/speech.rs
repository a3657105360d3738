//! The parts of an outline that are worth announcing, and what is new in them.

use super::node::{Button, ButtonState, Node, Outline, RegionKind};
use crate::frontend::host::HostTime;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech {
    /// The name of the page, the game or the shelf.
    pub topic: String,
    pub has_page: bool,
    pub screen: Vec<String>,
    pub is_transcript: bool,
    pub companion: Vec<String>,
    /// Headlines, hints and notices.
    pub status: Vec<String>,
    /// Advice, which a player soon knows by heart.
    pub notes: Vec<String>,
    /// What the arrows have reached on the shelf or a page.
    pub highlight: Vec<String>,
    pub page: Vec<String>,
    /// With the end of its showing, which tells it from the same message shown again.
    pub message: Option<(String, HostTime)>,
}

impl Speech {
    pub fn of(outline: &Outline) -> Self {
        let nodes = |kind| outline.region(kind).map_or(&[][..], |region| &region.nodes);
        let mut speech = Self {
            screen: texts(nodes(RegionKind::Screen)),
            is_transcript: outline.is_transcript,
            companion: texts(nodes(RegionKind::Companion)),
            message: (texts(nodes(RegionKind::Message)).pop()).zip(outline.message_ends_at),
            page: texts(nodes(RegionKind::Page)),
            ..Self::default()
        };
        for node in nodes(RegionKind::Status) {
            match node {
                Node::Title(text) => speech.topic.clone_from(text),
                Node::Heading(text) | Node::Notice(text) => speech.status.push(text.clone()),
                Node::Text(text) => speech.notes.push(text.clone()),
                _ => {}
            }
        }
        if let Some(page) = outline.region(RegionKind::Page) {
            speech.topic.clone_from(&page.name);
            speech.has_page = true;
            add_highlight(&page.nodes, &mut speech.highlight);
        } else if let Some(shelf) = outline.region(RegionKind::Shelf) {
            speech.topic.clone_from(&shelf.name);
            add_highlight(&shelf.nodes, &mut speech.highlight);
            add_highlight(nodes(RegionKind::Status), &mut speech.highlight);
        }
        speech
    }
}

fn texts(nodes: &[Node]) -> Vec<String> {
    let mut texts = Vec::new();
    for node in nodes {
        if let Node::Text(text) | Node::Notice(text) = node {
            texts.push(text.clone());
        }
    }
    texts
}

fn add_highlight(nodes: &[Node], lines: &mut Vec<String>) {
    for node in nodes {
        match node {
            Node::Button(button) if button.state == ButtonState::Current => {
                lines.push(button.spoken());
            }
            Node::Field(field) if !field.text.is_empty() => lines.push(field.text.clone()),
            Node::Group(group) if group.is_current => {
                if let Some(value) = group.nodes.iter().find_map(chosen_value) {
                    lines.push(format!("{}: {}", group.name, value.name));
                }
            }
            Node::Group(group) => add_highlight(&group.nodes, lines),
            _ => {}
        }
    }
}

fn chosen_value(node: &Node) -> Option<&Button> {
    match node {
        Node::Button(button) if button.state == ButtonState::Chosen(true) => Some(button),
        _ => None,
    }
}

/// The lines that are not in the longest sequence that the two lists share. So lines that have only
/// scrolled are not new, and an answer that is printed a second time is.
pub fn new_lines(old: &[String], new: &[String]) -> Vec<String> {
    // The length of the longest sequence that `old[i..]` and `new[j..]` share.
    let mut shared = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            shared[i][j] = if old[i] == new[j] {
                shared[i + 1][j + 1] + 1
            } else {
                usize::max(shared[i + 1][j], shared[i][j + 1])
            };
        }
    }
    let mut lines = Vec::new();
    let mut i = 0;
    for (j, line) in new.iter().enumerate() {
        while i < old.len() && old[i] != *line && shared[i + 1][j] >= shared[i][j + 1] {
            i += 1;
        }
        if old.get(i) == Some(line) {
            i += 1;
        } else {
            lines.push(line.clone());
        }
    }
    lines
}

/// The same, but of a last line that has only grown, it returns just the new part.
pub fn newly_printed(old: &[String], new: &[String]) -> Vec<String> {
    let mut lines = new_lines(old, new);
    if let (Some(first), Some(last)) = (lines.first_mut(), old.last())
        && !new.contains(last)
        && let Some(gained) = first.strip_prefix(last.as_str())
    {
        *first = gained.trim_start().to_owned();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Vec<String> {
        text.split('|').map(str::to_owned).collect()
    }

    #[test]
    fn lines_that_have_scrolled_are_not_new_but_a_repeated_answer_is() {
        let old = lines("BASIC|READY.|?2+2|4|READY.");
        let new = lines("?2+2|4|READY.|?1+3|4|READY.");
        assert_eq!(new_lines(&old, &new), lines("?1+3|4|READY."));
    }

    #[test]
    fn a_line_that_has_grown_gives_only_its_end() {
        let old = lines("READY.|PRINT");
        assert_eq!(newly_printed(&old, &lines("READY.|PRINT 2")), ["2"]);
    }
}
