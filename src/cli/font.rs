//! The file of `--font`.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::common::FileKind;
use crate::common::file_kind::KIB;
use crate::engine::Session;
use crate::hosts::files;

const FONT: FileKind = FileKind::new("font", 64 * KIB);

pub fn load_font(path: &Path, session: &mut Session) -> Result<()> {
    let device = session.launch.device;
    let font = files::read(FONT, path)?;
    ensure!(
        !device.font_sizes.is_empty(),
        "the {} takes no font; --font is for the Commodores and the Atari",
        device.name
    );
    if !device.font_sizes.contains(&font.len()) {
        let sizes: Vec<String> = device.font_sizes.iter().map(usize::to_string).collect();
        bail!(
            "{} has {} bytes, and a font for the {} has {}",
            path.display(),
            font.len(),
            device.name,
            sizes.join(" or ")
        );
    }
    session.font = Some(font.into());
    Ok(())
}
