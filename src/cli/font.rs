//! The file of `--font`.

use std::path::Path;

use anyhow::{Result, bail};

use super::game_files::report;
use crate::common::FileKind;
use crate::common::file_kind::KIB;
use crate::common::text::Warnings;
use crate::engine::Session;
use crate::hosts::files;

const FONT: FileKind = FileKind::new("font", 64 * KIB);

pub fn load_font(path: &Path, session: &mut Session) -> Result<()> {
    let device = session.launch.device;
    let file = files::read(FONT, path)?;
    let Some(format) = device.font_format else {
        bail!(
            "the {} takes no font; --font is for the Commodores and the Atari",
            device.name
        );
    };
    let mut warnings = Warnings::default();
    let Some(font) = format.read(&file, &mut warnings) else {
        bail!(
            "{} has {} bytes, and a font for the {} has {}",
            path.display(),
            file.len(),
            device.name,
            format.sizes()
        );
    };
    report(&warnings, path.display());
    session.font = Some(font.into());
    Ok(())
}
