//! `delvekit sim`

use std::io::{self, Write};

use clap::{Args, value_parser};
use delvekit::bot::BotKind;
use delvekit::engine::Start;
use delvekit::lab::{Experiment, Summary};
use delvekit::text::{Narrator, Noun};
use indicatif::{ProgressBar, ProgressStyle};

use super::options::{PackOptions, StartOptions};
use super::{Failure, Output};

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    #[command(flatten)]
    start: StartOptions,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    runs: u64,

    /// Who plays
    #[arg(long, value_name = "ID", default_value_t)]
    bot: BotKind,

    /// The result is the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let rules = options.pack.load()?.rules().clone();
    let experiment = Experiment::new(rules.clone(), options.start.start(&rules)?)
        .bot(options.bot)
        .runs(options.runs)
        .seed(options.start.seed()?)
        .threads(options.threads.map_or(0, usize::from));
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} runs, {eta} left");
    let bar = ProgressBar::new(options.runs).with_style(style.map_err(Failure::of)?);
    let summary = experiment.run_with_progress(|runs| bar.inc(runs));
    bar.finish_and_clear();
    let summary = summary.map_err(Failure::of)?;

    let mut out = anstream::stdout();
    if output.json {
        writeln!(out, "{}", serde_json::to_string(&summary).map_err(Failure::of)?)?;
    } else {
        print(&summary, &Narrator::new(rules, output.language), &mut out)?;
    }
    summary.first_fault.map_or(Ok(()), |run| {
        Err(Failure::of(format!(
            "{} runs ended in a fault; the first, with seed {}: {}",
            summary.faults, run.seed, run.cause
        )))
    })
}

fn print(summary: &Summary, narrator: &Narrator, out: &mut impl Write) -> io::Result<()> {
    let Summary { runs, bot, wins, defeats, draws, retreats, faults, win_rate, .. } = summary;
    let name = match &summary.start {
        Start::Dungeon(id) => narrator.name(Noun::Dungeon, id),
        Start::Encounter(id) => narrator.name(Noun::Encounter, id),
        _ => narrator.name(Noun::Pack, &summary.pack),
    };
    writeln!(out, "{name}: {runs} runs by the {bot} bot, seed {}\n", summary.seed)?;
    let [low, high] = summary.win_rate_ci95.map(|end| end * 100.0);
    writeln!(out, "  win rate  {:.1}%  (95% interval: {low:.1}% to {high:.1}%)", win_rate * 100.0)?;
    let endings = [
        (wins, "won"),
        (defeats, "lost"),
        (retreats, "retreated"),
        (draws, "drawn"),
        (faults, "faulted"),
    ];
    let endings: Vec<_> = endings
        .iter()
        .filter(|it| *it.0 > 0)
        .map(|(count, how)| format!("{count} {how}"))
        .collect();
    writeln!(out, "  endings   {}", endings.join(", "))?;
    let Summary { mean_battles, mean_rounds, mean_unit_turns, mean_commands, mean_reward, .. } =
        summary;
    match summary.start {
        Start::Encounter(_) => {
            writeln!(out, "  a run     {mean_rounds:.1} rounds, {mean_unit_turns:.1} unit turns")
        }
        _ => writeln!(
            out,
            "  a run     {mean_battles:.1} battles, {mean_rounds:.1} rounds, {mean_commands:.1} commands, reward {mean_reward:.0}"
        ),
    }
}
