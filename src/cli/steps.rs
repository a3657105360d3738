//! A script's text, from wherever it comes.

use std::path::Path;

use anyhow::Result;

use crate::engine::Session;
use crate::engine::recording::Header;
use crate::engine::script::Script;
use crate::hosts::files::{Kind, located};
use crate::parts::text;

pub struct Steps {
    /// Its name in messages.
    pub source: String,
    text: String,
}

impl Steps {
    pub fn typed(keys: &str) -> Self {
        Self { source: "--keys".to_owned(), text: text::plain(keys) }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(match path.as_os_str() == "-" {
            true => Self { source: "standard input".to_owned(), text: Kind::SCRIPT.read_standard_input()? },
            false => Self { source: path.display().to_string(), text: Kind::SCRIPT.read_text(path)? },
        })
    }

    pub fn header(&self) -> Result<Header> {
        Header::read(&self.text).map_err(|fault| located(&self.source, fault))
    }

    pub fn script(self, session: &Session) -> Result<Script> {
        Script::new(self.text, session.launch.model).map_err(|fault| located(&self.source, fault))
    }
}
