//! The requests about dice.

use delvekit_dice::api::Rolled;
use delvekit_dice::odds::Odds;
use delvekit_dice::{Command, Language, Source, System};
use serde_json::json;

use super::invalid;
use super::message::{GameSystem, HostResponse};
use crate::{Error, ErrorCode};

type Answer = Result<HostResponse, Error>;

/// The npm package knows this by its last words, and then asks a module that has the feature.
const NO_SYSTEMS: &str = "that needs the game systems, and this build has no `systems` feature";

fn refused(message: &str) -> Error {
    Error::new(ErrorCode::DiceRefused, message)
}

fn find(id: &str) -> Result<System, Error> {
    let message =
        if cfg!(feature = "systems") { "there is no such game system" } else { NO_SYSTEMS };
    System::find(id).ok_or_else(|| invalid(message).at("system"))
}

fn parse(system: Option<String>, text: &str, language: Language) -> Result<Command, Error> {
    let system = system.map_or(Ok(System::common()), |id| find(&id))?;
    let command = system.parse(text).map_err(|it| refused(it.message(language)))?;
    command.ok_or_else(|| {
        let hint = system.hint(text, language).map(|it| format!("; {it}")).unwrap_or_default();
        refused(&format!("`{text}` is not a dice command{hint}"))
    })
}

pub(super) fn roll(
    system: Option<String>,
    text: &str,
    source: &mut dyn Source,
    language: Language,
) -> Answer {
    let command = parse(system, text, language)?;
    let roll = command.roll(source).map_err(|it| refused(it.message(language)))?;
    let value = roll.value().map(|it| it.to_string());
    Ok(HostResponse::Roll { roll: Rolled::new(&roll, language), value })
}

pub(super) fn odds(system: Option<String>, text: &str, language: Language) -> Answer {
    let odds =
        Odds::of(&parse(system, text, language)?).map_err(|it| refused(it.message(language)))?;
    Ok(HostResponse::Odds { odds: json!(odds.json(language)) })
}

pub(super) fn systems(only: Option<String>, language: Language) -> Answer {
    let systems = match only {
        Some(id) => vec![find(&id)?],
        None if cfg!(feature = "systems") => System::all(),
        None => return Err(invalid(NO_SYSTEMS)),
    };
    let listed = |system: System| GameSystem {
        id: system.id(),
        name: system.name().get(system.language(language)),
        help: system.help().get(system.language(language)),
        partial: system.is_partial(),
    };
    Ok(HostResponse::Systems { systems: systems.into_iter().map(listed).collect() })
}

#[cfg(feature = "sheets")]
pub(super) fn table(
    file: &str,
    bytes: &[u8],
    name: Option<String>,
    source: &mut dyn Source,
    language: Language,
) -> Answer {
    use delvekit_dice::Table;
    use delvekit_dice::api::TableRolled;
    use delvekit_dice::table::file::read_in;

    let tables = read_in(file, bytes, language)
        .map_err(|it| refused(&it.message(language)).at("contents"))?;
    let table = match (&name, &tables[..]) {
        (None, [only]) => Some(only),
        (None, _) => None,
        (Some(name), _) => tables
            .iter()
            .find(|it| [it.id(), it.name()].iter().any(|it| it.eq_ignore_ascii_case(name))),
    };
    let table = table.ok_or_else(|| {
        let names = Vec::from_iter(tables.iter().map(|it| format!("`{}`", it.id())));
        invalid(&format!("name one of the file's tables: {}", names.join(", "))).at("name")
    })?;
    let roll = table.roll_in_detail(source).map_err(|it| refused(it.message(language)))?;
    Ok(HostResponse::Table {
        roll: TableRolled::new(&roll, language),
        value: roll.sum(),
        entry: roll.entry().clone(),
    })
}

#[cfg(not(feature = "sheets"))]
pub(super) fn table(
    _: &str,
    _: &[u8],
    _: Option<String>,
    _: &mut dyn Source,
    _: Language,
) -> Answer {
    Err(invalid(
        "rolling a table needs the readers of files, and this build has no `sheets` feature for it",
    )
    .at("contents"))
}
