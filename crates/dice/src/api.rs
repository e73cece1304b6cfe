//! The JSON bodies of version 2 of the BCDice API, with their keys in its order.
//!
//! ```
//! use delvekit_dice::{Language, Scripted, api};
//!
//! let body = api::roll("DiceBot", "1D6", &mut Scripted::new([3]), Language::Ja);
//! let json = serde_json::to_value(&body)?;
//! assert_eq!(json["text"], "(1D6) ＞ 3");
//!
//! let body = api::roll("DiceBot", "hello", &mut Scripted::new([]), Language::Ja);
//! assert_eq!(serde_json::to_string(&body)?, r#"{"ok":false,"reason":"unsupported command"}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```

use std::fmt::Display;

use serde::Serialize;

use crate::notation::pattern;
use crate::{
    BCDICE_VERSION, Die, DieKind, Flags, Language, Refusal, Roll, Source, System, Systems,
    TableRoll,
};

const API_VERSION: &str = "3.0.0";

/// What was asked for, or why not. Either prints as its own body.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Answer<T> {
    /// The API sends it with status 200.
    Given(T),
    /// The API sends it with status 400.
    Refused(Refused),
}

impl<T> From<Result<T, Refused>> for Answer<T> {
    fn from(result: Result<T, Refused>) -> Self {
        result.map_or_else(Self::Refused, Self::Given)
    }
}

/// Rolls `command` in the system whose id is `system`.
pub fn roll(
    system: &str,
    command: &str,
    source: &mut dyn Source,
    language: Language,
) -> Answer<Rolled> {
    roll_among(&Systems::default(), system, command, source, language)
}

/// As [`roll`], where the system is one of `systems`.
pub fn roll_among(
    systems: &Systems,
    system: &str,
    command: &str,
    source: &mut dyn Source,
    language: Language,
) -> Answer<Rolled> {
    let rolled = find(systems, system).and_then(|system| {
        let language = system.language(language);
        let refused = |refusal| Refused::of(&refusal, language);
        let command = system.parse(command).map_err(refused)?;
        let command = command.ok_or_else(Refused::unsupported_command)?;
        Ok(Rolled::new(&command.roll(source).map_err(refused)?, language))
    });
    rolled.into()
}

/// Describes the system whose id is `system`.
pub fn game_system(system: &str, language: Language) -> Answer<SystemDetails> {
    find(&Systems::default(), system).map(|system| SystemDetails::new(system, language)).into()
}

fn find(systems: &Systems, id: &str) -> Result<System, Refused> {
    systems.find(id).ok_or_else(Refused::unsupported_system)
}

/// `{"ok":false,"reason":…}`
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Refused {
    #[cfg_attr(feature = "schema", schemars(extend("const" = false)))]
    ok: bool,
    reason: String,
}

impl Refused {
    /// A refusal for any other `reason`.
    pub fn new(reason: impl Into<String>) -> Self {
        Self { ok: false, reason: reason.into() }
    }

    /// No system has that id. Clients match the reason, so it is never translated.
    pub fn unsupported_system() -> Self {
        Self::new("unsupported game system")
    }

    /// The text is not a command. Clients match the reason, so it is never translated.
    pub fn unsupported_command() -> Self {
        Self::new("unsupported command")
    }

    /// A command that cannot be rolled, with the cause as its reason.
    pub fn of(refusal: &Refusal, language: Language) -> Self {
        Self::new(refusal.message(language))
    }

    /// Why it was refused.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

/// A command's result: `ok`, `text`, the five flags and `rands`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rolled {
    #[cfg_attr(feature = "schema", schemars(extend("const" = true)))]
    ok: bool,
    text: String,
    secret: bool,
    success: bool,
    failure: bool,
    critical: bool,
    fumble: bool,
    rands: Vec<Rand>,
}

impl Rolled {
    /// The body for `roll`. A secret roll has its text too; hiding it is the client's job.
    pub fn new(roll: &Roll, language: Language) -> Self {
        let Flags { secret, success, failure, critical, fumble, .. } = roll.flags();
        let (text, rands) = (roll.text(language), rands(roll.dice()));
        Self { ok: true, text, secret, success, failure, critical, fumble, rands }
    }
}

/// A roll on a user's own table: `ok`, `text` and `rands`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableRolled {
    #[cfg_attr(feature = "schema", schemars(extend("const" = true)))]
    ok: bool,
    text: String,
    rands: Vec<Rand>,
}

impl TableRolled {
    /// The body for `roll`.
    pub fn new(roll: &TableRoll<impl Display>, language: Language) -> Self {
        Self { ok: true, text: roll.text(language), rands: rands(roll.dice()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Rand {
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["normal", "tens_d10", "d9"])))]
    kind: &'static str,
    sides: u32,
    value: u32,
}

fn rands(dice: &[Die]) -> Vec<Rand> {
    let rand = |&Die { kind, sides, value, .. }| {
        let kind = match kind {
            DieKind::Tens => "tens_d10",
            DieKind::D9 => "d9",
            _ => "normal",
        };
        Rand { kind, sides, value }
    };
    dice.iter().map(rand).collect()
}

/// Every system's `id`, `name` and `sort_key`, under `game_system`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SystemList {
    game_system: Vec<Listed>,
}

impl SystemList {
    /// The bundled systems in the order of their sort keys, named in `language`.
    pub fn new(language: Language) -> Self {
        Self::of(&Systems::default(), language)
    }

    /// The same for `systems`.
    pub fn of(systems: &Systems, language: Language) -> Self {
        let systems = systems.all().into_iter();
        Self { game_system: systems.map(|system| Listed::new(system, language)).collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "System"))]
struct Listed {
    id: String,
    name: &'static str,
    sort_key: &'static str,
}

impl Listed {
    fn new(system: System, language: Language) -> Self {
        Self {
            id: system.full_id(),
            name: system.name().get(language),
            sort_key: system.sort_key(),
        }
    }
}

/// One system, with its `command_pattern` and `help_message`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SystemDetails {
    #[cfg_attr(feature = "schema", schemars(extend("const" = true)))]
    ok: bool,
    #[serde(flatten)]
    listed: Listed,
    command_pattern: String,
    help_message: String,
    /// The patterns of the commands that are not common ones.
    #[serde(skip)]
    starts: Vec<String>,
}

impl SystemDetails {
    /// The body for `system`.
    pub fn new(system: System, language: Language) -> Self {
        let language = system.language(language);
        let starts: Vec<_> = system.prefixes().iter().map(ToString::to_string).collect();
        Self {
            ok: true,
            listed: Listed::new(system, language),
            command_pattern: pattern::command_pattern(&starts),
            help_message: format!("{}\n", system.help().get(language).trim_end()),
            starts,
        }
    }

    /// Adds `names` to the pattern and to the help, so that clients forward them as commands.
    #[must_use]
    pub fn with_commands<'a>(mut self, names: impl IntoIterator<Item = &'a str>) -> Self {
        for name in names {
            self.starts.push(pattern::literal(name));
            self.help_message.extend([name, "\n"]);
        }
        Self { command_pattern: pattern::command_pattern(&self.starts), ..self }
    }
}

/// The versions of the `api` and of `bcdice` that are followed, and that of `delvekit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Version {
    api: &'static str,
    bcdice: &'static str,
    delvekit: &'static str,
}

impl Version {
    /// This build's.
    pub const CURRENT: Self =
        Self { api: API_VERSION, bcdice: BCDICE_VERSION, delvekit: env!("CARGO_PKG_VERSION") };
}
