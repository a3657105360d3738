//! Asks the owner of the CLIPBOARD selection for its text, as section 2 of the ICCCM describes it.
//!
//! The owner writes a property of our window. A long text comes in parts: the property first holds
//! only the type INCR, and each time that we delete it the owner writes the next part, until one is
//! empty.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use x11rb::NONE;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt as _, GetPropertyReply, Property};

use super::client::Client;
use crate::frontend::PASTED_TEXT;

/// An owner that has hung must not keep a thread for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const POLL_PERIOD: Duration = Duration::from_millis(1);
/// In units of four bytes: just enough to tell that a text is over the limit.
const LONGEST_PROPERTY: u32 = (PASTED_TEXT.limit / 4 + 1) as u32;

/// Returns an empty text if the clipboard holds none.
pub fn read_text() -> Result<String> {
    let reader = Reader {
        client: Client::connect()?,
        deadline: Instant::now() + LONGEST_WAIT,
    };
    let atoms = &reader.client.atoms;
    let latin_1 = AtomEnum::STRING.into();
    for target in [atoms.UTF8_STRING, atoms.PLAIN_TEXT, latin_1] {
        let Some((kind, bytes)) = reader.fetch(target)? else {
            continue;
        };
        // Some owners answer with the form that they have, whatever was asked for.
        if kind == latin_1 {
            return Ok(bytes.into_iter().map(char::from).collect());
        }
        if kind == atoms.UTF8_STRING || kind == atoms.PLAIN_TEXT {
            return Ok(String::from_utf8_lossy(&bytes).into_owned());
        }
    }
    Ok(String::new())
}

struct Reader {
    client: Client,
    deadline: Instant,
}

impl Reader {
    /// Returns the type and the bytes of the answer, unless the request is refused.
    fn fetch(&self, target: Atom) -> Result<Option<(Atom, Vec<u8>)>> {
        let Client {
            connection,
            window,
            atoms,
        } = &self.client;
        let time = self.client.server_time()?;
        connection.convert_selection(*window, atoms.CLIPBOARD, target, atoms.PASTED, time)?;
        let property = self.wait_for(|event| match event {
            Event::SelectionNotify(answer) => Some(answer.property),
            _ => None,
        })?;
        if property == NONE {
            return Ok(None);
        }
        let reply = self.take_property(property)?;
        if reply.type_ == atoms.INCR {
            return self.fetch_parts(property).map(Some);
        }
        PASTED_TEXT.check_size(reply.value.len() as u64)?;
        Ok(Some((reply.type_, reply.value)))
    }

    /// Even a text that is over the limit is taken to its end, because an owner that is left in the
    /// middle may answer nobody else.
    fn fetch_parts(&self, property: Atom) -> Result<(Atom, Vec<u8>)> {
        let mut bytes = Vec::new();
        let mut size = 0;
        loop {
            self.wait_for(|event| match event {
                Event::PropertyNotify(change) => {
                    (change.atom == property && change.state == Property::NEW_VALUE).then_some(())
                }
                _ => None,
            })?;
            let part = self.take_property(property)?;
            size += part.value.len() as u64;
            if part.value.is_empty() {
                PASTED_TEXT.check_size(size)?;
                return Ok((part.type_, bytes));
            }
            if size <= PASTED_TEXT.limit {
                bytes.extend(part.value);
            }
        }
    }

    fn take_property(&self, property: Atom) -> Result<GetPropertyReply> {
        let connection = &self.client.connection;
        let window = self.client.window;
        let delete = false;
        let reply = connection
            .get_property(delete, window, property, AtomEnum::ANY, 0, LONGEST_PROPERTY)?
            .reply()?;
        // The server would delete it only if all of it had been read.
        connection.delete_property(window, property)?.check()?;
        Ok(reply)
    }

    fn wait_for<T>(&self, wanted: impl Fn(Event) -> Option<T>) -> Result<T> {
        let connection = &self.client.connection;
        connection.flush()?;
        while Instant::now() < self.deadline {
            match connection.poll_for_event()?.map(&wanted) {
                Some(Some(found)) => return Ok(found),
                Some(None) => {}
                None => thread::sleep(POLL_PERIOD),
            }
        }
        bail!("the program that holds the clipboard does not answer")
    }
}
