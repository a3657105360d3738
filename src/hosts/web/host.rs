//! The front end's [`Host`], in a browser.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::Result;

use super::browser::{Browser, Order};
use super::storage::WebStorage;
use crate::common::TimeOfDay;
use crate::frontend::{Address, Addresses, Clipboard, Clipping, Host, Storage, TextReceiver};

/// The front end owns one of these, and the tab keeps a clone.
#[derive(Clone)]
pub struct WebHost {
    pub browser: Rc<dyn Browser>,
    pub storage: WebStorage,
    /// Who is waiting for the clipboard's text.
    paste_receiver: Rc<RefCell<Option<TextReceiver>>>,
}

impl WebHost {
    pub fn new(browser: Rc<dyn Browser>) -> Self {
        Self {
            storage: WebStorage::new(Rc::clone(&browser)),
            browser,
            paste_receiver: Rc::default(),
        }
    }

    pub fn order(&self, order: Order) {
        self.browser.order(order, &[]);
    }

    pub fn finish_paste(&self, text: Result<String>) {
        if let Some(receiver) = self.paste_receiver.take() {
            receiver(text);
        }
    }
}

impl Host for WebHost {
    fn storage(&self) -> &dyn Storage {
        &self.storage
    }

    fn clipboard(&self) -> Option<&dyn Clipboard> {
        Some(self)
    }

    fn addresses(&self) -> Option<&dyn Addresses> {
        Some(self)
    }

    fn is_browser_tab(&self) -> bool {
        true
    }

    fn entropy(&self) -> u32 {
        self.browser.entropy()
    }

    fn time_of_day(&self) -> Option<TimeOfDay> {
        let now = self.browser.local_time(self.browser.now())?;
        Some(now.time_of_day())
    }

    /// Threads need HTTP headers that most static hosts cannot send, so the job is done at once.
    fn run_in_background(&self, job: Box<dyn FnOnce() + Send>) {
        job();
    }

    /// The window shows it too, and a browser has no standard output.
    fn log(&self, _message: &str) {}

    fn warn(&self, message: &str) {
        self.order(Order::Warn(message));
    }
}

impl Addresses for WebHost {
    fn show(&self, address: &Address) {
        self.order(Order::Address {
            link: &address.link,
            bookmark: address.bookmark.as_deref(),
        });
    }

    fn share(&self, link: &str, title: &str) {
        self.order(Order::Share { link, title });
    }
}

impl Clipboard for WebHost {
    /// If the browser refuses, the shell says so later.
    fn copy(&self, clipping: Clipping) -> Result<()> {
        let order = Order::Copy(clipping.text.as_deref());
        self.browser.order(order, &clipping.png);
        Ok(())
    }

    fn read_text(&self, receiver: TextReceiver) {
        self.paste_receiver.replace(Some(receiver));
        self.order(Order::ReadClipboard);
    }
}
