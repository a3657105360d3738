//! TenPin as Palm OS sees it: what its controls, strokes and menus do to the record.

use super::controls::{PIN_KEYS, TenPinControl};
use super::dialogs::{MENUS, TenPinDialog};
use super::message::TableMessage;
use super::record::{HighScore, NAME_LENGTH, TenPinRecord};
use super::view::{table, text};
use crate::common::{Frame, Millis, Point};
use crate::devices::palm::{
    Application, Form, FormEvent, Key, SysRandom, SystemSound, SystemSounds,
};
use crate::rules::tenpin::{FoulError, LARGEST_GROUP, Pins, Rack, RackMove, RackState};

/// The sound of a cleared rack waits for the click of the tap to end.
const FANFARE_DELAY: Millis = Millis(30);

/// A move that has been made. The hex editor can change anything between two moves, so each has its
/// own position.
#[derive(Clone, Debug)]
pub struct LoggedMove {
    pub rack_index: usize,
    pub before: RackState,
    pub chosen: RackMove,
}

/// What undo needs to know about the hex editor. It is no part of a save.
#[derive(Clone, Debug, Default)]
pub struct Edits {
    pub count: u64,
    /// The table as the latest edit left it.
    pub high_scores: Vec<HighScore>,
}

#[derive(Clone, Debug)]
pub struct TenPinApplication {
    pub record: TenPinRecord,
    /// The racks that the user has fixed. They last for the first game only.
    pub fixed_racks: Vec<Rack>,
    pub dialog: Option<TenPinDialog>,
    pub message: Option<TableMessage>,
    /// This game's moves, for the coach. The game itself needs only the record.
    pub log: Vec<LoggedMove>,
    pub edits: Edits,
}

impl TenPinApplication {
    pub fn new(seed: u32, fixed_racks: Vec<Rack>) -> Self {
        let mut game = Self {
            record: TenPinRecord::new(seed),
            fixed_racks,
            dialog: None,
            message: None,
            log: Vec::new(),
            edits: Edits::default(),
        };
        game.record.clear_game();
        game.deal();
        game
    }

    /// Goes on from a record that came from a file.
    pub fn replace_record(&mut self, record: TenPinRecord) {
        self.record = record;
        self.dialog = None;
    }

    fn new_game(&mut self) {
        self.fixed_racks.clear();
        self.message = None;
        self.log.clear();
        self.record.clear_entered_score();
        self.record.clear_game();
        self.deal();
    }

    fn deal(&mut self) {
        if let Some(rack) = self.fixed_racks.get(self.record.racks_played()) {
            self.record.set_rack(rack);
            return;
        }
        let mut random = SysRandom {
            seed: self.record.seed(),
        };
        let rack = Rack::deal(|bound| usize::from(random.draw()) % bound);
        self.record.set_rack(&rack);
        self.record.set_seed(random.seed);
    }

    /// Acts on a control while no dialog is open.
    fn choose(&mut self, control: TenPinControl, sounds: &mut SystemSounds) {
        let is_over = self.record.is_over();
        match control {
            TenPinControl::NewGame if is_over => self.new_game(),
            TenPinControl::NewGame => self.dialog = Some(TenPinDialog::Abandon),
            TenPinControl::HighScores => self.dialog = Some(TenPinDialog::HighScores),
            TenPinControl::Rules => self.dialog = Some(TenPinDialog::Rules),
            TenPinControl::About => self.dialog = Some(TenPinDialog::About),
            TenPinControl::Pin(_) | TenPinControl::Stack(_) | TenPinControl::Ball if is_over => {
                self.message = None;
                sounds.play(SystemSound::Error);
            }
            TenPinControl::Pin(pin) => self.tap_pin(pin, sounds),
            TenPinControl::Stack(stack) => self.tap_stack(stack, sounds),
            TenPinControl::Ball => self.tap_ball(sounds),
            // Only dialogs have these.
            TenPinControl::Ok | TenPinControl::Cancel | TenPinControl::Done => {}
        }
    }

    fn tap_pin(&mut self, pin: usize, sounds: &mut SystemSounds) {
        let selection = self.record.selection().toggled(pin);
        if !self.record.rack().standing().has(pin) {
            self.refuse(FoulError::Fallen, sounds);
        } else if selection.count() > LARGEST_GROUP {
            self.refuse(FoulError::TooMany, sounds);
        } else {
            self.message = None;
            self.record.select(selection);
            if selection.has(pin) && self.foul_ahead().is_some() {
                sounds.play(SystemSound::Error);
            }
        }
    }

    /// What is wrong with the selection already. It is kept, so that the player can correct it.
    pub fn foul_ahead(&self) -> Option<FoulError> {
        let foul = self.record.rack().foul_ahead(self.record.selection());
        foul.filter(|_| !self.record.is_over())
    }

    pub fn shown_message(&self) -> Option<TableMessage> {
        self.message.or(self.foul_ahead().map(TableMessage::Foul))
    }

    fn tap_stack(&mut self, stack: usize, sounds: &mut SystemSounds) {
        let group = self.record.selection();
        let mut rack = self.record.rack();
        if let Err(foul) = rack.play(group, stack) {
            self.refuse(foul, sounds);
            return;
        }
        self.message = None;
        self.log_move(RackMove::Card { group, stack });
        self.record.set_rack(&rack);
        if rack.is_cleared() {
            self.end_ball(sounds);
        }
    }

