//! Turns a link into a play. Nothing here has the visitor's storage.

use anyhow::{Context, Result, ensure};

use super::fields::{Attachment, AttachmentKind, Link};
use crate::frontend::new_game;
use crate::frontend::opening::{Opened, StartFile};
use crate::frontend::runner::StartMode;

impl Link {
    /// As with `bygone play`, one that fixes nothing goes on with the game in progress, and any
    /// other leaves it alone.
    pub fn open(&self, fresh_seed: u64) -> Result<Opened> {
        let Some(Attachment { kind, bytes }) = &self.attachment else {
            return self.start(fresh_seed);
        };
        let field = kind.field(self.info).unwrap_or_default();
        let file = StartFile {
            path: format!("its {field}").into(),
            bytes: bytes.clone(),
        };
        if *kind == AttachmentKind::Replay {
            return self.open_replay(&file);
        }
        let limit = self.info.media[0].check_size(bytes.len() as u64);
        limit.with_context(|| format!("its {field} cannot be read"))?;
        let mut opened = self.start(fresh_seed)?;
        file.start_in(&mut opened.request.session, &mut opened.warnings)?;
        Ok(opened)
    }

    fn start(&self, fresh_seed: u64) -> Result<Opened> {
        let mut launch = self.launch.clone();
        if !self.has_seed {
            launch.seed = fresh_seed;
        }
        let fixes_nothing = !self.has_seed && launch.setup.is_none() && self.attachment.is_none();
        let session = new_game::start(self.info, launch)
            .with_context(|| format!("{} cannot start that way", self.info.title))?;
        let mut opened = Opened::isolated(session, Vec::new());
        if fixes_nothing {
            opened.request.mode = StartMode::Continue;
        }
        Ok(opened)
    }

    fn open_replay(&self, file: &StartFile) -> Result<Opened> {
        let opened = Opened::recording(file, &|script| {
            ensure!(
                script.shot_names().is_empty(),
                "its replay would save screenshots, and a link may not write files"
            );
            Ok(None)
        })?;
        let recorded = opened.request.session.info.id;
        ensure!(
            recorded == self.info.id,
            "its replay is of {recorded}, not of {}",
            self.info.id
        );
        Ok(opened)
    }
}
