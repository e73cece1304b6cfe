//! What a save records of how its game went.

use delvekit_engine::{Command, Fixed, Key};
use serde::Serialize;
use serde_json::Value;

use crate::reading::read;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Step {
    /// A host game's action, as TOML.
    Act { action: String },
    #[serde(untagged)]
    Command(Command<Key>),
}

/// An action as packs write it. Text is taken to be that already.
pub(crate) fn action_text(action: &Value) -> String {
    action.as_str().map_or_else(|| inline_toml(action), str::to_owned)
}

/// JSON's numbers, truths and escapes are also TOML's, so tables need rewriting and little else.
fn inline_toml(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            let given = fields.iter().filter(|(_, value)| !value.is_null());
            let pairs: Vec<_> = given
                .map(|(key, value)| format!("{} = {}", Value::from(&**key), inline_toml(value)))
                .collect();
            format!("{{ {} }}", pairs.join(", "))
        }
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline_toml).collect::<Vec<_>>().join(", "))
        }
        // A host's arithmetic leaves more decimals than a pack may write.
        Value::Number(number) if number.is_f64() => {
            read::<Fixed>(value).map_or_else(|_| number.to_string(), |it| it.to_string())
        }
        plain => plain.to_string(),
    }
}
