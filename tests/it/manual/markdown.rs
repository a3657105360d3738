//! Reads as much Markdown as the manual uses: code blocks, code spans, links and headings.

use std::fs;
use std::path::{Path, PathBuf};

pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const INDENT: &str = "    ";

pub struct Page {
    pub path: PathBuf,
    pub parts: Vec<Part>,
}

pub enum Part {
    /// The lines of a fenced or indented block, without the indent.
    CodeBlock(Vec<String>),
    /// A heading, a table or a paragraph, with its line ends as spaces.
    Prose(String),
}

/// The README, every page in `docs/`, and the guide to the assets that they link to.
pub fn pages() -> Vec<Page> {
    let project = Path::new(PROJECT);
    let mut paths = vec![
        project.join("README.md"),
        project.join("roms-free-assets/README.md"),
    ];
    for entry in fs::read_dir(project.join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if is_markdown(&path) {
            paths.push(path);
        }
    }
    paths.iter().map(|path| Page::read(path)).collect()
}

pub fn is_markdown(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
}

impl Page {
    pub fn read(path: &Path) -> Self {
        Self::parse(path, &fs::read_to_string(path).unwrap())
    }

    pub fn parse(path: &Path, text: &str) -> Self {
        let mut parts = Vec::new();
        let mut lines = text.lines().peekable();
        while let Some(first) = lines.next() {
            if first.starts_with("```") {
                let code = lines.by_ref().take_while(|line| !line.starts_with("```"));
                parts.push(Part::CodeBlock(code.map(str::to_owned).collect()));
            } else if let Some(first) = first.strip_prefix(INDENT) {
                let mut code = vec![first.to_owned()];
                while let Some(line) = lines.next_if(|line| line.starts_with(INDENT)) {
                    code.push(line[INDENT.len()..].to_owned());
                }
                parts.push(Part::CodeBlock(code));
            } else if first.starts_with('#') {
                parts.push(Part::Prose(first.to_owned()));
            } else if !first.is_empty() {
                let mut prose = vec![first];
                while let Some(line) = lines.next_if(|line| continues_prose(line)) {
                    prose.push(line.trim());
                }
                parts.push(Part::Prose(prose.join(" ")));
            }
        }
        Self {
            path: path.to_owned(),
            parts,
        }
    }

    pub fn name(&self) -> String {
        let path = self.path.strip_prefix(PROJECT).unwrap_or(&self.path);
        path.display().to_string()
    }

    /// What every link and picture points to.
    pub fn links(&self) -> Vec<String> {
        let mut links = Vec::new();
        for prose in self.prose() {
            let (text, _) = split_code_spans(prose);
            for rest in text.split("](").skip(1) {
                let (target, _) = rest.split_once(')').unwrap_or((rest, ""));
                links.push(target.to_owned());
            }
        }
        links
    }

    /// The `#anchor` of each heading, spelt as GitHub spells it.
    pub fn anchors(&self) -> Vec<String> {
        let headings = self.prose().filter(|prose| prose.starts_with('#'));
        headings.map(anchor_of).collect()
    }

    fn prose(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| match part {
            Part::Prose(prose) => Some(prose.as_str()),
            Part::CodeBlock(_) => None,
        })
    }
}

fn continues_prose(line: &str) -> bool {
    !line.is_empty() && !line.starts_with("```")
}

fn anchor_of(heading: &str) -> String {
    // Only the text of a link counts, and not its target.
    let (title, _) = heading.split_once("](").unwrap_or((heading, ""));
    let mut anchor = title.trim_start_matches('#').trim().to_lowercase();
    anchor.retain(|character| character.is_alphanumeric() || " -_".contains(character));
    anchor.replace(' ', "-")
}

/// Returns the text outside the code spans, and the spans. A span ends with as many backquotes as it
/// began with.
pub fn split_code_spans(prose: &str) -> (String, Vec<&str>) {
    let mut text = String::new();
    let mut spans = Vec::new();
    let mut rest = prose;
    while let Some(start) = rest.find('`') {
        text.push_str(&rest[..start]);
        let inside = rest[start..].trim_start_matches('`');
        let backquotes = &rest[start..rest.len() - inside.len()];
        let (span, after) = inside
            .split_once(backquotes)
            .unwrap_or_else(|| panic!("a code span is not closed in: {prose}"));
        spans.push(span);
        rest = after;
    }
    text.push_str(rest);
    (text, spans)
}
