//! What the shell does for us. `site/protocol.d.ts` has the same types.

use serde::{Deserialize, Serialize};

use super::outline_part::Part;
use crate::common::{DateTime, TimeOfDay};

pub trait Browser {
    /// Some orders come with bytes.
    fn order(&self, order: Order, bytes: &[u8]);

    /// Returns a new random number each time.
    fn entropy(&self) -> u32;

    fn now(&self) -> UnixMillis;

    /// What the user's calendar and clock show at a moment.
    fn local_time(&self, moment: UnixMillis) -> Option<LocalTime>;

    /// The names of all that we have stored, from any tab.
    fn stored_names(&self) -> Vec<String>;

    fn stored(&self, name: &str) -> Option<Vec<u8>>;

    /// If this fails, what had the name is left as it is.
    fn store(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// Returns false if another tab has locked this name.
    fn lock(&self, name: &str) -> bool;
}

/// Milliseconds since 1970 began, in UTC.
pub type UnixMillis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StoreError {
    Full,
    Forbidden,
}

#[derive(Clone, Copy, Deserialize)]
pub struct LocalTime {
    pub year: i32,
    /// January is 1.
    pub month: u32,
    pub day: u32,
    /// Since midnight.
    pub seconds: u32,
}

impl LocalTime {
    pub fn time_of_day(self) -> TimeOfDay {
        TimeOfDay::MIDNIGHT.later(self.seconds.into())
    }

    pub fn date_time(self) -> Option<DateTime> {
        DateTime::new(self.year, self.month, self.day, self.time_of_day())
    }
}

/// Something for the shell to do, which has no answer.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Order<'a> {
    /// The bytes are the red, green, blue and alpha of this part of the canvas.
    Paint {
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    },
    /// Send `Message::Frame` in so many milliseconds or, with none, only after the next event.
    Wake(Option<f64>),
    Title(&'a str),
    /// The regions that have changed.
    Outline(&'a [Part<'a>]),
    /// For a screen reader to say.
    Announce(&'a str),
    /// Put this after the address's `#`, and keep the bookmark with it in the tab's history.
    Address {
        link: &'a str,
        bookmark: Option<&'a str>,
    },
    /// See [`crate::frontend::outline::TouchNeeds`].
    #[serde(rename_all = "camelCase")]
    TouchNeeds {
        is_hand_held: bool,
        is_turned: bool,
        takes_text: bool,
    },
    /// The bytes are 16-bit samples at this rate, which follow those of the last order.
    Play(u32),
    /// Drop the samples that have not been played yet.
    Silence,
    FullScreen(bool),
    /// The bytes are a file of this name.
    Download(&'a str),
    /// Open the file picker, for names that end in these ways or, with none, for any.
    PickFile(&'a [&'a str]),
    /// Help the user to send the address that has this link after its `#`.
    Share {
        link: &'a str,
        title: &'a str,
    },
    /// The bytes are a PNG, and this is its text.
    Copy(Option<&'a str>),
    /// Send `Message::Pasted` or `Message::PasteRefused`.
    ReadClipboard,
    /// Show why games are not being stored, and offer the save. With no text, stop showing it.
    StorageTrouble(Option<&'a str>),
    /// Delete what is stored under this name.
    Remove(&'a str),
    Unlock(&'a str),
    /// For the browser's console.
    Warn(&'a str),
    /// We cannot go on. Show why.
    Fail(&'a str),
}
