//! What a client can ask.

use delvekit_bot::BotKind;
use delvekit_engine::{Command, Key, Start, Whom};
use delvekit_text::{Language, Topic};
use serde_json::Value;

use crate::fields::Fields;
use crate::save::read_seed;
use crate::step::action_text;
use crate::{Error, ErrorCode, Save};

const KINDS: &str = "view, glossary, replay, commands, apply, preview, explain, describe, undo, hint, save, load, start, lineup, act or lang";

/// One request. In JSON it is an object whose `request` is the variant's name in lower case.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "snake_case"))]
#[non_exhaustive]
pub enum Request {
    /// All that a screen shows.
    View,
    /// What is the same all through the game.
    Glossary,
    /// The game as it was after this many steps. It changes nothing.
    Replay(usize),
    /// The legal commands.
    Commands,
    /// Carries out a command.
    Apply(Command<Key>),
    /// Runs a command on a copy, up to the first roll, draw or reveal.
    Preview(Command<Key>),
    /// Takes a stat apart.
    Explain {
        /// Whose stat it is.
        whom: Whom,
        /// The stat's id.
        stat: Key,
    },
    /// Words the rules of a skill, modifier, happening, creature, item or campaign.
    Describe {
        /// What sort of definition it is.
        kind: Topic,
        /// Its id in the pack.
        key: Key,
    },
    /// Takes the last command back.
    Undo,
    /// What a bot would do.
    Hint(BotKind),
    /// The game as a document to store.
    Save,
    /// Replaces the game with a saved one.
    Load {
        /// The game to open.
        save: Box<Save>,
        /// Open it under the session's pack rather than its own.
        keep_pack: bool,
    },
    /// Replaces the game with a new one under the same pack.
    Start {
        /// What to play.
        start: Start,
        /// The same seed gives the same game.
        seed: u64,
    },
    /// The units, in the shape that starts a host game's next battle.
    Lineup,
    /// Runs an action of the host game's, written as in a pack.
    Act(String),
    /// Sets the language of later text.
    Lang(Language),
}

impl Request {
    /// Reads a request from its JSON, less any `id`. A fault names its field.
    pub fn read(value: Value) -> Result<Self, Error> {
        let mut fields = Fields::of(value, "request", ErrorCode::InvalidRequest)?;
        let command = |fields: &mut Fields| {
            let value = fields.raw("command")?;
            fields.command("command", &value)
        };
        let request = match fields.required::<String>("request")?.as_str() {
            "view" => Self::View,
            "glossary" => Self::Glossary,
            "replay" => Self::Replay(fields.required("step")?),
            "commands" => Self::Commands,
            "apply" => Self::Apply(command(&mut fields)?),
            "preview" => Self::Preview(command(&mut fields)?),
            "explain" => {
                Self::Explain { whom: fields.required("whom")?, stat: fields.required("stat")? }
            }
            "describe" => {
                Self::Describe { kind: fields.required("kind")?, key: fields.required("key")? }
            }
            "undo" => Self::Undo,
            "hint" => Self::Hint(match fields.optional::<String>("bot")? {
                Some(bot) => fields.parse("bot", &bot)?,
                None => BotKind::default(),
            }),
            "save" => Self::Save,
            "load" => Self::Load {
                keep_pack: fields.optional("keep_pack")?.unwrap_or(false),
                save: Box::new(match fields.raw("save")? {
                    Value::String(text) => Save::from_json(text)?,
                    document => Save::read(document)?,
                }),
            },
            "start" => {
                Self::Start { start: fields.required("start")?, seed: read_seed(&mut fields)? }
            }
            "lineup" => Self::Lineup,
            "act" => Self::Act(action_text(&fields.raw("action")?)),
            "lang" => {
                let language: String = fields.required("lang")?;
                Self::Lang(fields.parse("lang", &language)?)
            }
            other => return Err(fields.fault("request", format!("`{other}` is not {KINDS}"))),
        };
        fields.finish()?;
        Ok(request)
    }
}

#[cfg(test)]
mod tests {
    use delvekit_pack::{Pack, PackSource};
    use serde_json::json;
    use strum::VariantNames;

    use super::*;
    use crate::Session;

    /// One request of each kind, with every field that it can have.
    fn examples() -> Vec<Value> {
        let pack = Pack::load(PackSource::bundled("arena").unwrap()).unwrap();
        let start = pack.rules().default_start().unwrap().clone();
        let save = Session::new(pack, start, 1, Language::En).unwrap().0.save();
        vec![
            json!({ "request": "view" }),
            json!({ "request": "glossary" }),
            json!({ "request": "replay", "step": 2 }),
            json!({ "request": "commands" }),
            json!({ "request": "apply", "command": { "do": "auto" } }),
            json!({ "request": "preview", "command": { "do": "pick", "card": 0 } }),
            json!({ "request": "explain", "whom": "party", "stat": "luck" }),
            json!({ "request": "describe", "kind": "skill", "key": "jab" }),
            json!({ "request": "undo" }),
            json!({ "request": "hint", "bot": "random" }),
            json!({ "request": "save" }),
            json!({ "request": "load", "save": save, "keep_pack": true }),
            json!({ "request": "start", "start": { "dungeon": "well" }, "seed": "7" }),
            json!({ "request": "lineup" }),
            json!({ "request": "act", "action": { "do": "heal", "amount": 1 } }),
            json!({ "request": "lang", "lang": "ja" }),
        ]
    }

    fn keys(object: &Value) -> Vec<&String> {
        let mut keys: Vec<_> = object.as_object().unwrap().keys().collect();
        keys.sort();
        keys
    }

    #[test]
    fn the_schema_has_each_kind_of_request_with_the_fields_that_are_read() {
        let schema: Value = serde_json::from_str(crate::SCHEMA).unwrap();
        let shapes = schema["$defs"]["Request"]["oneOf"].as_array().unwrap();
        let kinds: Vec<_> = shapes.iter().map(|it| &it["properties"]["request"]["const"]).collect();
        assert_eq!(json!(kinds), json!(Request::VARIANTS));
        let examples = examples();
        assert_eq!(kinds, examples.iter().map(|it| &it["request"]).collect::<Vec<_>>());
        for (shape, example) in shapes.iter().zip(examples) {
            assert_eq!(keys(&shape["properties"]), keys(&example));
            Request::read(example.clone()).unwrap();
            for field in keys(&example) {
                let mut lacking = example.clone();
                lacking.as_object_mut().unwrap().remove(field);
                let is_required = shape["required"].as_array().unwrap().contains(&json!(field));
                assert_eq!(Request::read(lacking).is_err(), is_required, "{field} in {shape}");
            }
        }
    }
}
