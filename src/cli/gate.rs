//! The one gate for a command's outputs. It is told of every file that the command reads or writes,
//! and refuses an output that would destroy one of them, or cannot be written, before any is begun.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::role::Role;
use crate::capture::signature;
use crate::devices::is_screen_program;
use crate::engine::Session;
use crate::engine::script::Script;
use crate::frontend::Storage;
use crate::frontend::outputs::{CaptureStyle, Screenshotter};
use crate::hosts::destination::Destination;
use crate::hosts::{Disk, files, terminal};

/// These lead to the files that the shell has put behind the streams, on systems that have them.
const STANDARD_INPUT: &str = "/dev/stdin";
const STANDARD_OUTPUT: &str = "/dev/stdout";

#[derive(Default)]
pub struct Gate {
    inputs: Vec<(Role, PathBuf)>,
    outputs: Vec<(Role, PathBuf)>,
}

/// What each file is used for, by its [`key`].
type Uses = HashMap<PathBuf, Vec<Role>>;

impl Gate {
    pub fn add(&mut self, role: Role, name: impl Into<PathBuf>) {
        if role.is_output() {
            self.outputs.push((role, name.into()));
        } else {
            self.inputs.push((role, name.into()));
        }
    }

    /// The same for an option that may have been left out.
    pub fn add_option(&mut self, role: Role, name: &Option<PathBuf>) {
        if let Some(name) = name {
            self.add(role, name);
        }
    }

    pub fn add_standard_input(&mut self, role: Role) {
        self.add(role, STANDARD_INPUT);
    }

    /// For a command that prints. What it printed would be lost if the file were replaced.
    pub fn add_standard_output(&mut self) {
        self.add(Role::Streamed, STANDARD_OUTPUT);
    }

    /// Adds the files of a script's `shot:` steps.
    pub fn add_shots(&mut self, script: &Script) {
        for name in script.shot_names() {
            self.add(Role::Shot, name);
        }
    }

    /// Refuses a screenshot whose name asks for a format that the session's screen cannot have.
    pub fn check_screenshot_names(&self, session: &Session, style: CaptureStyle) -> Result<()> {
        let screenshotter = Screenshotter::new(style);
        for (role, name) in &self.outputs {
            if matches!(role, Role::Screenshot | Role::Shot) {
                screenshotter.check_name(session, name)?;
            }
        }
        Ok(())
    }

    /// Returns why the first output that must not be written is refused.
    pub fn check(&self) -> Result<()> {
        let mut uses = Uses::new();
        for (role, name) in &self.inputs {
            // Without a real file behind it, the name is a pipe or a built-in sample.
            if let Ok(real_path) = fs::canonicalize(name) {
                uses.entry(key(&real_path)).or_default().push(*role);
            }
        }
        for (role, name) in &self.outputs {
            check_output(*role, name, &mut uses)?;
        }
        Ok(())
    }

    /// Whether this output takes the place of a file that the command reads.
    pub fn is_read_too(&self, output: &Path) -> bool {
        let Ok(real_output) = fs::canonicalize(output) else {
            return false;
        };
        let mut real_inputs = self.inputs.iter().flat_map(|(_, name)| name.canonicalize());
        real_inputs.any(|real_input| real_input == real_output)
    }

    /// Whether this output takes the place of a file with something in it that nobody has read.
    pub fn replaces_unread(&self, output: &Path) -> bool {
        let has_content = fs::metadata(output).is_ok_and(|file| file.len() > 0);
        has_content && !is_stream(output) && !self.is_read_too(output)
    }

    pub fn outputs(&self) -> &[(Role, PathBuf)] {
        &self.outputs
    }
}

pub fn is_stream(output: &Path) -> bool {
    matches!(Destination::of(output), Ok(Destination::Stream(_)))
}

fn check_output(role: Role, name: &Path, uses: &mut Uses) -> Result<()> {
    let cannot_write = || format!("cannot write {}", name.display());
    let real_path = match Destination::of(name).with_context(cannot_write)? {
        Destination::File(real_path) => real_path,
        Destination::Stream(stream) if role == Role::Shot && stream.is_disk() => {
            bail!("{}: it is a disk; name a file", cannot_write())
        }
        // To open a pipe and close it would end it for its reader, so nothing is tried.
        Destination::Stream(_) => {
            return claim_file_behind_stream(name, uses).with_context(cannot_write);
        }
    };
    claim(role, &real_path, uses).with_context(cannot_write)?;

    // A file that is dropped unpublished leaves no trace.
    drop(Disk.create(name)?);
    if role == Role::Shot && real_path.exists() {
        ensure_holds_picture(name)?;
    }
    if let Some(format) = role.format_in_spite_of(name) {
        terminal::warn(format_args!(
            "{} will be a {format}, whatever its name says",
            name.display()
        ));
    }
    Ok(())
}

/// Notes a use of a file, unless it would spoil another.
fn claim(role: Role, real_path: &Path, uses: &mut Uses) -> Result<()> {
    let roles = uses.entry(key(real_path)).or_default();
    if let Some(other) = roles.iter().find(|&&other| !role.may_share_with(other)) {
        bail!("it is {other}, and cannot be {role} too; choose another name");
    }
    if !roles.contains(&role) {
        roles.push(role);
    }
    Ok(())
}

/// The shell may have put an ordinary file behind `/dev/stdout` and its like.
fn claim_file_behind_stream(name: &Path, uses: &mut Uses) -> Result<()> {
    match fs::canonicalize(name) {
        Ok(real_path) if real_path.is_file() => claim(Role::Streamed, &real_path, uses),
        _ => Ok(()),
    }
}

/// The same for all the names of a file, even one that does not exist yet.
fn key(real_path: &Path) -> PathBuf {
    let ignores_letter_case = cfg!(any(windows, target_os = "macos"));
    if ignores_letter_case {
        real_path.to_string_lossy().to_lowercase().into()
    } else {
        real_path.to_owned()
    }
}

/// The user did not choose the names in a script that someone sent, so they replace only pictures.
fn ensure_holds_picture(name: &Path) -> Result<()> {
    let start = files::read_start(name, signature::LENGTH)
        .with_context(|| format!("cannot tell whether {} is a picture", name.display()))?;
    ensure!(
        start.is_empty() || signature::is_of_picture(&start) || is_screen_program(&start),
        "cannot write {}: a shot: step can only replace a picture, and this file is not one; move \
         it, or change the script",
        name.display()
    );
    Ok(())
}
