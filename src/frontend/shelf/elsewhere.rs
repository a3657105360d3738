//! Finds a game in progress under other choices, so that changing a choice never seems to lose one.

use super::controls;
use super::entry::{Entry, progress_with};
use crate::common::OrderByKey;
use crate::engine::Category;
use crate::frontend::choices::{Choices, Material};
use crate::frontend::storage::{Folder, Storage};

/// Each try starts a machine, and the shelf must open at once.
const MOST_TRIES: usize = 32;

/// Another set of choices, and the labels of those that differ from the present ones.
#[derive(Clone)]
struct Other {
    choices: Choices,
    labels: Vec<String>,
}

/// Notes what to choose to get to the nearest game in progress, if the present choices have none.
pub fn look(entry: &mut Entry, storage: &dyn Storage) {
    entry.progress_elsewhere = None;
    if entry.progress.is_some() || !has_any_saves(entry, storage) {
        return;
    }
    let mut nearest = others(entry).into_iter().take(MOST_TRIES);
    let found = nearest.find(|other| {
        progress_with(entry.info, &other.choices, storage).is_ok_and(|found| found.is_some())
    });
    entry.progress_elsewhere = found.map(|other| other.labels.join(", "));
}

fn has_any_saves(entry: &Entry, storage: &dyn Storage) -> bool {
    let Ok(saves) = storage.folder(Folder::Saves) else {
        return false;
    };
    let folders = storage.list(&saves);
    let mut names = folders.iter().filter_map(|name| name.file_name()?.to_str());
    names.any(|name| name.starts_with(entry.info.id))
}

/// Every other combination of the selectors' values, those with the fewest changes first.
fn others(entry: &Entry) -> Vec<Other> {
    let mut all = vec![Other {
        choices: entry.choices.clone(),
        labels: Vec::new(),
    }];
    for selector in controls::selectors(entry) {
        for earlier in all.clone() {
            for value in &selector.values {
                if value.choices != entry.choices {
                    let mut other = earlier.clone();
                    copy_change(&entry.choices, &value.choices, &mut other.choices);
                    other.labels.push(value.label.clone());
                    all.push(other);
                }
            }
        }
    }
    all.retain(|other| !other.labels.is_empty());
    if entry.info.category == Category::Computer {
        // A sample is never the game in progress.
        all.retain(|other| other.choices.material == Material::Usual);
    }
    all.order_by_key(|other| other.labels.len());
    all
}

fn copy_change(before: &Choices, after: &Choices, target: &mut Choices) {
    if after.device != before.device {
        target.device = after.device;
    }
    if after.tv != before.tv {
        target.tv = after.tv;
    }
    if after.options != before.options {
        target.options = after.options.clone();
    }
    if after.material != before.material {
        target.material = after.material.clone();
    }
}
