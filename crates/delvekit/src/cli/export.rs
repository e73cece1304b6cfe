//! `delvekit export`

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use delvekit::pack::{Pack, PackSource, SheetFormat};
use serde_json::json;

use super::{Failure, Output, files};

#[derive(Debug, Args)]
pub(super) struct Options {
    /// A folder of TOML files, one such file, or the id of a bundled pack
    #[arg(default_value = "guild")]
    pack: String,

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
    let sheets = Pack::load(PackSource::open(&options.pack)?)?.export(match options.format {
        Format::Xlsx => SheetFormat::Xlsx,
        Format::Csv => SheetFormat::Csv,
        Format::Tsv => SheetFormat::Tsv,
    })?;
    if sheets.is_empty() {
        return Err(Failure::of("the pack has no creatures, cards or tables to export"));
    }
    let paths =
        files::write_all(&options.to, &sheets, options.force).map_err(|cause| {
            match cause.kind() {
                std::io::ErrorKind::AlreadyExists => {
                    Failure::of(format!("{cause}; --force replaces it"))
                }
                _ => Failure::of(cause),
            }
        })?;
    let mut out = anstream::stdout();
    if output.json {
        return Ok(writeln!(out, "{}", json!({ "files": paths }))?);
    }
    Ok(paths.iter().try_for_each(|path| writeln!(out, "wrote {path}"))?)
}
