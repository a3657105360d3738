//! The browser's storage, which all its tabs share, and what it would not take.
//!
//! A record that the browser refuses stays in this tab, so the play can go on, slots and all. The
//! page says that it will be lost, and each later write tries it again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::hosts::web::browser::{Browser, Order, StoreError};

/// A name that no file has.
const PROBE: &str = "?";

pub struct Store {
    browser: Rc<dyn Browser>,
    /// Names and records that only this tab has.
    unstored: RefCell<Vec<(String, Vec<u8>)>>,
    /// As the page shows it.
    trouble: Cell<Option<StoreError>>,
}

impl Store {
    /// If nothing can be stored, the user is told before there is anything to lose.
    pub fn new(browser: Rc<dyn Browser>) -> Self {
        let trouble = browser.store(PROBE, &[0]).err();
        browser.order(Order::Remove(PROBE), &[]);
        let store = Self {
            browser,
            unstored: RefCell::default(),
            trouble: Cell::default(),
        };
        store.report(trouble);
        store
    }

    pub fn names(&self) -> Vec<String> {
        let mut names = self.browser.stored_names();
        for name in self.unstored_names() {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    pub fn unstored_names(&self) -> Vec<String> {
        let unstored = self.unstored.borrow();
        unstored.iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        let unstored = self.unstored.borrow();
        match unstored.iter().find(|(known, _)| known == name) {
            Some((_, record)) => Some(record.clone()),
            None => self.browser.stored(name),
        }
    }

    pub fn set(&self, name: &str, record: Vec<u8>) {
        self.forget_unstored(name);
        self.unstored.borrow_mut().push((name.to_owned(), record));
        let mut trouble = None;
        self.unstored.borrow_mut().retain(|(name, record)| {
            let error = self.browser.store(name, record).err();
            trouble = trouble.or(error);
            error.is_some()
        });
        self.report(trouble);
    }

    /// For a spare copy, which matters less than the room that it takes. Returns whether it was
    /// stored. If not, any older record of that name makes room for others.
    pub fn set_if_there_is_room(&self, name: &str, record: &[u8]) -> bool {
        let is_stored = self.trouble.get().is_none() && self.browser.store(name, record).is_ok();
        if !is_stored {
            self.remove(name);
        }
        is_stored
    }

    pub fn remove(&self, name: &str) {
        self.forget_unstored(name);
        self.browser.order(Order::Remove(name), &[]);
    }

    fn forget_unstored(&self, name: &str) {
        let mut unstored = self.unstored.borrow_mut();
        unstored.retain(|(known, _)| known != name);
    }

    fn report(&self, trouble: Option<StoreError>) {
        if trouble != self.trouble.get() {
            self.trouble.set(trouble);
            let order = Order::StorageTrouble(trouble.map(explain));
            self.browser.order(order, &[]);
        }
    }
}

fn explain(trouble: StoreError) -> &'static str {
    match trouble {
        StoreError::Full => {
            "The browser's storage for this site is full. What you play now will be lost when you \
             close the tab."
        }
        StoreError::Forbidden => {
            "The browser does not let this site store anything. What you play will be lost when \
             you close the tab."
        }
    }
}
