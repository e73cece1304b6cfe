//! `delvekit difficulty`

use clap::Args;
use delvekit::bot::BotKind;
use delvekit::lab::Scope;
use delvekit::lab::finding::{Axis, Finding};

use super::Playing;
use super::delivery::Reports;
use super::progress::with_bar;
use crate::cli::options::{PackOptions, random_seed};
use crate::cli::{Failure, Output};

#[derive(Debug, Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    /// The levels to try, as `1..30`, `5..50:5` or `1,10,20` [default: all, in growing steps]
    #[arg(long, value_name = "A..B[:STEP]")]
    levels: Option<String>,

    /// What to vary in place of the level, as `PATH=10..50`, `PATH=10..50:5` or `PATH=1,2,4`
    #[arg(long, value_name = "PATH=VALUES", conflicts_with = "levels")]
    vary: Option<Axis>,

    /// The only encounters to play [default: all that have a party]
    #[arg(long = "encounter", value_name = "ID,ID", value_delimiter = ',')]
    encounters: Vec<String>,

    /// The creatures that fight every encounter, in place of the party that it may name
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    party: Vec<String>,

    /// Who plays beside `simple`: `casual`, `rules`, `random`, or `search`, which learns each fight
    #[arg(long, value_name = "ID", default_value_t = Scope::USUAL_BOT)]
    bot: BotKind,

    /// The same seed always gives the same result [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    playing: Playing,

    #[command(flatten)]
    reports: Reports,
}

pub(in crate::cli) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    options.reports.check()?;
    let pack = options.pack.load()?;
    let start = Scope::any_start(pack.rules())?;
    let experiment = options.playing.experiment(&pack, start)?.bot(options.bot);
    let experiment = experiment.seed(options.seed.map_or_else(random_seed, Ok)?);
    let mut scope = Scope::default();
    (scope.levels, scope.vary) = (options.levels.clone(), options.vary.clone());
    (scope.encounters, scope.party) = (options.encounters.clone(), options.party.clone());
    let finding = Finding::Difficulty(with_bar(|| experiment.difficulty(&scope))?);
    options.reports.deliver(&finding, &pack, output)
}
