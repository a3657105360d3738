//! A save's checksum: the CRC-32 of its JSON with sorted keys and no white space, so that a
//! formatter does not break it.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::common::InvalidSave;
use crate::engine::document::Document;

/// Fails if the JSON is nested too deep, or has a number or a character that is out of range.
pub fn checksum(play: &Document) -> Result<u32, InvalidSave> {
    let SortedJson(text) = play.clone().read()?;
    Ok(crc32fast::hash(text.as_bytes()))
}

/// Any JSON, rewritten as it is parsed. That takes far less memory than sorting a tree of it.
struct SortedJson(String);

impl SortedJson {
    fn scalar(value: impl Into<Value>) -> Self {
        Self(value.into().to_string())
    }
}

impl<'de> Deserialize<'de> for SortedJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Sorter)
    }
}

struct Sorter;

impl<'de> Visitor<'de> for Sorter {
    type Value = SortedJson;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<SortedJson, E> {
        Ok(SortedJson::scalar(Value::Null))
    }

    fn visit_bool<E>(self, value: bool) -> Result<SortedJson, E> {
        Ok(SortedJson::scalar(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<SortedJson, E> {
        Ok(SortedJson::scalar(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<SortedJson, E> {
        Ok(SortedJson::scalar(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<SortedJson, E> {
        Ok(SortedJson::scalar(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<SortedJson, E> {
        Ok(SortedJson::scalar(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<SortedJson, A::Error> {
        let mut text = String::from("[");
        let mut separator = "";
        while let Some(SortedJson(item)) = array.next_element()? {
            text += separator;
            text += &item;
            separator = ",";
        }
        text.push(']');
        Ok(SortedJson(text))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<SortedJson, A::Error> {
        let mut fields: Vec<(String, String)> = Vec::new();
        while let Some((key, SortedJson(value))) = object.next_entry()? {
            fields.push((key, value));
        }
        fields.sort_unstable();

        let mut text = String::from("{");
        let mut separator = "";
        for (key, value) in fields {
            text += separator;
            text += &SortedJson::scalar(key).0;
            text.push(':');
            text += &value;
            separator = ",";
        }
        text.push('}');
        Ok(SortedJson(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_white_space_and_escapes_make_no_difference() {
        let formatted = r#"{ "b": [1, -2, 0.50, [], {}], "a": {"é": null, "\u007a": "\u000a"} }"#;
        let plain = r#"{"a":{"z":"\n","é":null},"b":[1,-2,0.5,[],{}]}"#;
        let play = serde_json::from_str(formatted).unwrap();
        assert_eq!(checksum(&play), Ok(crc32fast::hash(plain.as_bytes())));
    }
}
