//! The outline as a JSON Schema. Draft 7 is the latest that TOML editors know.

use serde_json::{Map, Value, json};

use super::{Form, Key, Outline, Part, Shape, sentence};

pub(super) fn schema(outline: &Outline) -> Value {
    let forms = outline.forms.iter().map(|(name, it)| (name.replace(' ', "_"), form(it)));
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "delvekit pack",
        "type": "object",
        "properties": properties(&outline.sections),
        "additionalProperties": false,
        "definitions": Map::from_iter(forms),
    })
}

/// A table's required keys may come from another file, a parent pack or `like`, so only `check`
/// can miss them. A case is an item of a list, which is always written whole.
fn form(form: &Form) -> Value {
    let common = &form.common;
    let mut schema = json!({ "type": "object", "properties": properties(&common.keys) });
    if form.cases.is_empty() {
        schema["additionalProperties"] = common.others.is_some().into();
        return schema;
    }
    let mut cases: Vec<_> = form.cases.iter().map(|(word, part)| case(form, word, part)).collect();
    if !common.keys.iter().any(|key| key.name == form.switch && key.is_required) {
        let lacks_switch = json!({ "required": [form.switch] });
        cases.push(json!({
            "not": lacks_switch,
            "propertyNames": names(common.keys.iter()),
            "properties": properties(&common.keys),
        }));
        // With the switch, a key that would stand alone, such as `dice`, may be a parameter.
        let or_parameter = |key: &Key| {
            let stays = key.name == form.switch || key.shapes.contains(&Shape::Formula);
            let shapes = key.shapes.iter().cloned().chain((!stays).then_some(Shape::Formula));
            Key { shapes: shapes.collect(), ..*key }
        };
        if form.cases.values().any(|case| case.others.is_some()) {
            let keys: Vec<_> = common.keys.iter().map(or_parameter).collect();
            schema["properties"] = properties(&keys).into();
        }
    }
    schema["anyOf"] = cases.into();
    schema
}

fn case(form: &Form, word: &str, part: &Part) -> Value {
    let required = part.keys.iter().filter(|key| key.is_required).map(|key| key.name);
    let required: Vec<_> = [form.switch].into_iter().chain(required).collect();
    let mut schema = json!({ "properties": properties(&part.keys), "required": required });
    schema["properties"][form.switch] =
        json!({ "const": word, "description": sentence(part.summary) });
    if part.others.is_none() {
        schema["propertyNames"] = names(form.common.keys.iter().chain(&part.keys));
    }
    schema
}

fn names<'k>(keys: impl Iterator<Item = &'k Key>) -> Value {
    json!({ "pattern": format!("^({})$", keys.map(|key| key.name).collect::<Vec<_>>().join("|")) })
}

fn properties(keys: &[Key]) -> Map<String, Value> {
    let property = |key: &Key| {
        let mut schema = any_of(&key.shapes);
        // Draft 7 ignores whatever stands beside a `$ref`.
        if schema.get("$ref").is_some() {
            schema = json!({ "allOf": [schema] });
        }
        schema["description"] = sentence(key.meaning).into();
        (key.name.to_owned(), schema)
    };
    keys.iter().map(property).collect()
}

fn any_of(shapes: &[Shape]) -> Value {
    match shapes {
        [only] => shape(only),
        _ => json!({ "anyOf": shapes.iter().map(shape).collect::<Vec<_>>() }),
    }
}

fn shape(shape: &Shape) -> Value {
    match shape {
        Shape::Text | Shape::Id(_) => json!({ "type": "string" }),
        Shape::Truth => json!({ "type": "boolean" }),
        Shape::Number => json!({ "type": "number" }),
        Shape::Whole(least, most) => {
            json!({ "type": "integer", "minimum": least, "maximum": most })
        }
        Shape::Formula => json!({ "type": ["number", "string", "boolean"] }),
        Shape::Cell => {
            json!({ "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2 })
        }
        Shape::Word(words) => json!({ "enum": words }),
        // One item needs no brackets.
        Shape::List(items) => {
            json!({ "anyOf": [{ "type": "array", "items": any_of(items) }, any_of(items)] })
        }
        Shape::Entries(values) => {
            json!({ "type": "object", "additionalProperties": any_of(values) })
        }
        Shape::Table(name) => {
            json!({ "$ref": format!("#/definitions/{}", name.replace(' ', "_")) })
        }
    }
}
