//! The launcher: the time, the battery, and an icon for each program.

use std::fmt;

use super::application::Application;
use super::form::{Form, FormEvent};
use super::form_object::{self, FormObject};
use super::hex_editor;
use super::key::Key;
use super::lcd::{self, INK, LINE, SPRITES, STANDARD};
use super::pen::Pen;
use super::request::{Request, Showing};
use crate::common::{Frame, Rect};

const BATTERY: Rect = Rect::new(64, 3, 32, 6);
/// The gauge never moves.
const BATTERY_CHARGE: Rect = Rect::new(64, 3, 26, 6);
const BATTERY_TERMINAL: Rect = Rect::new(97, 4, 2, 4);
const CATEGORY: Rect = Rect::new(138, 1, 22, LINE);

// Each holds a picture and the name under it.
const APPLICATION_AREA: Rect = Rect::new(3, 20, 48, 36);
const EDITOR_AREA: Rect = Rect::new(55, 20, 48, 36);
const CALCULATOR_AREA: Rect = Rect::new(107, 20, 48, 36);
const MEMO_PAD_AREA: Rect = Rect::new(3, 58, 48, 36);
const AREA_RADIUS: i32 = 3;
const PICTURE_SIZE: i32 = 22;
const UNDERLINE_WIDTH: i32 = 32;

/// A program's icon, as a control.
#[derive(Clone, Copy, Debug)]
pub struct LauncherIcon {
    program: Showing,
    /// The application draws its own picture.
    sprite: Option<&'static str>,
    name: &'static str,
    area: Rect,
}

impl fmt::Display for LauncherIcon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&form_object::tap_name(self.name))
    }
}

fn icons<A: Application>() -> [LauncherIcon; 4] {
    let icon = |program, name, sprite, area| LauncherIcon {
        program,
        sprite,
        name,
        area,
    };
    [
        icon(Showing::Application, A::NAME, None, APPLICATION_AREA),
        icon(Showing::Editor, hex_editor::NAME, Some("H"), EDITOR_AREA),
        icon(Showing::Calculator, "Calc", Some("C"), CALCULATOR_AREA),
        icon(Showing::MemoPad, "Memo Pad", Some("M"), MEMO_PAD_AREA),
    ]
}

#[derive(Clone, Debug)]
pub struct Launcher {
    /// The program that Enter would open.
    pub selected: Showing,
}

impl Default for Launcher {
    fn default() -> Self {
        Self {
            selected: Showing::Application,
        }
    }
}

impl Launcher {
    /// The form has no title, because the clock takes its place.
    pub fn form<A: Application>() -> Form<LauncherIcon> {
        let objects = icons::<A>().map(|icon| FormObject::gadget(icon, icon.area, AREA_RADIUS));
        Form::plain(None, objects.into())
    }

    pub fn text<A: Application>() -> String {
        icons::<A>().map(|icon| icon.name).join("  ")
    }

    pub fn selected_name<A: Application>(&self) -> Option<&'static str> {
        let mut icons = icons::<A>().into_iter();
        let icon = icons.find(|icon| icon.program == self.selected)?;
        Some(icon.name)
    }

    pub fn program_under<A: Application>(pen: Pen) -> Option<Showing> {
        let icon = icons::<A>()
            .into_iter()
            .find(|icon| pen.is_within(icon.area))?;
        Some(icon.program)
    }

    /// A letter opens the program whose name begins with it.
    pub fn handle<A: Application>(&mut self, event: FormEvent<LauncherIcon>) -> Option<Request> {
        let icons = icons::<A>();
        let place = icons
            .iter()
            .position(|icon| icon.program == self.selected)?;
        match event {
            FormEvent::Chosen(icon) => Some(Request::Open(icon.program)),
            FormEvent::Key(Key::Enter | Key::Space) => Some(Request::Open(self.selected)),
            FormEvent::Key(Key::Left | Key::Up) => {
                self.selected = icons[place.saturating_sub(1)].program;
                None
            }
            FormEvent::Key(Key::Right | Key::Down) => {
                self.selected = icons.get(place + 1)?.program;
                None
            }
            FormEvent::Key(key) => {
                let letter = key.character()?;
                let icon = icons.iter().find(|icon| icon.name.starts_with(letter))?;
                Some(Request::Open(icon.program))
            }
            FormEvent::Pen(pen) if pen.is_within(CATEGORY) => {
                Some(Request::Refuse("Categories are not modelled.".to_owned()))
            }
            FormEvent::Character(_) | FormEvent::Pen(_) => None,
        }
    }

    pub fn draw<A: Application>(&self, frame: &mut Frame, time: &str) {
        lcd::draw_title(frame, time);
        lcd::framed(frame, BATTERY, 0, 1);
        frame.fill(BATTERY_CHARGE, INK);
        frame.fill(BATTERY_TERMINAL, INK);
        STANDARD.draw(frame, CATEGORY.corner(), "▼ All", INK);
        for icon in icons::<A>() {
            self.draw_icon::<A>(frame, icon);
        }
    }

    fn draw_icon<A: Application>(&self, frame: &mut Frame, icon: LauncherIcon) {
        let picture_top = lcd::top_centre(icon.area).moved(0, 1);
        let corner = picture_top.moved(-PICTURE_SIZE / 2, 0);
        match icon.sprite {
            Some(sprite) => SPRITES.draw(frame, corner, sprite, INK),
            None => A::draw_icon(frame, corner),
        }

        let name_top = picture_top.moved(0, PICTURE_SIZE + 1);
        STANDARD.draw_centred(frame, name_top, icon.name, INK);
        if icon.program == self.selected {
            let start = name_top.moved(-UNDERLINE_WIDTH / 2, LINE);
            lcd::stipple(frame, Rect::new(start.x, start.y, UNDERLINE_WIDTH, 1));
        }
    }
}
