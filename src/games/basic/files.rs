//! The PC-1211's files for `--load` and `--export`: listings and tapes.

use crate::common::FileKind;
use crate::common::file_kind::MIB;
use crate::common::text::{TextFile, Warnings, listed};
use crate::devices::Fit;
use crate::devices::pc1211::Pc1211;
use crate::devices::pc1211::cassette::{self, Format};
use crate::devices::pc1211::listing::{self, KeyListing, Listing};
use crate::devices::pc1211::tape::{Kind, MOST_FILES, Origin, TapeFile};
use crate::engine::{Export, GameError, Replaced, at_line};
use crate::games::file_kinds::LISTING;

/// What the PC-1211 loads. Only a tape's sound may be this large: the rest has a listing's limit.
pub const LISTING_OR_TAPE: FileKind = FileKind::new("listing or tape", 256 * MIB);
const WAV: FileKind = FileKind::new("tape recording", LISTING_OR_TAPE.limit);
const TAP: FileKind = FileKind::new(".tap file", LISTING.limit);
const IMG: FileKind = FileKind::new(".img file", LISTING.limit);
const KEYS: FileKind = FileKind::new("listing of reserved keys", LISTING.limit);
/// What is exported under a name such as `x.mp3`.
const MISNAMED: FileKind = FileKind::new("listing with the name of a sound", LISTING.limit);

/// The first is exported as a listing.
pub const KINDS: &[FileKind] = &[LISTING_OR_TAPE, WAV, TAP, IMG, KEYS, MISNAMED];

/// No other machine here has sound files, so the PC-1211 says what is wrong with any of them.
pub fn fit(file: &[u8]) -> Option<Fit> {
    if Format::of(file).is_some() || cassette::other_sound_format(file).is_some() {
        return Some(Fit::Own);
    }
    LISTING.check_size(file.len() as u64).ok()?;
    let text = TextFile::decode(file, &mut Warnings::default()).text;
    if KeyListing::is_in(&text) {
        return Some(Fit::Own);
    }
    Some(listing::fit(&text))
}

/// The same as [`put_into`], with a warning if that leaves the memory empty.
pub fn load(computer: &mut Pc1211, file: &[u8], warnings: &mut Warnings) -> Result<(), GameError> {
    put_into(computer, file, warnings)?;
    if computer.basic().program().is_empty() && computer.reserved_keys().is_empty() {
        warnings.in_file("it holds no program");
    }
    Ok(())
}

/// Puts a listing or a tape into the computer, and leaves that at its prompt. A file that is refused
/// changes nothing.
pub fn put_into(
    computer: &mut Pc1211,
    file: &[u8],
    warnings: &mut Warnings,
) -> Result<(), GameError> {
    if let Some(other) = cassette::other_sound_format(file) {
        return Err(format!("it is a sound file in the {other} format; convert it to WAV").into());
    }
    let format = Format::of(file);
    kind_of(format).check_size(file.len() as u64)?;
    match format {
        Some(format) => computer.load_tape(cassette::read(format, file, warnings)?.tape),
        None => load_text(computer, &TextFile::decode(file, warnings).text, warnings)?,
    }
    Ok(())
}

fn load_text(computer: &mut Pc1211, text: &str, warnings: &mut Warnings) -> Result<(), GameError> {
    if KeyListing::is_in(text) {
        computer.load_key_listing(KeyListing::read(text, warnings).map_err(at_line)?);
    } else {
        computer.load_listing(Listing::read(text, warnings).map_err(at_line)?);
    }
    Ok(())
}

/// The file that was loaded keeps its format. Otherwise the extension chooses.
pub fn export_kind(extension: &str, replaced: Replaced) -> Result<Option<FileKind>, GameError> {
    let format = match replaced {
        Replaced::Source(old) if is_key_listing(old) => return Ok(Some(KEYS)),
        Replaced::Source(old) => format_to_replace(old)?,
        _ if cassette::is_other_sound_extension(extension) => return Ok(Some(MISNAMED)),
        _ => Format::of_extension(extension),
    };
    Ok(format.is_some().then(|| kind_of(format)))
}

fn is_key_listing(file: &[u8]) -> bool {
    Format::of(file).is_none()
        && KeyListing::is_in(&TextFile::decode(file, &mut Warnings::default()).text)
}

fn format_to_replace(old: &[u8]) -> Result<Option<Format>, GameError> {
    let Some(format) = Format::of(old) else {
        return Ok(None);
    };
    if cassette::read(format, old, &mut Warnings::default())?.has_damage {
        return Err("its damaged files would be lost; export under another name".into());
    }
    Ok(Some(format))
}

pub fn export(computer: &Pc1211, kind: FileKind) -> Result<Export, GameError> {
    Ok(match kind {
        WAV | TAP => export_tape(computer, kind)?,
        KEYS => export_keys(computer),
        IMG => export_program(computer, cassette::write_img(computer.program_to_export())),
        MISNAMED => {
            let mut export = export_listing(computer);
            let warning = "it is a text listing, not sound; for sound, export a .wav";
            export.warnings.push(warning.to_owned());
            export
        }
        _ => export_listing(computer),
    })
}

