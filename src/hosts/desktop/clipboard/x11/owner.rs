//! The owner of the CLIPBOARD selection, as section 2 of the ICCCM describes it.
//!
//! A program that pastes names a "target", which is the form that it wants, and a property of its
//! own window. The owner writes that property, and tells it so.

use anyhow::{Context, Result, bail, ensure};
use x11rb::NONE;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, SelectionRequestEvent, Timestamp, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::client::Client;
use crate::frontend::Clipping;

/// Of a request to change a property, in its big form.
const REQUEST_HEADER_BYTES: usize = 28;
/// Far more than the forms that we have.
const MOST_TARGETS_AT_ONCE: u32 = 256;

pub struct Owner {
    client: Client,
    clipping: Clipping,
    /// When it took the clipboard.
    since: Timestamp,
}

impl Owner {
    pub fn take_clipboard(clipping: Clipping) -> Result<Self> {
        let client = Client::connect()?;
        // A picture is sent in one request. Servers take 16 MB, and ours are far smaller.
        ensure!(
            REQUEST_HEADER_BYTES + clipping.png.len() <= client.connection.maximum_request_bytes(),
            "the picture is too large for this display's clipboard"
        );
        let since = client.server_time()?;
        let clipboard = client.atoms.CLIPBOARD;
        client
            .connection
            .set_selection_owner(client.window, clipboard, since)?;
        ensure!(
            client.owner_of(clipboard)? == Some(client.window),
            "another program has taken the clipboard"
        );
        Ok(Self {
            client,
            clipping,
            since,
        })
    }

    /// Answers requests until something else is copied, or the clipboard manager has answered
    /// [`Self::offer_to_manager`].
    pub fn serve(&self) -> Result<()> {
        loop {
            match self.client.connection.wait_for_event()? {
                Event::SelectionRequest(request) => self.answer(request)?,
                Event::SelectionClear(_) | Event::SelectionNotify(_) => return Ok(()),
                // Among these are the errors from a window that has closed since it asked.
                _ => {}
            }
        }
    }

    /// Asks the clipboard manager to fetch every form, and keep it. Returns whether there is one.
    pub fn offer_to_manager(&self) -> Result<bool> {
        let client = &self.client;
        let manager = client.atoms.CLIPBOARD_MANAGER;
        if client.owner_of(manager)?.is_none() {
            return Ok(false);
        }
        let target = client.atoms.SAVE_TARGETS;
        client
            .connection
            .convert_selection(client.window, manager, target, NONE, self.since)?;
        client.connection.flush()?;
        Ok(true)
    }

    fn answer(&self, request: SelectionRequestEvent) -> Result<()> {
        // Very old programs name no property.
        let property = match request.property {
            NONE => request.target,
            named => named,
        };
        let outcome = if request.target == self.client.atoms.MULTIPLE {
            self.write_several(request.requestor, property)
        } else {
            self.write(request.requestor, property, request.target)
        };
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor: request.requestor,
            selection: request.selection,
            target: request.target,
            property: if outcome.is_ok() { property } else { NONE },
        };
        let connection = &self.client.connection;
        let propagate = false;
        connection.send_event(propagate, request.requestor, EventMask::NO_EVENT, answer)?;
        connection.flush()?;
        Ok(())
    }

    /// The `list` holds pairs of a target and a property. A pair that is refused loses its property.
    fn write_several(&self, window: Window, list: Atom) -> Result<()> {
        let delete = false;
        let length = 2 * MOST_TARGETS_AT_ONCE;
        let connection = &self.client.connection;
        let reply = connection
            .get_property(delete, window, list, AtomEnum::ANY, 0, length)?
            .reply()?;
        let mut atoms: Vec<Atom> = reply.value32().context("there is no list")?.collect();
        let (pairs, _) = atoms.as_chunks_mut();
        for [target, property] in pairs {
            if self.write(window, *property, *target).is_err() {
                *property = NONE;
            }
        }
        self.write_numbers(window, list, reply.type_, &atoms)
    }

    fn write(&self, window: Window, property: Atom, target: Atom) -> Result<()> {
        let atoms = &self.client.atoms;
        if target == atoms.TARGETS {
            return self.write_numbers(window, property, AtomEnum::ATOM.into(), &self.targets());
        }
        if target == atoms.TIMESTAMP {
            return self.write_numbers(window, property, AtomEnum::INTEGER.into(), &[self.since]);
        }
        let Some((_, bytes)) = self.forms().into_iter().find(|&(form, _)| form == target) else {
            bail!("the clipping has no such form");
        };
        let connection = &self.client.connection;
        let request =
            connection.change_property8(PropMode::REPLACE, window, property, target, bytes)?;
        Ok(request.check()?)
    }

    fn write_numbers(
        &self,
        window: Window,
        property: Atom,
        kind: Atom,
        list: &[u32],
    ) -> Result<()> {
        let connection = &self.client.connection;
        let request =
            connection.change_property32(PropMode::REPLACE, window, property, kind, list)?;
        Ok(request.check()?)
    }

    /// Everything that may be asked for. `SAVE_TARGETS` only tells a clipboard manager that it will
    /// be offered the clipping, and need not fetch it now.
    fn targets(&self) -> Vec<Atom> {
        let atoms = &self.client.atoms;
        let mut targets = vec![
            atoms.TARGETS,
            atoms.TIMESTAMP,
            atoms.MULTIPLE,
            atoms.SAVE_TARGETS,
        ];
        targets.extend(self.forms().into_iter().map(|(target, _)| target));
        targets
    }

    /// The clipping's bytes under each of its targets, the best first.
    fn forms(&self) -> Vec<(Atom, &[u8])> {
        let atoms = &self.client.atoms;
        let mut forms = vec![(atoms.PNG, self.clipping.png.as_slice())];
        if let Some(text) = &self.clipping.text {
            forms.push((atoms.UTF8_STRING, text.as_bytes()));
            forms.push((atoms.PLAIN_TEXT, text.as_bytes()));
        }
        forms
    }
}
