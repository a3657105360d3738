//! Exporting from the window: first the format, and then the folder and the name.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::file_task::FileTask;
use super::state::Ui;
use crate::frontend::outputs::exported_file;
use crate::frontend::pages::{FileRequest, MenuPage, NewFile, Page};

impl Ui {
    /// The key that opens the page closes it too.
    pub(super) fn toggle_export_page(&mut self) -> Result<()> {
        let is_exporting = matches!(
            (&self.page, &self.file_task),
            (Some(Page::Menu(_)), FileTask::ChooseFormat)
                | (Some(Page::Files(_)), FileTask::NameExport(_))
        );
        if is_exporting {
            self.close_page();
            return Ok(());
        }
        let game = self
            .game()
            .context("Start a machine first, and then export.")?;
        let info = game.session().info;
        if info.exports.is_empty() {
            bail!("{} has nothing to export.", info.title);
        }
        let mut answers = Vec::new();
        for format in info.exports {
            answers.push((format.label.to_owned(), format!(".{}", format.extension)));
        }
        let menu = MenuPage::new("Export", Vec::new(), answers);
        self.show_file_page(Page::Menu(menu), FileTask::ChooseFormat);
        Ok(())
    }

    pub(super) fn name_export(&mut self, answer: usize) -> Result<()> {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let info = game.session().info;
        let format = &info.exports[answer];
        let export = exported_file::make(game.session(), format)
            .with_context(|| format!("Cannot export a .{} file", format.extension))?;

        let mut explanation = "Choose a folder, and type a name if you like.".to_owned();
        for warning in &export.warnings {
            explanation += &format!(" Note that {warning}.");
        }
        let mut chooser = self.new_chooser(FileRequest {
            title: "Export",
            explanation,
            extensions: std::slice::from_ref(&format.extension),
            no_file: None,
        });
        chooser.name_new_file(NewFile {
            stem: info.id,
            extension: format.extension,
        });
        self.show_file_page(Page::Files(Box::new(chooser)), FileTask::NameExport(export));
        Ok(())
    }

    pub(super) fn write_export(&mut self, path: &Path) -> Result<()> {
        if let FileTask::NameExport(export) = &self.file_task {
            exported_file::write(export, path, self.host.storage())?;
            let message = format!("Saved {}", path.display());
            self.host.log(&message);
            self.show_message(message);
            self.close_page();
        }
        Ok(())
    }
}
