//! Screenshots of a session.

use std::path::Path;

use anyhow::{Result, ensure};

use super::capture_style::{CaptureStyle, CaptureView, Scale};
use super::screen_program;
use crate::capture::{Picture, Reducer, grob, png};
use crate::common::{DisplayKind, Point, Rgb, Screen};
use crate::engine::Session;
use crate::render::{self, Portrait};

/// A PNG under one of these names would mislead other programs.
const OTHER_PICTURE_EXTENSIONS: [&str; 7] = ["jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff"];

pub struct Screenshotter {
    style: CaptureStyle,
    /// Kept from the last picture of the case.
    portrait: Option<Portrait>,
    /// Learnt from the first picture of the case, so that all of them have the same colours.
    reducer: Option<Reducer>,
}

impl Screenshotter {
    pub fn new(style: CaptureStyle) -> Self {
        Self {
            style,
            portrait: None,
            reducer: None,
        }
    }

    /// Refuses a name that asks for a format in which this screen cannot be written.
    pub fn check_name(&self, session: &Session, name: &Path) -> Result<()> {
        screen_program::check_name(session, name, self.style.view == CaptureView::Device)?;
        let extension = extension_of(name);
        ensure!(
            !OTHER_PICTURE_EXTENSIONS.contains(&extension.as_str()),
            "cannot write {}: a screenshot is a PNG or a GROB; end its name in .png or .grob",
            name.display()
        );
        let has_two_colours = session.launch.device.display == DisplayKind::Lcd
            && self.style.view != CaptureView::Device;
        ensure!(
            extension != "grob" || has_two_colours,
            "cannot write {}: a GROB holds only an LCD's two colours; end the name in .png",
            name.display()
        );
        let is_for_a_machine = extension == "grob" || screen_program::format_of(name).is_some();
        ensure!(
            !is_for_a_machine || self.style.scale == Scale::ONE,
            "cannot write {}: a .{extension} file is for the machine itself, and is never \
             enlarged; leave --scale out, or end the name in .png",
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
        self.png(session)
    }

    pub fn png(&mut self, session: &Session) -> Result<Vec<u8>> {
        let notes = [
            ("Software", "bygone".to_owned()),
            ("Game", session.info.id.to_owned()),
            ("Device", session.launch.device.id.to_owned()),
            ("TV", session.launch.tv.name().to_owned()),
            ("Seed", session.launch.seed.to_string()),
        ];
        Ok(png::encode(&self.picture(session), &notes)?)
    }

    /// The width and height that a screenshot would have now.
    pub fn size(&self, session: &Session) -> Point {
        let screen = session.screen();
        let block = self.style.block(&screen);
        let frame = match self.style.view {
            CaptureView::Native => screen.frame,
            CaptureView::Upright => screen.upright(),
            CaptureView::Device => {
                let times = self.style.usable_scale().times();
                return Portrait::size(session.launch.device, screen.turned, times);
            }
        };
        Point::new(frame.width() * block.x, frame.height() * block.y)
    }

    /// A picture for a GIF, whose size must stay the same when the device turns.
    pub(super) fn fixed_size_picture(&mut self, session: &Session) -> Picture {
        let picture = self.picture(session);
        let can_turn = session.launch.device.turns && self.style.view != CaptureView::Native;
        if can_turn {
            picture.squared(render::DESK)
        } else {
            picture
        }
    }

    fn picture(&mut self, session: &Session) -> Picture {
        let screen = session.screen();
        let block = self.style.block(&screen);
        let display = match self.style.view {
            CaptureView::Native => Picture::native(screen),
            CaptureView::Upright => Picture::upright(&screen),
            CaptureView::Device => return self.picture_of_device(session, &screen),
        };
        display.enlarged(block)
    }

    fn picture_of_device(&mut self, session: &Session, screen: &Screen) -> Picture {
        let portrait = match &mut self.portrait {
            Some(portrait) if portrait.is_turned() == screen.turned => portrait,
            outdated => {
                let times = self.style.usable_scale().times();
                outdated.insert(Portrait::new(session.launch.device, screen.turned, times))
            }
        };
        let drawing = portrait.draw(screen, session.held());
        let reducer = self.reducer.get_or_insert_with(|| Reducer::learn(&drawing));
        reducer.reduce(drawing, &colours_in_use(screen))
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
