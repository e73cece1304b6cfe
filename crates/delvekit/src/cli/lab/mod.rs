//! The balance lab's subcommands.

mod delivery;
pub(super) mod difficulty;
pub(super) mod merge;
mod progress;
pub(super) mod questions;
mod replays;
pub(super) mod sim;

use clap::{Args, value_parser};
use delvekit::bot::BotKind;
use delvekit::engine::Start;
use delvekit::lab::{self, Cache, Experiment};
use delvekit::pack::Pack;

use super::Failure;
use super::options::{PackOptions, StartOptions};

/// What to play, and how often.
#[derive(Debug, Args)]
struct Design {
    #[command(flatten)]
    pack: PackOptions,

    #[command(flatten)]
    start: StartOptions,

    /// The creatures to play with, in place of the party that the pack names
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', conflicts_with = "campaign")]
    party: Vec<String>,

    /// Who plays: `search`, `casual`, `simple`, `rules`, `evasive` or `random`
    #[arg(long, value_name = "ID", default_value_t)]
    bot: BotKind,

    #[command(flatten)]
    playing: Playing,
}

/// What every question takes, whatever it plays.
#[derive(Debug, Args)]
struct Playing {
    /// How many games to play, or with --until, the most [default: enough for a useful precision]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Experiment::MOST_RUNS))]
    runs: Option<u64>,

    /// Play until the win rate is known this well, as in `±0.5%`
    #[arg(long, value_name = "MARGIN", value_parser = margin)]
    until: Option<f64>,

    /// Who plays the enemies, in place of their skill lists
    #[arg(long, value_name = "ID")]
    right_bot: Option<BotKind>,

    /// The result is the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Design {
    /// The experiment, and the pack that it plays.
    fn prepare(&self) -> Result<(Experiment, Pack), Failure> {
        let pack = self.pack.load()?;
        let start = self.start.start(pack.rules())?;
        let pack = self.with_party(pack, &start)?;
        Ok((self.experiment(&pack, start)?, pack))
    }

    fn with_party(&self, pack: Pack, start: &Start) -> Result<Pack, Failure> {
        if self.party.is_empty() {
            return Ok(pack);
        }
        Ok(pack.with([lab::party(pack.rules(), start, &self.party)?])?)
    }

    fn experiment(&self, pack: &Pack, start: Start) -> Result<Experiment, Failure> {
        Ok(self.playing.experiment(pack, start)?.bot(self.bot).seed(self.start.seed()?))
    }
}

impl Playing {
    fn experiment(&self, pack: &Pack, start: Start) -> Result<Experiment, Failure> {
        Ok(Experiment::new(pack, start)
            .watch(progress::catch_ctrl_c()?)
            .cache(Cache::usual())
            .right_bot(self.right_bot)
            .sized(self.runs, self.until)
            .threads(self.threads.map_or(0, usize::from)))
    }
}

fn margin(text: &str) -> Result<f64, &'static str> {
    let margin = lab::share(text.trim_start_matches(['±', '+', '/', '-']));
    margin
        .filter(|it| (0.0001..0.5).contains(it))
        .ok_or("write a margin from 0.01% to under 50%, as in `±0.5%`")
}
