//! The command line: one module a subcommand, and what they share.

#[macro_use]
mod locales;

mod check;
mod dice;
mod export;
mod failure;
mod files;
mod lab;
mod layout;
mod lines;
mod new;
mod options;
mod play;
mod schema;
mod serve;
mod test;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use delvekit::text::Language;

use failure::Failure;

/// A rules engine for turn-based RPGs: write rules as data, play them, and measure their balance.
#[derive(Debug, Parser)]
#[command(name = "delvekit", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,

    /// The language of game text, `en` or `ja` [default: the locale's]
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Serve the web app and the BCDice API, as `delvekit` alone does
    Serve(serve::Options),
    /// Play in the terminal or, with --json, through the game protocol
    Play(play::Options),
    /// Let a bot play many times, and report how often it wins and why
    Sim(lab::sim::Options),
    /// Play two versions on the same seeds, and say whether they really differ
    Compare(lab::questions::Compare),
    /// Simulate each of some values, or each pair of values
    Sweep(lab::questions::Sweep),
    /// Find the value that gives a win rate
    Tune(lab::questions::Tune),
    /// Rank the party's jobs and skills, by leaving each out
    Worth(lab::questions::Worth),
    /// Join the shards of `sim --shard` into one result
    Merge(lab::merge::Options),
    /// Make a small pack to start from
    New(new::Options),
    /// Load a pack, and report every fault and likely mistake in it
    Check(check::Options),
    /// Run a pack's scenario tests
    Test(test::Options),
    /// Print the JSON Schema of packs, for an editor
    Schema(schema::Options),
    /// Write a pack's creatures, cards and tables as spreadsheets
    Export(export::Options),
    /// Roll a dice command, or open a prompt for many
    Roll(dice::roll::Options),
    /// Roll on a table from a text, CSV, xlsx or TOML file
    Table(dice::table::Options),
    /// Work out the exact odds of a dice command or a table
    Odds(dice::odds::Options),
}

/// How results are to be printed.
#[derive(Clone, Copy, Debug)]
struct Output {
    json: bool,
    language: Language,
}

pub(crate) fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let of_locale = || sys_locale::get_locale()?.get(..2)?.parse().ok();
    let language = arguments.lang.or_else(of_locale).unwrap_or_default();
    let output = Output { json: arguments.json, language };
    let result = match arguments.command.unwrap_or_else(|| Command::Serve(Default::default())) {
        Command::Serve(options) => serve::run(&options, output),
        Command::Play(options) => play::run(&options, output),
        Command::Sim(options) => lab::sim::run(&options, output),
        Command::Compare(options) => options.run(output),
        Command::Sweep(options) => options.run(output),
        Command::Tune(options) => options.run(output),
        Command::Worth(options) => options.run(output),
        Command::Merge(options) => lab::merge::run(&options, output),
        Command::New(options) => new::run(&options, output),
        Command::Schema(options) => schema::run(&options),
        Command::Export(options) => export::run(&options, output),
        Command::Check(options) => check::run(&options, output),
        Command::Test(options) => test::run(&options, output),
        Command::Roll(options) => dice::roll::run(&options, output, arguments.lang),
        Command::Table(options) => dice::table::run(&options, output),
        Command::Odds(options) => dice::odds::run(&options, output),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
