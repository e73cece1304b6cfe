//! `delvekit odds`

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use delvekit::dice::odds::{Odds, OddsError};
use delvekit::dice::{Command, Rng, System};
use delvekit::text::say;

use super::chart::Chart;
use super::command::{self, CommandWords};
use super::console::Console;
use super::systems;
use super::table::TableFile;
use crate::cli::options::random_seed;
use crate::cli::{Failure, Output};

#[derive(Debug, Args)]
#[command(override_usage = "delvekit odds [OPTIONS] <COMMAND>
       delvekit odds [OPTIONS] --table <FILE> [NAME]")]
#[command(group(ArgGroup::new("subject").args(["command", "table"]).multiple(true).required(true)))]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    words: CommandWords,

    /// Add a game's own commands, such as those of `Cthulhu7th`
    #[arg(long, value_name = "ID")]
    system: Option<String>,

    #[command(flatten)]
    own: systems::OwnSystems,

    /// The odds of each entry of a table in this file, instead of a command's
    #[arg(long, value_name = "FILE", conflicts_with_all = ["system", "folder", "sample"])]
    table: Option<PathBuf>,

    /// Estimate the odds from this many rolls
    #[arg(long, value_name = "N")]
    sample: Option<u32>,

    /// The same seed always gives the same sample [default: a random one, which is printed]
    #[arg(long, value_name = "N", requires = "sample")]
    seed: Option<u64>,

    /// Give every outcome a row of its own, however many there are
    #[arg(long)]
    all: bool,
}

pub(in crate::cli) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let console = &Console::with_systems(output, &options.own)?;
    let words = options.words.text();
    let (title, odds) = if let Some(file) = &options.table {
        let table = TableFile::open(file, console)?.choose(words.as_deref())?;
        let odds =
            Odds::of_table(&table).map_err(|it| console.fail(it.message(console.language)))?;
        (format!("{} ({})", table.name(), table.dice()), odds)
    } else {
        let system = systems::find(options.system.as_deref(), console)?;
        let command = command::parse(system, &words.unwrap_or_default(), console)?;
        let odds = match options.sample {
            Some(rolls) => sampled(&command, rolls, options.seed, console)?,
            None => exact(&command, console)?,
        };
        (command.written().to_owned(), odds)
    };
    show(&Chart { title: &title, odds: &odds, in_full: options.all, console })
}

pub(super) fn show_exact(system: System, text: &str, console: &Console) -> Result<(), Failure> {
    let command = command::parse(system, text, console)?;
    let odds = exact(&command, console)?;
    show(&Chart { title: command.written(), odds: &odds, in_full: false, console })
}

fn exact(command: &Command, console: &Console) -> Result<Odds, Failure> {
    Odds::of(command).map_err(|error| match error.message(console.language) {
        cause if error == OddsError::TooCostly => {
            console.fail(say!(console, "offer-sample", cause = cause))
        }
        cause => console.fail(cause),
    })
}

fn sampled(
    command: &Command,
    rolls: u32,
    seed: Option<u64>,
    console: &Console,
) -> Result<Odds, Failure> {
    let mut rng = Rng::new(seed.map_or_else(random_seed, Ok)?);
    Odds::sampled(command, rolls, &mut rng).map_err(|refusal| console.refuse(refusal))
}

fn show(chart: &Chart) -> Result<(), Failure> {
    chart.console.show(&chart.odds.json(chart.console.language), || chart.lines())
}
