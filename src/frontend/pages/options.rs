//! The page of looks, sound and captures.

use anyhow::Result;

use super::context::{PageContext, choice_row, key_row};
use crate::frontend::click::{Click, Column};
use crate::frontend::command::Command;
use crate::frontend::menu_input::{MenuInput, Strides};
use crate::frontend::outputs::{CaptureStyle, CaptureView, Scale, Screenshotter};
use crate::frontend::settings::{LOUDEST, Settings, Switch, VIEW_CHOICES, view_label};
use crate::frontend::sidebar::command_cap;
use crate::render::MachineView;
use crate::render::scene::{Cap, Item};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Switch(Switch),
    View,
    Volume,
    CaptureView,
    CaptureSize,
}

/// From the top, each with the heading that comes before it.
const ROWS: [(Option<&str>, Row); 10] = [
    (Some("Window"), Row::Switch(Switch::FullScreen)),
    (None, Row::View),
    (None, Row::Switch(Switch::HighContrast)),
    (Some("Displays"), Row::Switch(Switch::Ghosting)),
    (None, Row::Switch(Switch::ScanLines)),
    (None, Row::Switch(Switch::CurvedTube)),
    (Some("Sound"), Row::Switch(Switch::Muted)),
    (None, Row::Volume),
    (Some("Screenshots"), Row::CaptureView),
    (None, Row::CaptureSize),
];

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
        let mut items = Vec::new();
        for (index, (heading, row)) in ROWS.into_iter().enumerate() {
            if let Some(heading) = heading {
                if index > 0 {
                    items.push(Item::Gap);
                }
                items.push(Item::Heading(heading.to_owned()));
            }
            let value = row.value(context.settings);
            items.push(choice_row(row.label(), value, index, self.chosen));
            match row {
                Row::Volume => items.push(buttons(index, "Quieter, louder")),
                Row::CaptureSize => items.push(buttons(index, "Smaller, larger")),
                _ => {}
            }
        }
        if let Some(game) = &context.game {
            let size = Screenshotter::new(context.settings.capture_style()).size(game.session());
            let text = format!("A screenshot is now {}×{} pixels.", size.x, size.y);
            items.push(Item::Small(text));
        }
        vec![introduction(self.chosen_row(), context), items]
    }

    fn chosen_row(&self) -> Row {
        let (_, row) = ROWS[self.chosen];
        row
    }

    pub fn handle(&mut self, input: MenuInput, context: &mut PageContext) -> Result<()> {
        self.chosen = input.next_choice(self.chosen, ROWS.len(), Strides::LIST);
        let Some(step) = Step::of(input) else {
            return Ok(());
        };
        let settings = &mut *context.settings;
        let storage = context.storage;
        let style = settings.capture_style();
        match self.chosen_row() {
            Row::Switch(switch) if input.accepts() => settings.toggle(switch, storage),
            // On a switch, the arrows change the volume too.
            Row::Switch(_) | Row::Volume => {
                settings.set_volume(next_volume(settings.volume(), step), storage)
            }
            Row::View => settings.set_view(next_view(settings.view(), step), storage),
            Row::CaptureView => {
                settings.set_capture_view(next_capture_view(style.view, step), storage)
            }
            Row::CaptureSize => settings.set_capture_scale(next_scale(style, step), storage),
        }
    }
}

impl Row {
    fn label(self) -> &'static str {
        match self {
            Self::Switch(switch) => switch.label(),
            Self::View => "View",
            Self::Volume => "Volume",
            Self::CaptureView => "Screenshots show",
            Self::CaptureSize => "Screenshot size",
        }
    }

    fn value(self, settings: &Settings) -> String {
        match self {
            Self::Switch(switch) if settings.is_on(switch) => "On".to_owned(),
            Self::Switch(_) => "Off".to_owned(),
            Self::View => view_label(settings.view()).to_owned(),
            Self::Volume => format!("{}%", settings.volume()),
            Self::CaptureView => capture_view_label(settings.capture_style().view).to_owned(),
            Self::CaptureSize => scale_label(settings.capture_style()),
        }
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::Switch(Switch::FullScreen) => "Fills your whole monitor.",
            Self::View | Self::Switch(Switch::ScreenOnly) => {
                "Whole machine shows all of the case. Close-up makes the screen larger, and keeps \
                 the keys near it. Screen only hides the case and the sidebar. Automatic picks the \
                 one that is easy to read at this size."
            }
            Self::Switch(Switch::HighContrast) => {
                "White text on black, and black on white for an LCD. Screenshots are not affected."
            }
            Self::Switch(Switch::Ghosting) => {
                "An LCD's pixels fade slowly, as they really did. Screenshots are not affected."
            }
            Self::Switch(Switch::ScanLines) => {
                "Shows the dark gaps between the lines of a TV or monitor. Screenshots are not \
                 affected."
            }
            Self::Switch(Switch::CurvedTube) => {
                "The picture bulges like an old tube, and bright things glow. Screenshots are not \
                 affected."
            }
            Self::Switch(Switch::Muted) => "Turns the sound off, and remembers the volume.",
            Self::Volume => "How loud the machines are.",
            Self::CaptureView => {
                "Pixel for pixel is best for comparing with a real machine. The others are better \
                 for showing people. GIFs and copies follow this too, but are always upright."
            }
            Self::CaptureSize => "Enlarges screenshots, GIFs and copies, and keeps them sharp.",
        }
    }
}

fn buttons(index: usize, label: &str) -> Item<Click> {
    let cap = |legend, button| Cap::new(legend, MenuInput::Button { index, button });
    Item::Keys {
        caps: vec![cap("←", LESS_BUTTON), cap("→", MORE_BUTTON)],
        label: label.to_owned(),
    }
}

fn capture_view_label(view: CaptureView) -> &'static str {
    match view {
        CaptureView::Native => "The screen, pixel for pixel",
        CaptureView::Upright => "The screen, upright",
        CaptureView::Device => "The screen with its case",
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

fn next_view(view: Option<MachineView>, step: Step) -> Option<MachineView> {
    let count = VIEW_CHOICES.len();
    let index = VIEW_CHOICES
        .iter()
        .position(|&choice| choice == view)
        .unwrap_or_default();
    let next = match step {
        Step::Less => index.saturating_sub(1),
        Step::More => (index + 1).min(count - 1),
        Step::Round => (index + 1) % count,
    };
    VIEW_CHOICES[next]
}

fn next_capture_view(view: CaptureView, step: Step) -> CaptureView {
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

fn introduction(chosen: Row, context: &PageContext) -> Column {
    let whereabouts = match Settings::file_name(context.storage) {
        _ if context.storage.downloads() => "The options are kept in this browser.".to_owned(),
        Ok(name) => format!("The options are kept in {}", name.display()),
        Err(error) => error.to_string(),
    };
    vec![
        Item::Title(Command::Options.label().to_owned()),
        Item::Rule,
        Item::Heading(chosen.label().to_owned()),
        Item::Text(chosen.explanation().to_owned()),
        Item::Spring,
        key_row("Enter", MenuInput::Accept, "Change the chosen option"),
        Item::key(
            command_cap(Command::Keys, context.settings.keymap()),
            Command::Keys.label(),
        ),
        Item::Small(whereabouts),
    ]
}
