//! Reads our types from JSON that is known to be well formed.
//!
//! serde_json would do the same, but it compiles a copy of its parser for objects and arrays into
//! each type that it reads, and the saves have nearly two hundred. Here, finding the next item is
//! one function for all of them. serde_json still reads every number and string, and words the
//! errors.

use std::fmt;

use serde::Deserialize;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error as _, Expected, MapAccess, SeqAccess,
    Unexpected, VariantAccess, Visitor,
};
use serde_json::value::RawValue;
use serde_json::{Error, Result};

/// One value, with no white space around it.
#[derive(Clone, Copy)]
pub struct JsonPart<'a>(&'a str);

impl<'a> JsonPart<'a> {
    pub fn new(value: &'a RawValue) -> Self {
        Self(value.get())
    }

    fn parser(self) -> serde_json::Deserializer<serde_json::de::StrRead<'a>> {
        serde_json::Deserializer::from_str(self.0)
    }

    /// What is inside the array or the object that starts with this bracket.
    fn items(self, bracket: char, expected: &dyn Expected) -> Result<Items<'a>> {
        match self.0.strip_prefix(bracket) {
            Some(rest) => Ok(Items { rest }),
            None => self.parser().deserialize_any(WrongType(expected)),
        }
    }

    /// An enum is written as its variant's name, or as an object with that name for its one key.
    fn variant(self) -> Result<Variant<'a>> {
        if self.0.starts_with('"') {
            return Ok(Variant {
                name: self,
                content: None,
            });
        }
        let rest = self.0.strip_prefix('{').unwrap_or_default();
        let mut items = Items { rest };
        match (items.next(), items.next(), items.next()) {
            (Some(name), content, None) => Ok(Variant { name, content }),
            _ => Err(Error::custom("expected value")),
        }
    }
}

macro_rules! leave_to_serde_json {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
            self.parser().$method(visitor)
        }
    )*};
}

impl<'a> Deserializer<'a> for JsonPart<'a> {
    type Error = Error;

    leave_to_serde_json! {
        deserialize_any deserialize_ignored_any deserialize_unit deserialize_bool deserialize_map
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
        deserialize_f32 deserialize_f64 deserialize_char deserialize_str deserialize_string
        deserialize_bytes deserialize_byte_buf
    }

    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(&String::deserialize(self)?)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            "null" => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let mut items = self.items('[', &visitor)?;
        let value = visitor.visit_seq(&mut items)?;
        items.end()?;
        Ok(value)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let items = self.items('{', &visitor)?;
        visitor.visit_map(items)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_unit_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_unit(visitor)
    }

    #[inline(always)]
    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        // With a name that no type can have, a `RawValue` asks serde_json for its text.
        match name.as_bytes() {
            [b'$', ..] => self.parser().deserialize_newtype_struct(name, visitor),
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.variant()?)
    }
}

/// Takes nothing, so that the error says what was found and what was expected.
struct WrongType<'e>(&'e dyn Expected);

impl<'a> Visitor<'a> for WrongType<'_> {
    type Value = Items<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The elements of an array, or the keys and values of an object in turn.
struct Items<'a> {
    rest: &'a str,
}

impl<'a> Items<'a> {
    /// The value of the key that has just been read.
    #[inline(never)]
    fn value(&mut self) -> JsonPart<'a> {
        self.next().unwrap_or(JsonPart(""))
    }

    fn end(mut self) -> Result<()> {
        match self.next() {
            Some(_) => Err(Error::custom("trailing characters")),
            None => Ok(()),
        }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = JsonPart<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<JsonPart<'a>> {
        let start = self.rest.trim_start().trim_start_matches([',', ':']);
        let mut values = serde_json::Deserializer::from_str(start).into_iter();
        // The text is well formed, so only the closing bracket is no value.
        let value = values.next()?.ok()?;
        self.rest = &start[values.byte_offset()..];
        Some(JsonPart::new(value))
    }
}

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next().map(|item| seed.deserialize(item)).transpose()
    }
}

impl<'a> MapAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.value())
    }
}

struct Variant<'a> {
    name: JsonPart<'a>,
    content: Option<JsonPart<'a>>,
}

impl<'a> Variant<'a> {
    fn content(self, kind: &str) -> Result<JsonPart<'a>> {
        let refusal = || Error::invalid_type(Unexpected::UnitVariant, &kind);
        self.content.ok_or_else(refusal)
    }
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(self.name)?, self))
    }
}

impl<'a> VariantAccess<'a> for Variant<'a> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        self.content.map_or(Ok(()), <()>::deserialize)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.content("newtype variant")?)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.content("tuple variant")?.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let content = self.content("struct variant")?;
        content.deserialize_struct("", fields, visitor)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        byte: u8,
        pair: Option<(i32, String)>,
        #[serde(default)]
        kinds: Vec<Kind>,
        #[serde(default)]
        lines: BTreeMap<u16, bool>,
    }

    #[derive(Debug, Deserialize, PartialEq)]
    enum Kind {
        Plain,
        One(f32),
        Two(u8, u8),
        Named { inner: Box<Sample> },
    }

    fn without_position(result: Result<Sample>) -> std::result::Result<Sample, String> {
        result.map_err(|error| error.to_string().split(" at line").next().unwrap().into())
    }

    #[test]
    fn values_and_errors_are_those_of_serde_json() {
        let fields = [
            r#""pair" : [ -1 , "a,:]\"}" ] , "lines": {"10": true}"#,
            r#""p\u0061ir": null, "kinds": [ ]"#,
            r#""kinds": ["Plain", {"Plain": null}, {"One": 1e2}, {"Two": [1, 2]}]"#,
            r#""kinds": [{"Named": {"inner": {"byte": 2}}}]"#,
            r#""byte": 2"#,
            r#""other": 2"#,
            r#""pair": [1]"#,
            r#""pair": [1, "a", 3]"#,
            r#""pair": {}"#,
            r#""lines": {"x": true}"#,
            r#""kinds": "Plain""#,
            r#""kinds": [7]"#,
            r#""kinds": ["Other"]"#,
            r#""kinds": ["One"]"#,
            r#""kinds": ["Two"]"#,
            r#""kinds": ["Named"]"#,
            r#""kinds": [{"Plain": 1}]"#,
            r#""kinds": [{"One": 1, "Plain": null}]"#,
            r#""kinds": [{"Named": {"inner": null}}]"#,
            r#""kinds": [{"Named": {"inner": {}}}]"#,
            r#""kinds": [{"Named": {"inner": {"byte": 256}}}]"#,
        ];
        for field in fields {
            let text = format!("{{\n\"byte\": 1, {field} }}");
            let part = JsonPart::new(serde_json::from_str(&text).unwrap());
            assert_eq!(
                without_position(Sample::deserialize(part)),
                without_position(serde_json::from_str(&text)),
                "{text}"
            );
        }
    }
}
