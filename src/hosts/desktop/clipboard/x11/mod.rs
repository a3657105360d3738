//! Linux: the X server keeps no clipboard. It only knows which window owns the CLIPBOARD selection,
//! and passes each request to paste on to that window.
//!
//! So each copy gets a hidden window and a thread, which sleeps between requests and ends when
//! something else is copied. When the program ends, a clipboard manager can take the copy over.
//! A paste has a thread too, because the owner may be slow to answer.

mod client;
mod owner;
mod reader;

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use self::owner::Owner;
use crate::frontend::{Clipboard, Clipping, TextReceiver};

/// A clipboard manager that hangs must not keep the program from ending.
const LONGEST_HANDOVER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct SystemClipboard {
    last_copy: RefCell<Option<OwnerThread>>,
}

struct OwnerThread {
    owner: Weak<Owner>,
    has_ended: Receiver<()>,
}

impl Clipboard for SystemClipboard {
    fn copy(&self, clipping: Clipping) -> Result<()> {
        let owner = Arc::new(Owner::take_clipboard(clipping)?);
        let (end, has_ended) = mpsc::channel();
        self.last_copy.replace(Some(OwnerThread {
            owner: Arc::downgrade(&owner),
            has_ended,
        }));
        let builder = thread::Builder::new().name("clipboard".to_owned());
        builder.spawn(move || {
            // This fails only if the display is lost, which the main window reports.
            owner.serve().ok();
            end.send(()).ok();
        })?;
        Ok(())
    }

    fn read_text(&self, receiver: TextReceiver) {
        let builder = thread::Builder::new().name("paste".to_owned());
        // Without a thread the receiver is dropped, which the front end reports.
        builder.spawn(move || receiver(reader::read_text())).ok();
    }
}

impl Drop for SystemClipboard {
    fn drop(&mut self) {
        if let Some(thread) = self.last_copy.take()
            && let Some(owner) = thread.owner.upgrade()
            && owner.offer_to_manager().unwrap_or(false)
        {
            thread.has_ended.recv_timeout(LONGEST_HANDOVER).ok();
        }
    }
}
