//! From a file to the tape that it holds.

use super::diagnosis::diagnose;
use super::error::{Damage, DamagedFile, TapeError};
use super::format::Format;
use super::listener::Tones;
use super::search::find_files;
use super::wav::Wav;
use super::{framing, image};
use crate::common::text::Warnings;
use crate::devices::pc1211::tape::{Contents, Origin, Tape, TapeFile};

type Found = Vec<Result<TapeFile, DamagedFile>>;

pub struct LoadedTape {
    pub tape: Tape,
    /// Whether there were also files that could not be read.
    pub has_damage: bool,
}

/// A damaged file is skipped with a warning, unless there is no good one.
pub fn read(format: Format, file: &[u8], warnings: &mut Warnings) -> Result<LoadedTape, TapeError> {
    let mut found = match format {
        Format::Wav => read_wav(file)?,
        Format::Tap => read_tap(file),
        Format::Img => vec![read_img(file)],
    };
    if found.iter().all(Result::is_err)
        && let Some(Err(first)) = found.drain(..).next()
    {
        return Err(TapeError::Damaged(first));
    }

    let mut loaded = LoadedTape {
        tape: Tape::default(),
        has_damage: false,
    };
    for file in found {
        match file {
            Ok(file) => add(file, &mut loaded.tape, warnings)?,
            Err(damaged) => {
                warnings.in_file(format_args!("{damaged}; it is skipped"));
                loaded.has_damage = true;
            }
        }
    }
    Ok(loaded)
}

/// People saved a file twice to be safe, so an exact copy is dropped. Another file of the same name
/// gets a new one, or nothing could find it.
fn add(mut file: TapeFile, tape: &mut Tape, warnings: &mut Warnings) -> Result<(), TapeError> {
    let name = file.short_name();
    match tape.named(file.kind(), &name) {
        Some(earlier) if *earlier == file => return Ok(()),
        Some(_) => {
            let new_name = tape.free_name(file.kind(), &name);
            warnings.in_file(format_args!(
                "another file is also named \"{name}\", so the later one is now \"{new_name}\""
            ));
            file.name = Some(new_name);
        }
        None => {}
    }
    tape.record(file).map_err(|_| TapeError::TooManyFiles)
}

/// Takes the channel with the most good files. Mixing them could cancel the sound, or add the noise
/// of an empty one.
fn read_wav(file: &[u8]) -> Result<Found, TapeError> {
    let wav = Wav::open(file)?;
    let merit = |found: &Found| (found.iter().flatten().count(), !found.is_empty());
    let mut best = Found::new();
    for channel in 0..wav.spec.channels {
        let found = find_files(&Tones::measure(&wav, channel)?);
        if merit(&found) > merit(&best) {
            best = found;
        }
    }
    if best.is_empty() {
        return Err(diagnose(&wav)?);
    }
    Ok(best)
}

fn read_tap(mut rest: &[u8]) -> Found {
    let mut found = Found::new();
    while !rest.is_empty() {
        let mut bytes = rest.iter();
        let file = framing::read(&mut bytes.by_ref().copied());
        rest = match file {
            Ok(_) => after_end_mark(bytes.as_slice()),
            Err(_) => next_header(&rest[1..]),
        };
        found.push(file);
    }
    found
}

/// Some tools write a last checksum.
fn after_end_mark(rest: &[u8]) -> &[u8] {
    match rest {
        [_checksum, after @ ..] if !framing::starts_with_header(rest) => after,
        _ => rest,
    }
}

fn next_header(bytes: &[u8]) -> &[u8] {
    let mut tails = (0..bytes.len()).map(|start| &bytes[start..]);
    let found = tails.find(|tail| framing::starts_with_header(tail));
    found.unwrap_or_default()
}

fn read_img(file: &[u8]) -> Result<TapeFile, DamagedFile> {
    let damaged = |damage: Damage| DamagedFile {
        name: String::new(),
        time: None,
        damage,
    };
    Ok(TapeFile {
        name: None,
        contents: Contents::Program(image::read_program(file).map_err(damaged)?),
        origin: Origin::Listing,
    })
}
