//! The text and the PC keys beside the computer, and what can be clicked on its screen.

use super::controls::{GO_ON_KEY, OPPONENT_KEY, PLAY_AGAIN_KEY, QUIT_KEY, key_of, name_of};
use super::layout::{self, NOTE_ROW, ScreenLayout};
use super::program::MetaTacToeProgram;
use crate::common::{Action, Named, Raster, Rect};
use crate::devices::commodore::{Activity, Commodore, Key};
use crate::engine::keypad::{Keypad, PadKey};
use crate::engine::panel::{Binding, KeyHelp, Panel};
use crate::games::commodore::{computer_panel, offer_command};
use crate::rules::meta_tac_toe::opponent::Opponent;
use crate::rules::meta_tac_toe::{BoardPosition, DOTS, Marks, Move, PLACES, Phase, Player};

pub fn of(computer: &Commodore<MetaTacToeProgram>) -> Panel {
    if !computer.is_in_program() {
        return basic_panel(computer);
    }
    let program = computer.program();
    let position = program.position();
    let mut panel = match position.phase() {
        Phase::Pick => pick_panel(position.turn),
        Phase::Dots => dots_panel(position.turn),
        Phase::Result => result_panel(position.grid().squares),
        Phase::Over => ending_panel(position.board.leader()),
    };
    panel.key_help.push(opponent_help(program.opponent));
    panel.has_ended = position.ending().is_some();

    let model = computer.model();
    if !model.has_pad() {
        panel.aliases = pad_aliases();
    }
    // A click on a grid would wait until the opponent has picked one, and then take a dot.
    let opponent_picks = program.is_opponents_turn() && position.phase() == Phase::Pick;
    panel.keypad = keypad(program);
    if !opponent_picks {
        let raster = (model.spec().raster)(computer.tv());
        panel.hotspots = hotspots(position, ScreenLayout::of(model), &raster);
    }
    panel
}

/// The computer's own panel, with the way back to the game.
fn basic_panel(computer: &Commodore<MetaTacToeProgram>) -> Panel {
    let mut panel = computer_panel(computer);
    if computer.activity() != Activity::Ready || computer.note().is_some() {
        return panel;
    }
    if !computer.has_stub() {
        panel.note =
            "The game's SYS line is gone. Undo brings it back, and Reset starts a new game."
                .to_owned();
        return panel;
    }
    if computer.program().position().phase() == Phase::Over {
        panel.note = "The game has ended. RUN starts it again.".to_owned();
        offer_command(&mut panel, computer, "Type RUN for me", "RUN");
    } else {
        panel.note =
            "The game has stopped. CONT goes on with it, and RUN starts a new one. If you \
                      change the program, CONT will not work; Undo still does."
                .to_owned();
        offer_command(&mut panel, computer, "Type CONT for me", "CONT");
    }
    panel
}

/// The grids or the dots, as they lie on the board.
fn keypad(program: &MetaTacToeProgram) -> Option<Keypad> {
    let position = program.position();
    let (count, move_at, noun): (usize, fn(usize) -> Move, &str) = match position.phase() {
        Phase::Pick => (PLACES, Move::Pick, "Grid"),
        Phase::Dots => (DOTS, Move::Dot, "Dot"),
        Phase::Result | Phase::Over => return None,
    };
    let side = count.isqrt();
    let mut rows = vec![Vec::new(); side];
    for index in 0..count {
        let chosen = move_at(index);
        let is_legal = position.moves().contains(&chosen);
        let legend = name_of(chosen);
        let key = PadKey::hold(&legend, key_of(chosen)).named(&format!("{noun} {legend}"));
        rows[index / side].push(key.only_if(is_legal && !program.is_opponents_turn()));
    }
    if position.phase() == Phase::Pick {
        let label = opponent_help(program.opponent).label;
        rows.insert(0, vec![PadKey::hold(&label, OPPONENT_KEY)]);
    }
    Some(Keypad::new(rows))
}

fn pick_panel(turn: Player) -> Panel {
    let note = "Click a grid, or press its number.";
    Panel::new(format!("{turn} picks a grid"), note, Vec::new())
}

