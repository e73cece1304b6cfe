//! `delvekit import`

mod destination;
mod summary;

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};
use delvekit::text::{Language, Locales, locales, say};
use delvekit::{Pack, PackSource};
use delvekit_import::Text;
use delvekit_import::rpgmaker::{Omission, Project};

use super::{Failure, Output};
use destination::Destination;

static LOCALES: Locales = locales!("locales");

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Debug, Subcommand)]
enum Tool {
    /// A project of RPG Maker MV or MZ
    Rpgmaker(RpgMaker),
}

#[derive(Debug, Args)]
struct RpgMaker {
    /// The project's folder, or its `www` or `data`; it is only read
    project: PathBuf,

    /// The folder of the pack, which is made if need be
    #[arg(long, value_name = "DIR")]
    to: PathBuf,

    /// Put the whole party at this level [default: each actor's initial level]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=99))]
    level: Option<u8>,

    /// Replace generated files that have been edited, or write in a folder that has other files
    #[arg(long)]
    force: bool,
}

pub(super) fn run(
    Options { tool: Tool::Rpgmaker(options) }: &Options,
    output: Output,
) -> Result<(), Failure> {
    let refusal = |text| Failure::of(worded(text, output.language));
    let project = Project::open(&options.project).map_err(refusal)?;
    let destination = Destination {
        folder: &options.to,
        force: options.force,
        phrases: &LOCALES[output.language],
    };
    destination.check(project.folder())?;
    let import = project.import(options.level).map_err(refusal)?;
    let files = destination.write(&import)?;
    // The user's own files may name what the project no longer has.
    let pack = Pack::load(PackSource::open(&options.to.to_string_lossy())?)?;
    if import.first_troop.iter().any(|troop| pack.rules().encounter_ids().all(|it| **it != **troop))
    {
        let file = options.to.join("pack.toml");
        return Err(Failure::of(say!(destination.phrases, "not-extended", file = file.display())));
    }
    Ok(summary::print(&project, &import, &options.to, &files, output)?)
}

/// Imports into a folder that is not there yet, and says what was left out.
pub(super) fn afresh(
    project: &Path,
    folder: &Path,
    language: Language,
) -> Result<Vec<String>, Failure> {
    let import = Project::open(project).and_then(|it| it.import(None));
    let import = import.map_err(|text| Failure::of(worded(text, language)))?;
    Destination { folder, force: false, phrases: &LOCALES[language] }.write(&import)?;
    let note =
        |it: &Omission| format!("{} {}: {}", it.origin, it.name, worded(it.caveat(), language));
    Ok(import.omissions.iter().map(note).collect())
}

fn worded(text: Text, language: Language) -> String {
    if language == Language::Ja { text.ja } else { text.en }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_phrases() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }
}
