//! Reading JSON into a type, so that a fault has its path and is in the protocol's words.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde_json::Value;

use crate::misread::Misread;

/// Reads `value` as a `T`.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Misread> {
    T::deserialize(Reader(value))
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

type Read<T> = Result<T, Misread>;

impl Reader<'_> {
    fn wrong(self, expected: &dyn Expected) -> Misread {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(truth) => Unexpected::Bool(*truth),
            Value::Number(_) => Unexpected::Signed(0),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }

    fn number<'de, V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match (self.0.as_u64(), self.0.as_i64(), self.0.as_f64()) {
            (Some(whole), ..) => visitor.visit_u64(whole),
            (_, Some(negative), _) => visitor.visit_i64(negative),
            (.., Some(float)) => visitor.visit_f64(float),
            _ => Err(self.wrong(&visitor)),
        }
    }

    fn text<'de, V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text),
            _ => Err(self.wrong(&visitor)),
        }
    }

    fn list<'de, V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            _ => Err(self.wrong(&visitor)),
        }
    }

    fn tuple<'de, V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Array(items) if items.len() == length => self.list(visitor),
            _ => Err(Misread::said(format!("expected a list of {length} values"))),
        }
    }

    fn object<'de, V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Object(fields) => visitor.visit_map(Entries(fields.iter(), None)),
            _ => Err(self.wrong(&visitor)),
        }
    }
}

/// Each type links only the way of reading that it asks for, which keeps the wasm module small.
macro_rules! read_as {
    ($($way:ident: $($method:ident)*;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            self.$way(visitor)
        }
    )*)*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Misread;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Number(_) => self.number(visitor),
            Value::String(_) => self.text(visitor),
            Value::Array(_) => self.list(visitor),
            Value::Object(_) => self.object(visitor),
        }
    }

    read_as! {
        number: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i8
            deserialize_i16 deserialize_i32 deserialize_i64 deserialize_f32 deserialize_f64;
        text: deserialize_char deserialize_str deserialize_string deserialize_identifier;
        list: deserialize_seq;
        object: deserialize_map;
    }

    serde::forward_to_deserialize_any!(bool bytes byte_buf unit unit_struct ignored_any);

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.tuple(length, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.object(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let (tag, inner) = match self.0 {
            Value::String(tag) => (tag, None),
            Value::Object(fields) if let [(tag, inner)] = Vec::from_iter(fields)[..] => {
                (tag, Some(inner))
            }
            _ => return Err(Misread::of_form(name, variants)),
        };
        visitor.visit_enum(Variant { name, variants, tag, inner })
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Misread;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Reader(item)).map(Some).map_err(|it| it.in_item(index))
    }
}

/// The fields to come, and the one whose key has been read.
struct Entries<'a>(serde_json::map::Iter<'a>, Option<(&'a String, &'a Value)>);

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Misread;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.1 = self.0.next();
        let Some((key, _)) = self.1 else { return Ok(None) };
        seed.deserialize(StrDeserializer::<Misread>::new(key))
            .map(Some)
            .map_err(|it| it.in_field(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        let (key, value) = self.1.ok_or_else(|| Misread::said("a value has no key"))?;
        seed.deserialize(Reader(value)).map_err(|it| it.in_field(key))
    }
}

struct Variant<'a> {
    name: &'static str,
    variants: &'static [&'static str],
    tag: &'a str,
    inner: Option<&'a Value>,
}

impl Variant<'_> {
    fn within<T>(&self, read: impl FnOnce(Reader) -> Read<T>) -> Read<T> {
        let inner = self.inner.ok_or_else(|| Misread::of_form(self.name, self.variants))?;
        read(Reader(inner)).map_err(|it| it.in_field(self.tag))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Misread;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, Self)> {
        Ok((seed.deserialize(StrDeserializer::<Misread>::new(self.tag))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Misread;

    fn unit_variant(self) -> Read<()> {
        let is_bare = self.inner.is_none_or(Value::is_null);
        if is_bare { Ok(()) } else { Err(Misread::of_form(self.name, self.variants)) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        self.within(|reader| seed.deserialize(reader))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.within(|reader| reader.tuple(length, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        self.within(|reader| reader.object(visitor))
    }
}
