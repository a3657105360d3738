//! What goes with an installed binary: shell completions, the manual page and the desktop entry.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::frontend::Storage;
use crate::games::CATALOGUE;
use crate::hosts::Disk;
use crate::hosts::terminal::print;

pub fn completions(shell: Shell, command: Command) -> Result<()> {
    let mut command = command.mut_subcommands(|subcommand| subcommand.mut_args(offer_games));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "bygone", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}

/// The parser takes any name for a game, so that the catalogue can word the error. Completion needs
/// the list.
fn offer_games(argument: Arg) -> Arg {
    if argument.get_id() != "game" {
        return argument;
    }
    let games = CATALOGUE.games().map(|info| info.id);
    argument.value_parser(PossibleValuesParser::new(games))
}

/// One page, with a section for each command.
pub fn manual(command: &Command) -> Result<()> {
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        page.extend(manual_section(subcommand)?.bytes());
    }
    print(String::from_utf8_lossy(&page).trim_end())
}

fn manual_section(subcommand: &Command) -> Result<String> {
    let mut body = Vec::new();
    let man = Man::new(subcommand.clone());
    man.render_synopsis_section(&mut body)?;
    man.render_description_section(&mut body)?;
    man.render_options_section(&mut body)?;
    // In roff, .SH starts a section and .SS a subsection.
    let subsections = String::from_utf8_lossy(&body).replace(".SH ", ".SS ");
    Ok(format!(
        ".SH \"bygone {}\"\n{subsections}",
        subcommand.get_name()
    ))
}

/// Writes the entry and its icon under a data folder, by default the user's.
pub fn desktop(folder: Option<PathBuf>) -> Result<()> {
    if cfg!(windows) {
        bail!("desktop entries are for Linux; right-click bygone.exe and choose Pin to Start");
    }
    if cfg!(target_os = "macos") {
        bail!(
            "desktop entries are for Linux; drag the bygone program to the right end of the Dock"
        );
    }
    let folder = folder
        .or_else(users_data_folder)
        .context("there is no home folder; name a folder")?;
    // A desktop's PATH seldom holds cargo's folder, so the entry names this very program.
    let command = format!(
        "Exec={}",
        quoted_for_desktop_entry(&std::env::current_exe()?)
    );
    let entry = asset!("desktop/bygone.desktop").replace("Exec=bygone", &command);
    write_and_say(&folder.join("applications/bygone.desktop"), &entry)?;
    write_and_say(
        &folder.join("icons/hicolor/scalable/apps/bygone.svg"),
        asset!("desktop/bygone.svg"),
    )
}

fn users_data_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().to_owned())
}

/// An `Exec` line is unescaped twice, as a string and then as a command. So each backslash is
/// doubled.
fn quoted_for_desktop_entry(program: &Path) -> String {
    let mut quoted = String::from('"');
    for character in program.to_string_lossy().chars() {
        match character {
            '"' | '`' | '$' => {
                quoted.push_str(r"\\");
                quoted.push(character);
            }
            '\\' => quoted.push_str(r"\\\\"),
            '%' => quoted.push_str("%%"),
            '\n' => quoted.push_str(r"\n"),
            _ => quoted.push(character),
        }
    }
    quoted.push('"');
    quoted
}

fn write_and_say(path: &Path, text: &str) -> Result<()> {
    Disk.write_with_folder(path, text.as_bytes())?;
    print(format_args!("Wrote {}", path.display()))
}
