//! The stack screen's state, and what each action does to it.

use super::command_line::CommandLine;
use super::key_table::{self, Action};
use super::last_commands::LastCommands;
use super::menus::{Item, MenuName, MenuPage};
use super::message::Message;
use crate::common::Rng;
use crate::devices::hp48::beeper::Beep;
use crate::devices::hp48::key::Key;
use crate::devices::hp48::keyboard::{Keystroke, Shift};
use crate::devices::hp48::program::Hardware;
use crate::devices::hp48::real::AngleMode;
use crate::devices::hp48::rpl::{
    Command, Function, Interpreter, Memory, Name, Notation, StackCommand, Stop, Word,
};

/// What the calculator should do after a key.
#[derive(Debug, PartialEq)]
pub enum AfterKey {
    Stay,
    /// Tell the user, outside the display, about something that is not modelled.
    Note(String),
    RunProgram,
    SwitchOff,
}

/// What a key asks for, once any editing has been done.
enum Outcome {
    Done,
    DeadKey,
    Missing(String),
    /// Run the command line, if one is open, and then these words.
    Run(Vec<Word>),
}

#[derive(Clone, Debug)]
pub struct StackScreen {
    pub memory: Memory,
    /// The variable that holds the program.
    pub program: Name,
    pub command_line: Option<CommandLine>,
    pub last_commands: LastCommands,
    pub menu: MenuPage,
    pub last_menu: MenuPage,
    pub message: Option<Message>,
}

impl StackScreen {
    pub fn new(program_name: &'static str) -> Self {
        Self {
            memory: Memory::default(),
            program: Name::new(program_name).expect("a program has a valid name"),
            command_line: None,
            last_commands: LastCommands::default(),
            menu: MenuPage::default(),
            last_menu: MenuPage::default(),
            message: None,
        }
    }

    pub fn on_key(
        &mut self,
        stroke: Keystroke,
        hardware: &mut Hardware,
        rng: &mut Rng,
    ) -> AfterKey {
        self.message = None;
        match self.act(key_table::action(stroke)) {
            Outcome::Done => AfterKey::Stay,
            Outcome::DeadKey => {
                hardware.beeper.beep(Beep::DEAD_KEY);
                AfterKey::Stay
            }
            Outcome::Missing(subject) => {
                hardware.beeper.beep(Beep::DEAD_KEY);
                AfterKey::Note(format!("{subject} is not modelled."))
            }
            Outcome::Run(words) => self.enter(words, hardware, rng),
        }
    }

    /// ATTN clears a message, or else the command line.
    pub fn attention(&mut self) {
        if self.message.is_some() {
            self.message = None;
        } else {
            self.command_line = None;
        }
    }

    pub fn is_in_quotes(&self) -> bool {
        let line = self.command_line.as_ref();
        line.is_some_and(CommandLine::is_in_quotes)
    }

    /// The keys that bring up the program's label, if it is not showing, and press it.
    pub fn keys_to_program(&self) -> Vec<Key> {
        let (page, key) = MenuPage::of_program(&self.memory);
        let mut keys = Vec::new();
        if self.menu != page {
            keys.push(Key::Var);
            keys.extend(vec![Key::Nxt; page.page]);
        }
        keys.push(key);
        keys
    }

    pub fn page_count(&self, menu: MenuPage) -> usize {
        menu.page_count(&self.memory, &self.program)
    }

    fn act(&mut self, action: Action) -> Outcome {
        let is_typing = self.command_line.is_some();
        match action {
            Action::Type(character) => self.edit(|line| line.insert(&character.to_string())),
            Action::Quote => self.edit(|line| line.insert_open("''")),
            Action::Exponent => self.edit(CommandLine::start_exponent),
            Action::ChangeSign => self.change_sign(),
            Action::Left if is_typing => self.edit(CommandLine::move_left),
            Action::Right if is_typing => self.edit(CommandLine::move_right),
            Action::FarLeft if is_typing => self.edit(|line| line.move_to(0)),
            Action::FarRight if is_typing => self.edit(CommandLine::move_to_end),
            Action::Delete if is_typing => self.edit(CommandLine::delete),
            Action::Backspace if is_typing => self.edit(CommandLine::delete_left),
            Action::Enter if is_typing => Outcome::Run(Vec::new()),

            Action::Left => Outcome::Missing("GRAPH".to_owned()),
            Action::Right => self.command_key(StackCommand::Swap.into()),
            Action::Down if is_typing || self.memory.stack.depth() == 0 => Outcome::DeadKey,
            Action::Down => Outcome::Missing("Editing level 1".to_owned()),
            Action::FarLeft => {
                Outcome::Missing("Blue shift and ◀ without a command line".to_owned())
            }
            Action::FarRight => {
                Outcome::Missing("Blue shift and ▶ without a command line".to_owned())
            }
            Action::Delete => Outcome::DeadKey,
            Action::Backspace => self.command_key(StackCommand::Drop.into()),
            Action::Enter => self.command_key(StackCommand::Dup.into()),

            Action::Run(command) => self.command_key(command),
            Action::ToggleRadians => self.toggle_radians(),
            Action::LastStack => self.restore_last_stack(),
            Action::LastCommand => self.recall_last_command(),

            Action::MenuKey(index, shift) => self.menu_key(index, shift),
            Action::ShowMenu(name) => self.show_menu(MenuPage::first_of(name)),
            Action::LastMenu => self.show_menu(self.last_menu),
            Action::NextPage => self.turn_to(self.menu.page + 1),
            Action::PreviousPage => self.turn_to(self.menu.page + self.page_count(self.menu) - 1),
            Action::FirstPage => self.turn_to(0),

            Action::Missing(subject) => Outcome::Missing(subject.to_owned()),
            Action::MissingKey(stroke) => Outcome::Missing(stroke.to_string()),
        }
    }

