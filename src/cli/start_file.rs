//! A file that is named in place of a game, and the options that choose its machine.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use crate::common::text::listed;
use crate::devices::{DeviceSpec, Fit};
use crate::engine::{Candidate, Catalogue, GameInfo, Session};
use crate::frontend::opening::{Recognition, StartFile, is_recognised};
use crate::games::CATALOGUE;
use crate::hosts::{Disk, terminal};

/// Returns nothing if the word is a game's name, or is more likely meant as one.
pub fn open(word: &Path) -> Result<Option<StartFile>> {
    let is_game = CATALOGUE.game(&word.to_string_lossy()).is_ok();
    let looks_like_path = word.extension().is_some() || word.components().count() > 1;
    let is_file = word.exists() && !word.is_dir();
    if is_game || !(is_file || looks_like_path) {
        return Ok(None);
    }
    StartFile::read(&Disk, word).map(Some)
}

/// Picks the game and the machine, among those that the options and a script's header allow.
/// `command` is for the messages.
pub fn choose(
    file: &StartFile,
    game: Option<&GameInfo>,
    device: Option<&DeviceSpec>,
    command: &str,
) -> Result<Candidate> {
    let all = CATALOGUE.candidates(&file.bytes);
    let is_allowed = |candidate: &&Candidate| {
        game.is_none_or(|game| game.id == candidate.info.id)
            && device.is_none_or(|device| device == candidate.device)
    };
    if game.is_none() && device.is_none() {
        return choose_freely(file, &all, command);
    }

    let best_allowed = Candidate::best(all.iter().filter(is_allowed))
        .first()
        .copied();
    let is_for_another = match best_allowed {
        Some(allowed) => allowed.fit == Fit::Poor && all.iter().any(|other| other.fit == Fit::Own),
        None => is_recognised(&all),
    };
    ensure!(
        !is_for_another,
        "{} is not for that machine; start it with{}",
        file.path.display(),
        commands(file, &Candidate::best(all.iter()), command)
    );
    // If no machine knows the file, the one that was asked for says what is wrong with it.
    let takers = CATALOGUE.takers(file.bytes.len());
    let chosen = best_allowed.or(takers.iter().find(is_allowed).copied());
    chosen.ok_or_else(|| unrecognised(file))
}

/// With no machine asked for, one must fit better than all the others.
fn choose_freely(file: &StartFile, all: &[Candidate], command: &str) -> Result<Candidate> {
    match file.recognise(all) {
        Recognition::Unknown => Err(unrecognised(file)),
        Recognition::Refused(error) => Err(error),
        Recognition::One(only) => {
            warn_if_doubtful(file, only);
            Ok(only)
        }
        Recognition::Several(best) if best.iter().all(Candidate::is_doubtful) => bail!(
            "no machine here understands all of {}; to try it all the same, choose one:{}",
            file.path.display(),
            commands(file, &best, command)
        ),
        Recognition::Several(best) => bail!(
            "{} could be for more than one machine; choose one:{}",
            file.path.display(),
            commands(file, &best, command)
        ),
    }
}

/// Gives the file to the game, starts it, and prints any warnings.
pub fn start(file: &StartFile, session: &mut Session) -> Result<()> {
    let mut warnings = Vec::new();
    let outcome = file.start_in(session, &mut warnings);
    terminal::warn_of_all(warnings);
    outcome
}

fn warn_if_doubtful(file: &StartFile, chosen: Candidate) {
    if chosen.is_doubtful() {
        terminal::warn(format_args!(
            "{}: no machine here understands all of it, so it goes to the {}, which \
             understands the most; choose another with --device",
            file.path.display(),
            chosen.device.name
        ));
    }
}

/// A row for each candidate.
fn commands(file: &StartFile, candidates: &[Candidate], command: &str) -> String {
    let name = for_shell(&file.path.to_string_lossy());
    let row = |Candidate { info, device, .. }: &Candidate| {
        format!(
            "\n  bygone {command} {name} --device {:8}  # {}",
            device.id, info.title
        )
    };
    candidates.iter().map(row).collect()
}

fn unrecognised(file: &StartFile) -> anyhow::Error {
    if let Err(error) = file.check_size() {
        return error;
    }
    let mut takers = Vec::new();
    let mut accepted = String::new();
    for info in CATALOGUE.games() {
        if let Some(recogniser) = &info.recogniser {
            takers.push(info);
            accepted += &format!("\n  {}", recogniser.accepts);
        }
    }
    let devices = Catalogue(&takers).devices();
    let reason = file.likely_reason().unwrap_or_default();
    anyhow!(
        "{} is not a file that any machine here can start. These are:{accepted}\n  \
         a save or a recording of bygone's\n{reason}To try it all the same, add --device \
         with one of {}",
        file.path.display(),
        listed(devices.iter().map(|device| device.id))
    )
}

/// Quotes a name if a shell would split or expand it.
fn for_shell(name: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "/._-+".contains(character);
    if name.chars().all(is_plain) {
        name.to_owned()
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
