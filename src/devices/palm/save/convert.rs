//! From a running Palm to its saved form, and back.

use super::v4::{
    SavedHexEditor, SavedMenu, SavedOverlay, SavedPalm, SavedPen, SavedPowerPress, SavedPrefix,
    SavedShift, SavedShowing,
};
use super::{calculator, memo_pad};
use crate::common::{InvalidSave, KeyName, Millis, Point};
use crate::devices::notes::Notes;
use crate::devices::palm::application::Application;
use crate::devices::palm::clock::{DAY, PalmClock};
use crate::devices::palm::form::ErasedForm;
use crate::devices::palm::form_manager::FormManager;
use crate::devices::palm::graffiti::help::{GraffitiHelp, PAGES};
use crate::devices::palm::graffiti::{Graffiti, MOST_POINTS};
use crate::devices::palm::hex_editor::{self, HexEditor};
use crate::devices::palm::key::Key;
use crate::devices::palm::keyboard::KeyboardPage;
use crate::devices::palm::launcher::Launcher;
use crate::devices::palm::menu::OpenMenu;
use crate::devices::palm::pen::Pen;
use crate::devices::palm::power::{HOLD_FOR_BACKLIGHT, PalmPower, PowerPress};
use crate::devices::palm::programs::Programs;
use crate::devices::palm::request::Showing;
use crate::devices::palm::shift::{Prefix, Shift};
use crate::devices::palm::system::{Overlay, Palm};

impl SavedPalm {
    pub fn of<A: Application>(palm: &Palm<A>) -> Self {
        let programs = &palm.programs;
        let pair = |point: &Point| [point.x, point.y];
        Self {
            on: palm.power.is_on,
            backlight: palm.power.backlight,
            power_press: palm.power.press.map(|press| SavedPowerPress {
                since: press.since.0,
                was_on: press.was_on,
            }),
            clock: palm.clock.at_start,
            showing: save_showing(programs.showing),
            overlay: palm.overlay().map(|overlay| match overlay {
                Overlay::Keyboard(KeyboardPage::Letters) => SavedOverlay::LetterKeyboard,
                Overlay::Keyboard(KeyboardPage::Digits) => SavedOverlay::DigitKeyboard,
                Overlay::Help(GraffitiHelp { page }) => SavedOverlay::Help { page },
            }),
            pen: palm.forms.pen.map(|pen| SavedPen {
                from: pair(&pen.from),
                at: pair(&pen.at),
            }),
            stroke: palm.graffiti.stroke.iter().map(pair).collect(),
            shift: match palm.graffiti.shift {
                Shift::Off => SavedShift::Off,
                Shift::Once => SavedShift::Once,
                Shift::CapsLock => SavedShift::CapsLock,
            },
            prefix: palm.graffiti.prefix.map(|prefix| match prefix {
                Prefix::Punctuation => SavedPrefix::Punctuation,
                Prefix::Extended => SavedPrefix::Extended,
                Prefix::Command => SavedPrefix::Command,
            }),
            menu: palm.forms.menu.map(|menu| SavedMenu {
                index: menu.index,
                item: menu.item,
            }),
            note: palm.note().map(str::to_owned),
            launcher: save_showing(programs.launcher.selected),
            editor: SavedHexEditor {
                cursor: programs.editor.cursor,
                half_typed: programs.editor.half_typed,
                first_row: programs.editor.first_row,
            },
            calculator: calculator::save(&programs.calculator),
            memos: programs
                .memo_pad
                .memos
                .iter()
                .map(memo_pad::save_memo)
                .collect(),
            memo_view: memo_pad::save_view(programs.memo_pad.view),
            clipboard: programs.memo_pad.clipboard.clone(),
        }
    }

    /// Rebuilds the Palm around its application. The time, the held keys and the pen are those of
    /// the whole save.
    pub fn restore<A: Application>(
        &self,
        application: A,
        now: Millis,
        held: &[KeyName],
        pen_is_down: bool,
    ) -> Result<Palm<A>, InvalidSave> {
        InvalidSave::unless(self.clock < DAY, "the clock is past the end of the day")?;
        self.check_pen(pen_is_down)?;
        let programs = self.restore_programs(application)?;
        let mut palm = Palm {
            power: self.restore_power(now, held.contains(&Key::Power.into()))?,
            clock: PalmClock {
                at_start: self.clock,
            },
            graffiti: self.restore_graffiti(),
            forms: FormManager::default(),
            overlay: self.restore_overlay(programs.has_field())?,
            programs,
            notes: Notes::restore(self.note.clone())?,
        };
        palm.forms.pen = self.pen.as_ref().map(|pen| Pen {
            from: point(pen.from),
            at: point(pen.at),
        });
        palm.forms.menu = self.restore_menu(&palm.top_form())?;
        Ok(palm)
    }

    fn restore_programs<A: Application>(&self, application: A) -> Result<Programs<A>, InvalidSave> {
        let selected = restore_showing(self.launcher);
        InvalidSave::unless(
            selected != Showing::Launcher,
            "the launcher has no icon for itself",
        )?;
        Ok(Programs {
            showing: restore_showing(self.showing),
            launcher: Launcher { selected },
            editor: self.restore_editor(application.record())?,
            calculator: calculator::restore(&self.calculator)?,
            memo_pad: memo_pad::restore(&self.memos, self.memo_view, &self.clipboard)?,
            application,
        })
    }

