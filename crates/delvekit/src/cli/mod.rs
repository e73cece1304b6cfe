//! The command line: one module a subcommand, and what they share.

mod bundle;
mod check;
mod dice;
mod export;
mod failure;
mod founder;
mod import;
mod lab;
mod layout;
mod lines;
mod new;
mod options;
mod play;
mod schema;
mod serve;
mod test;
mod writing;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use delvekit::text::Language;

use failure::Failure;

/// The end of a help text, from the arguments of each example.
macro_rules! examples {
    ($($arguments:literal),+) => { concat!("Examples:", $("\n  delvekit ", $arguments),+) };
}

/// A rules engine for turn-based RPGs: write rules as data, play them, and measure their balance.
#[derive(Debug, Parser)]
#[command(name = "delvekit", version, after_help = examples!("new my_pack", "serve my_pack", "sim my_pack"))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,

    /// The language of game text and of a pack's faults, `en` or `ja` [default: the locale's]
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Serve the web app and the BCDice API, as `delvekit` alone does
    #[command(after_help = examples!("serve my_pack", "serve --host 0.0.0.0 --no-open"))]
    Serve(serve::Options),
    /// Play in the terminal or, with --json, through the game protocol
    #[command(after_help = examples!("play saga", "play --dungeon mirefen --seed 7"))]
    Play(play::Options),
    /// Let a bot play many times, and report how often it wins and why
    #[command(after_help = examples!("sim --dungeon mirefen --report mirefen.html", "sim arena --seed 1 --expect 'win_rate in 0.25..0.4'"))]
    Sim(lab::sim::Options),
    /// Play two versions on the same seeds, and say whether they really differ
    #[command(after_help = examples!("compare arena --set creature.shieldbearer.stats.max_life=500", "compare old_pack new_pack"))]
    Compare(lab::questions::Compare),
    /// Simulate each of some values, or each pair of values
    #[command(after_help = examples!("sweep arena --vary creature.shieldbearer.stats.max_life=200..800:100"))]
    Sweep(lab::questions::Sweep),
    /// Find the value that gives a win rate
    #[command(after_help = examples!("tune arena --vary creature.shieldbearer.stats.max_life=200..800 --target 50%"))]
    Tune(lab::questions::Tune),
    /// Rank the party's jobs and skills, by leaving each out
    #[command(after_help = examples!("worth --dungeon mirefen --runs 1000"))]
    Worth(lab::questions::Worth),
    /// Rank the cards of a deckbuilder, by dealing one more of each
    #[command(after_help = examples!("cards gambit --report cards.html", "cards my_pack --card jab,parry --runs 4000"))]
    Cards(lab::questions::Cards),
    /// Play every encounter at every level, and say where each becomes safe
    #[command(after_help = examples!("difficulty my_game --report difficulty.html", "difficulty my_game --levels 1..30"))]
    Difficulty(lab::difficulty::Options),
    /// Join the shards of `sim --shard` into one result
    #[command(after_help = examples!("merge 1.json 2.json --report whole.html"))]
    Merge(lab::merge::Options),
    /// Make a small pack to start from
    #[command(after_help = examples!("new my_pack --from guild"))]
    New(new::Options),
    /// Make a pack from a game that was built with another tool
    #[command(after_help = examples!("import rpgmaker Project1 --to balance --level 10"))]
    Import(import::Options),
    /// Load a pack, and report every fault and likely mistake in it
    #[command(after_help = examples!("check my_pack --strict"))]
    Check(check::Options),
    /// Run a pack's scenario tests
    #[command(after_help = examples!("test cookbook"))]
    Test(test::Options),
    /// Print the JSON Schema of packs, for an editor
    #[command(after_help = examples!("schema > pack.schema.json"))]
    Schema(schema::Options),
    /// Write a pack's definitions as spreadsheets, or move them there
    #[command(after_help = examples!("export guild --to sheets --format csv", "export my_pack --move"))]
    Export(export::Options),
    /// Write a pack and all that it reads as one file, to ship with a game
    #[command(after_help = examples!("bundle my_pack --to my_game.delvepack"))]
    Bundle(bundle::Options),
    /// Roll a dice command, or open a prompt for many
    #[command(after_help = examples!("roll '2D6+3>=10'", "roll --system Cthulhu7th 'CC<=60'"))]
    Roll(dice::roll::Options),
    /// Roll on a table from a spreadsheet, a text, Markdown, TOML or JSON
    #[command(after_help = examples!("table weather.csv"))]
    Table(dice::table::Options),
    /// Work out the exact odds of a dice command or a table
    #[command(after_help = examples!("odds 4D6KH3"))]
    Odds(dice::odds::Options),
    /// Print a script that completes these commands in a shell
    #[command(after_help = examples!("completions bash > ~/.local/share/bash-completion/completions/delvekit"))]
    Completions { shell: Shell },
}

/// How results are to be printed.
#[derive(Clone, Copy, Debug)]
struct Output {
    json: bool,
    language: Language,
}

/// The one asked for, or else the locale's.
fn language(asked: Option<Language>) -> Language {
    asked.or_else(|| sys_locale::get_locale()?.get(..2)?.parse().ok()).unwrap_or_default()
}

pub(crate) fn run() -> ExitCode {
    let mut arguments = Arguments::parse();
    if arguments.command.is_none() {
        arguments = Arguments::parse_from(std::env::args_os().chain(["serve".into()]));
    }
    let language = language(arguments.lang);
    let output = Output { json: arguments.json, language };
    let Some(command) = arguments.command else { return ExitCode::FAILURE };
    let result = match command {
        Command::Serve(options) => serve::run(&options, output),
        Command::Play(options) => play::run(&options, output),
        Command::Sim(options) => lab::sim::run(&options, output),
        Command::Compare(options) => options.run(output),
        Command::Sweep(options) => options.run(output),
        Command::Tune(options) => options.run(output),
        Command::Worth(options) => options.run(output),
        Command::Cards(options) => options.run(output),
        Command::Difficulty(options) => lab::difficulty::run(&options, output),
        Command::Merge(options) => lab::merge::run(&options, output),
        Command::New(options) => new::run(&options, output),
        Command::Import(options) => import::run(&options, output),
        Command::Schema(options) => schema::run(&options),
        Command::Export(options) => export::run(&options, output),
        Command::Bundle(options) => bundle::run(&options, output),
        Command::Check(options) => check::run(&options, output),
        Command::Test(options) => test::run(&options, output),
        Command::Roll(options) => dice::roll::run(&options, output, arguments.lang),
        Command::Table(options) => dice::table::run(&options, output),
        Command::Completions { shell } => completions(shell),
        Command::Odds(options) => dice::odds::run(&options, output),
    };
    result.map_or_else(|failure| failure.report(language), |()| ExitCode::SUCCESS)
}

fn completions(shell: Shell) -> Result<(), Failure> {
    // The library would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "delvekit", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_subcommand_has_examples_that_it_accepts() {
        for command in Arguments::command().get_subcommands() {
            let help = command.get_after_help().unwrap().to_string();
            for example in help.lines().skip(1).map(|line| line.split(" > ").next().unwrap()) {
                let parts = example.split('\'').zip([false, true].into_iter().cycle());
                let words = parts.flat_map(|(part, is_quoted)| match is_quoted {
                    true => vec![part],
                    false => part.split_whitespace().collect(),
                });
                Arguments::try_parse_from(words).unwrap_or_else(|it| panic!("{example}: {it}"));
            }
        }
    }
}
