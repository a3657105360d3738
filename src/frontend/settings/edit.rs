//! Changes one value in a TOML document, and keeps the user's comments and spelling.

use toml_edit::{Array, Decor, Item, RawString, Table, TableLike, Value};

use super::values::normal_spelling;

/// Sets the value under a chain of keys, making tables on the way. `None` removes a list, or only
/// empties it if comments would go with it.
pub fn put(table: &mut dyn TableLike, keys: &[&str], value: Option<Value>) {
    let Some((&key, deeper_keys)) = keys.split_first() else {
        return;
    };
    let key = users_spelling(table, key);

    if !deeper_keys.is_empty() {
        // An implicit table gets no header of its own while it holds only other tables.
        let mut new_table = Table::new();
        new_table.set_implicit(true);
        if let Some(inner) = table
            .entry(&key)
            .or_insert(new_table.into())
            .as_table_like_mut()
        {
            put(inner, deeper_keys, value);
        }
        return;
    }

    let old = table.get(&key).and_then(Item::as_value);
    // A value's "decor" is the white space and the comment around it.
    let old_decor = old.map(|old| old.decor().clone()).unwrap_or_default();
    let old_list = old.and_then(Value::as_array);
    let inner_comments = old_list.map(comments_inside).unwrap_or_default();
    let has_comments = !inner_comments.is_empty()
        || has_comment(&old_decor)
        || table
            .key(&key)
            .is_some_and(|key| has_comment(key.leaf_decor()));

    let mut value = match value {
        Some(value) => value,
        None if has_comments => Array::new().into(),
        None => {
            table.remove(&key);
            return;
        }
    };
    *value.decor_mut() = old_decor;
    if let Some(list) = value.as_array_mut() {
        list.set_trailing(inner_comments);
    }
    *table.entry(&key).or_insert(Item::None) = value.into();
}

fn has_comment(decor: &Decor) -> bool {
    comments_around(decor).next().is_some()
}

/// Each is whole, with the white space before it and its line end.
fn comments_around(decor: &Decor) -> impl Iterator<Item = &str> {
    let sides = [decor.prefix(), decor.suffix()];
    sides.into_iter().flatten().filter_map(as_comment)
}

/// The comments between the brackets of a list that takes several lines.
fn comments_inside(list: &Array) -> String {
    let around_items = list.iter().flat_map(|item| comments_around(item.decor()));
    around_items.chain(as_comment(list.trailing())).collect()
}

fn as_comment(text: &RawString) -> Option<&str> {
    text.as_str().filter(|text| text.contains('#'))
}

fn users_spelling(table: &dyn TableLike, key: &str) -> String {
    let mut written = table.iter().map(|(written, _)| written);
    let found = written.find(|written| normal_spelling(written) == normal_spelling(key));
    found.unwrap_or(key).to_owned()
}

#[cfg(test)]
mod tests {
    use toml_edit::DocumentMut;

    use super::*;

    #[test]
    fn a_change_keeps_the_users_comments_and_spelling() {
        let mut document: DocumentMut = "# Mine\nScan_Lines = true # really\n".parse().unwrap();
        put(document.as_table_mut(), &["scan-lines"], Some(false.into()));
        put(
            document.as_table_mut(),
            &["keys", "c64", "+"],
            Some("p".into()),
        );
        assert_eq!(
            document.to_string(),
            "# Mine\nScan_Lines = false # really\n\n[keys.c64]\n\"+\" = \"p\"\n"
        );
    }

    fn after_putting(text: &str, value: Option<Value>) -> String {
        let mut document: DocumentMut = text.parse().unwrap();
        put(document.as_table_mut(), &["a"], value);
        document.to_string()
    }

    #[test]
    fn a_list_is_removed_unless_it_has_comments() {
        assert_eq!(after_putting("a = ['x']\n", None), "");
        assert_eq!(
            after_putting("# Mine\na = ['x']\n", None),
            "# Mine\na = []\n"
        );
        assert_eq!(after_putting("a = 'x' # why\n", None), "a = [] # why\n");
    }

    #[test]
    fn a_new_list_keeps_the_comments_inside_the_old_one() {
        let old = "a = [\n'x', # one\n'y', # two\n]\n";
        let new = after_putting(old, Some(Value::from_iter(["z"])));
        assert_eq!(new, "a = [\"z\" # one\n # two\n]\n");
    }
}
