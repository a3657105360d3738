//! Screenshots of a session.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::draw;
use crate::capture::{Picture, Reducer, grob, png};
use crate::engine::Session;
use crate::parts::{Display, Rgb};

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum View {
    /// The display, unturned, at 1:1
    #[default]
    Native,
    /// The display as the player sees it
    Upright,
    /// The whole case
    Device,
}

pub struct Camera {
    view: View,
    reducer: Option<Reducer>,
}

impl Camera {
    pub fn new(view: View) -> Self {
        Self { view, reducer: None }
    }

    pub fn picture(&mut self, session: &Session) -> Picture {
        let screen = session.screen();
        match self.view {
            View::Native => Picture { frame: screen.frame, palette: screen.palette },
            View::Upright => Picture { frame: screen.upright(), palette: screen.palette },
            View::Device => {
                let drawing = draw::portrait(session.launch.model, &screen, session.held());
                let in_use =
                    (0..=u8::MAX).zip(&screen.palette).filter(|(index, _)| screen.frame.pixels().contains(index));
                let exact: Vec<Rgb> = in_use.map(|(_, &colour)| colour).collect();
                self.reducer.get_or_insert_with(|| Reducer::learn(&drawing)).reduce(&drawing, &exact)
            }
        }
    }

    /// The same in a size that stays as it is when the device turns.
    pub fn steady_picture(&mut self, session: &Session) -> Picture {
        let picture = self.picture(session);
        if session.launch.model.turns && self.view != View::Native { picture.squared(draw::DESK) } else { picture }
    }

    /// A screenshot in the format that the file's name asks for.
    pub fn file(&mut self, session: &Session, name: &Path) -> Result<Vec<u8>> {
        let extension = name.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        if ["jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff"].contains(&extension.as_str()) {
            bail!("cannot write {}: a screenshot is a PNG or a GROB; end its name in .png or .grob", name.display());
        }
        if extension == "grob" {
            let fits = session.launch.model.display == Display::Lcd && self.view != View::Device;
            ensure!(
                fits,
                "cannot write {}: a GROB holds only an LCD's two colours; end the name in .png",
                name.display()
            );
            return Ok(grob::encode(&self.picture(session).frame).into_bytes());
        }
        let notes = [
            ("Software", "bygone".to_owned()),
            ("Game", session.entry.id.to_owned()),
            ("Device", session.launch.model.id.to_owned()),
            ("TV", session.launch.tv.name().to_owned()),
            ("Seed", session.launch.seed.to_string()),
        ];
        Ok(png::encode(&self.picture(session), &notes)?)
    }
}
