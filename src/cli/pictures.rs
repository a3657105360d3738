//! The user's pictures, for `compare`.

use std::path::Path;

use anyhow::{Context, Result};

use crate::capture::read::{self, InputImage, PICTURE};
use crate::hosts::files;

pub fn read_picture(path: &Path) -> Result<InputImage> {
    let bytes = files::read(PICTURE, path)?;
    read::decode(&bytes).with_context(|| format!("cannot read the picture {}", path.display()))
}
