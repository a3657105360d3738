//! Reads the `[keys]` tables of the settings file.

use std::cmp::Reverse;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::error::SettingsError;
use crate::common::text::{excerpt, listed, plain};
use crate::common::{OrderByKey, PcKey};
use crate::frontend::key_set::KeySet;
use crate::frontend::keymap::{KeyTarget, Keymap, WINDOW_TABLE};
use crate::games::CATALOGUE;

/// One PC key in the file.
struct WrittenKey {
    target: KeyTarget,
    pc: PcKey,
    span: Range<usize>,
}

pub fn read_keys(tables: &Spanned<DeValue>, key_set: KeySet) -> Result<Keymap, SettingsError> {
    let mut keymap = Keymap::new(key_set);
    let mut written = Vec::new();
    for (table_name, table) in as_table(tables)? {
        let targets = targets_of(table_name, key_set)?;
        for (name, value) in as_table(table)? {
            let target = find_target(&targets, table_name, name)?;
            let keys = read_key_list(target, value)?;
            keymap.add(target, keys.iter().map(|key| key.pc).collect());
            written.extend(keys);
        }
    }

    // Of two lines that conflict, the later one is named.
    written.order_by_key(|key| Reverse(key.span.start));
    for key in written {
        keymap
            .check_free(key.target, key.pc)
            .map_err(|conflict| SettingsError::at(key.span, conflict))?;
    }
    Ok(keymap)
}

fn as_table<'a, 'text>(
    value: &'a Spanned<DeValue<'text>>,
) -> Result<&'a DeTable<'text>, SettingsError> {
    let table = value.get_ref().as_table();
    table.ok_or_else(|| {
        SettingsError::at(value.span(), "keys belong in a table such as [keys.window]")
    })
}

/// What the table of this name can give keys to.
fn targets_of(
    table_name: &Spanned<DeString>,
    key_set: KeySet,
) -> Result<Vec<KeyTarget>, SettingsError> {
    if table_name.get_ref().eq_ignore_ascii_case(WINDOW_TABLE) {
        return Ok(KeyTarget::all_commands(key_set));
    }
    match CATALOGUE.device(table_name.get_ref()) {
        Ok(device) => Ok(KeyTarget::all_keys(device)),
        Err(error) => {
            let message = format!("{error}; the window's own keys belong in [keys.window]");
            Err(SettingsError::at(table_name.span(), message))
        }
    }
}

fn find_target(
    targets: &[KeyTarget],
    table_name: &Spanned<DeString>,
    name: &Spanned<DeString>,
) -> Result<KeyTarget, SettingsError> {
    let found = targets
        .iter()
        .find(|target| target.name().eq_ignore_ascii_case(name.get_ref()));
    found.copied().ok_or_else(|| {
        let known = listed(targets.iter().map(|target| target.name()));
        let typed = excerpt(name.get_ref());
        SettingsError::at(
            name.span(),
            format!(
                "{} has no key {typed}; it has {known}",
                table_name.get_ref()
            ),
        )
    })
}

/// Reads one key's name, or an array of them.
fn read_key_list(
    target: KeyTarget,
    value: &Spanned<DeValue>,
) -> Result<Vec<WrittenKey>, SettingsError> {
    match value.get_ref().as_array() {
        Some(names) => names.iter().map(|name| read_key(target, name)).collect(),
        None => Ok(vec![read_key(target, value)?]),
    }
}

fn read_key(target: KeyTarget, name: &Spanned<DeValue>) -> Result<WrittenKey, SettingsError> {
    let Some(text) = name.get_ref().as_str() else {
        return Err(SettingsError::at(
            name.span(),
            "write a key's name in quotes",
        ));
    };
    // A name that was copied from a web page may have an invisible character in it.
    let pc = text
        .parse()
        .or_else(|_| plain(text).parse())
        .map_err(|error| SettingsError::at(name.span(), error))?;
    Ok(WrittenKey {
        target,
        pc,
        span: name.span(),
    })
}
