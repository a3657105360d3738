//! Saves: a session's logical state, its time and its RNG, with no pixels and no log of inputs.
//!
//! The format is made of types that exist only for it: those in `format.rs` here, and those in each
//! machine's and game's `save` module. So the running code can be renamed and rearranged without
//! touching anyone's saves.
//!
//! To change the format, raise [`VERSION`] and add a step that rewrites the previous version: to
//! [`upgrade_play`] for the part that all games share, or to a game's `SaveFormat::upgrades` for
//! its own. An old save climbs through every step, so only the newest version is ever turned into a
//! session.

mod checksum;
mod format;

use self::checksum::checksum;
use self::format::{SaveFile, SavedPlay, SavedPlayV1};
use super::catalogue::Catalogue;
use super::document::Document;
use super::game_info::{GameInfo, Launch, SaveContext};
use super::session::Session;
use crate::common::file_kind::MIB;
use crate::common::text::{excerpt, plain};
use crate::common::{FileKind, InvalidSave, KeyName, Millis, Rng};
use crate::devices::DeviceSpec;

pub const SAVE: FileKind = FileKind::new("save", 16 * MIB);

const FORMAT: &str = "bygone-save";
const FIRST_VERSION: u32 = 1;
const VERSION: u32 = 4;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is not a bygone save")]
    Foreign,
    #[error(
        "it has version {0}, and this release reads up to version {VERSION}; open it with a newer \
         bygone"
    )]
    Newer(u32),
    #[error("it is a save of {0}, which is not one of the games here")]
    UnknownGame(String),
    #[error("it is damaged ({0})")]
    Damaged(InvalidSave),
}

/// Written out because `#[from]` would make the reason a source too, and so print it twice.
impl From<InvalidSave> for SaveError {
    fn from(reason: InvalidSave) -> Self {
        Self::Damaged(reason)
    }
}

/// Returns the save, as one line of JSON.
pub fn write(session: &Session) -> String {
    let launch = &session.launch;
    let play = Document::of(&SavedPlay {
        game: session.info.id.to_owned(),
        device: launch.device.id.to_owned(),
        tv: launch.tv.name().to_owned(),
        seed: launch.seed,
        setup: launch.setup.clone(),
        options: launch.options.clone(),
        time: session.now.0,
        rng: format::rng_to_hex(&session.rng),
        held: session.held.iter().map(KeyName::to_string).collect(),
        pen_is_down: session.pen_is_down,
        state: session.game.save(),
    });
    let file = SaveFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        checksum: checksum(&play).expect("our own JSON is shallow and well formed"),
        play: Some(play),
    };
    Document::of(&file).to_file_text()
}

/// Whether a text is meant as a save, even if it is damaged.
pub fn is_save(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(FORMAT)
}

/// Reads a save of any version, if its game is in the catalogue.
pub fn read(text: &str, catalogue: Catalogue) -> Result<Session, SaveError> {
    let (version, mut play) = unwrap_file(text).or_else(|error| unwrap_retyped(text, error))?;
    for from_version in version..VERSION {
        play = upgrade_play(from_version, play)?;
    }
    let play: SavedPlay = play.read()?;
    let info = catalogue
        .game(&play.game)
        .map_err(|_| SaveError::UnknownGame(excerpt(&play.game)))?;
    Ok(restore(info, play, version)?)
}

/// Tries again without the curly quotes and odd spaces that an editor may have put in. That is no
/// guess, because the checksum shows whether the content is what was saved.
fn unwrap_retyped(text: &str, error: SaveError) -> Result<(u32, Document), SaveError> {
    if text.is_ascii() {
        return Err(error);
    }
    unwrap_file(&plain(text))
}

/// Checks the wrapping, and returns the version and what is inside.
fn unwrap_file(text: &str) -> Result<(u32, Document), SaveError> {
    let file: SaveFile = match serde_json::from_str(text) {
        Ok(file) => file,
        Err(error) if text.contains(FORMAT) => return Err(InvalidSave::new(error).into()),
        Err(_) => return Err(SaveError::Foreign),
    };
    if file.format != FORMAT {
        return Err(SaveError::Foreign);
    }
    if file.version > VERSION {
        return Err(SaveError::Newer(file.version));
    }
    InvalidSave::unless(file.version >= FIRST_VERSION, "there is no version 0")?;
    let play = file
        .play
        .ok_or_else(|| InvalidSave::new("it holds no game"))?;
    InvalidSave::unless(file.checksum == checksum(&play)?, "its checksum is wrong")?;
    Ok((file.version, play))
}

/// Rewrites the part that all games share for the next version.
fn upgrade_play(from_version: u32, play: Document) -> Result<Document, InvalidSave> {
    match from_version {
        1 => Ok(Document::of(&SavedPlay::from(play.read::<SavedPlayV1>()?))),
        _ => Ok(play),
    }
}

/// Builds the session. The game's own part is still of `state_version`.
fn restore(
    info: &'static GameInfo,
    play: SavedPlay,
    state_version: u32,
) -> Result<Session, InvalidSave> {
    let device = info.device(Some(&play.device)).map_err(InvalidSave::new)?;
    let tv = play
        .tv
        .parse()
        .map_err(|_| InvalidSave::new("its TV is neither ntsc nor pal"))?;
    let has_known_options = play.options.keys().all(|name| info.option(name).is_some());
    InvalidSave::unless(
        has_known_options,
        "it has an option that its game does not take",
    )?;
    InvalidSave::unless(
        device.has_pen || !play.pen_is_down,
        "the pen is down on a machine that has none",
    )?;

    let launch = Launch {
        device,
        tv,
        seed: play.seed,
        setup: play.setup,
        options: play.options,
    };
    check_launch(info, &launch)?;
    let rng = restore_rng(&play.rng)?;
    let held = restore_held_keys(device, &play.held)?;

    let context = SaveContext {
        launch: &launch,
        now: Millis(play.time),
        held: &held,
        pen_is_down: play.pen_is_down,
    };
    let mut state = play.state;
    for upgrade in info.save_format.upgrades {
        if upgrade.from_version >= state_version {
            state = (upgrade.apply)(state, &context)?;
        }
    }
    Ok(Session {
        info,
        font: None,
        printout: None,
        game: (info.save_format.restore)(state, &context)?,
        now: context.now,
        pen_is_down: context.pen_is_down,
        plays_old_recording: false,
        launch,
        rng,
        held,
    })
}

/// A reset starts from the launch again, so it must be one that the game accepts. Only a setup or
/// an option can be refused.
fn check_launch(info: &'static GameInfo, launch: &Launch) -> Result<(), InvalidSave> {
    if launch.setup.is_some() || !launch.options.is_empty() {
        Session::start(info, launch.clone()).map_err(InvalidSave::new)?;
    }
    Ok(())
}

fn restore_rng(hex: &str) -> Result<Rng, InvalidSave> {
    let rng = format::rng_from_hex(hex);
    rng.ok_or_else(|| InvalidSave::new("the random number generator is in an impossible state"))
}

fn restore_held_keys(
    device: &'static DeviceSpec,
    names: &[String],
) -> Result<Vec<KeyName>, InvalidSave> {
    let mut held = Vec::new();
    for name in names {
        let Some(key) = device.case.key(name) else {
            return Err(InvalidSave::new(format!(
                "the {} has no key {}",
                device.name,
                excerpt(name)
            )));
        };
        InvalidSave::unless(!held.contains(&key), "a key is held twice")?;
        held.push(key);
    }
    Ok(held)
}
