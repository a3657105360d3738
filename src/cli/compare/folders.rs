//! Compares two folders of pictures, by pairing their files by name.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::folder_report::{FolderReport, PairOutcome};
use super::pair::{self, Method};
use crate::capture::read::PICTURE_EXTENSIONS;
use crate::cli::gate::Gate;
use crate::cli::role::Role;
use crate::common::text::listed;
use crate::frontend::has_extension;

enum Pairing {
    Both { ours: PathBuf, theirs: PathBuf },
    OnlyOurs,
    OnlyTheirs,
}

/// A pair that cannot be compared does not stop the others: the report says what went wrong with
/// it.
pub fn compare(
    our_folder: &Path,
    their_folder: &Path,
    method: Method,
    diff_folder: Option<&Path>,
) -> Result<FolderReport> {
    let pairings = pair_up(pictures_in(our_folder)?, pictures_in(their_folder)?);
    ensure!(
        !pairings.is_empty(),
        "neither folder holds a picture that ends in {}",
        listed(PICTURE_EXTENSIONS)
    );
    if let Some(folder) = diff_folder {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        check_diffs(&pairings, folder)?;
    }

    let mut report = FolderReport::new();
    for (name, pairing) in pairings {
        let diff = diff_folder.map(|folder| diff_name(folder, &name));
        let outcome = match pairing {
            Pairing::Both { ours, theirs } => {
                match pair::compare([&ours, &theirs], method, diff.as_deref()) {
                    Ok(report) => PairOutcome::Compared(Box::new(report)),
                    Err(error) => PairOutcome::failed(&error),
                }
            }
            Pairing::OnlyOurs => PairOutcome::only_in(our_folder),
            Pairing::OnlyTheirs => PairOutcome::only_in(their_folder),
        };
        report.add(&name, outcome);
    }
    Ok(report)
}

fn diff_name(diff_folder: &Path, picture: &OsStr) -> PathBuf {
    diff_folder.join(picture).with_added_extension("diff.png")
}

fn check_diffs(pairings: &BTreeMap<OsString, Pairing>, diff_folder: &Path) -> Result<()> {
    let mut gate = Gate::default();
    for (name, pairing) in pairings {
        if let Pairing::Both { ours, theirs } = pairing {
            gate.add(Role::Compared, ours);
            gate.add(Role::Compared, theirs);
            gate.add(Role::Diff, diff_name(diff_folder, name));
        }
    }
    gate.check()
}

/// The path of each picture, by its file name.
fn pictures_in(folder: &Path) -> Result<BTreeMap<OsString, PathBuf>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut pictures = BTreeMap::new();
    for entry in entries {
        let entry = entry?;
        let path = entry.path();
        if has_extension(&path, &PICTURE_EXTENSIONS) {
            pictures.insert(entry.file_name(), path);
        }
    }
    Ok(pictures)
}

/// Pairs files of the same name, and then those that differ only in their extension. A pair has the
/// name of our file.
fn pair_up(
    our_pictures: BTreeMap<OsString, PathBuf>,
    mut their_pictures: BTreeMap<OsString, PathBuf>,
) -> BTreeMap<OsString, Pairing> {
    let mut pairings = BTreeMap::new();
    let mut unpaired_by_stem = BTreeMap::new();
    for (name, ours) in our_pictures {
        if let Some(theirs) = their_pictures.remove(&name) {
            pairings.insert(name, Pairing::Both { ours, theirs });
        } else {
            pairings.insert(name.clone(), Pairing::OnlyOurs);
            unpaired_by_stem.insert(stem(&ours), (name, ours));
        }
    }
    for (their_name, theirs) in their_pictures {
        if let Some((our_name, ours)) = unpaired_by_stem.remove(&stem(&theirs)) {
            pairings.insert(our_name, Pairing::Both { ours, theirs });
        } else {
            pairings.insert(their_name, Pairing::OnlyTheirs);
        }
    }
    pairings
}

fn stem(path: &Path) -> OsString {
    path.file_stem().unwrap_or_default().to_owned()
}
