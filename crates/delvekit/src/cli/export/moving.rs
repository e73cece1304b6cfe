//! `delvekit export --move`

use std::io::Write;
use std::path::Path;

use delvekit::pack::{Move, Pack, SheetFormat};
use delvekit::text::say;
use serde_json::json;

use super::LOCALES;
use crate::cli::writing::{Replace, Unwritten};
use crate::cli::{Failure, Output};

pub(super) fn run(
    pack: &Pack,
    name: &str,
    format: SheetFormat,
    output: Output,
) -> Result<(), Failure> {
    let words = &LOCALES[output.language];
    if !Path::new(name).is_dir() {
        return Err(Failure::of(say!(words, "not-a-folder", pack = name)));
    }
    let moved = pack.moved_to_sheets(format, &|file| std::fs::read(file).ok())?;
    if moved.sheets.is_empty() {
        return Err(Failure::of(say!(words, "nothing-to-move")));
    } else if let Some(link) = moved.rewrites.iter().find(|it| Path::new(&it.file).is_symlink()) {
        return Err(Failure::of(say!(words, "link", file = link.file.as_str())));
    }
    write_move(&moved)?;
    let files = Vec::from_iter(moved.sheets.iter().map(|it| it.0.as_str()));
    let changed = Vec::from_iter(moved.rewrites.iter().map(|it| it.file.as_str()));
    let mut out = anstream::stdout();
    if output.json {
        let result = json!({ "files": files, "changed": changed, "stayed": moved.stayed });
        return Ok(writeln!(out, "{result}")?);
    }
    let wrote = files.into_iter().map(|file| say!(words, "wrote", file = file));
    let changed = changed.into_iter().map(|file| say!(words, "changed", file = file));
    let stayed = moved.stayed.iter().map(|path| say!(words, "stayed", path = path.as_str()));
    Ok(wrote.chain(changed).chain(stayed).try_for_each(|line| writeln!(out, "{line}"))?)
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
