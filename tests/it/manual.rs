//! The README and the docs are true: their command examples work, and their links lead somewhere.

mod examples;
mod markdown;

use std::path::Path;

use self::examples::{NOT_RUN, examples_on};
use self::markdown::{PROJECT, Page, is_markdown, pages};
use crate::support::Folder;

fn failing_examples(page: &Page) -> Vec<String> {
    let folder = Folder::new();
    let mut failures = Vec::new();
    for example in examples_on(page) {
        if let Err(reason) = example.check(&folder) {
            failures.push(format!("{}: `{}`: {reason}", page.name(), example.command));
        }
    }
    failures
}

fn broken_links(page: &Page) -> Vec<String> {
    let mut links = page.links();
    links.retain(|link| !link.contains("://") && !resolves(page, link));
    let describe = |link| format!("{}: {link}", page.name());
    links.iter().map(describe).collect()
}

fn resolves(page: &Page, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let has_anchor = |page: &Page| page.anchors().iter().any(|known| known == anchor);
    if file.is_empty() {
        return has_anchor(page);
    }
    let target = page.path.with_file_name(file);
    if anchor.is_empty() {
        return target.exists();
    }
    target.exists() && is_markdown(&target) && has_anchor(&Page::read(&target))
}

fn page_of(text: &str) -> Page {
    Page::parse(&Path::new(PROJECT).join("docs/made-up.md"), text)
}

#[test]
fn every_command_example_works() {
    let failures: Vec<String> = pages().iter().flat_map(failing_examples).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let broken: Vec<String> = pages().iter().flat_map(broken_links).collect();
    assert!(broken.is_empty(), "\n{}", broken.join("\n"));
}

#[test]
fn every_example_that_is_excused_is_still_in_the_manual() {
    let examples: Vec<_> = pages().iter().flat_map(examples_on).collect();
    for (command, reason) in NOT_RUN {
        let is_there = examples.iter().any(|example| example.command == command);
        assert!(is_there, "`{command}` has gone (not run because {reason})");
    }
}

#[test]
fn a_wrong_example_is_noticed() {
    for text in [
        "    bygone run chess",
        "```\nbygone run basic --load missing.bas\n```",
        "Try `bygone play mastermind\n--colour red`.",
        "    $ bygone run basic --keys '\"2+2\" ENTER' --text\n                          5.",
        "    bygone run GAME [--colour NAME]",
        "    cargo run --release -- fly",
        "    cargo run --example missing",
        "    echo A | bygone run mastermind --script -",
    ] {
        assert_eq!(failing_examples(&page_of(text)).len(), 1, "{text}");
    }
}

#[test]
fn a_broken_link_is_noticed() {
    for link in ["missing.md", "controls.md#missing", "#missing"] {
        let page = page_of(&format!(
            "# Title\n\nSee [this]({link}), and [that](#title)."
        ));
        assert_eq!(broken_links(&page).len(), 1, "{link}");
    }
}
