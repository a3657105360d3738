//! What goes into each package.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::builds::BROWSER;
use crate::common::PROJECT;
use crate::files::{Files, read_text};
use crate::notices::notices;
use crate::program::{Architecture, Program};

/// These keep their places beside each other, so that the links between them work.
const MANUAL: [&str; 7] = [
    "README.md",
    "docs",
    "roms-free-assets",
    "tests/data/atari/SOURCES.md",
    "tests/data/commodore/SOURCES.md",
    "tests/data/hp48/SOURCES.md",
    "tests/data/pc1211/SOURCES.md",
];
const LICENCE: &str = "LICENSE";
const FONT_LICENCE: &str = "docs/dejavu-licence.txt";
const NOTICES: &str = "third-party-licences.txt";

/// The path under `share/`, and the name in `roms-free-assets/desktop/`.
const DESKTOP_FILES: [(&str, &str); 3] = [
    ("applications/bygone.desktop", "bygone.desktop"),
    ("icons/hicolor/128x128/apps/bygone.png", "bygone.png"),
    ("icons/hicolor/scalable/apps/bygone.svg", "bygone.svg"),
];

/// The shell, and the path under `share/` where it looks on any Linux.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/bygone"),
    ("fish", "fish/vendor_completions.d/bygone.fish"),
    ("zsh", "zsh/site-functions/_bygone"),
];
/// Under `/usr`, Debian's zsh looks in a folder of its own.
const DEBIAN_COMPLETIONS: [(&str, &str); 3] = [
    COMPLETIONS[0],
    COMPLETIONS[1],
    ("zsh", "zsh/vendor-completions/_bygone"),
];
const DEBIAN_DOCS: &str = "usr/share/doc/bygone/";

/// Its `bin` and `share` can be copied into `~/.local` or `/usr/local`.
pub fn linux(program: &Program) -> Result<Files> {
    let mut files = documents(&linux_target(program))?;
    add_installation(&mut files, "", program, &COMPLETIONS)?;
    Ok(files)
}

pub fn debian(program: &Program) -> Result<Files> {
    let mut files = Files::default();
    add_installation(&mut files, "usr/", program, &DEBIAN_COMPLETIONS)?;
    add_manual(&mut files, DEBIAN_DOCS)?;

    // Debian has all the terms in this one file.
    let project = Path::new(PROJECT);
    let copyright = format!(
        "{}\n\nbygone holds glyphs of the DejaVu fonts.\n\n{}\n\n{}",
        read_text(&project.join(LICENCE))?,
        read_text(&project.join(FONT_LICENCE))?,
        notices(&["bygone"], &linux_target(program))?,
    );
    files.add(&format!("{DEBIAN_DOCS}copyright"), copyright);
    Ok(files)
}

pub fn windows(program: &Program) -> Result<Files> {
    // A build with Microsoft's linker has no crate that one with MinGW's lacks.
    let mut files = documents(match program.architecture {
        Architecture::X86_64 => "x86_64-pc-windows-gnu",
        Architecture::Aarch64 => "aarch64-pc-windows-gnullvm",
    })?;
    files.add_program("bygone.exe", &program.bytes);
    Ok(files)
}

/// The site has our licence and DejaVu's already.
pub fn site(folder: &Path) -> Result<Files> {
    ensure!(
        folder.join("bygone.pack").is_file(),
        "{} is not a built site: it has no bygone.pack",
        folder.display()
    );
    let mut files = Files::default();
    files.copy("", folder)?;
    files.add(NOTICES, notices(&["bygone", "bygone-packing"], BROWSER)?);
    Ok(files)
}

fn linux_target(program: &Program) -> String {
    format!("{}-unknown-linux-gnu", program.architecture.name())
}

/// The manual and the licences, as they stand at the top of an archive.
fn documents(target: &str) -> Result<Files> {
    let mut files = Files::default();
    add_manual(&mut files, "")?;
    files.copy_from_project(LICENCE, LICENCE)?;
    files.add(NOTICES, notices(&["bygone"], target)?);
    Ok(files)
}

fn add_manual(files: &mut Files, prefix: &str) -> Result<()> {
    for part in MANUAL {
        files.copy_from_project(&format!("{prefix}{part}"), part)?;
    }
    Ok(())
}

/// The program, with its man page, its completions and its entry in the desktop's menu.
fn add_installation(
    files: &mut Files,
    prefix: &str,
    program: &Program,
    completions: &[(&str, &str)],
) -> Result<()> {
    files.add_program(&format!("{prefix}bin/bygone"), &program.bytes);
    let shared = |path: &str| format!("{prefix}share/{path}");
    let man_page = gzip(&program.prints(&["man"])?)?;
    files.add(&shared("man/man1/bygone.1.gz"), man_page);
    for (shell, path) in completions {
        files.add(&shared(path), program.prints(&["completions", shell])?);
    }
    for (path, name) in DESKTOP_FILES {
        files.copy_from_project(&shared(path), &format!("roms-free-assets/desktop/{name}"))?;
    }
    Ok(())
}

fn gzip(text: &str) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?)
}