fn dots_panel(turn: Player) -> Panel {
    let note = "Click a dot, or press the key that it shows. Whoever takes a square's last corner \
                wins the square.";
    Panel::new(format!("{turn} takes a dot"), note, Vec::new())
}

fn result_panel(squares: Marks) -> Panel {
    let key_help = vec![KeyHelp::key("Go on", Named::Space, GO_ON_KEY)];
    if let Some(winner) = squares.leader() {
        let more = squares.rows(winner);
        let fewer = squares.rows(winner.other());
        let note = format!("Three-in-a-rows of squares: {more} to {fewer}.");
        return Panel::new(format!("{winner} wins the grid"), note, key_help);
    }
    let note = if squares.rows(Player::X) == 0 {
        "Nobody has three squares in a row, so the grid is free again."
    } else {
        "Both have as many three-in-a-rows, so the grid is free again."
    };
    Panel::new("The cat wins", note, key_help)
}

fn ending_panel(winner: Option<Player>) -> Panel {
    let headline = match winner {
        Some(winner) => format!("{winner} wins the game"),
        None => "A draw".to_owned(),
    };
    let key_help = vec![
        KeyHelp::new("Play again", same_key_on_pc(PLAY_AGAIN_KEY)),
        KeyHelp::new("Quit to BASIC", same_key_on_pc(QUIT_KEY)),
    ];
    Panel::new(headline, "", key_help)
}

fn opponent_help(opponent: Option<Opponent>) -> KeyHelp {
    let label = match opponent {
        Some(Opponent { side, strength }) => format!("Opponent: {strength}, playing {side}"),
        None => "Opponent: a friend".to_owned(),
    };
    KeyHelp::key(label, Named::F2, OPPONENT_KEY)
}

/// Binds a letter or a digit to the PC's key with the same legend.
fn same_key_on_pc(key: Key) -> Option<Binding> {
    Some(Binding::hold(key.legend()?, key))
}

/// The C64 has no pad, so the signs on the PC's pad press the letters that they stand for.
fn pad_aliases() -> Vec<Binding> {
    vec![
        Binding::hold(Named::NumDot, Key::B),
        Binding::hold(Named::NumEnter, Key::D),
        Binding::hold(Named::NumMinus, Key::E),
        Binding::hold(Named::NumPlus, Key::F),
    ]
}

/// Each legal move can be clicked: on the board, and then in the map or the legend. While a full
/// grid is on show, a click anywhere goes on.
fn hotspots(
    position: &BoardPosition,
    layout: &ScreenLayout,
    raster: &Raster,
) -> Vec<(Rect, Action)> {
    let targets = match position.phase() {
        Phase::Pick | Phase::Dots => move_targets(position, layout),
        Phase::Result => return vec![(raster.active, Action::Hold(GO_ON_KEY.into()))],
        Phase::Over => answer_targets(layout),
    };
    let hotspot =
        |(cells, key): (Rect, Key)| (clickable_area(cells, raster), Action::Hold(key.into()));
    targets.into_iter().map(hotspot).collect()
}

fn move_targets(position: &BoardPosition, layout: &ScreenLayout) -> Vec<(Rect, Key)> {
    let mut on_board = Vec::new();
    let mut beside_it = Vec::new();
    for chosen in position.moves() {
        let side_cells = match chosen {
            Move::Pick(place) => layout.map().cell(place),
            Move::Dot(dot) => layout.legend.cell(dot),
        };
        on_board.push((layout.move_area(position, chosen), key_of(chosen)));
        beside_it.push((side_cells, key_of(chosen)));
    }
    [on_board, beside_it].concat()
}

/// The first and the last letter of `Y OR N`.
fn answer_targets(layout: &ScreenLayout) -> Vec<(Rect, Key)> {
    let middle = layout.middle_of_window_row(NOTE_ROW);
    let letter = |offset| Rect::new(middle.x + offset, middle.y, 1, 1);
    vec![(letter(-3), PLAY_AGAIN_KEY), (letter(2), QUIT_KEY)]
}

/// The cells' pixels, and half a cell more on every side.
pub fn clickable_area(cells: Rect, raster: &Raster) -> Rect {
    layout::pixels(cells, raster).grown(raster.cell.x / 2)
}