/// The program or, if reserved keys were loaded and there is none, those.
fn export_listing(computer: &Pc1211) -> Export {
    let program = computer.program_to_export();
    let has_keys = loaded_keys(computer).is_some() && !computer.reserved_keys().is_empty();
    if has_keys && program.is_empty() {
        return export_keys(computer);
    }
    export_program(computer, listing::write(program).into_bytes())
}

/// The file of reserved keys that `--load` put into memory.
fn loaded_keys(computer: &Pc1211) -> Option<&TapeFile> {
    let first = computer.tape().first(Kind::Keys);
    first.filter(|file| file.origin != Origin::Machine)
}

fn export_tape(computer: &Pc1211, kind: FileKind) -> Result<Export, GameError> {
    let mut files = computer.files_to_export();
    let mut warnings = Vec::new();
    if files.is_empty() {
        warnings.push("there is nothing to put on the tape".to_owned());
    }
    for file in files.split_off(files.len().min(MOST_FILES)) {
        let name = file.short_name();
        warnings.push(format!(
            "\"{name}\" is left out: a tape holds {MOST_FILES} files"
        ));
    }
    for file in &files {
        let name = file.short_name();
        if computer.tape().named(file.kind(), &name).is_none() {
            let what = match file.kind() {
                Kind::Keys => "the reserved keys are",
                _ => "the program in memory is",
            };
            warnings.push(format!("{what} on it as \"{name}\""));
        }
    }
    Ok(Export {
        bytes: match kind {
            WAV => cassette::write_wav(&files)?,
            _ => cassette::write_tap(&files),
        },
        is_blank: files.is_empty(),
        spares_source: true,
        warnings,
    })
}

fn export_keys(computer: &Pc1211) -> Export {
    let listing = KeyListing {
        name: loaded_keys(computer).and_then(|file| file.name.clone()),
        keys: computer.reserved_keys().clone(),
    };
    let mut export = Export::from(listing.write().into_bytes());
    if !computer.program_to_export().is_empty() {
        let warning = "it holds only reserved keys; to keep the program too, export a .wav";
        export.warnings.push(warning.to_owned());
    } else if let Some(names) = other_recorded_names(computer) {
        export.warnings.push(format!(
            "it holds only reserved keys; to keep the tape with {names}, export a .wav"
        ));
    }
    export
}

/// A file that has room for only one program.
fn export_program(computer: &Pc1211, bytes: Vec<u8>) -> Export {
    let mut export = Export::from(bytes);
    if let Some(names) = other_recorded_names(computer) {
        export.warnings.push(format!(
            "it holds one program; to keep the tape with {names}, export a .wav"
        ));
    }
    if loaded_keys(computer).is_some_and(|file| file.origin == Origin::Listing) {
        let warning = "it holds no reserved keys; to keep them too, export a .wav";
        export.warnings.push(warning.to_owned());
    }
    export
}

fn other_recorded_names(computer: &Pc1211) -> Option<String> {
    let others = computer.other_recorded_files();
    let names: Vec<String> = others
        .map(|file| format!("\"{}\"", file.short_name()))
        .collect();
    (!names.is_empty()).then(|| listed(names))
}

/// Exports over the file that was loaded. If nothing has changed, neither does any byte of it.
pub fn update(computer: &Pc1211, old: &[u8]) -> Result<Vec<u8>, GameError> {
    let format = Format::of(old);
    if format.is_none() {
        return update_text(computer, old);
    }
    let mut as_loaded = Pc1211::default();
    put_into(&mut as_loaded, old, &mut Warnings::default())?;
    let new = export(computer, kind_of(format))?.bytes;
    if new == export(&as_loaded, kind_of(format))?.bytes {
        return Ok(old.to_vec());
    }
    if format != Some(Format::Img) && computer.files_to_export().len() > MOST_FILES {
        return Err(
            "it is full, so one of its files would be lost; export under another name".into(),
        );
    }
    Ok(new)
}

fn update_text(computer: &Pc1211, old: &[u8]) -> Result<Vec<u8>, GameError> {
    let file = TextFile::decode(old, &mut Warnings::default());
    let text = if KeyListing::is_in(&file.text) {
        update_keys(computer, &file.text)?
    } else {
        listing::update(&file.text, computer.program_to_export())
    };
    if text == file.text {
        return Ok(old.to_vec());
    }
    Ok(file.encode(&text))
}

fn update_keys(computer: &Pc1211, old: &str) -> Result<String, GameError> {
    let mut listing = KeyListing::read(old, &mut Warnings::default()).map_err(at_line)?;
    if listing.keys == *computer.reserved_keys() {
        return Ok(old.to_owned());
    }
    listing.keys = computer.reserved_keys().clone();
    Ok(listing.write())
}

fn kind_of(format: Option<Format>) -> FileKind {
    match format {
        Some(Format::Wav) => WAV,
        Some(Format::Tap) => TAP,
        Some(Format::Img) => IMG,
        None => LISTING,
    }
}
