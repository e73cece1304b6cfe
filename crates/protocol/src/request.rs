//! What a client can ask.

use delvekit_bot::BotKind;
use delvekit_engine::{Command, Key, Whom};
use delvekit_text::{Language, Topic};
use serde_json::Value;

use crate::fields::Fields;
use crate::{Error, ErrorCode, Save};

const KINDS: &str =
    "view, commands, apply, preview, explain, describe, undo, hint, save, load or lang";

/// One request. In JSON it is an object whose `request` is the variant's name in lower case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Request {
    /// All that a screen shows.
    View,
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
    /// Words the rules of a skill, modifier, happening, creature or campaign.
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
    /// Sets the language of later text.
    Lang(Language),
}

impl Request {
    pub(crate) fn read(value: Value) -> Result<Self, Error> {
        let mut fields = Fields::of(value, "request", ErrorCode::InvalidRequest)?;
        let command = |fields: &mut Fields| {
            let value = fields.raw("command")?;
            fields.command("command", &value)
        };
        let request = match fields.required::<String>("request")?.as_str() {
            "view" => Self::View,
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
                None => BotKind::Rules,
            }),
            "save" => Self::Save,
            "load" => Self::Load {
                keep_pack: fields.optional("keep_pack")?.unwrap_or(false),
                save: Box::new(match fields.raw("save")? {
                    Value::String(text) => Save::from_json(text)?,
                    document => Save::read(document)?,
                }),
            },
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
