//! `delvekit export`

mod moving;

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use delvekit::pack::SheetFormat;
use delvekit::text::{Locales, locales, say};
use serde_json::json;

use super::options::PackOptions;
use super::writing::Replace;
use super::{Failure, Output};

static LOCALES: Locales = locales!("locales");

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    /// The folder to write in, which is made if need be
    #[arg(long, value_name = "DIR", required_unless_present = "moves")]
    to: Option<PathBuf>,

    /// Write the sheets in the pack's own folder, and take what they hold out of its TOML
    #[arg(long = "move", conflicts_with_all = ["to", "force"])]
    moves: bool,

    /// One workbook, or a text file for each sheet
    #[arg(long, value_enum, default_value_t = Format::Xlsx)]
    format: Format,

    /// Replace files that are there already
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Xlsx,
    Csv,
    Tsv,
}

pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let words = &LOCALES[output.language];
    if !options.pack.overrides.is_empty() {
        return Err(Failure::of(say!(words, "is-set")));
    }
    let format = match options.format {
        Format::Xlsx => SheetFormat::Xlsx,
        Format::Csv => SheetFormat::Csv,
        Format::Tsv => SheetFormat::Tsv,
    };
    let pack = options.pack.load()?;
    let Some(folder) = &options.to else {
        return moving::run(&pack, options.pack.name(), format, output);
    };
    let sheets = pack.export(format)?;
    if sheets.is_empty() {
        return Err(Failure::of(say!(words, "empty")));
    }
    let paths = Replace::Nothing.unless_forced(options.force).write_all(folder, &sheets)?;
    let mut out = anstream::stdout();
    if output.json {
        return Ok(writeln!(out, "{}", json!({ "files": paths }))?);
    }
    Ok(paths
        .iter()
        .try_for_each(|path| writeln!(out, "{}", say!(words, "wrote", file = path.as_str())))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }
}
