//! Screenshots, GIFs and WAVs taken in the window, which go to the captures folder under numbered
//! names, and copies of the screen, which go to the clipboard.
//!
//! Each function returns the message to show.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::engine::Session;
use crate::frontend::clipboard::Clipping;
use crate::frontend::host::Host;
use crate::frontend::outputs::{
    CaptureStyle, MediaFormat, MediaRecorder, Screenshotter, screen_text,
};
use crate::frontend::runner::Runner;
use crate::frontend::storage::{Folder, Storage};

pub fn take_screenshot(runner: &Runner, style: CaptureStyle, host: &dyn Host) -> Result<String> {
    let name = reserve_name(host.storage(), runner.session().info.id, "png")?;
    let outcome = runner.take_screenshot(style, &name, host.storage());
    free_name_on_failure(outcome, &name, host.storage())?;
    Ok(announce_saved(&name, host))
}

pub fn copy_screen(session: &Session, style: CaptureStyle, host: &dyn Host) -> Result<String> {
    let clipboard = host
        .clipboard()
        .context("The clipboard is not available.")?;
    let clipping = Clipping {
        png: Screenshotter::new(style).png(session)?,
        text: Some(screen_text(session)).filter(|text| !text.is_empty()),
    };
    let message = match clipping.text {
        Some(_) => "Copied the screen, as a picture and as text.",
        None => "Copied the screen as a picture. It has no text.",
    };
    clipboard.copy(clipping).context("cannot copy the screen")?;
    Ok(message.to_owned())
}

/// Starts a recording, or finishes the one of this format that is running.
pub fn toggle_recording(
    runner: &mut Runner,
    format: MediaFormat,
    host: &dyn Host,
) -> Result<String> {
    if let Some(finished) = runner.finish_media_recorder(format) {
        return Ok(announce_saved(&finished?, host));
    }
    let name = reserve_name(host.storage(), runner.session().info.id, format.extension())?;
    let outcome = MediaRecorder::start(host.storage(), &name, format, runner.session());
    let recorder = free_name_on_failure(outcome, &name, host.storage())?;
    runner.add_media_recorder(recorder);
    if host.storage().downloads() {
        return Ok(format!(
            "Recording {}. The same command stops it and downloads it.",
            name.display()
        ));
    }
    Ok(format!(
        "Recording to {}. Press the same key to stop.",
        name.display()
    ))
}

/// Takes the first number that no capture has yet.
fn reserve_name(storage: &dyn Storage, game: &str, extension: &str) -> Result<PathBuf> {
    let folder = storage.folder(Folder::Captures)?;
    let cannot_write = || format!("cannot write in {}", folder.display());
    storage.create_folder(&folder).with_context(cannot_write)?;
    let mut number = 1;
    loop {
        let name = folder.join(format!("{game}-{number:03}.{extension}"));
        if storage.reserve(&name).with_context(cannot_write)? {
            return Ok(name);
        }
        number += 1;
    }
}

/// A reserved name is an empty file, which must not be left behind.
fn free_name_on_failure<T>(outcome: Result<T>, name: &Path, storage: &dyn Storage) -> Result<T> {
    if outcome.is_err() {
        storage.remove(name).ok();
    }
    outcome
}

fn announce_saved(name: &Path, host: &dyn Host) -> String {
    let verb = if host.storage().downloads() {
        "Downloaded"
    } else {
        "Saved"
    };
    let message = format!("{verb} {}", name.display());
    host.log(&message);
    message
}
