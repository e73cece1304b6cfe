//! `delvekit export`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use delvekit::pack::{Move, Pack, SheetFormat};
use serde_json::json;

use super::options::PackOptions;
use super::writing::{Replace, Unwritten};
use super::{Failure, Output};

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
    if !options.pack.overrides.is_empty() {
        return Err(Failure::of("a pack is exported as it is written, so --set has no place here"));
    }
    let format = match options.format {
        Format::Xlsx => SheetFormat::Xlsx,
        Format::Csv => SheetFormat::Csv,
        Format::Tsv => SheetFormat::Tsv,
    };
    let pack = options.pack.load()?;
    let Some(folder) = &options.to else {
        return move_to_sheets(&pack, options.pack.name(), format, output);
    };
    let sheets = pack.export(format)?;
    if sheets.is_empty() {
        return Err(Failure::of("the pack has nothing that a sheet can hold"));
    }
    let paths = Replace::Nothing.unless_forced(options.force).write_all(folder, &sheets)?;
    let mut out = anstream::stdout();
    if output.json {
        return Ok(writeln!(out, "{}", json!({ "files": paths }))?);
    }
    Ok(paths.iter().try_for_each(|path| writeln!(out, "wrote {path}"))?)
}

fn move_to_sheets(
    pack: &Pack,
    name: &str,
    format: SheetFormat,
    output: Output,
) -> Result<(), Failure> {
    if !Path::new(name).is_dir() {
        return Err(Failure::of(format!(
            "--move changes a pack that is a folder of your own, and `{name}` is not one"
        )));
    }
    let moved = pack.moved_to_sheets(format, &|file| std::fs::read(file).ok())?;
    if moved.sheets.is_empty() {
        return Err(Failure::of("the pack's own TOML has nothing that a sheet can hold"));
    } else if let Some(link) = moved.rewrites.iter().find(|it| Path::new(&it.file).is_symlink()) {
        return Err(Failure::of(format!(
            "`{}` is a link, so another pack may need what is in it; nothing was moved",
            link.file
        )));
    }
    write_move(&moved)?;
    let files = Vec::from_iter(moved.sheets.iter().map(|it| &it.0));
    let changed = Vec::from_iter(moved.rewrites.iter().map(|it| &it.file));
    let mut out = anstream::stdout();
    if output.json {
        return Ok(writeln!(
            out,
            "{}",
            json!({ "files": files, "changed": changed, "stayed": moved.stayed })
        )?);
    }
    files.iter().try_for_each(|path| writeln!(out, "wrote {path}"))?;
    changed.iter().try_for_each(|path| writeln!(out, "changed {path}"))?;
    let tell = |path| writeln!(out, "`{path}` stays in the TOML, as no cell would say it exactly");
    Ok(moved.stayed.iter().try_for_each(tell)?)
}

/// The sheets are on the disk before any value leaves the TOML, so that none is lost wherever this
/// is cut short. After a failure, what was done is undone in the opposite order.
fn write_move(moved: &Move) -> Result<(), Unwritten> {
    let sheets = moved.sheets.iter().map(|(file, bytes)| (file, None, bytes));
    let texts = moved.rewrites.iter().map(|it| (&it.file, Some(&it.before), &it.after));
    let steps = Vec::from_iter(sheets.chain(texts));
    let replace = |file: &str, old: Option<&Vec<u8>>, new: &[u8]| match old {
        None => Replace::Nothing.write(file.as_ref(), new),
        Some(old) => {
            Replace::If(&|it| it == &old[..]).write(file.as_ref(), new).map_err(|cause| match cause
            {
                Unwritten::Taken(path) => {
                    Unwritten::Failed(path, std::io::Error::other("it has been changed meanwhile"))
                }
                other => other,
            })
        }
    };
    for (done, &(file, old, new)) in steps.iter().enumerate() {
        let Err(cause) = replace(file, old, new) else { continue };
        // The step that failed may have written its file all the same. Then the sheets must stay.
        if old.is_none_or(|old| std::fs::read(file).is_ok_and(|it| it == *old)) {
            for &(file, old, new) in steps[..done].iter().rev() {
                match old {
                    Some(old) => replace(file, Some(new), old)?,
                    None => std::fs::remove_file(file)
                        .map_err(|it| Unwritten::Failed(file.into(), it))?,
                }
            }
        }
        return Err(cause);
    }
    Ok(())
}
