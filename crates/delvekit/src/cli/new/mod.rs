//! `delvekit new`

use std::io::Write;
use std::path::{self, Path, PathBuf};

use clap::{Args, ValueEnum};
use delvekit::pack::edit::copy_of_bundled;
use delvekit::pack::{PackSource, schema};
use delvekit::text::{Locales, locales, say};
use serde_json::json;

use super::writing::Replace;
use super::{Failure, Output};

static LOCALES: Locales = locales!("locales");

const SCHEMA: &str = "pack.schema.json";

#[derive(Debug, Args)]
pub(super) struct Options {
    /// The folder to make; its name becomes the pack's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// The game to start from
    #[arg(long, value_enum, value_name = "GAME", default_value_t = Template::Blank)]
    from: Template,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Template {
    /// Rules from nothing: one duel, with its own stats and attack
    Blank,
    /// A card dungeon with grid battles
    Guild,
    /// An auto-battler
    Arena,
    /// A d100 skirmish
    Percentile,
    /// A console RPG
    Saga,
}

impl Template {
    /// Its rules, less their `[pack]` table, and its tests.
    fn texts(self) -> [&'static str; 2] {
        macro_rules! texts {
            ($name:literal) => {
                [
                    include_str!(concat!("../../../templates/", $name, "/rules.toml")),
                    include_str!(concat!("../../../templates/", $name, "/tests.toml")),
                ]
            };
        }
        match self {
            Self::Blank => texts!("blank"),
            Self::Guild => texts!("guild"),
            Self::Arena => texts!("arena"),
            Self::Percentile => texts!("percentile"),
            Self::Saga => texts!("saga"),
        }
    }

    fn header(self, id: &str) -> String {
        let name = self.to_possible_value().map(|it| it.get_name().to_owned());
        let parent = name.filter(|_| !matches!(self, Self::Blank));
        let extends = parent.map(|it| format!("extends = [\"{it}\"]    # all of its rules, which these files can add to and change\n"));
        format!("[pack]\nid = \"{id}\"\nformat = 1\n{}", extends.unwrap_or_default())
    }

    fn write(self, folder: &Path) -> Result<Vec<String>, Failure> {
        let (header, [rules, tests]) = (self.header(&id_of(folder)), self.texts());
        write(folder, [("pack.toml", &*header), ("rules.toml", rules), ("tests.toml", tests)])
    }
}

pub(super) fn blank(folder: &Path) -> Result<Vec<String>, Failure> {
    Template::Blank.write(folder)
}

/// Unlike a template, which extends a bundled pack, this has every definition as its own.
pub(super) fn copy(folder: &Path, original: &str) -> Result<Vec<String>, Failure> {
    let files = copy_of_bundled(original, &id_of(folder));
    let files = files.ok_or_else(|| Failure::of(format!("there is no pack `{original}`")))?;
    write(folder, files.iter().map(|(name, text)| (&**name, &**text)))
}

/// Returns the paths of the files.
fn write<'f>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'f str, &'f str)>,
) -> Result<Vec<String>, Failure> {
    // Editors that know TOML take their completions from this line.
    let headed =
        |(name, text): (&str, _)| (name.into(), format!("#:schema ./{SCHEMA}\n\n{text}").into());
    let files = files.into_iter().map(headed).chain([(SCHEMA.to_owned(), schema::json().into())]);
    Ok(Replace::Nothing.write_all(folder, &Vec::from_iter(files))?)
}

pub(super) fn run(Options { folder, from }: &Options, output: Output) -> Result<(), Failure> {
    let words = &LOCALES[output.language];
    if has_files(folder) {
        return Err(Failure::of(say!(words, "has-files", folder = folder.display())));
    }
    let (id, paths) = (id_of(folder), from.write(folder)?);
    let mut out = anstream::stdout();
    if output.json {
        return Ok(writeln!(out, "{}", json!({ "id": id, "files": paths }))?);
    }
    writeln!(out, "{}\n", say!(words, "made", id = id, file = paths[1]))?;
    let pack = as_argument(folder);
    for command in ["serve", "check", "test", "sim"] {
        writeln!(out, "  delvekit {command:5} {pack}    {}", say!(words, command))?;
    }
    Ok(())
}

/// Hidden ones, such as `.git`, do not count.
pub(super) fn has_files(folder: &Path) -> bool {
    let is_visible =
        |entry: &std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    folder.read_dir().is_ok_and(|entries| entries.flatten().any(|it| is_visible(&it)))
}

/// A folder as it would be typed in a command, for a shell to take as it is.
pub(super) fn as_argument(folder: &Path) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || path::is_separator(it) || "-_.:".contains(it);
    match folder.display().to_string() {
        shown if shown.starts_with('-') => as_argument(&Path::new(".").join(folder)),
        shown if shown.chars().all(is_plain) => shown,
        // Double quotes suit every shell, but do not keep these from being read.
        shown if !shown.contains(['$', '`', '"', '!']) => format!("\"{shown}\""),
        shown => format!("'{}'", shown.replace('\'', r"'\''")),
    }
}

/// An id of its own, since a pack hides a bundled one that has the same.
pub(super) fn id_of(folder: &Path) -> String {
    let whole = folder.canonicalize().unwrap_or(folder.to_owned());
    let name = whole.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    match words.collect::<Vec<_>>().join("_") {
        id if id.is_empty() => "my_game".to_owned(),
        id if PackSource::bundled_ids().any(|bundled| bundled == id) => format!("my_{id}"),
        id => id,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }

    #[test]
    #[cfg(unix)]
    fn a_suggested_command_names_the_folder_whatever_is_in_its_name() {
        for (name, typed) in [
            ("games/勇者_2", "games/勇者_2"),
            ("R&D", r#""R&D""#),
            ("Tom's(old)", r#""Tom's(old)""#),
            ("Tom's $5", r"'Tom'\''s $5'"),
            ("-x", "./-x"),
        ] {
            assert_eq!(as_argument(Path::new(name)), typed);
        }
    }
}
