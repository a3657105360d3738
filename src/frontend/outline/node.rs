//! The outline as plain data.

use crate::common::Action;
use crate::engine::keypad::KeyLook;
use crate::frontend::click::Click;
use crate::frontend::command::Command;
use crate::frontend::host::HostTime;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Whether the screen's lines are printed one after another, as in BASIC.
    pub(in crate::frontend) is_transcript: bool,
    pub(in crate::frontend) message_ends_at: Option<HostTime>,
    /// In reading order. None is empty.
    pub regions: Vec<Region>,
    pub touch: TouchNeeds,
}

/// What a phone must know to share its screen out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TouchNeeds {
    /// The machine is held upright and worked directly, so it should get the height.
    pub is_hand_held: bool,
    /// Such a machine lies on its side. Its display is then tall, and its game needs few keys.
    pub is_turned: bool,
    /// The phone's keyboard would be of use.
    pub takes_text: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub kind: RegionKind,
    pub name: String,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RegionKind {
    Shelf,
    Status,
    Screen,
    /// The game's keys that matter now.
    Keys,
    /// The grid or the paper beside the machine.
    Companion,
    Commands,
    /// Every key of the machine.
    Machine,
    /// It lies over all the others, which cannot be used until it is closed.
    Page,
    Message,
    /// On a phone: the title, and the commands that are always in sight.
    Bar,
    /// On a phone: keys for fingers.
    Keypad,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Title(String),
    Heading(String),
    Text(String),
    /// Text that is there to be looked up. Only this kind is never announced.
    Small(String),
    /// Text that stands out.
    Notice(String),
    Group(Group),
    Button(Button),
    Field(Field),
}

/// A line of text is typed here, and sent whole. Only one can be used at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub label: &'static str,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub name: String,
    /// Whether it is closed until the user opens it.
    pub is_folded: bool,
    /// Whether the arrows choose among its values now.
    pub is_current: bool,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Unique in the outline, and the same for as long as the button has its name.
    pub id: String,
    /// What is written on it.
    pub legend: String,
    /// What it is called aloud.
    pub name: String,
    /// What it is set to, or what it holds. It is written and spoken after the rest.
    pub value: String,
    /// The PC key that does the same, if any.
    pub shortcut: String,
    pub state: ButtonState,
    pub look: KeyLook,
    /// It can do nothing now, and only keeps its place.
    pub is_off: bool,
    pub(in crate::frontend) click: Click,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonState {
    Plain,
    /// The one of a list that the arrows have reached.
    Current,
    /// One of several values, and whether it is the chosen one.
    Chosen(bool),
}

impl Outline {
    /// Leaves the region out if it is empty.
    pub(in crate::frontend) fn add(&mut self, kind: RegionKind, name: &str, mut nodes: Vec<Node>) {
        if !nodes.is_empty() {
            give_ids(&mut nodes, kind, &mut Vec::new());
            let name = name.to_owned();
            self.regions.push(Region { kind, name, nodes });
        }
    }

    pub fn region(&self, kind: RegionKind) -> Option<&Region> {
        self.regions.iter().find(|region| region.kind == kind)
    }

    pub(super) fn nodes_mut(&mut self, kind: RegionKind) -> Option<&mut Vec<Node>> {
        let region = self.regions.iter_mut().find(|region| region.kind == kind)?;
        Some(&mut region.nodes)
    }

    /// The buttons that can be pressed now.
    pub fn buttons(&self) -> Vec<&Button> {
        let has_page = self.region(RegionKind::Page).is_some();
        let mut buttons = Vec::new();
        for region in &self.regions {
            if !has_page || region.kind == RegionKind::Page {
                collect_buttons(&region.nodes, &mut buttons);
            }
        }
        buttons
    }
}

fn give_ids(nodes: &mut [Node], kind: RegionKind, taken: &mut Vec<String>) {
    for node in nodes {
        match node {
            Node::Group(group) => give_ids(&mut group.nodes, kind, taken),
            Node::Button(button) => {
                button.id = format!("{}/{}", kind.id(), button.name);
                while taken.contains(&button.id) {
                    button.id.push('\'');
                }
                taken.push(button.id.clone());
            }
            _ => {}
        }
    }
}

fn collect_buttons<'a>(nodes: &'a [Node], buttons: &mut Vec<&'a Button>) {
    for node in nodes {
        match node {
            Node::Group(group) => collect_buttons(&group.nodes, buttons),
            Node::Button(button) => buttons.push(button),
            _ => {}
        }
    }
}

impl RegionKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Shelf => "shelf",
            Self::Status => "status",
            Self::Screen => "screen",
            Self::Keys => "keys",
            Self::Companion => "companion",
            Self::Commands => "commands",
            Self::Machine => "machine",
            Self::Page => "page",
            Self::Message => "message",
            Self::Bar => "bar",
            Self::Keypad => "keypad",
        }
    }
}

impl Node {
    pub(super) fn group(name: &str, nodes: Vec<Self>) -> Self {
        Self::Group(Group::new(name, nodes))
    }

    pub(super) fn folded(name: &str, nodes: Vec<Self>) -> Self {
        Self::Group(Group {
            is_folded: true,
            ..Group::new(name, nodes)
        })
    }
}

impl Group {
    pub(super) fn new(name: &str, nodes: Vec<Node>) -> Self {
        Self {
            name: name.to_owned(),
            is_folded: false,
            is_current: false,
            nodes,
        }
    }
}

impl Button {
    /// Its legend is its name.
    pub(super) fn new(name: &str, click: Click) -> Self {
        Self {
            id: String::new(),
            legend: name.to_owned(),
            name: name.to_owned(),
            value: String::new(),
            shortcut: String::new(),
            state: ButtonState::Plain,
            look: KeyLook::Plain,
            is_off: false,
            click,
        }
    }

    pub(super) fn current_if(mut self, is_current: bool) -> Self {
        if is_current {
            self.state = ButtonState::Current;
        }
        self
    }

    /// Its name, and then its value.
    pub fn spoken(&self) -> String {
        match self.value.as_str() {
            "" => self.name.clone(),
            value => format!("{}, {value}", self.name),
        }
    }

    /// Whether it matters for how long it is down.
    pub fn can_be_held(&self) -> bool {
        match &self.click {
            Click::Device(action) | Click::Cap(action) => {
                matches!(action, Action::Hold(_) | Action::HoldShifted(_))
            }
            Click::Command(command) => matches!(command, Command::Rewind | Command::FullSpeed),
            _ => false,
        }
    }
}

impl From<Button> for Node {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}
