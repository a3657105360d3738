//! What an open file chooser or menu is for.

use std::path::PathBuf;

use super::download::{Download, Exportable};
use crate::engine::Export;
use crate::frontend::link::AttachmentKind;
use crate::frontend::opening::{Offer, Opened, StartFile};

/// It is set whenever one of those pages opens, and means nothing once that has closed.
#[derive(Default)]
pub enum FileTask {
    #[default]
    ChooseReference,
    ChooseFileToOpen,
    ChooseMachine(StartFile, Vec<Offer>),
    /// The file's warnings are on show.
    ConfirmStart(Box<Opened>),
    /// A message is on show until it has been read.
    Read,
    /// The same, about the link in the address bar.
    ReadAboutLink,
    ChooseUseOfSave(Box<Opened>),
    /// Whether to pick another reference, or to remove the one there is.
    ChangeReference,
    /// The challenge has no kind.
    ChooseWhatToShare(Vec<Option<AttachmentKind>>),
    ConfirmDownload(Download),
    ChooseFormat(Vec<Exportable>),
    NameExport(Export),
    /// The export has been given the name of a file that is there already.
    ConfirmReplace(Vec<u8>, PathBuf),
}
