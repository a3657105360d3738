//! Makes `tools/fuzz/` ready for `cargo fuzz`, which runs on stable Rust with no sanitizer:
//!
//!     cargo install --locked cargo-fuzz
//!     cargo run --example prepare-fuzz
//!     cargo fuzz list --fuzz-dir tools/fuzz
//!     cargo fuzz run --fuzz-dir tools/fuzz --sanitizer none -a save -- -max_total_time=120
//!
//! It writes the manifest, copies our lock file, and seeds each target's corpus from our own
//! fixtures and assets. Git ignores all three. To fuzz a new reader, add a file to
//! `tools/fuzz/targets/`, and its seeds to [`seeds`].

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::Value;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

const LISTINGS: [&str; 2] = ["roms-free-assets/listings", "tests/cases/listings"];
const ATARI_FILES: &str = "tests/data/atari/files";
const SETUPS: [&str; 4] = ["RBGP", "123", "25086791334567802419,", "o:hard"];
/// Calculations for `typed`, whose `mmm` goes from PRO mode to RUN.
const CALCULATIONS: &str = "mmmA=SIN 30+2^10/(3-LN 7)\nl\nA$=\"HI\"\nMEM\n";
/// `10 PRINT 7` on a C64.
const PRG: &[u8] = b"\x01\x08\x09\x08\x0A\0\x99 7\0\0\0";
const TEXT_GROB: &str = "%%HP: T(3)A(D)F(.);\r\nGROB 5 2 F111\r\n";

/// A line of one of the files that the `save-fixtures` tool writes.
#[derive(Deserialize)]
struct SaveFixture {
    steps: String,
    further_steps: String,
    save: Value,
}

fn main() -> Result<()> {
    let fuzz = Path::new(PROJECT).join("tools/fuzz");
    let mut manifest = fs::read_to_string(fuzz.join("manifest.toml"))?;
    for path in paths_in(&fuzz.join("targets"))? {
        let target = path.file_stem().unwrap_or_default().to_string_lossy();
        manifest += &format!("\n[[bin]]\nname = \"{target}\"\npath = \"targets/{target}.rs\"\n");
        manifest += "test = false\n";

        let corpus = fuzz.join("corpus").join(&*target);
        fs::create_dir_all(&corpus)?;
        for (number, seed) in seeds(&target)?.iter().enumerate() {
            fs::write(corpus.join(format!("seed-{number}")), seed)?;
        }
    }
    fs::write(fuzz.join("Cargo.toml"), manifest)?;
    fs::copy(
        Path::new(PROJECT).join("Cargo.lock"),
        fuzz.join("Cargo.lock"),
    )?;
    Ok(())
}

/// The inputs that a target starts from.
fn seeds(target: &str) -> Result<Vec<Vec<u8>>> {
    let mut seeds = Vec::new();
    match target {
        "atari_file" => {
            seeds = read_all(&[ATARI_FILES])?;
            seeds.push(atari_disk());
        }
        "atari_program" => seeds = read_all(&[ATARI_FILES, "roms-free-assets/listings/atari"])?,
        "castle" => seeds = read_all(&["roms-free-assets/castles", "tests/cases/castles"])?,
        "commodore_file" => seeds = commodore_files(),
        "commodore_listing" => seeds = read_all(&["roms-free-assets/listings/commodore"])?,
        "database" => seeds = read_all(&["tests/fixtures/tenpin-v1.pdb"])?,
        "font" => seeds = read_all(&["tests/cases/fonts"])?,
        "grob" => {
            seeds = read_all(&["tests/cases/pictures/box-hp49.gro"])?;
            seeds.push(TEXT_GROB.into());
        }
        "listing" | "text" => seeds = read_all(&LISTINGS)?,
        "pc1211_tape" => seeds = read_all(&["tests/cases/listings"])?,
        "save" => {
            for fixture in save_fixtures()? {
                seeds.push(fixture.save.to_string().into());
            }
        }
        "script" => {
            seeds = read_all(&["tests/fixtures/recording-v1.keys"])?;
            for fixture in save_fixtures()? {
                seeds.extend(scripts(&fixture).map(String::into_bytes));
            }
        }
        "settings" => {
            seeds = read_all(&[
                "roms-free-assets/settings.toml",
                "tests/fixtures/settings-v1.toml",
            ])?;
        }
        "link" => {
            let links = fs::read_to_string(Path::new(PROJECT).join("tests/fixtures/links-v1.txt"))?;
            seeds.extend(links.lines().map(Vec::from));
        }
        "setup" => seeds.extend(SETUPS.map(Vec::from)),
        "shelf" => seeds = read_all(&["tests/fixtures/shelf-v1.json"])?,
        "start_file" => {
            seeds = read_all(&[ATARI_FILES, "roms-free-assets/castles"])?;
            seeds.extend(read_all(&LISTINGS)?);
            seeds.extend(commodore_files());
        }
        "typed" => {
            seeds = read_all(&LISTINGS)?;
            seeds.push(CALCULATIONS.into());
        }
        _ => bail!("the target {target} has no seeds; add some to {}", file!()),
    }
    Ok(seeds)
}

