//! The page of looks, sound and captures.

use anyhow::Result;

use super::context::{PageContext, choice_row, key_row};
use crate::frontend::click::Column;
use crate::frontend::command::Command;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::frontend::outputs::{CaptureStyle, CaptureView, Scale, Screenshotter};
use crate::frontend::settings::{LOUDEST, Settings, Switch};
use crate::frontend::sidebar::command_cap;
use crate::render::scene::{Cap, Item};

/// These come after the switches.
const VOLUME_ROW: usize = Switch::ALL.len();
const VIEW_ROW: usize = VOLUME_ROW + 1;
const SCALE_ROW: usize = VIEW_ROW + 1;
const ROWS: usize = SCALE_ROW + 1;

const VOLUME_STEP: u8 = 10;
const LESS_BUTTON: usize = 0;
const MORE_BUTTON: usize = 1;

/// A change to a setting that has more than two values.
#[derive(Clone, Copy)]
enum Step {
    Less,
    More,
    /// More, but from the last value round to the first.
    Round,
}

impl Step {
    fn of(input: MenuInput) -> Option<Self> {
        match input {
            MenuInput::Left => Some(Self::Less),
            MenuInput::Right => Some(Self::More),
            MenuInput::Button { button, .. } if button == LESS_BUTTON => Some(Self::Less),
            MenuInput::Button { .. } => Some(Self::More),
            _ => input.accepts().then_some(Self::Round),
        }
    }
}

#[derive(Default)]
pub struct OptionsPage {
    chosen: usize,
}

impl OptionsPage {
    pub fn columns(&self, context: &PageContext) -> Vec<Column> {
        let mut rows = self.switch_rows(context.settings);
        rows.extend(self.volume_rows(context.settings));
        rows.push(Item::Rule);
        rows.extend(self.capture_rows(context));
        vec![introduction(context), rows]
    }

    fn switch_rows(&self, settings: &Settings) -> Column {
        let mut rows = Vec::new();
        for (index, &switch) in Switch::ALL.iter().enumerate() {
            let value = if settings.is_on(switch) { "On" } else { "Off" };
            rows.push(choice_row(
                switch.label(),
                value.to_owned(),
                index,
                self.chosen,
            ));
        }
        rows
    }

    fn volume_rows(&self, settings: &Settings) -> Column {
        let volume = format!("{}%", settings.volume());
        let mut rows = vec![choice_row("Volume", volume, VOLUME_ROW, self.chosen)];
        rows.extend(buttons(VOLUME_ROW, "Quieter, louder"));
        rows
    }

    fn capture_rows(&self, context: &PageContext) -> Column {
        let style = context.settings.capture_style();
        let view = view_label(style.view).to_owned();
        let mut rows = vec![
            choice_row("Captures show", view, VIEW_ROW, self.chosen),
            choice_row("Capture size", scale_label(style), SCALE_ROW, self.chosen),
        ];
        rows.extend(buttons(SCALE_ROW, "Smaller, larger"));
        if let Some(game) = &context.game {
            let size = Screenshotter::new(style).size(game.session());
            let text = format!("A screenshot is now {}×{} pixels.", size.x, size.y);
            rows.push(Item::Small(text));
        }
        rows
    }

    pub fn handle(&mut self, input: MenuInput, context: &mut PageContext) -> Result<()> {
        self.chosen = input.next_choice(self.chosen, ROWS, Strides { across: 0, down: 1 });
        let settings = &mut *context.settings;
        if input.accepts()
            && let Some(&switch) = Switch::ALL.get(self.chosen)
        {
            return settings.toggle(switch, context.storage);
        }
        let Some(step) = Step::of(input) else {
            return Ok(());
        };
        let style = settings.capture_style();
        match self.chosen {
            VIEW_ROW => settings.set_capture_view(next_view(style.view, step), context.storage),
            SCALE_ROW => settings.set_capture_scale(next_scale(style, step), context.storage),
            // On a switch, the arrows change the volume too.
            _ => settings.set_volume(next_volume(settings.volume(), step), context.storage),
        }
    }
}

fn buttons(index: usize, label: &str) -> Column {
    let cap = |legend, button| Cap::new(legend, MenuInput::Button { index, button });
    vec![Item::Keys {
        caps: vec![cap("←", LESS_BUTTON), cap("→", MORE_BUTTON)],
        label: label.to_owned(),
    }]
}

fn view_label(view: CaptureView) -> &'static str {
    match view {
        CaptureView::Native => "The native display",
        CaptureView::Upright => "The display, upright",
        CaptureView::Device => "The whole device",
    }
}

fn scale_label(style: CaptureStyle) -> String {
    let scale = style.usable_scale();
    if scale == style.view.largest_scale() {
        format!("×{scale}, the largest")
    } else {
        format!("×{scale}")
    }
}

fn next_volume(volume: u8, step: Step) -> u8 {
    match step {
        Step::Less => volume.saturating_sub(VOLUME_STEP),
        Step::Round if volume == LOUDEST => VOLUME_STEP,
        Step::More | Step::Round => volume + VOLUME_STEP,
    }
}

fn next_view(view: CaptureView, step: Step) -> CaptureView {
    use CaptureView::{Device, Native, Upright};
    match (view, step) {
        (Native | Upright, Step::Less) | (Device, Step::Round) => Native,
        (Native, Step::More | Step::Round) | (Device, Step::Less) => Upright,
        (Upright, Step::More | Step::Round) | (Device, Step::More) => Device,
    }
}

fn next_scale(style: CaptureStyle, step: Step) -> Scale {
    let scale = style.usable_scale();
    let is_largest = scale == style.view.largest_scale();
    let times = match step {
        Step::Less => scale.times() - 1,
        Step::More if is_largest => return style.scale,
        Step::Round if is_largest => return Scale::ONE,
        Step::More | Step::Round => scale.times() + 1,
    };
    Scale::new(times).unwrap_or(scale)
}

fn introduction(context: &PageContext) -> Column {
    let whereabouts = match Settings::file_name(context.storage) {
        Ok(name) => format!("The options are kept in {}", name.display()),
        Err(error) => error.to_string(),
    };
    let captures = "Captures are screenshots, GIFs and copies. The native display is best for \
                    comparing, and the others for showing people. GIFs and copies are always upright.";
    vec![
        Item::Title(Command::Options.label().to_owned()),
        Item::Rule,
        Item::Text(captures.to_owned()),
        Item::Text("Ghosting, scan lines and high contrast never reach a capture.".to_owned()),
        Item::Text(whereabouts),
        key_row("Enter", MenuInput::Accept, "Change the chosen option"),
        Item::key(
            command_cap(Command::Keys, context.settings.keymap()),
            Command::Keys.label(),
        ),
    ]
}
