//! The user's folders. `BYGONE_HOME` moves all of them.

use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};

pub fn settings() -> Option<PathBuf> {
    moved_home().or_else(|| Some(usual_folders()?.config_dir().to_owned()))
}

pub fn saves() -> Option<PathBuf> {
    Some(data()?.join("saves"))
}

/// In the user's pictures folder if there is one, and otherwise beside the saves.
pub fn captures() -> Option<PathBuf> {
    if moved_home().is_none()
        && let Some(pictures) = pictures()
    {
        return Some(pictures.join("bygone"));
    }
    Some(data()?.join("captures"))
}

/// This one is not ours, so `BYGONE_HOME` does not move it.
pub fn home() -> Option<PathBuf> {
    Some(UserDirs::new()?.home_dir().to_owned())
}

pub fn data() -> Option<PathBuf> {
    moved_home().or_else(|| Some(usual_folders()?.data_dir().to_owned()))
}

fn pictures() -> Option<PathBuf> {
    Some(UserDirs::new()?.picture_dir()?.to_owned())
}

fn moved_home() -> Option<PathBuf> {
    let home = std::env::var_os("BYGONE_HOME")?;
    (!home.is_empty()).then(|| home.into())
}

fn usual_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "bygone")
}