    /// Opens the command line if need be.
    fn edit(&mut self, change: impl FnOnce(&mut CommandLine) -> bool) -> Outcome {
        if change(self.command_line.get_or_insert_default()) {
            Outcome::Done
        } else {
            Outcome::DeadKey
        }
    }

    fn change_sign(&mut self) -> Outcome {
        match &self.command_line {
            Some(line) if line.is_at_number() => self.edit(CommandLine::change_sign),
            Some(line) if line.is_in_quotes() => self.edit(|line| line.insert("-")),
            _ => self.command_key(Function::Neg.into()),
        }
    }

    /// Between quotes a function's key types its name.
    fn command_key(&mut self, command: Command) -> Outcome {
        match command {
            Command::Function(function) if self.is_in_quotes() => {
                let name = function.name();
                match function.notation() {
                    Notation::Bare => self.edit(|line| line.insert(name)),
                    Notation::WithBrackets => {
                        self.edit(|line| line.insert_open(&format!("{name}()")))
                    }
                }
            }
            _ => Outcome::Run(vec![Word::Key(command)]),
        }
    }

    fn toggle_radians(&mut self) -> Outcome {
        let modes = &mut self.memory.modes;
        modes.angle = match modes.angle {
            AngleMode::Radians => AngleMode::Degrees,
            AngleMode::Degrees | AngleMode::Grads => AngleMode::Radians,
        };
        Outcome::Done
    }

    fn restore_last_stack(&mut self) -> Outcome {
        self.memory.stack = self.memory.last_stack.clone();
        Outcome::Done
    }

    /// Each press goes one line further back. A line that the user has typed is added to.
    fn recall_last_command(&mut self) -> Outcome {
        let shown = self.command_line.as_ref().map(CommandLine::text);
        let earlier = shown.and_then(|shown| self.last_commands.before(&shown));
        if earlier.is_some() {
            self.command_line = None;
        }
        match earlier.or(self.last_commands.lines().first()).cloned() {
            Some(text) => self.edit(|line| line.insert(&text)),
            None => Outcome::DeadKey,
        }
    }

    fn menu_key(&mut self, index: usize, shift: Option<Shift>) -> Outcome {
        let items = self.menu.items(&self.memory, &self.program);
        match items.into_iter().nth(index).unwrap_or(Item::Blank) {
            Item::Command(command) => self.command_key(command),
            Item::Submenu(name) => self.show_menu(MenuPage::first_of(name)),
            Item::Variable(name) => self.variable_key(name, shift),
            Item::BeepSwitch => {
                self.memory.modes.is_silent = !self.memory.modes.is_silent;
                Outcome::Done
            }
            Item::Missing(name) => Outcome::Missing(name.to_owned()),
            Item::MissingMenu(name) => Outcome::Missing(format!("The {name} menu")),
            Item::AlwaysOn(name) => Outcome::Missing(format!("Changing {name}")),
            Item::Blank => Outcome::DeadKey,
        }
    }

    fn variable_key(&mut self, name: Name, shift: Option<Shift>) -> Outcome {
        match shift {
            None if self.is_in_quotes() => self.edit(|line| line.insert(name.as_str())),
            None => Outcome::Run(vec![Word::Name(name)]),
            Some(Shift::Left) => Outcome::Run(vec![Word::Store(name)]),
            Some(Shift::Right) => Outcome::Run(vec![Word::Recall(name)]),
        }
    }

    fn show_menu(&mut self, menu: MenuPage) -> Outcome {
        if menu.name != self.menu.name {
            self.last_menu = self.menu;
        }
        self.menu = menu;
        Outcome::Done
    }

    /// After the last page comes the first.
    fn turn_to(&mut self, page: usize) -> Outcome {
        self.menu.page = page % self.page_count(self.menu);
        Outcome::Done
    }

    /// Runs the command line and then `more`. Nothing is run if the line has a bad word.
    fn enter(&mut self, more: Vec<Word>, hardware: &mut Hardware, rng: &mut Rng) -> AfterKey {
        let mut words = Vec::new();
        if let Some(line) = &mut self.command_line {
            match line.parse() {
                Ok(typed) => words = typed,
                Err(error) => {
                    line.move_to(error.place.end);
                    return self.show_error(
                        Message::InvalidSyntax,
                        error.note.as_deref(),
                        hardware,
                    );
                }
            }
            self.last_commands.add(line.text());
            self.command_line = None;
        }
        words.extend(more);

        let mut interpreter = Interpreter {
            memory: &mut self.memory,
            hardware,
            rng,
            program: &self.program,
        };
        let result = interpreter.run_all(words);
        self.leave_purged_pages();
        match result {
            Ok(()) => AfterKey::Stay,
            Err(Stop::RunProgram) => AfterKey::RunProgram,
            Err(Stop::SwitchOff) => AfterKey::SwitchOff,
            Err(Stop::Failed(failure)) => {
                self.show_error(Message::Failed(failure), failure.error.note(), hardware)
            }
        }
    }

    /// Purging can leave the VAR menu with fewer pages.
    fn leave_purged_pages(&mut self) {
        let (last, _) = MenuPage::of_program(&self.memory);
        for menu in [&mut self.menu, &mut self.last_menu] {
            if menu.name == MenuName::Var {
                menu.page = menu.page.min(last.page);
            }
        }
    }

    fn show_error(
        &mut self,
        message: Message,
        note: Option<&str>,
        hardware: &mut Hardware,
    ) -> AfterKey {
        hardware.beeper.beep(Beep::ERROR);
        self.message = Some(message);
        match note {
            Some(note) => AfterKey::Note(note.to_owned()),
            None => AfterKey::Stay,
        }
    }
}
