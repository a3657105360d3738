//! `bygone compare`: two pictures, or two folders of them.

mod cell_report;
mod diff_picture;
mod folder_report;
mod folders;
mod pair;
mod report;

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;

use self::pair::Method;
use super::gate::Gate;
use super::role::Role;
use crate::devices::DeviceSpec;
use crate::games;
use crate::hosts::terminal;

#[derive(clap::Args)]
pub struct Compare {
    /// A picture, such as a screenshot from bygone, or a folder of them
    a: PathBuf,
    /// The picture or folder to compare it with, such as a capture from an emulator
    b: PathBuf,
    /// Find this machine's display in each picture, and compare colour indices; `bygone list` names
    /// the machines
    #[arg(long, value_name = "DEVICE", value_parser = |name: &str| games::CATALOGUE.device(name))]
    device: Option<&'static DeviceSpec>,
    /// Compare the characters on the screens, ignoring differences between fonts. Needs --device
    #[arg(long, requires = "device")]
    cells: bool,
    /// Write both pictures and their differences as a PNG; for folders, into this folder
    #[arg(long, value_name = "FILE")]
    diff: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl Compare {
    /// Prints the report, and returns whether the pictures are the same.
    pub fn perform(&self) -> Result<bool> {
        if self.a.is_dir() && self.b.is_dir() {
            self.compare_folders()
        } else {
            self.compare_pair()
        }
    }

    fn compare_pair(&self) -> Result<bool> {
        let mut gate = Gate::default();
        gate.add(Role::Compared, &self.a);
        gate.add(Role::Compared, &self.b);
        gate.add_standard_output();
        gate.add_option(Role::Diff, &self.diff);
        gate.check()?;

        let report = pair::compare([&self.a, &self.b], self.method(), self.diff.as_deref())?;
        self.print(&report)?;
        Ok(report.same)
    }

    fn compare_folders(&self) -> Result<bool> {
        let report = folders::compare(&self.a, &self.b, self.method(), self.diff.as_deref())?;
        self.print(&report)?;
        let failures = report.failures();
        ensure!(
            failures == 0,
            "{failures} of the pairs could not be compared; the report says why"
        );
        Ok(report.same)
    }

    fn method(&self) -> Method {
        match self.device {
            None => Method::Colours,
            Some(device) if self.cells => Method::Cells(device),
            Some(device) => Method::Pixels(device),
        }
    }

    fn print(&self, report: &(impl Display + Serialize)) -> Result<()> {
        if self.json {
            terminal::print(serde_json::to_string(report)?)
        } else {
            terminal::print(report)
        }
    }
}
