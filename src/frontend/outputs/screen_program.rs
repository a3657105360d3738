//! Screenshots whose names ask for a program that shows the screen on the real machine.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::devices::ScreenProgramFormat;
use crate::engine::Session;

pub fn format_of(name: &Path) -> Option<ScreenProgramFormat> {
    ScreenProgramFormat::from_extension(name.extension()?.to_str()?)
}

/// Refuses a name that asks for a program which cannot be written.
pub fn check_name(session: &Session, name: &Path, has_case: bool) -> Result<()> {
    let Some(format) = format_of(name) else {
        return Ok(());
    };
    let device = session.launch.device;
    let name = name.display();
    let extension = format.extension();
    if device.screen_program != Some(format) {
        let endings = match device.screen_program {
            Some(own) => format!(".{} or .png", own.extension()),
            None => ".png".to_owned(),
        };
        bail!(
            "cannot write {name}: a screenshot named .{extension} shows {}, and this is the {}; \
             end the name in {endings}",
            format.subject(),
            device.name
        );
    }
    ensure!(
        !has_case,
        "cannot write {name}: a screenshot named .{extension} shows only the screen; leave \
         --view device out, or end the name in .png"
    );
    Ok(())
}

pub fn encode(session: &Session, name: &Path) -> Result<Vec<u8>> {
    let program = session.screen_program();
    program.with_context(|| format!("cannot write {}", name.display()))
}
