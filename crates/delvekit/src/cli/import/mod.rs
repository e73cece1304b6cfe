//! `delvekit import`

mod destination;
mod overrides;
mod summary;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};
use delvekit::text::{Language, Locales, locales, say};
use delvekit::{Pack, PackSource};
use delvekit_import::Text;
use delvekit_import::rpgmaker::Project;

use super::{Failure, Output};
use destination::Destination;
use summary::Summary;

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
    let (folder, language, phrases) = (&*options.to, output.language, &LOCALES[output.language]);
    let refusal = |text| Failure::of(worded(text, language));
    let project = Project::open(&options.project).map_err(refusal)?;
    let destination = Destination { folder, force: options.force, language };
    if let Some(project) = project.folder()
        && destination.is_inside(project)?
    {
        return Err(Failure::of(say!(phrases, "inside-project", folder = folder.display())));
    }
    if destination.is_foreign() && !options.force {
        return Err(Failure::of(say!(phrases, "foreign-folder", folder = folder.display())));
    }
    let import = project.import(options.level).map_err(refusal)?;
    let files = destination.write(&import)?;
    let pack = load(folder).inspect_err(|_| {
        anstream::eprintln!("{}\n", say!(phrases, "own-faults", folder = folder.display()));
    })?;
    if import.first_troop.iter().any(|troop| pack.rules().encounter_ids().all(|it| **it != **troop))
    {
        let file = folder.join("pack.toml");
        return Err(Failure::of(say!(phrases, "not-extended", file = file.display())));
    }
    let overrides = overrides::of(&pack, folder)?;
    let summary = Summary { project: &project, import: &import, overrides, folder, language };
    Ok(if output.json { summary.print_json(&files) } else { summary.print() }?)
}

/// Imports the files that the page has sent, and gives the paragraphs of the summary.
pub(super) fn for_page(
    files: &BTreeMap<String, String>,
    folder: &Path,
    language: Language,
) -> Result<Vec<String>, Failure> {
    let refusal = |text| Failure::of(worded(text, language));
    let project = Project::from_files(files).map_err(refusal)?;
    let destination = Destination { folder, force: false, language };
    if destination.is_foreign() {
        return Err(Failure::of(say!(LOCALES[language], "name-taken")));
    }
    let import = project.import(None).map_err(refusal)?;
    destination.write(&import)?;
    // The page shows a pack's faults by itself.
    let overrides = load(folder).and_then(|pack| overrides::of(&pack, folder)).unwrap_or_default();
    Ok(Summary { project: &project, import: &import, overrides, folder, language }.paragraphs())
}

fn load(folder: &Path) -> Result<Pack, Failure> {
    Ok(Pack::load(PackSource::open(&folder.to_string_lossy())?)?)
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
