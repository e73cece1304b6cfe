//! `delvekit roll`

use std::path::PathBuf;

use clap::Args;
use delvekit::dice::api::Rolled;
use delvekit::dice::{Flags, Language, Roll, System};
use delvekit_server::HouseTables;
use serde::Serialize;
use serde_json::Value;

use super::command::{self, CommandWords};
use super::console::{Console, printable};
use super::source::{DiceOptions, Faces};
use super::{batch, prompt, systems};
use crate::cli::layout::{BAD, GOOD, PLAIN, paint};
use crate::cli::{Failure, Output};

#[derive(Debug, Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    command: CommandWords,

    /// Add a game's own commands, such as those of `Cthulhu7th`
    #[arg(long, value_name = "ID")]
    system: Option<String>,

    #[command(flatten)]
    own: systems::OwnSystems,

    /// A folder of your own tables, which roll by name and give the text that a system's lack
    #[arg(long, value_name = "DIR", conflicts_with_all = ["batch", "list"])]
    tables: Option<PathBuf>,

    #[command(flatten)]
    dice: DiceOptions,

    /// List the systems or, with --system, that system's commands
    #[arg(long, conflicts_with_all = ["command", "seed", "dice"])]
    list: bool,

    /// Answer each line of JSON, {"system","command","dice"?,"lang"?}, as the BCDice API would
    #[arg(long, conflicts_with_all = ["command", "dice", "list"])]
    batch: bool,
}

/// `asked_language` is `--lang` itself, since a batch does not follow the locale.
pub(in crate::cli) fn run(
    options: &Options,
    output: Output,
    asked_language: Option<Language>,
) -> Result<(), Failure> {
    let mut console = Console::with_systems(output, &options.own)?;
    if let Some(folder) = &options.tables {
        console.house = HouseTables::load(folder).map_err(|it| console.fail(it.to_string()))?;
        console.house.notes().iter().for_each(|note| console.note(note));
    }
    let system = systems::find(options.system.as_deref(), &console)?;
    let mut faces = options.dice.faces()?;
    match options.command.text() {
        Some(text) => roll(system, &text, &mut faces, &console)?,
        None if options.list && options.system.is_some() => systems::explain(system, &console)?,
        None if options.list => systems::list(&console)?,
        None if options.batch => {
            let language = asked_language.unwrap_or(system.language(Language::Ja));
            batch::serve(&console.systems, system, language, &mut faces)?;
        }
        None => prompt::run(system, &mut faces, &console)?,
    }
    faces.note_unused(&console);
    Ok(())
}

pub(super) fn roll(
    system: System,
    text: &str,
    faces: &mut Faces,
    console: &Console,
) -> Result<(), Failure> {
    let command = command::parse(system, text, console)?;
    let roll = command.roll(faces).map_err(|refusal| console.refuse(refusal))?;
    show(&roll, command.comment(), console)
}

/// The API's body, and what a script would otherwise have to pick out of its text.
#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    body: Rolled,
    value: Option<Value>,
    verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
}

fn show(roll: &Roll, comment: Option<&str>, console: &Console) -> Result<(), Failure> {
    let body = Rolled::new(roll, console.language);
    // Most readers of JSON would silently round a number past 2^53, so that is sent as a string.
    let value = roll.value().map(|value| match i64::try_from(value) {
        Ok(number) if value.bits() <= f64::MANTISSA_DIGITS.into() => number.into(),
        _ => value.to_string().into(),
    });
    let verdict = roll.verdict().map(|words| words.get(console.language));
    console.show(&Report { body, value, verdict, comment }, || {
        let Flags { success, failure, critical, fumble, .. } = roll.flags();
        let colour = match (success, failure) {
            (true, false) => GOOD,
            (false, true) => BAD,
            _ => PLAIN,
        };
        let style = if critical || fumble { colour.bold() } else { colour };
        vec![paint(style, printable(&roll.text(console.language)))]
    })
}
