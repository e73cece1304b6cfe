//! `delvekit bundle`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use delvekit::pack::{Pack, PackSource};
use delvekit_disk::folder_of;
use serde_json::json;

use super::options::PackOptions;
use super::writing::{Replace, make_folder};
use super::{Failure, Output};

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    /// The file to write [default: the pack's id and `.delvepack`]
    #[arg(long, value_name = "FILE.delvepack")]
    to: Option<PathBuf>,

    /// Replace a file that is not an earlier bundle of this pack
    #[arg(long)]
    force: bool,
}

pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    if options.to.as_ref().is_some_and(|path| !PackSource::is_bundle(path)) {
        return Err(Failure::of("a bundle is known by its name, so end that in `.delvepack`"));
    }
    let pack = options.pack.load()?;
    let (id, bundle) = (pack.rules().id(), pack.bundle()?);
    let plain = id.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_");
    let path = options.to.clone().unwrap_or_else(|| format!("{plain}.delvepack").into());
    let is_earlier = |old: &[u8]| {
        PackSource::from_bundle(old).and_then(Pack::load).is_ok_and(|it| it.rules().id() == id)
    };
    make_folder(folder_of(&path))?;
    Replace::If(&is_earlier).unless_forced(options.force).write(&path, bundle.as_bytes())?;
    let (mut out, shown) = (anstream::stdout(), path.display().to_string());
    if output.json {
        return Ok(writeln!(out, "{}", json!({ "id": id, "file": shown, "bytes": bundle.len() }))?);
    }
    Ok(writeln!(out, "wrote {shown}")?)
}
