//! What the outline gains on a phone, where it is all the controls there are: a bar that is always
//! in sight, a keypad, and a way out of every page.

use super::node::{Button, ButtonState, Node, Outline, RegionKind};
use crate::common::{Named, PcKey};
use crate::engine::Session;
use crate::engine::editor::ToolHelp;
use crate::engine::keypad::{self, KeyLook, PadKey};
use crate::engine::panel::{Panel, keypad_of_help};
use crate::frontend::click::Click;
use crate::frontend::command::Command;
use crate::frontend::editor_view::PLAY_KEY;
use crate::frontend::menu_input::MenuInput;
use crate::frontend::review_input::ReviewInput;

type Row = Vec<PadKey<Click>>;

pub fn of_shelf(outline: &mut Outline) {
    let help = button(command_key(Command::Help));
    outline.add(
        RegionKind::Bar,
        "Bar",
        vec![Node::Title("bygone".to_owned()), help],
    );
}

pub fn of_game(outline: &mut Outline, session: &Session, panel: &Panel, can_undo: bool) {
    let mut keys = vec![command_key(Command::Undo).only_if(can_undo)];
    if let Some(coach) = session.game().coach() {
        let mut key = command_key(Command::Coach);
        if panel.has_ended {
            key = PadKey::new("Review", key.action);
        }
        keys.push(key.only_if(panel.has_ended || coach.obstacle().is_none()));
    }
    add_bar(outline, keys);
}

pub fn of_panel(outline: &mut Outline, panel: Panel) {
    let keypad = panel
        .keypad
        .unwrap_or_else(|| keypad_of_help(&panel.key_help));
    let clicks = |keys: Vec<PadKey>, click: fn(_) -> Click| -> Row {
        keys.into_iter().map(|key| key.map(click)).collect()
    };
    let rows = keypad.rows.into_iter().map(|row| clicks(row, Click::Cap));
    let mut nodes = row_nodes(rows.collect());
    for stick in keypad.sticks {
        let switches = clicks(stick.switches, Click::Device);
        nodes.push(Node::group(&stick.name, buttons(switches)));
    }
    outline.add(RegionKind::Keypad, "Keypad", nodes);
}

pub fn of_review(outline: &mut Outline, has_slips: bool) {
    let key = |legend, input: ReviewInput| PadKey::new(legend, Some(input.into()));
    let slips = vec![
        key("Previous slip", ReviewInput::PreviousSlip).only_if(has_slips),
        key("Next slip", ReviewInput::NextSlip).only_if(has_slips),
    ];
    let steps = vec![
        key("⇤", ReviewInput::First).named("First move"),
        key("←", ReviewInput::Previous).named("Previous move"),
        key("→", ReviewInput::Next).named("Next move").main(),
        key("⇥", ReviewInput::Last).named("Last move"),
        key("Close", ReviewInput::Close).named("Close the review"),
    ];
    outline.add(RegionKind::Keypad, "Keypad", row_nodes(vec![slips, steps]));
}

/// The tools that need Ctrl are left out, because a drag does what they do.
pub fn of_editor(outline: &mut Outline, tools: &[ToolHelp]) {
    let key = |legend: &str, pc: PcKey| PadKey::new(legend, Some(Click::EditorKey(pc)));
    let mut keys = Vec::new();
    for tool in tools {
        if let [only] = tool.keys[..] {
            let look = if tool.is_on {
                KeyLook::Lit
            } else {
                KeyLook::Plain
            };
            keys.push(key(tool.touch_label, only).with_look(look));
            continue;
        }
        for &pc in &tool.keys {
            let sign = key(&pc.legend(), pc);
            if !sign.has_words() {
                keys.push(sign);
            }
        }
    }
    let mut rows = keypad::in_rows(keys);
    let mut last_row = rows.pop_if(|row| row.len() == 1).unwrap_or_default();
    last_row.extend([
        key("Back", Named::Esc.into()),
        PadKey::new("Save", Some(Command::Saves.into())),
        key("Play", PLAY_KEY.into()).main(),
    ]);
    rows.push(last_row);
    add_bar(outline, vec![command_key(Command::Undo)]);
    outline.add(RegionKind::Keypad, "Keypad", row_nodes(rows));
}

