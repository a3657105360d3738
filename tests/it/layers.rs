//! The source keeps to the layers that `docs/architecture.md` describes.
//!
//! A file uses another if it imports or mentions something that the other defines, through however
//! many re-exports. Test code does not count. Types are not inferred, so a method call alone is not
//! seen as a use.

mod attributes;
mod graph;
mod module;
mod parse;
mod resolve;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use self::graph::Graph;
use self::parse::Sources;

/// Each may use only itself and those before it.
const LAYERS: [&str; 12] = [
    "common", "rules", "devices", "engine", "games", "capture", "compare", "render", "frontend",
    "hosts", "cli", "lib.rs",
];
/// The layers that model games and machines, and so should not know a file format.
const MODELS: [&str; 3] = ["rules", "devices", "games"];
/// In those, only these files and folders may derive serde's traits. `case` reads our own case
/// files.
const FORMAT_FILES: [&str; 5] = ["save.rs", "save", "state.rs", "trial.rs", "case"];
/// A message lists at most so many of the names that one file uses from another.
const NAMES_SHOWN: usize = 4;

fn layer(file: &str) -> &str {
    file.split('/').next().unwrap()
}

fn some_names(names: &BTreeSet<String>) -> String {
    let mut shown: Vec<&str> = names.iter().map(String::as_str).collect();
    if shown.len() > NAMES_SHOWN {
        shown.truncate(NAMES_SHOWN);
        shown.push("...");
    }
    shown.join(", ")
}

fn uses_of_later_layers(graph: &Graph) -> Vec<String> {
    let rank = |file| LAYERS.iter().position(|&name| name == layer(file));
    let mut problems = Vec::new();
    for (file, uses) in &graph.files {
        let Some(own_rank) = rank(file) else {
            problems.push(format!("{file} is in no layer"));
            continue;
        };
        for (used, names) in &uses.everything {
            if rank(used).is_some_and(|used_rank| used_rank > own_rank) {
                problems.push(format!("{file} uses {used} ({})", some_names(names)));
            }
        }
    }
    problems
}

fn circles(graph: &Graph) -> Vec<String> {
    let mut problems = Vec::new();
    for circle in graph.circles() {
        let mut line = circle[0].to_owned();
        for (index, &file) in circle.iter().enumerate() {
            let next = circle[(index + 1) % circle.len()];
            let names = some_names(&graph.files[file].items[next]);
            line += &format!(" -> {next} ({names})");
        }
        problems.push(line);
    }
    problems
}

fn may_use_crate(layer: &str, name: &str) -> bool {
    match name {
        "serde_json" => !MODELS.contains(&layer),
        "clap" | "clap_complete" | "clap_mangen" => layer == "cli",
        "minifb" => layer == "hosts",
        _ => true,
    }
}

fn misplaced_crates(graph: &Graph) -> Vec<String> {
    let mut problems = Vec::new();
    for (file, uses) in &graph.files {
        for name in &uses.crates {
            if !may_use_crate(layer(file), name) {
                problems.push(format!("{file} uses {name}"));
            }
        }
    }
    problems
}

fn misplaced_derives(graph: &Graph) -> Vec<String> {
    let mut problems = Vec::new();
    for (file, uses) in &graph.files {
        let is_format = file.split('/').any(|part| FORMAT_FILES.contains(&part));
        if is_format || !MODELS.contains(&layer(file)) {
            continue;
        }
        let mut derived = vec!["Serialize", "Deserialize"];
        derived.retain(|&name| uses.derives.contains(name));
        if !derived.is_empty() {
            problems.push(format!("{file} derives {}", derived.join(" and ")));
        }
    }
    problems
}

fn lost_imports(graph: &Graph) -> Vec<String> {
    let mut problems = Vec::new();
    for (file, uses) in &graph.files {
        for path in &uses.lost_imports {
            problems.push(format!("{file} imports {path}, which cannot be traced"));
        }
    }
    problems
}

