//! `delvekit export`

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use delvekit::pack::SheetFormat;
use serde_json::json;

use super::options::PackOptions;
use super::writing::Replace;
use super::{Failure, Output};

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    /// The folder to write in, which is made if need be
    #[arg(long, value_name = "DIR")]
    to: PathBuf,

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
    if !options.pack.overrides.is_empty() {
        return Err(Failure::of("a pack is exported as it is written, so --set has no place here"));
    }
    let sheets = options.pack.load()?.export(match options.format {
        Format::Xlsx => SheetFormat::Xlsx,
        Format::Csv => SheetFormat::Csv,
        Format::Tsv => SheetFormat::Tsv,
    })?;
    if sheets.is_empty() {
        return Err(Failure::of("the pack has no creatures, cards, tables or lookups to export"));
    }
    let paths = Replace::Nothing.unless_forced(options.force).write_all(&options.to, &sheets)?;
    let mut out = anstream::stdout();
    if output.json {
        return Ok(writeln!(out, "{}", json!({ "files": paths }))?);
    }
    Ok(paths.iter().try_for_each(|path| writeln!(out, "wrote {path}"))?)
}
