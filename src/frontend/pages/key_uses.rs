//! What the machine's keys do in a game, for the Keys page.

use crate::common::{Action, KeyName, Millis};
use crate::engine::panel::Panel;
use crate::engine::script::Script;
use crate::engine::{Launch, ScriptRunner, Session};
use crate::frontend::new_game;

/// No game takes this long to get going.
const BUSY_LIMIT: Millis = Millis::seconds(60);

/// The keys that the sidebar lists, each with its caption: first during play, and then now. So the
/// list is whole even at a game's title.
pub fn uses_of_keys(session: &Session) -> Vec<(KeyName, String)> {
    let mut uses = Vec::new();
    if let Some(panel) = panel_during_play(session) {
        add_uses(&mut uses, &panel);
    }
    add_uses(&mut uses, &session.game().panel());
    uses
}

/// The first step of a game's demo takes it from its title into play. A bare computer, which
/// has no coach, has no title either.
fn panel_during_play(session: &Session) -> Option<Panel> {
    session.game().coach()?;
    let device = session.launch.device;
    let launch = Launch {
        device,
        ..Launch::plain(session.info, 0)
    };
    let mut sample = new_game::start(session.info, launch).ok()?;
    let opening = Script::new((*session.info.demo.first()?).to_owned(), device).ok()?;
    let mut script = ScriptRunner::new(opening, BUSY_LIMIT);
    script.play(&mut sample, Millis::NEVER, &mut ()).ok()?;
    Some(sample.game().panel())
}

fn add_uses(uses: &mut Vec<(KeyName, String)>, panel: &Panel) {
    for help in &panel.key_help {
        for binding in &help.bindings {
            if let Action::Hold(key) = binding.action
                && uses.iter().all(|(known, _)| *known != key)
            {
                uses.push((key, help.label.clone()));
            }
        }
    }
}
