//! What an import says that it did, and did not do.

use std::io::{self, Write};
use std::path::Path;

use delvekit::text::{Language, Phrases, say};
use delvekit_import::rpgmaker::{Import, Omission, Project};
use serde_json::{Value, json};

use super::overrides::Override;
use super::{LOCALES, worded};
use crate::cli::new::as_argument;

/// How many entries are shown for each cause.
const MOST_SHOWN: usize = 8;

pub(super) struct Summary<'a> {
    pub(super) project: &'a Project,
    pub(super) import: &'a Import,
    pub(super) overrides: Vec<Override>,
    pub(super) folder: &'a Path,
    pub(super) language: Language,
}

impl Summary<'_> {
    pub(super) fn print(&self) -> io::Result<()> {
        let (mut out, pack) = (anstream::stdout(), as_argument(self.folder));
        // A terminal shows the end of a long text, and a page its start.
        let (left_out, overridden) = (Some(self.left_out()), self.overridden());
        writeln!(out, "{}", self.around([left_out, overridden]).join("\n\n"))?;
        let Some(troop) = &self.import.first_troop else { return Ok(()) };
        writeln!(out, "\n{}", say!(self.phrases(), "next"))?;
        writeln!(out, "  delvekit difficulty {pack} --levels 1..30")?;
        writeln!(out, "  delvekit sim {pack} --encounter {troop}")?;
        writeln!(out, "  delvekit serve {pack}")
    }

    pub(super) fn print_json(&self, files: &[String]) -> io::Result<()> {
        let Import { counts, omissions, party, .. } = self.import;
        let counts = counts.iter().map(|&(tab, count)| (tab.to_lowercase(), count));
        let left_out = omissions.iter().map(|it| {
            let mut entry = json!(it);
            entry["message"] = worded(it.caveat(), self.language).into();
            entry
        });
        let result = json!({
            "title": self.project.title(),
            "edition": self.project.edition(),
            "counts": Value::from_iter(counts),
            "party": party,
            "files": files,
            "left_out": Value::from_iter(left_out),
            "overrides": self.overrides,
        });
        writeln!(anstream::stdout(), "{result}")
    }

    /// Each is a heading, with its lines indented under it.
    pub(super) fn paragraphs(&self) -> Vec<String> {
        self.around([self.overridden(), Some(self.left_out())])
    }

    fn around(&self, lists: [Option<String>; 2]) -> Vec<String> {
        let no_troops =
            self.import.first_troop.is_none().then(|| say!(self.phrases(), "no-troops"));
        let all = [Some(self.imported()), self.party()].into_iter().chain(lists).chain([no_troops]);
        all.flatten().collect()
    }

    fn imported(&self) -> String {
        let (title, edition, folder) =
            (self.project.title(), self.project.edition(), self.folder.display());
        let heading = match title.is_empty() {
            true => say!(self.phrases(), "imported-untitled", edition = edition, folder = folder),
            false => {
                say!(self.phrases(), "imported", title = title, edition = edition, folder = folder)
            }
        };
        let counts =
            self.import.counts.iter().map(|(tab, count)| format!("{} {count}", self.tab(tab)));
        paragraph(heading, [Vec::from_iter(counts).join(", ")])
    }

    fn party(&self) -> Option<String> {
        let members = self.import.party.iter();
        let members =
            members.map(|it| say!(self.phrases(), "member", name = it.name, level = it.level));
        let members = Some(Vec::from_iter(members).join(", ")).filter(|it| !it.is_empty())?;
        let heading = say!(self.phrases(), "party", members = members);
        Some(paragraph(heading, [say!(self.phrases(), "party-advice")]))
    }

    fn left_out(&self) -> String {
        let omissions = &self.import.omissions;
        let causes = omissions.chunk_by(|this, next| this.cause == next.cause).map(|alike| {
            let entries =
                alike.iter().take(MOST_SHOWN).map(|it| self.omission(it, alike.len() == 1));
            let more = (alike.len() > MOST_SHOWN)
                .then(|| say!(self.phrases(), "more", count = alike.len() - MOST_SHOWN));
            paragraph(worded(alike[0].cause.sentence(), self.language), entries.chain(more))
        });
        let heading = if omissions.is_empty() { "nothing-left-out" } else { "left-out" };
        paragraph(say!(self.phrases(), heading), causes)
    }

    fn omission(&self, omission: &Omission, in_full: bool) -> String {
        let (tab, number) = omission.origin.split_once(' ').unwrap_or((&omission.origin, ""));
        let entry = format!("{} {number} {}", self.tab(tab), omission.name);
        let detail = if in_full { omission.detail.clone() } else { omission.short_detail() };
        format!("{}{}{detail}", entry.trim_end(), if detail.is_empty() { "" } else { ": " })
    }

    fn overridden(&self) -> Option<String> {
        let line = |it @ Override { path, value, in_project }: &Override| match (value, in_project)
        {
            (Some(ours), Some(theirs)) => {
                say!(self.phrases(), "overridden", path = path, ours = ours, theirs = theirs)
            }
            (Some(ours), None) => format!("{path} = {ours}"),
            _ if it.is_stray() => say!(self.phrases(), "stray", path = path),
            _ => path.clone(),
        };
        let lines = self.overrides.iter().map(|it| line(it).replace(char::is_control, " "));
        (!self.overrides.is_empty()).then(|| paragraph(say!(self.phrases(), "overrides"), lines))
    }

    fn tab(&self, tab: &str) -> String {
        say!(self.phrases(), &tab.to_lowercase())
    }

    fn phrases(&self) -> &'static Phrases {
        &LOCALES[self.language]
    }
}

fn paragraph(heading: String, lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().fold(heading, |text, line| text + "\n  " + &line.replace('\n', "\n  "))
}
