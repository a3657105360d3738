//! `bygone list`.

use anyhow::Result;
use serde_json::{Value, json};

use crate::games::{CATALOGUE, Entry};
use crate::hosts::files::print;
use crate::parts::text::listed;

#[derive(clap::Args)]
pub struct List {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

fn devices(entry: &Entry) -> Vec<&'static str> {
    entry.models.iter().map(|model| model.id).collect()
}

impl List {
    pub fn perform(&self) -> Result<()> {
        if self.json {
            let games =
                CATALOGUE.iter().map(|entry| json!({"id": entry.id, "title": entry.title, "devices": devices(entry)}));
            return print(games.collect::<Value>());
        }
        CATALOGUE
            .iter()
            .try_for_each(|entry| print(format_args!("{:14}{:21}{}", entry.id, entry.title, listed(devices(entry)))))
    }
}
