//! `delvekit play`: a game in the terminal, or the game protocol on standard input and output.

mod console;
mod describe;
mod input;
mod inspect;
mod json_lines;
mod menu;
mod screen;
mod stage;
mod survey;
mod terminal;
mod words;
mod working;

use std::error::Error;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::pack::Pack;
use delvekit::protocol::{Report, Save, Session};
use delvekit_disk::read_up_to;

use super::options::{PackOptions, StartOptions};
use super::{Failure, Output};

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    #[command(flatten)]
    start: StartOptions,

    /// Go on with a saved game, under PACK if one is named and else under its own
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dungeon", "encounter", "campaign", "seed"])]
    load: Option<PathBuf>,
}

pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let mut loaded = None;
    let (session, opening) = match &options.load {
        Some(path) => {
            let save = read_save(path).map_err(|cause| unloadable(path, cause))?;
            let pack = pack_for(&save, &options.pack)?;
            let session = Session::open_under(pack, loaded.insert(save).clone(), output.language);
            (session.map_err(|cause| unloadable(path, cause))?, Report::default())
        }
        None => {
            let pack = options.pack.load()?;
            let start = options.start.start(pack.rules())?;
            Session::new(pack, start, options.start.seed()?, output.language)
                .map_err(Failure::of)?
        }
    };
    if output.json {
        Ok(json_lines::serve(session, opening)?)
    } else {
        Ok(terminal::play(session, &opening, loaded)?)
    }
}

fn read_save(path: &Path) -> Result<Save, Box<dyn Error>> {
    Ok(Save::from_json(read_up_to(path, Save::MOST_BYTES)?)?)
}

fn pack_for(save: &Save, options: &PackOptions) -> Result<Pack, Failure> {
    if options.pack.is_some() {
        return Ok(options.load()?);
    }
    Ok(options.load_from(save.pack().clone())?)
}

fn unloadable(path: &Path, cause: impl Display) -> Failure {
    Failure::of(format!("cannot load {}: {cause}", path.display()))
}
