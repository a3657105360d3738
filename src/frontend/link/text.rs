//! A link to and from its text. Reading forgives what chat programs and trackers do to one.

use anyhow::{Context, Result, bail, ensure};

use super::fields::{Attachment, AttachmentKind, Link};
use super::payload::{self, UNPACKED};
use crate::common::Tv;
use crate::common::text::{excerpt, listed};
use crate::games::CATALOGUE;

/// In characters after the `#`. Every browser takes an address of this length.
pub const LONGEST_LINK: usize = 32_000;

/// The fields that every game has.
const FIELDS: [&str; 5] = ["game", "device", "tv", "seed", "setup"];
/// How the names of the fields begin that sites add to count clicks.
const TRACKERS: [&str; 7] = [
    "utm_", "fbclid", "gclid", "msclkid", "igshid", "mc_", "ref_",
];
/// The sentence around a link may leave these on its end.
const PUNCTUATION: [char; 13] = [
    '.', ',', ';', ':', '!', ')', ']', '>', '"', '\'', '*', '/', ' ',
];

impl Link {
    /// Returns `None` if the text asks for nothing.
    pub fn read(text: &str) -> Result<Option<Self>> {
        ensure!(
            text.len() <= LONGEST_LINK,
            "it is over the limit of {LONGEST_LINK} characters"
        );
        let fields = split(&percent_decoded(text))?;
        if fields.is_empty() {
            return Ok(None);
        }
        let Some((_, game)) = fields.iter().find(|(name, _)| name == "game") else {
            bail!("it names no game; a link looks like #game=NAME&seed=7");
        };
        let mut link = Self::plain(CATALOGUE.game(game)?);
        for (name, value) in &fields {
            link.set(name, value)?;
        }
        let is_replay = fields.iter().any(|(name, _)| name == "replay");
        ensure!(
            !is_replay || fields.len() == 2,
            "a replay has its own seed and machine, so only the game can be named beside it"
        );
        Ok(Some(link))
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let launch = &mut self.launch;
        let shown = excerpt(value);
        match name {
            "game" => {}
            "device" => launch.device = self.info.device(Some(value))?,
            "tv" => match value.to_ascii_lowercase().parse() {
                Ok(tv) => launch.tv = tv,
                Err(_) => bail!("its tv cannot be {shown}; it needs ntsc or pal"),
            },
            "seed" => {
                let Ok(seed) = value.parse() else {
                    let highest = u64::MAX;
                    bail!(
                        "its seed cannot be {shown}; it needs a whole number from 0 to {highest}"
                    );
                };
                launch.seed = seed;
                self.has_seed = true;
            }
            "setup" => launch.setup = Some(value.to_owned()),
            _ if self.info.option(name).is_some() => {
                let value = value.to_ascii_lowercase();
                launch.options.insert(name.to_owned(), value);
            }
            _ => self.attach(name, value)?,
        }
        Ok(())
    }

    fn attach(&mut self, name: &str, value: &str) -> Result<()> {
        let mut kinds = AttachmentKind::ALL.into_iter();
        let Some(kind) = kinds.find(|kind| kind.field(self.info) == Some(name)) else {
            bail!(
                "it has a field {}, and those of {} are {}",
                excerpt(name),
                self.info.id,
                listed(self.known_fields())
            );
        };
        ensure!(self.attachment.is_none(), "it holds more than one file");
        let bytes = payload::unpack(value).with_context(|| format!("its {name} cannot be read"))?;
        self.attachment = Some(Attachment { kind, bytes });
        Ok(())
    }

    fn known_fields(&self) -> Vec<&'static str> {
        let mut names = FIELDS.to_vec();
        for option in self.info.options {
            names.push(option.name);
        }
        for kind in AttachmentKind::ALL {
            if let Some(name) = kind.field(self.info) {
                names.push(name);
            }
        }
        names
    }

    /// Returns `None` if it would be past the limits.
    pub fn text(&self) -> Option<String> {
        let launch = &self.launch;
        let mut text = format!("game={}", self.info.id);
        let mut add = |name: &str, value: &str| text += &format!("&{name}={value}");
        if self.info.devices.len() > 1 {
            add("device", launch.device.id);
        }
        if launch.tv != Tv::default() {
            add("tv", launch.tv.name());
        }
        for (name, value) in &launch.options {
            add(name, &percent_encoded(value));
        }
        if let Some(setup) = &launch.setup {
            add("setup", &percent_encoded(setup));
        }
        if self.has_seed {
            add("seed", &launch.seed.to_string());
        }
        if let Some(Attachment { kind, bytes }) = &self.attachment {
            UNPACKED.check_size(bytes.len() as u64).ok()?;
            add(kind.field(self.info)?, &payload::pack(bytes));
        }
        (text.len() <= LONGEST_LINK).then_some(text)
    }
}

/// Returns each field's name, in small letters, and its value.
fn split(text: &str) -> Result<Vec<(String, String)>> {
    let text = text.replace("&amp;", "&");
    let before_query = text.split('?').next().unwrap_or_default();
    let ours = before_query.trim_start_matches('#');
    let mut fields: Vec<(String, String)> = Vec::new();
    for field in ours.split('&') {
        let field = field.trim().trim_end_matches(PUNCTUATION);
        let (name, value) = field.split_once('=').unwrap_or((field, ""));
        let name = name.trim().to_ascii_lowercase();
        if field.is_empty() || TRACKERS.iter().any(|tracker| name.starts_with(tracker)) {
            continue;
        }
        let shown = excerpt(&name);
        ensure!(!value.is_empty(), "its field {shown} has no value");
        let is_new = fields.iter().all(|(known, _)| *known != name);
        ensure!(is_new, "it has more than one {shown}");
        fields.push((name, value.trim().to_owned()));
    }
    Ok(fields)
}

/// Some programs encode the `&` and the `=` too, so this comes before the fields are split.
fn percent_decoded(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let Some((&first, after)) = rest.split_first() {
        let digits = after.get(..2).filter(|_| first == b'%');
        match digits.and_then(|digits| hex::decode(digits).ok()) {
            Some(byte) => {
                bytes.extend(byte);
                rest = &after[2..];
            }
            None => {
                bytes.push(first);
                rest = after;
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn percent_encoded(value: &str) -> String {
    let mut text = String::new();
    for byte in value.bytes() {
        if byte.is_ascii_alphanumeric() || b":-".contains(&byte) {
            text.push(char::from(byte));
        } else {
            text += &format!("%{byte:02X}");
        }
    }
    text
}