fn read_sources(folder: &Path, prefix: &str, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_sources(&entry.path(), &format!("{name}/"), sources);
        } else if name.ends_with(".rs") {
            sources.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

/// Parsing all our source takes seconds, so the tests share the result.
static PROJECT: LazyLock<Graph> = LazyLock::new(|| {
    let mut sources = Sources::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_sources(&folder, "", &mut sources);
    Graph::of(&sources)
});

fn assert_project_has_no(problems_in: fn(&Graph) -> Vec<String>) {
    let problems = problems_in(&PROJECT);
    assert!(
        problems.is_empty(),
        "{} in src/:\n{}",
        problems.len(),
        problems.join("\n")
    );
}

#[test]
fn every_import_is_traced_to_its_definition() {
    assert_project_has_no(lost_imports);
}

#[test]
fn each_folder_uses_only_those_before_it() {
    assert_project_has_no(uses_of_later_layers);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    assert_project_has_no(circles);
}

#[test]
fn json_clap_and_minifb_stay_in_their_layers() {
    assert_project_has_no(misplaced_crates);
}

#[test]
fn games_and_machines_derive_serde_only_for_their_formats() {
    assert_project_has_no(misplaced_derives);
}

/// The checks above can fail: each finds what it should in a small made-up crate.
mod made_up {
    use super::*;

    const NOTHING: [&str; 0] = [];

    fn tree(files: &[(&str, &str)]) -> Graph {
        let sources = files
            .iter()
            .map(|&(file, text)| (file.to_owned(), text.to_owned()))
            .collect();
        Graph::of(&sources)
    }

    /// `rules/mod.rs` has this code, and `games`, a later layer, re-exports `Board`.
    fn rules_with(code: &str) -> Graph {
        tree(&[
            ("lib.rs", "mod rules; mod games;"),
            ("rules/mod.rs", code),
            ("games/mod.rs", "mod board; pub use self::board::Board;"),
            ("games/board.rs", "pub struct Board;"),
        ])
    }

    fn family(parent: &str, child: &str) -> Graph {
        tree(&[
            ("lib.rs", "mod games;"),
            ("games/mod.rs", parent),
            ("games/child.rs", child),
        ])
    }

    #[test]
    fn a_later_layer_is_found_however_it_is_named() {
        let ways = [
            "use crate::games::Board;",
            "pub use crate::games::Board;",
            "use super::games::{Board as Other};",
            "use crate::games::*; fn f(_: Vec<Board>) {}",
            "use crate::games::{self as g}; fn f() { g::Board; }",
            "fn f() { use crate::games::Board; }",
            "fn f() { println!(\"{:?}\", [crate::games::Board]); }",
            "mod inner { type T = super::super::games::Board; }",
            "#[cfg(not(test))] use crate::games::Board;",
            "#[cfg(any(test, unix))] use crate::games::Board;",
        ];
        let expected = "rules/mod.rs uses games/board.rs (Board)".to_owned();
        for code in ways {
            let problems = uses_of_later_layers(&rules_with(code));
            assert!(problems.contains(&expected), "{code}: {problems:?}");
        }
    }

    #[test]
    fn test_code_may_use_any_layer() {
        let ways = [
            "#[cfg(test)] use crate::games::Board;",
            "#[cfg(test)] mod tests { use crate::games::Board; }",
            "#[cfg(all(test, unix))] fn f(_: crate::games::Board) {}",
            "impl A { #[cfg(test)] fn f(_: crate::games::Board) {} }",
        ];
        for code in ways {
            assert_eq!(uses_of_later_layers(&rules_with(code)), NOTHING, "{code}");
        }
    }

    #[test]
    fn an_earlier_layer_may_be_used() {
        let graph = tree(&[
            ("lib.rs", "mod rules; mod games;"),
            ("rules/mod.rs", "pub struct Rule;"),
            ("games/mod.rs", "use crate::rules::Rule;"),
        ]);
        assert_eq!(uses_of_later_layers(&graph), NOTHING);
    }

    #[test]
    fn a_folder_that_is_no_layer_is_found() {
        let graph = tree(&[("lib.rs", "mod misc;"), ("misc/mod.rs", "")]);
        assert_eq!(uses_of_later_layers(&graph), ["misc/mod.rs is in no layer"]);
    }

    #[test]
    fn a_circle_through_re_exports_is_listed() {
        let graph = tree(&[
            ("lib.rs", "mod a; mod b; mod c; pub use {b::B, c::*};"),
            ("a.rs", "use crate::B; pub struct A;"),
            ("b.rs", "pub struct B(super::C);"),
            ("c.rs", "bitflags! { pub struct C: crate::a::A {} }"),
        ]);
        let circle = "a.rs -> b.rs (B) -> c.rs (C) -> a.rs (A)";
        assert_eq!(circles(&graph), [circle]);
    }

    #[test]
    fn a_parent_and_a_child_that_use_each_other_are_a_circle() {
        let parents = [
            "mod child; pub struct Parent; use child::draw;",
            "mod child; pub struct Parent; fn f() { child::draw(); }",
            "mod child; pub struct Parent; pub use child::draw; fn f() { draw(); }",
        ];
        let circle = "games/child.rs -> games/mod.rs (Parent) -> games/child.rs (draw)";
        for parent in parents {
            let graph = family(parent, "use super::Parent; pub fn draw() {}");
            assert_eq!(circles(&graph), [circle], "{parent}");
        }
    }

    #[test]
    fn declaring_and_re_exporting_a_child_is_no_circle() {
        let parent =
            "mod child; pub use child::draw; pub struct Parent; fn f(child: u8) { child; }";
        let graph = family(parent, "use super::Parent; pub fn draw() {}");
        assert_eq!(circles(&graph), NOTHING);
    }

    #[test]
    fn a_function_may_share_the_name_of_its_module() {
        let graph = family(
            "mod child; pub use self::child::child; pub fn top() { child(); }",
            "pub fn child() { super::top(); }",
        );
        assert_eq!(circles(&graph).len(), 1);
    }

    #[test]
    fn the_file_of_every_platform_is_read() {
        let parent = r#"
            #[cfg_attr(unix, path = "x11.rs")]
            #[cfg_attr(windows, path = "win.rs")]
            mod platform;
            pub struct Host(platform::Window);"#;
        let graph = tree(&[
            ("lib.rs", "mod hosts;"),
            ("hosts/mod.rs", parent),
            ("hosts/x11.rs", "pub struct Window;"),
            ("hosts/win.rs", "pub struct Window(super::Host);"),
        ]);
        let circle = "hosts/mod.rs -> hosts/win.rs (Window) -> hosts/mod.rs (Host)";
        assert_eq!(circles(&graph), [circle]);
    }

    #[test]
    fn an_import_that_cannot_be_traced_is_reported() {
        let problems = lost_imports(&rules_with("use crate::games::Hidden;"));
        assert_eq!(problems.len(), 1);
    }

    #[test]
    fn a_misplaced_crate_is_found() {
        let ways = [
            ("use serde_json::Value;", "serde_json"),
            ("fn f() { serde_json::json!(1); }", "serde_json"),
            ("#[derive(Clone, clap::ValueEnum)] enum E {}", "clap"),
            ("fn f(_: minifb::Key) {}", "minifb"),
        ];
        for (code, name) in ways {
            let expected = format!("rules/mod.rs uses {name}");
            assert_eq!(misplaced_crates(&rules_with(code)), [expected]);
        }
    }

    #[test]
    fn a_crate_is_found_behind_a_re_export() {
        let graph = tree(&[
            ("lib.rs", "mod engine; mod games;"),
            ("engine/mod.rs", "pub use serde_json::Value;"),
            ("games/mod.rs", "use crate::engine::Value;"),
        ]);
        assert_eq!(misplaced_crates(&graph), ["games/mod.rs uses serde_json"]);
    }

    #[test]
    fn a_misplaced_derive_is_found() {
        let ways = [
            "#[derive(Clone, Serialize)] struct S;",
            "#[derive(serde::Serialize)] struct S;",
            "#[cfg_attr(unix, derive(Serialize))] struct S;",
            "bitflags! { #[derive(Serialize)] struct S: u8 {} }",
        ];
        for code in ways {
            let problems = misplaced_derives(&rules_with(code));
            assert_eq!(problems, ["rules/mod.rs derives Serialize"], "{code}");
        }
    }

    #[test]
    fn the_files_of_a_format_may_derive() {
        let code = "#[derive(Deserialize)] struct S;";
        let graph = tree(&[
            ("lib.rs", "mod games;"),
            ("games/mod.rs", "mod save; mod state; mod trial; mod view;"),
            ("games/save/mod.rs", "mod v1;"),
            ("games/save/v1.rs", code),
            ("games/state.rs", code),
            ("games/trial.rs", code),
            ("games/view.rs", code),
        ]);
        let problems = misplaced_derives(&graph);
        assert_eq!(problems, ["games/view.rs derives Deserialize"]);
    }
}
