//! From Godot's values to the JSON of a request.
//!
//! Godot's own writer passes a vector or an object off as a string and `NAN` as null, and writes
//! some characters in ways that are not JSON.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::prelude::*;
use serde_json::{Number, Value, json};

/// More than any request needs. It stops the walk of a dictionary that holds itself.
const MOST_DEPTH: usize = 64;

/// The request as JSON, or else the error response that refuses it.
pub(crate) fn to_json(request: &Variant) -> Result<String, String> {
    value_of(request, "", 0).map(|it| it.to_string())
}

fn value_of(value: &Variant, path: &str, depth: usize) -> Result<Value, String> {
    if depth > MOST_DEPTH {
        return Err(refusal(path, "it is nested too deeply, or holds itself"));
    }
    let number = |float: f64| {
        Number::from_f64(float).ok_or_else(|| refusal(path, "a number must be finite"))
    };
    Ok(match value.get_type() {
        _ if value.is_nil() => Value::Null,
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => number(value.to())?.into(),
        VariantType::STRING | VariantType::STRING_NAME | VariantType::NODE_PATH => {
            value.stringify().to_string().into()
        }
        VariantType::VECTOR2I => json!(value.to::<Vector2i>().to_array()),
        VariantType::VECTOR2 => {
            let Vector2 { x, y } = value.to();
            json!([number(x.into())?, number(y.into())?])
        }
        VariantType::DICTIONARY => {
            let field = |(key, inner): (Variant, Variant)| {
                let key = key.stringify().to_string();
                value_of(&inner, &format!("{path}.{key}"), depth + 1).map(|it| (key, it))
            };
            let fields = value.to::<AnyDictionary>();
            Value::Object(fields.iter_shared().map(field).collect::<Result<_, _>>()?)
        }
        other => {
            // This takes packed arrays too.
            let items = value.try_to_relaxed::<AnyArray>().map_err(|_| {
                refusal(path, &format!("no {} can be sent", other.godot_type_name()))
            })?;
            let item = |(index, it)| value_of(&it, &format!("{path}[{index}]"), depth + 1);
            Value::Array(items.iter_shared().enumerate().map(item).collect::<Result<_, _>>()?)
        }
    })
}

fn refusal(path: &str, problem: &str) -> String {
    let field = path.trim_start_matches('.');
    let message = format!("`{field}` in the request: {problem}");
    let error = json!({ "code": "invalid_request", "message": message, "field": field });
    json!({ "response": "error", "error": error }).to_string()
}
