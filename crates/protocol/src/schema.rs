//! Deriving the protocol's JSON Schema from its types.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, RemoveRefSiblings, Transform};
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};

use crate::endpoint::message::{HostRequest, HostResponse};
use crate::{Error, Request, Response};

type Definitions = Map<String, Value>;

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum ObjectOrText<T> {
    Object(T),
    Text(String),
}

/// Digits, below 2^64. It is a string because JavaScript and Godot round large numbers.
#[derive(JsonSchema)]
#[schemars(extend("pattern" = "^[0-9]+$"))]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) struct Seed(String);

/// Every chance is a fraction in lowest terms, written `a/b`.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) struct DiceOdds {
    /// By value.
    outcomes: BTreeMap<String, String>,
    /// Of `success`, `failure`, `critical` and `fumble`.
    flags: BTreeMap<String, String>,
    /// By the words of each verdict.
    verdicts: BTreeMap<String, String>,
    mean: Option<String>,
    /// What is left out of a roll that has no bound.
    cut_off: String,
}

/// The answer to a request that failed.
#[derive(JsonSchema)]
#[schemars(tag = "response", rename_all = "snake_case")]
#[expect(dead_code, reason = "only its schema is used")]
enum Failed {
    Error { error: Error },
}

/// Derives afresh what [`SCHEMA`](crate::SCHEMA) holds.
pub fn derive_schema() -> Value {
    let settings = SchemaSettings::draft2020_12().with_transform(RemoveRefSiblings::default());
    let mut sent =
        definitions::<(Response, HostResponse, Failed)>(settings.clone().for_serialize());
    let taken = inputs(definitions::<(Request, HostRequest)>(settings.for_deserialize()), &sent);
    for definition in sent.values_mut() {
        if let Ok(schema) = <&mut Schema>::try_from(definition) {
            RecursiveTransform(drop_null).transform(schema);
        }
    }
    sent.extend(taken);
    sent.sort_keys();
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Message",
        "description": "One request or response of delvekit's game protocol. \
            A request may also have an `id` of any type, which its response repeats.",
        "oneOf": (["Request", "HostRequest", "Response", "HostResponse", "Failed"].map(|name| json!({ "$ref": pointer(name) }))),
        "$defs": sent,
    })
}

fn definitions<T: JsonSchema>(settings: SchemaSettings) -> Definitions {
    let mut generator = settings.into_generator();
    generator.subschema_for::<T>();
    generator.take_definitions(true)
}

/// What requests add to the definitions of responses. A type that may leave more out when it is
/// taken than when it is sent is there a second time, as `LineupInput` is for `Lineup`.
fn inputs(mut taken: Definitions, sent: &Definitions) -> Definitions {
    let differs = |(name, it): (&String, &Value)| (sent.get(name)? != it).then(|| name.clone());
    // Renaming one type changes those that hold it, which are renamed in turn.
    while let Some(name) = taken.iter().find_map(differs) {
        let renamed = format!("{name}Input");
        let definition = taken.shift_remove(&name);
        taken.extend(definition.map(|it| (renamed.clone(), it)));
        taken.values_mut().for_each(|it| repoint(it, &pointer(&name), &pointer(&renamed)));
    }
    taken.retain(|name, _| !sent.contains_key(name));
    taken
}

fn pointer(name: &str) -> String {
    format!("#/$defs/{name}")
}

fn repoint(schema: &mut Value, from: &str, to: &str) {
    match schema {
        Value::String(text) if text == from => to.clone_into(text),
        Value::Array(items) => items.iter_mut().for_each(|it| repoint(it, from, to)),
        Value::Object(fields) => fields.values_mut().for_each(|it| repoint(it, from, to)),
        _ => {}
    }
}

/// A field that a response may leave out is left out in place of `null`, so it is never that.
fn drop_null(schema: &mut Schema) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(Value::Object(fields)) = schema.get_mut("properties") else { return };
    for (_, field) in fields.iter_mut().filter(|(name, _)| !required.contains(&json!(name))) {
        if let Some(Value::Array(types)) = field.get_mut("type") {
            types.retain(|it| it != "null");
        }
        if let Some(Value::Array(choices)) = field.get_mut("anyOf") {
            choices.retain(|it| it["type"] != "null");
        }
    }
}
