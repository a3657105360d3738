//! Warns when a key that the user has chosen is taken away from a game.

use anyhow::anyhow;

use crate::common::text::listed;
use crate::common::{Action, PcKey};
use crate::devices::DeviceSpec;
use crate::engine::GameInfo;
use crate::frontend::keymap::{KeyConflictError, KeyTarget, Keymap};
use crate::frontend::new_game;
use crate::games::CATALOGUE;

/// The warnings for the start of the program. They are only about the window's own keys, which
/// affect every game. Moving keys around on one machine has no such surprise.
pub fn start_up_warnings(keymap: &Keymap) -> Vec<String> {
    let commands = KeyTarget::all_commands(keymap.key_set).into_iter();
    commands
        .flat_map(|command| warnings_about(command, keymap))
        .collect()
}

/// A sentence for each of the target's chosen keys that some game would otherwise get.
pub fn warnings_about(target: KeyTarget, keymap: &Keymap) -> Vec<String> {
    let mut warnings = Vec::new();
    for &pc in keymap.chosen(target) {
        let mut titles = Vec::new();
        for info in CATALOGUE.games() {
            let mut devices = info.devices.iter();
            if devices.any(|device| takes_key_from(target, pc, info, device)) {
                titles.push(info.title);
            }
        }
        if !titles.is_empty() {
            warnings.push(format!(
                "{} is your key for {}, so it no longer works as usual in {}.",
                pc.legend(),
                target.label(),
                listed(titles)
            ));
        }
    }
    warnings
}

/// A conflict's own message names the lines of the settings file. On the Keys page it needs the
/// names that are shown there.
pub fn in_everyday_words(error: anyhow::Error, chosen: KeyTarget) -> anyhow::Error {
    let Some(conflict) = error.downcast_ref::<KeyConflictError>() else {
        return error;
    };
    let owner = if conflict.target == chosen {
        conflict.rival
    } else {
        conflict.target
    };
    let name = match owner {
        KeyTarget::Window(_) => owner.label(),
        KeyTarget::Device(device, _) => format!("{} on the {}", owner.label(), device.name),
    };
    let key = conflict.pc.legend();
    anyhow!("{key} is already the key for {name}. Change that one first.")
}

fn takes_key_from(
    target: KeyTarget,
    pc: PcKey,
    info: &'static GameInfo,
    device: &'static DeviceSpec,
) -> bool {
    match target {
        KeyTarget::Window(_) => usual_meaning(pc, info, device).is_some(),
        KeyTarget::Device(owner, _) if owner != device => false,
        KeyTarget::Device(_, key) => {
            usual_meaning(pc, info, device).is_some_and(|action| action != Action::Hold(key))
        }
    }
}

/// What a PC key does as the game starts, if the user has changed no keys.
fn usual_meaning(
    pc: PcKey,
    info: &'static GameInfo,
    device: &'static DeviceSpec,
) -> Option<Action> {
    let panel = new_game::sample(info, device).ok()?.game().panel();
    let meaning = |pc| Keymap::default().meaning(pc, &panel, device);
    meaning(pc).or_else(|| meaning(pc.off_the_pad()?))
}
