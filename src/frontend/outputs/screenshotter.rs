//! Screenshots of a session.

use std::path::Path;

use anyhow::{Result, ensure};

use super::screen_program;
use crate::capture::{Picture, Reducer, grob, png};
use crate::common::{DisplayKind, Rgb, Screen};
use crate::engine::Session;
use crate::render;

/// A PNG under one of these names would mislead other programs.
const OTHER_PICTURE_EXTENSIONS: [&str; 7] = ["jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff"];

/// What a screenshot or a GIF shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaptureView {
    /// The display, unturned, at 1:1.
    Native,
    /// The display as the player sees it.
    Upright,
    /// The whole case.
    Device,
}

pub struct Screenshotter {
    view: CaptureView,
    /// Learnt from the first picture of the case, so that all of them have the same colours.
    reducer: Option<Reducer>,
}

impl Screenshotter {
    pub fn new(view: CaptureView) -> Self {
        Self {
            view,
            reducer: None,
        }
    }

    /// Refuses a name that asks for a format in which this screen cannot be written.
    pub fn check_name(&self, session: &Session, name: &Path) -> Result<()> {
        screen_program::check_name(session, name, self.view != CaptureView::Device)?;
        let extension = extension_of(name);
        ensure!(
            !OTHER_PICTURE_EXTENSIONS.contains(&extension.as_str()),
            "cannot write {}: a screenshot is a PNG or a GROB; end its name in .png or .grob",
            name.display()
        );
        let has_two_colours =
            session.launch.device.display == DisplayKind::Lcd && self.view != CaptureView::Device;
        ensure!(
            extension != "grob" || has_two_colours,
            "cannot write {}: a GROB holds only an LCD's two colours; end the name in .png",
            name.display()
        );
        Ok(())
    }

    /// The bytes of a screenshot, in the format that the file's name asks for.
    pub fn encode(&mut self, session: &Session, name: &Path) -> Result<Vec<u8>> {
        self.check_name(session, name)?;
        if screen_program::format_of(name).is_some() {
            return screen_program::encode(session, name);
        }
        if extension_of(name) == "grob" {
            return Ok(grob::encode(&self.picture(session).frame).into_bytes());
        }
        let notes = [
            ("Software", "bygone".to_owned()),
            ("Game", session.info.id.to_owned()),
            ("Device", session.launch.device.id.to_owned()),
            ("TV", session.launch.tv.name().to_owned()),
            ("Seed", session.launch.seed.to_string()),
        ];
        Ok(png::encode(&self.picture(session), &notes)?)
    }

    /// A picture for a GIF, whose size must stay the same when the device turns.
    pub(super) fn fixed_size_picture(&mut self, session: &Session) -> Picture {
        let picture = self.picture(session);
        let can_turn = session.launch.device.turns && self.view != CaptureView::Native;
        if can_turn {
            picture.squared(render::DESK)
        } else {
            picture
        }
    }

    fn picture(&mut self, session: &Session) -> Picture {
        let screen = session.screen();
        match self.view {
            CaptureView::Native => Picture {
                frame: screen.frame,
                palette: screen.palette,
            },
            CaptureView::Upright => Picture::upright(&screen),
            CaptureView::Device => {
                let drawing = render::portrait(session.launch.device, &screen, session.held());
                let reducer = self.reducer.get_or_insert_with(|| Reducer::learn(&drawing));
                reducer.reduce(&drawing, &colours_in_use(&screen))
            }
        }
    }
}

fn extension_of(name: &Path) -> String {
    let extension = name.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}

fn colours_in_use(screen: &Screen) -> Vec<Rgb> {
    let mut colours = Vec::new();
    for (index, &colour) in (0..=u8::MAX).zip(&screen.palette) {
        if screen.frame.pixels().contains(&index) {
            colours.push(colour);
        }
    }
    colours
}