/// From sector 360 on: the VTOC, the directory, and a listing in sector 369.
fn atari_disk() -> Vec<u8> {
    const SECTOR: usize = 128;
    const LISTING: &[u8] = b"10 PRINT 7\x9B";

    let mut disk = b"\x02\xC3\x02\x08\0\0\0\0\0\0\0\xFF".to_vec();
    disk.resize(SECTOR, 0);
    disk.extend(b"\x42\x01\0\x71\x01A       LST");
    disk.resize(9 * SECTOR, 0);
    disk.extend(LISTING);
    disk.resize(10 * SECTOR - 1, 0);
    disk.push(LISTING.len() as u8);
    disk
}

/// A program as a `.prg`, a `.p00` and a `.t64`, and the start of a disk that has it.
fn commodore_files() -> Vec<Vec<u8>> {
    let p00 = [b"C64File\0A".as_slice(), &[0; 17], PRG].concat();

    let mut t64 = b"C64S tape file".to_vec();
    t64.resize(64, 0);
    t64.extend(b"\x01\x82\x01\x08\x0B\x08\0\0\x60\0\0\0\0\0\0\0A               ");
    t64.extend(&PRG[2..]);

    // From track 18 on: the header, the directory, and the file in the sector after that.
    let mut disk = vec![0; 256];
    disk.extend(b"\0\xFF\x82\x12\x02A\xA0");
    disk.resize(512, 0);
    disk.extend([0, PRG.len() as u8 + 1]);
    disk.extend(PRG);
    vec![PRG.to_vec(), p00, t64, disk]
}

/// The steps that led to the save, and the steps that go on from it.
fn scripts(fixture: &SaveFixture) -> [String; 2] {
    let play = &fixture.save["play"];
    let [game, device] = ["game", "device"].map(|field| play[field].as_str().unwrap_or_default());
    let header = format!("#! game {game}\n#! device {device}\n");
    let quoted_save = fixture.save.to_string().replace('"', "\"\"");
    [
        format!("{header}{}\n", fixture.steps),
        format!(
            "{header}restore:\"{quoted_save}\"\n{}\n",
            fixture.further_steps
        ),
    ]
}

/// Those of every version.
fn save_fixtures() -> Result<Vec<SaveFixture>> {
    let mut fixtures = Vec::new();
    for version in paths_in(&Path::new(PROJECT).join("tests/fixtures/saves"))? {
        if !version.is_dir() {
            continue;
        }
        for path in paths_in(&version)? {
            for line in fs::read_to_string(path)?.lines() {
                fixtures.push(serde_json::from_str(line)?);
            }
        }
    }
    Ok(fixtures)
}

/// Each name is that of a file of the project's, or of a folder of them.
fn read_all(names: &[&str]) -> Result<Vec<Vec<u8>>> {
    let mut files = Vec::new();
    for name in names {
        let path = Path::new(PROJECT).join(name);
        let paths = if path.is_dir() {
            paths_in(&path)?
        } else {
            vec![path]
        };
        for path in paths.iter().filter(|path| !path.is_dir()) {
            files.push(fs::read(path).with_context(|| format!("cannot read {name}"))?);
        }
    }
    Ok(files)
}

/// In the order of their names.
fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
