//! Reads the settings file.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::error::SettingsError;
use super::read_keys::read_keys;
use super::values::{
    CAPTURE_SCALE, CAPTURE_VIEW, LOUDEST, Switch, VIEW, VIEW_CHOICES, Values, WINDOW_SIZE,
    WindowSize, normal_spelling, view_name,
};
use crate::common::text::{AtLine, excerpt, listed};
use crate::frontend::key_set::KeySet;
use crate::frontend::outputs::{CaptureView, Scale};

const VERSION: u8 = 1;
/// A new file. Its values are the defaults.
pub const TEMPLATE: &str = asset!("settings.toml");

/// Whatever the text leaves out has its default.
pub fn parse(text: &str, key_set: KeySet) -> Result<Values, AtLine<String>> {
    let mut values = Values::default();
    values.keymap.key_set = key_set;
    for file in [TEMPLATE, text] {
        read_file(file, &mut values).map_err(|error| error.with_line(file))?;
    }
    Ok(values)
}

fn read_file(text: &str, values: &mut Values) -> Result<(), SettingsError> {
    let table = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        SettingsError::at(span, format!("this is not valid TOML: {}", error.message()))
    })?;
    // The version comes first, because a newer file may have other names.
    if let Some(version) = table.get_ref().get("version")
        && small_number(version.get_ref()) != Some(VERSION)
    {
        let advice = if version.get_ref().is_integer() {
            "use a newer bygone"
        } else {
            "write the version as a whole number, with no quotes"
        };
        let message = format!("this release reads settings of version {VERSION}; {advice}");
        return Err(SettingsError::at(version.span(), message));
    }
    for (name, value) in table.get_ref() {
        read_setting(name, value, values)?;
    }
    Ok(())
}

fn read_setting(
    name: &Spanned<DeString>,
    value: &Spanned<DeValue>,
    values: &mut Values,
) -> Result<(), SettingsError> {
    let typed = excerpt(name.get_ref());
    let must_be = |what: &str| SettingsError::at(value.span(), format!("{typed} must be {what}"));
    match normal_spelling(name.get_ref()).as_str() {
        "version" => {}
        "keys" => values.keymap = read_keys(value, values.keymap.key_set)?,
        "volume" => {
            let volume = small_number(value.get_ref()).filter(|&volume| volume <= LOUDEST);
            values.volume = volume.ok_or_else(|| must_be("from 0 to 100"))?;
        }
        VIEW => {
            let name = value.get_ref().as_str().map(normal_spelling);
            let is_named = |&view: &_| name.as_deref() == Some(view_name(view));
            let names = r#""automatic", "whole-machine", "close-up" or "screen-only""#;
            let view = VIEW_CHOICES.into_iter().find(is_named);
            values.view = view.ok_or_else(|| must_be(names))?;
        }
        WINDOW_SIZE => {
            let form = format!(
                "a width and a height from {} to {}, such as [1320, 696]",
                WindowSize::SHORTEST_SIDE,
                WindowSize::LONGEST_SIDE
            );
            let size = window_size(value.get_ref()).ok_or_else(|| must_be(&form))?;
            values.window_size = Some(size);
        }
        CAPTURE_VIEW => {
            let view = capture_view(value.get_ref());
            values.capture_style.view =
                view.ok_or_else(|| must_be(r#""native", "upright" or "device""#))?;
        }
        CAPTURE_SCALE => {
            let scale = small_number(value.get_ref()).and_then(Scale::new);
            let range = format!("a whole number from 1 to {}", Scale::LARGEST);
            values.capture_style.scale = scale.ok_or_else(|| must_be(&range))?;
        }
        other => {
            let switch = Switch::ALL.iter().find(|switch| switch.name() == other);
            let switch = switch.ok_or_else(|| no_such_setting(name))?;
            let is_on = value
                .get_ref()
                .as_bool()
                .ok_or_else(|| must_be("true or false"))?;
            values.set(*switch, is_on);
        }
    }
    Ok(())
}

fn no_such_setting(name: &Spanned<DeString>) -> SettingsError {
    let switches = listed(Switch::ALL.iter().map(|switch| switch.name()));
    let typed = excerpt(name.get_ref());
    SettingsError::at(
        name.span(),
        format!(
            "there is no setting {typed}; the settings are {switches}, {VIEW}, \
             {WINDOW_SIZE}, volume, {CAPTURE_VIEW}, {CAPTURE_SCALE} and keys"
        ),
    )
}

fn capture_view(value: &DeValue) -> Option<CaptureView> {
    let name = normal_spelling(value.as_str()?);
    let mut views = CaptureView::ALL.iter().copied();
    views.find(|view| view.name() == name)
}

fn window_size(value: &DeValue) -> Option<WindowSize> {
    let [width, height] = &value.as_array()?[..] else {
        return None;
    };
    WindowSize::new([number(width.get_ref())?, number(height.get_ref())?])
}

fn number(value: &DeValue) -> Option<i32> {
    let number = value.as_integer()?;
    i32::from_str_radix(number.as_str(), number.radix()).ok()
}

fn small_number(value: &DeValue) -> Option<u8> {
    number(value)?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::PcKey;
    use crate::frontend::command::Command;

    #[test]
    fn a_version_1_file_is_read_and_what_it_leaves_out_has_its_default() {
        let values = parse(
            include_str!("../../../tests/fixtures/settings-v1.toml"),
            KeySet::Desktop,
        )
        .unwrap();
        assert_eq!(values.volume, 30);
        assert_eq!(values.switched_on, [Switch::Ghosting, Switch::HighContrast]);
        assert_eq!(
            values.keymap.command(PcKey::from('u').with_ctrl()),
            Some(Command::Undo)
        );
        assert_eq!(values.keymap.command(PcKey::from('z').with_ctrl()), None);
    }

    #[test]
    fn a_conflict_or_a_misspelling_is_reported_with_its_line() {
        let cases = [
            ("\nvolum = 3", "2: there is no setting volum"),
            (
                "capture-scale = 0",
                "1: capture-scale must be a whole number from 1 to 8",
            ),
            ("capture-scale = 2.5", "1: capture-scale must be a whole"),
            (
                "capture-view = 'case'",
                "1: capture-view must be \"native\",",
            ),
            ("view = 'near'", "1: view must be \"automatic\","),
            ("window-size = [640]", "1: window-size must be a width and"),
            (
                "window-size = [640, 0]",
                "1: window-size must be a width and",
            ),
            ("volume = 101", "1: volume must be from 0 to 100"),
            (
                "version = 2\nnovelty = 1",
                "1: this release reads settings of version 1",
            ),
            (
                "version = '1'",
                "1: this release reads settings of version 1; write",
            ),
            ("[keys.atari]", "1: there is no device atari"),
            ("[keys.atari800]\nJUMP = 'j'", "2: atari800 has no key JUMP"),
            (
                "[keys.atari800]\nUP = ['w',\n'Uparrow']",
                "3: there is no PC key \"Uparrow\"",
            ),
            (
                "[keys.atari800]\nUP = 'w'\n\nfire = 'W'",
                "4: W cannot be both atari800.FIRE and atari800.UP",
            ),
            (
                "[keys.c64]\nA = 'F1'",
                "2: F1 cannot be both c64.A and window.help",
            ),
        ];
        for (text, message) in cases {
            let error = parse(text, KeySet::Desktop).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
