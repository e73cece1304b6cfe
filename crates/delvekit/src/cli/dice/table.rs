//! `delvekit table`

use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::dice::Table;
use delvekit::dice::api::TableRolled;
use delvekit::dice::table::file::{self, MOST_WORKBOOK_BYTES, UserTable};
use delvekit::text::say;
use delvekit_disk::read_up_to;
use serde_json::json;

use super::console::{Console, printable, printable_line};
use super::near_miss::{near_misses, quoted};
use super::source::DiceOptions;
use crate::cli::layout::{SCREEN_WIDTH, abridge, pad, widest};
use crate::cli::{Failure, Output};

#[derive(Debug, Args)]
pub(in crate::cli) struct Options {
    /// A spreadsheet, a text or list, Markdown, TOML or Foundry's JSON
    file: PathBuf,

    /// Which table, if the file holds several
    name: Vec<String>,

    #[command(flatten)]
    dice: DiceOptions,

    /// Leave dice in the result, such as those of `2d6 goblins`, unrolled
    #[arg(long)]
    as_written: bool,

    /// List the file's tables
    #[arg(long, conflicts_with_all = ["name", "seed", "dice"])]
    list: bool,
}

pub(in crate::cli) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let console = &Console::new(output);
    let file = TableFile::open(&options.file, console)?;
    if options.list {
        return file.list();
    }
    let name = (!options.name.is_empty()).then(|| options.name.join(" "));
    let table = file.choose(name.as_deref())?;
    let mut faces = options.dice.faces()?;
    let roll = table.roll_in_detail(&mut faces).and_then(|roll| {
        if options.as_written || faces.are_spent() {
            Ok(roll)
        } else {
            roll.with_entry_rolled(&mut faces)
        }
    });
    let roll = roll.map_err(|refusal| console.refuse(refusal))?;
    let body = TableRolled::new(&roll, console.language);
    console.show(&body, || vec![printable(&roll.text(console.language))])?;
    faces.note_unused(console);
    Ok(())
}

pub(super) struct TableFile<'a> {
    path: String,
    tables: Vec<UserTable>,
    console: &'a Console,
}

impl<'a> TableFile<'a> {
    pub(super) fn open(path: &Path, console: &'a Console) -> Result<Self, Failure> {
        let bytes = read_up_to(path, MOST_WORKBOOK_BYTES);
        let path = path.display().to_string();
        let unreadable =
            |cause| console.fail(say!(console, "unreadable", file = path, cause = cause));
        let bytes = bytes.map_err(unreadable)?;
        if let Some(encoding) = file::guessed_encoding(&bytes) {
            console.note(&say!(console, "read-as", file = path, encoding = encoding));
        }
        let tables = file::read_in(&path, &bytes, console.language)
            .map_err(|error| console.fail(error.message(console.language)))?;
        Ok(Self { path, tables, console })
    }

    /// The table with that id or name, or with no `name` the only one.
    pub(super) fn choose(&self, name: Option<&str>) -> Result<UserTable, Failure> {
        self.named(name).inspect(|table| self.note_guess(table))
    }

    fn note_guess(&self, table: &UserTable) {
        if let Some(guess) = table.note(self.console.language) {
            self.console.note(&say!(
                self.console,
                "guessed-dice",
                table = table.id(),
                guess = guess
            ));
        }
    }

    fn named(&self, name: Option<&str>) -> Result<UserTable, Failure> {
        let Self { path, tables, console } = self;
        let message = match (name, &tables[..]) {
            (None, [only]) => return Ok(only.clone()),
            (None, _) => {
                self.offer(say!(console, "which-table", file = path, count = tables.len()))
            }
            (Some(name), _) if let Some(table) = self.find(name) => return Ok(table.clone()),
            (Some(name), _) => match &near_misses(name, &self.names())[..] {
                [] => self.offer(say!(console, "unknown-table", file = path, name = name)),
                near => {
                    say!(console, "misspelt-table", file = path, name = name, near = quoted(near))
                }
            },
        };
        Err(console.fail(message))
    }

    fn find(&self, name: &str) -> Option<&UserTable> {
        let by_id = self.tables.iter().find(|table| table.id() == name);
        by_id.or_else(|| self.tables.iter().find(|table| table.name() == name))
    }

    /// Everything that `find` takes.
    fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.tables.iter().flat_map(|it| [it.id(), it.name()]).collect();
        names.dedup();
        names
    }

    fn offer(&self, question: String) -> String {
        self.listing().iter().fold(question, |text, line| text + "\n  " + line.trim_end())
    }

    fn list(&self) -> Result<(), Failure> {
        self.tables.iter().for_each(|table| self.note_guess(table));
        let listed = |table: &UserTable| json!({ "id": table.id(), "name": table.name(), "dice": table.dice().to_string() });
        let tables: Vec<_> = self.tables.iter().map(listed).collect();
        self.console.show(&json!({ "tables": tables }), || self.listing())
    }

    fn listing(&self) -> Vec<String> {
        let cell = |text: &str| abridge(&printable_line(text), SCREEN_WIDTH);
        let ids = widest(self.tables.iter().map(|table| cell(table.id())));
        let dice = widest(self.tables.iter().map(|table| table.dice().to_string()));
        let line = |table: &UserTable| {
            let id = cell(table.id());
            let name = cell(if table.name() == table.id() { "" } else { table.name() });
            format!("{}  {}  {name}", pad(&id, ids), pad(&table.dice().to_string(), dice))
        };
        self.tables.iter().map(line).collect()
    }
}
