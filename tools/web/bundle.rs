//! Joins the shell's modules into one script, and its style sheets into one sheet. Fetching some
//! thirty small files would take longer than unpacking the program.
//!
//! A bundler from npm would make Node.js a need of the build. The shell keeps to two forms, which
//! are simple to join, and any other is an error:
//!
//! ```text
//! import { a, b } from "./other.js";
//! export function a        (or `async function`, or `const`)
//! ```

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

/// The text of each file, by its name.
pub type Sources = BTreeMap<String, String>;

const SHEET_LINK: [&str; 2] = [r#"<link rel="stylesheet" href=""#, r#"" />"#];
const EXPORTED_KINDS: [&str; 3] = ["function ", "async function ", "const "];

/// One script that does what the module `entry` does.
pub fn script(sources: &Sources, entry: &str) -> Result<String> {
    let mut joiner = Joiner {
        sources,
        begun: Vec::new(),
        finished: Vec::new(),
        script: "const modules = {};\n".to_owned(),
    };
    joiner.add(entry)?;
    Ok(joiner.script)
}

/// Returns the page with a link to the sheet `name` in place of all its sheets, and that sheet.
pub fn page_and_sheet(sources: &Sources, page: &str, name: &str) -> Result<(String, String)> {
    let [before, after] = SHEET_LINK;
    let mut new_page = String::new();
    let mut sheet = String::new();
    for line in source(sources, page)?.lines() {
        let rest = line.trim().strip_prefix(before);
        let Some(linked) = rest.and_then(|rest| rest.strip_suffix(after)) else {
            new_page += &format!("{line}\n");
            continue;
        };
        if sheet.is_empty() {
            new_page += &format!("{}\n", line.replace(linked, name));
        }
        sheet += source(sources, linked)?;
    }
    Ok((new_page, sheet))
}

fn source<'a>(sources: &'a Sources, name: &str) -> Result<&'a str> {
    let text = sources.get(name).map(String::as_str);
    text.with_context(|| format!("the shell has no {name}"))
}

struct Joiner<'a> {
    sources: &'a Sources,
    begun: Vec<&'a str>,
    finished: Vec<&'a str>,
    script: String,
}

impl<'a> Joiner<'a> {
    /// Adds a module after those that it imports. A block keeps its other names to itself.
    fn add(&mut self, name: &'a str) -> Result<()> {
        if self.finished.contains(&name) {
            return Ok(());
        }
        ensure!(!self.begun.contains(&name), "{name} imports itself");
        self.begun.push(name);

        let mut body = String::new();
        let mut exported = Vec::new();
        for line in source(self.sources, name)?.lines() {
            if let Some((names, other)) = parse_import(line) {
                self.add(other)?;
                body += &format!("const {names} = modules[{other:?}];");
            } else if let Some((declared, declaration)) = parse_export(line) {
                exported.push(declared);
                body += declaration;
            } else if line.starts_with("import ") || line.starts_with("export ") {
                bail!("{name} cannot be joined to the others, because of: {line}");
            } else {
                body += line;
            }
            body.push('\n');
        }
        let exported = exported.join(", ");
        self.script += &format!("\n{{\n{body}modules[{name:?}] = {{ {exported} }};\n}}\n");
        self.finished.push(name);
        Ok(())
    }
}

/// Returns the names in their braces, and the module that they come from.
fn parse_import(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix("import ")?.strip_suffix("\";")?;
    let (names, module) = line.split_once(" from \"./")?;
    (names.starts_with('{') && !names.contains(" as ")).then_some((names, module))
}

/// Returns the name that is declared, and the line without `export`.
fn parse_export(line: &str) -> Option<(&str, &str)> {
    let declaration = line.strip_prefix("export ")?;
    let mut kinds = EXPORTED_KINDS.iter();
    let rest = kinds.find_map(|kind| declaration.strip_prefix(kind))?;
    let (name, _) = rest.split_once([' ', '('])?;
    Some((name, declaration))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources(files: &[(&str, &str)]) -> Sources {
        let owned = |&(name, text): &(&str, &str)| (name.to_owned(), text.to_owned());
        files.iter().map(owned).collect()
    }

    fn error_of(main: &str) -> String {
        let error = script(&sources(&[("main.js", main)]), "main.js").unwrap_err();
        error.to_string()
    }

    #[test]
    fn a_module_comes_once_and_before_those_that_import_it() {
        let import = r#"import { one } from "./one.js";"#;
        let files = sources(&[
            ("main.js", &format!("{import}\n{import}")),
            ("one.js", "export const one = 1;"),
        ]);
        let script = script(&files, "main.js").unwrap();
        let one = "{\nconst one = 1;\nmodules[\"one.js\"] = { one };\n}";
        let (before, after) = script.split_once(one).unwrap();
        assert_eq!(before.trim(), "const modules = {};");
        assert!(after.contains(r#"const { one } = modules["one.js"];"#));
        assert!(!after.contains(one));
    }

    #[test]
    fn what_would_mean_something_else_once_joined_is_refused() {
        assert!(error_of("export let count = 0;").contains("cannot be joined"));
        assert!(error_of(r#"import { a as b } from "./a.js";"#).contains("cannot be joined"));
        assert!(error_of(r#"import { a } from "./main.js";"#).contains("imports itself"));
    }

    #[test]
    fn sheets_are_joined_in_the_order_of_their_links() {
        let link = |name| format!(r#"<link rel="stylesheet" href="{name}" />"#);
        let page = format!("<head>\n{}\n{}\n</head>", link("b.css"), link("a.css"));
        let files = sources(&[("page", &page), ("a.css", "A"), ("b.css", "B")]);
        let (page, sheet) = page_and_sheet(&files, "page", "all.css").unwrap();
        assert_eq!(page, format!("<head>\n{}\n</head>\n", link("all.css")));
        assert_eq!(sheet, "BA");
    }
}
