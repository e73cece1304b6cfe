//! From the JSON of an answer to Godot's values. Godot's own parser makes every number a float.

use godot::prelude::*;
use serde_json::{Value, json};

/// What is not JSON, as an answer that was never given is not, becomes an error response.
pub(crate) fn from_json(answer: &str) -> Variant {
    variant_of(&serde_json::from_str(answer).unwrap_or_else(|_| {
        let error = json!({ "code": "internal", "message": "a fault in delvekit itself" });
        json!({ "response": "error", "error": error })
    }))
}

pub(crate) fn variant_of(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(truth) => truth.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(variant_of).collect::<VarArray>().to_variant(),
        Value::Object(fields) => {
            let mut dictionary = VarDictionary::new();
            for (key, value) in fields {
                dictionary.set(&key.to_variant(), &variant_of(value));
            }
            dictionary.to_variant()
        }
    }
}