    fn tap_ball(&mut self, sounds: &mut SystemSounds) {
        self.message = None;
        self.log_move(RackMove::EndBall);
        self.end_ball(sounds);
    }

    fn refuse(&mut self, foul: FoulError, sounds: &mut SystemSounds) {
        self.record.select(Pins::NONE);
        self.message = Some(TableMessage::Foul(foul));
        sounds.play(SystemSound::Error);
    }

    /// Call this before the move changes the record.
    fn log_move(&mut self, chosen: RackMove) {
        self.log.push(LoggedMove {
            rack_index: self.record.racks_played(),
            before: self.record.rack_state(),
            chosen,
        });
    }

    fn end_ball(&mut self, sounds: &mut SystemSounds) {
        let mut rack = self.record.rack();
        if rack.is_cleared() {
            self.message = Some(if self.record.is_second_ball() {
                TableMessage::Spare
            } else {
                TableMessage::Strike
            });
            sounds.play_after(SystemSound::StartUp, FANFARE_DELAY);
        }

        self.record.end_ball();
        if self.record.is_over() {
            self.enter_high_score();
        } else if self.record.is_second_ball() {
            rack.discard_tops();
            self.record.set_rack(&rack);
        } else {
            self.deal();
        }
    }

    /// The score goes into the table at once, so that it is kept even if no name is ever typed.
    /// A game that is ended again after an undo keeps one entry: its best.
    fn enter_high_score(&mut self) {
        let score = self.record.sheet().score();
        if let Some(entered) = self.record.entered_score() {
            let stands =
                |old: HighScore| entered > score || entered == score && !old.name.is_empty();
            if self.record.high_score_of(entered).is_some_and(stands) {
                self.dialog = Some(TenPinDialog::HighScores);
                return;
            }
            self.record.remove_high_score(entered);
            self.record.set_entered_score(score);
        }
        if let Some(place) = self.record.add_high_score(String::new(), score) {
            self.dialog = Some(TenPinDialog::Name { place });
        }
    }

    fn close_dialog(&mut self, dialog: TenPinDialog, button: TenPinControl) {
        self.dialog = None;
        match dialog {
            TenPinDialog::Name { .. } => self.dialog = Some(TenPinDialog::HighScores),
            TenPinDialog::Abandon if button == TenPinControl::Ok => self.new_game(),
            _ => {}
        }
    }
}

/// As in a Palm's name fields, the first letter of a word is a capital without a shift.
fn append_to_name(name: &mut String, character: char) {
    if name.len() >= NAME_LENGTH {
        return;
    }
    if name.ends_with(|last: char| last.is_ascii_alphabetic()) {
        name.push(character);
    } else {
        name.push(character.to_ascii_uppercase());
    }
}

impl Application for TenPinApplication {
    type Control = TenPinControl;

    const NAME: &'static str = "TenPin";

    fn draw_icon(frame: &mut Frame, corner: Point) {
        table::draw_icon(frame, corner);
    }

    fn form(&self) -> Form<TenPinControl> {
        Form {
            title: Some(Self::NAME),
            objects: table::objects(&self.record),
            menus: MENUS,
            takes_text: false,
            alert: self.dialog.map(|dialog| dialog.alert(&self.record)),
        }
    }

    fn redraw(&self, frame: &mut Frame) {
        table::draw(frame, &self.record, self.shown_message());
    }

    fn text(&self) -> String {
        text::table(&self.record, self.shown_message())
    }

    fn on_event(&mut self, event: FormEvent<TenPinControl>, sounds: &mut SystemSounds) {
        match (self.dialog, event) {
            (None, FormEvent::Chosen(control)) => self.choose(control, sounds),
            (None, FormEvent::Key(key)) => {
                if let Some(control) = TenPinControl::for_key(key) {
                    self.choose(control, sounds);
                }
            }
            (Some(dialog), FormEvent::Chosen(button)) => self.close_dialog(dialog, button),
            (Some(TenPinDialog::Name { place }), FormEvent::Character(character)) => {
                self.record
                    .edit_name(place, |name| append_to_name(name, character));
            }
            (Some(TenPinDialog::Name { place }), FormEvent::Key(Key::Backspace)) => {
                self.record.edit_name(place, |name| {
                    name.pop();
                });
            }
            _ => {}
        }
    }

    /// Choosing a selected pin again deselects it.
    fn keys_to_cancel_typing(&self) -> Vec<Key> {
        if self.dialog.is_some() || self.record.is_over() {
            return Vec::new();
        }
        let selection = self.record.selection();
        selection.iter().map(|pin| PIN_KEYS[pin]).collect()
    }

    fn room_in_field(&self) -> Option<usize> {
        let Some(TenPinDialog::Name { place }) = self.dialog else {
            return None;
        };
        let written = self.record.high_scores().get(place)?.name.len();
        Some(NAME_LENGTH.saturating_sub(written))
    }

    fn record(&self) -> &[u8] {
        &self.record.bytes
    }

    fn record_mut(&mut self) -> &mut [u8] {
        &mut self.record.bytes
    }

    fn on_record_edited(&mut self) {
        self.edits.count += 1;
        self.edits.high_scores = self.record.high_scores();
    }
}
