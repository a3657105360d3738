//! The only functions that cross between WebAssembly and `site/bridge.js`.
//!
//! Everything crosses as a line of JSON and, where there are any, some bytes. That needs three
//! functions and no generated glue, so the site builds with cargo alone.

#![allow(
    unsafe_code,
    reason = "exports and imports cannot be declared without it"
)]

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::browser::{Browser, LocalTime, Order, StoreError, UnixMillis};
use super::message::Message;
use super::tab::Tab;
use crate::frontend::HostTime;

thread_local! {
    /// Where the shell writes a message, or the answer to a query.
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
}

#[link(wasm_import_module = "shell")]
unsafe extern "C" {
    /// The shell only reads the two ranges, and only until it returns. It puts any answer in the
    /// inbox.
    safe fn call(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

/// Makes room in the inbox, and returns where the shell must write.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length];
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn start(millis: f64) {
    std::panic::set_hook(Box::new(|panic| {
        Shell.order(Order::Fail(&panic.to_string()), &[]);
    }));
    match Tab::open(Rc::new(Shell), host_time(millis)) {
        Ok(tab) => TAB.set(Some(tab)),
        Err(error) => Shell.order(Order::Fail(&format!("{error:#}")), &[]),
    }
}

/// The inbox holds a message's JSON, and then its bytes. Returns false if the browser should do
/// what it usually does with the event.
#[unsafe(no_mangle)]
extern "C" fn receive(json_length: usize, millis: f64) -> bool {
    let inbox = INBOX.take();
    let (json, bytes) = inbox.split_at(json_length);
    let Some(message) = parse::<Message>(json) else {
        // A browser's extension can make up an event that lacks a field. The play must go on.
        Shell.order(
            Order::Warn("bygone ignored an event that it cannot read"),
            &[],
        );
        return false;
    };
    TAB.with_borrow_mut(|tab| match tab {
        Some(tab) => tab.receive(message, bytes, host_time(millis)),
        None => false,
    })
}

fn host_time(millis: f64) -> HostTime {
    HostTime(Duration::from_secs_f64(millis / 1000.0))
}

/// Saves are read from a `str` too, so this adds no second copy of the JSON reader.
fn parse<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    serde_json::from_str(str::from_utf8(json).ok()?).ok()
}

/// The methods of [`Browser`] that have an answer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Query<'a> {
    Entropy(()),
    Now(()),
    LocalTime(UnixMillis),
    StoredNames(()),
    Stored(&'a str),
    Store(&'a str),
    Lock(&'a str),
}

struct Shell;

impl Shell {
    /// Returns the answer, which is empty if there is none.
    fn send(request: &impl Serialize, bytes: &[u8]) -> Vec<u8> {
        let json = serde_json::to_string(request).expect("requests are plain data");
        call(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
        INBOX.take()
    }

    fn ask<T: DeserializeOwned>(query: Query, bytes: &[u8]) -> Option<T> {
        parse(&Self::send(&query, bytes))
    }
}

impl Browser for Shell {
    fn order(&self, order: Order, bytes: &[u8]) {
        Self::send(&order, bytes);
    }

    fn entropy(&self) -> u32 {
        Self::ask(Query::Entropy(()), &[]).unwrap_or_default()
    }

    fn now(&self) -> UnixMillis {
        Self::ask(Query::Now(()), &[]).unwrap_or_default()
    }

    fn local_time(&self, moment: UnixMillis) -> Option<LocalTime> {
        Self::ask(Query::LocalTime(moment), &[])
    }

    fn stored_names(&self) -> Vec<String> {
        Self::ask(Query::StoredNames(()), &[]).unwrap_or_default()
    }

    /// Nothing that we store is empty.
    fn stored(&self, name: &str) -> Option<Vec<u8>> {
        let bytes = Self::send(&Query::Stored(name), &[]);
        (!bytes.is_empty()).then_some(bytes)
    }

    fn store(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        match Self::ask(Query::Store(name), bytes) {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    fn lock(&self, name: &str) -> bool {
        Self::ask(Query::Lock(name), &[]).unwrap_or_default()
    }
}
