//! How long a newcomer waits for the release build and for the tests, beside another checkout.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::common::PROJECT;
use crate::{process, table};

const RELEASE: &str = "build --release";

pub fn print_table(other: &Path) -> Result<()> {
    let project = Path::new(PROJECT);
    table::print_head("| From an empty target folder | Time | Beside the row above |");
    let theirs = seconds(other, RELEASE)?;
    println!("| `cargo {RELEASE}` in the other checkout | {theirs:.0} s | |");
    let ours = seconds(project, RELEASE)?;
    println!(
        "| `cargo {RELEASE}` | {ours:.0} s | {:.2}× |",
        ours / theirs
    );
    let tests = seconds(project, "test")?;
    println!("| `cargo test` | {tests:.0} s | {:.2}× |", tests / ours);
    Ok(())
}

fn seconds(checkout: &Path, arguments: &str) -> Result<f64> {
    let target = tempfile::tempdir()?;
    let time = |arguments: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(arguments.split(' '))
            .current_dir(checkout)
            .env("CARGO_TARGET_DIR", target.path());
        process::time(&mut cargo, process::SUCCESS)
    };
    // Downloading is not counted.
    time("fetch --locked")?;
    Ok(time(arguments)? / 1000.0)
}