    fn restore_graffiti(&self) -> Graffiti {
        Graffiti {
            stroke: self.stroke.iter().copied().map(point).collect(),
            shift: match self.shift {
                SavedShift::Off => Shift::Off,
                SavedShift::Once => Shift::Once,
                SavedShift::CapsLock => Shift::CapsLock,
            },
            prefix: self.prefix.map(|prefix| match prefix {
                SavedPrefix::Punctuation => Prefix::Punctuation,
                SavedPrefix::Extended => Prefix::Extended,
                SavedPrefix::Command => Prefix::Command,
            }),
        }
    }

    fn restore_overlay(&self, has_field: bool) -> Result<Option<Overlay>, InvalidSave> {
        let page = match self.overlay {
            None => return Ok(None),
            Some(SavedOverlay::Help { page }) => {
                InvalidSave::unless(page < PAGES.len(), "the page of help does not exist")?;
                return Ok(Some(Overlay::Help(GraffitiHelp { page })));
            }
            Some(SavedOverlay::LetterKeyboard) => KeyboardPage::Letters,
            Some(SavedOverlay::DigitKeyboard) => KeyboardPage::Digits,
        };
        InvalidSave::unless(has_field, "the keyboard is open with nothing to write in")?;
        Ok(Some(Overlay::Keyboard(page)))
    }

    fn restore_power(&self, now: Millis, button_is_down: bool) -> Result<PalmPower, InvalidSave> {
        InvalidSave::unless(
            self.on || !button_is_down,
            "the Palm is off while its power button is down",
        )?;
        let press = self.power_press.as_ref().map(|press| PowerPress {
            since: Millis(press.since),
            was_on: press.was_on,
        });
        if let Some(press) = press {
            InvalidSave::unless(
                button_is_down,
                "the power button is being pressed, but is not held",
            )?;
            InvalidSave::unless(
                press.since <= now && now - press.since < HOLD_FOR_BACKLIGHT,
                "the press of the power button did not begin in the last two seconds",
            )?;
        }
        Ok(PalmPower {
            is_on: self.on,
            backlight: self.backlight,
            press,
        })
    }

    /// A pen can be down without the Palm following it, because the power button cancels a stroke.
    fn check_pen(&self, pen_is_down: bool) -> Result<(), InvalidSave> {
        let is_writing = !self.stroke.is_empty();
        if self.pen.is_none() && !is_writing {
            return Ok(());
        }
        InvalidSave::unless(pen_is_down, "the pen is on the screen, but is not down")?;
        InvalidSave::unless(self.on, "the Palm is following the pen while it is off")?;
        InvalidSave::unless(
            self.pen.is_none() || !is_writing,
            "the pen is both writing and on a form",
        )?;
        InvalidSave::unless(
            self.stroke.len() <= MOST_POINTS,
            "the stroke has too many points",
        )
    }

    fn restore_menu(&self, form: &ErasedForm) -> Result<Option<OpenMenu>, InvalidSave> {
        let Some(SavedMenu { index, item }) = self.menu else {
            return Ok(None);
        };
        InvalidSave::unless(form.alert.is_none(), "a menu is open over a dialog")?;
        let Some(menu) = form.menus.get(index) else {
            return Err(InvalidSave::new("the open menu does not exist"));
        };
        InvalidSave::unless(
            item.is_none_or(|item| item < menu.items().count()),
            "the highlighted menu item does not exist",
        )?;
        Ok(Some(OpenMenu { index, item }))
    }

    fn restore_editor(&self, record: &[u8]) -> Result<HexEditor, InvalidSave> {
        let editor = HexEditor {
            cursor: self.editor.cursor,
            half_typed: self.editor.half_typed,
            first_row: self.editor.first_row,
        };
        InvalidSave::unless(
            editor.first_row <= hex_editor::last_first_row(record),
            "the hex editor is scrolled past the end of the record",
        )?;
        InvalidSave::unless(
            editor.in_view(record).contains(&editor.cursor),
            "the hex editor's cursor is not on a byte in view",
        )?;
        Ok(editor)
    }
}

fn point([x, y]: [i32; 2]) -> Point {
    Point::new(x, y)
}

fn save_showing(showing: Showing) -> SavedShowing {
    match showing {
        Showing::Application => SavedShowing::Application,
        Showing::Launcher => SavedShowing::Launcher,
        Showing::Editor => SavedShowing::Editor,
        Showing::Calculator => SavedShowing::Calculator,
        Showing::MemoPad => SavedShowing::Memo,
    }
}

fn restore_showing(saved: SavedShowing) -> Showing {
    match saved {
        SavedShowing::Application => Showing::Application,
        SavedShowing::Launcher => Showing::Launcher,
        SavedShowing::Editor => Showing::Editor,
        SavedShowing::Calculator => Showing::Calculator,
        SavedShowing::Memo => Showing::MemoPad,
    }
}