/// A tap changes an option at once, so none is "the chosen one" that the page begins by explaining.
pub fn of_options(outline: &mut Outline) {
    let Some(nodes) = outline.nodes_mut(RegionKind::Page) else {
        return;
    };
    let is_heading = |node: &Node| matches!(node, Node::Heading(_));
    let mut headings = (0..nodes.len()).filter(|&place| is_heading(&nodes[place]));
    if let (Some(chosen), Some(first_section)) = (headings.next(), headings.next()) {
        let mut introduction: Vec<Node> = nodes.drain(chosen..first_section).collect();
        introduction.retain(|node| matches!(node, Node::Button(_) | Node::Small(_)));
        nodes.append(&mut introduction);
    }
    for node in nodes {
        if let Node::Group(group) = node
            && let [Node::Button(less), Node::Button(more)] = &mut group.nodes[..]
        {
            less.legend = "−".to_owned();
            more.legend = "+".to_owned();
        }
    }
}

/// The bar has a Menu button of its own. Call this after the keypad has been added.
pub fn name_machines_menu(outline: &mut Outline, machine: &str) {
    for region in &mut outline.regions {
        rename_menu(&mut region.nodes, machine);
    }
}

fn rename_menu(nodes: &mut [Node], machine: &str) {
    for node in nodes {
        match node {
            Node::Button(button) if button.name == "Menu" => {
                button.name = format!("{machine} menu");
                button.legend = button.name.clone();
            }
            Node::Group(group) => rename_menu(&mut group.nodes, machine),
            _ => {}
        }
    }
}

/// Puts a Close button with this click in place of the page's keys.
pub fn of_page(outline: &mut Outline, close_page: Click) {
    let Some(nodes) = outline.nodes_mut(RegionKind::Page) else {
        return;
    };
    drop_keyboard_buttons(nodes);
    let mut close = Button::new("Close", close_page);
    close.id = "close".to_owned();
    nodes.insert(0, close.into());
}

/// A finger taps a page's rows directly, so it has no use for the keys that step through them.
fn drop_keyboard_buttons(nodes: &mut Vec<Node>) {
    let has_rows = nodes.iter().any(|node| has_button(node, is_row));
    nodes.retain(|node| {
        let is_step = has_button(node, |click| {
            matches!(
                click,
                Click::Menu(MenuInput::Back | MenuInput::Up | MenuInput::Down)
            )
        });
        let is_accept = has_button(node, |click| *click == MenuInput::Accept.into());
        !(is_step || is_accept && has_rows)
    });
    for node in nodes {
        if let Node::Button(button) = node
            && button.value == "Enter"
            && button.state == ButtonState::Current
        {
            button.value.clear();
        }
    }
}

fn is_row(click: &Click) -> bool {
    matches!(
        click,
        Click::Menu(MenuInput::Choose(_) | MenuInput::Button { .. })
    )
}

fn has_button(node: &Node, is_wanted: fn(&Click) -> bool) -> bool {
    match node {
        Node::Button(button) => is_wanted(&button.click),
        Node::Group(group) => group.nodes.iter().any(|node| has_button(node, is_wanted)),
        _ => false,
    }
}

/// It begins with the way to the shelf, and the title of the status.
fn add_bar(outline: &mut Outline, keys: Row) {
    let mut nodes = vec![button(command_key(Command::Shelf))];
    if let Some(status) = outline.region(RegionKind::Status) {
        let title = status
            .nodes
            .iter()
            .find(|node| matches!(node, Node::Title(_)));
        nodes.extend(title.cloned());
    }
    nodes.extend(buttons(keys));
    outline.add(RegionKind::Bar, "Bar", nodes);
}

fn command_key(command: Command) -> PadKey<Click> {
    PadKey::new(command.short_label(), Some(command.into()))
}

fn row_nodes(rows: Vec<Row>) -> Vec<Node> {
    // They are numbered from the bottom, so each keeps its name when one comes above it.
    let count = rows.len();
    let mut nodes = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        nodes.push(Node::group(&format!("Row {}", count - index), buttons(row)));
    }
    nodes
}

fn buttons(keys: Row) -> Vec<Node> {
    keys.into_iter().map(button).collect()
}

fn button(key: PadKey<Click>) -> Node {
    let is_off = key.action.is_none();
    let mut button = Button::new(&key.name, key.action.unwrap_or(MenuInput::Blank.into()));
    button.legend = key.legend;
    button.look = key.look;
    button.is_off = is_off;
    button.into()
}
