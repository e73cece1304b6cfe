//! From the database to definitions, with a module for each part of it.

mod actors;
mod effects;
mod enemies;
mod equipment;
mod hits;
mod ids;
mod skills;
mod states;
mod traits;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use super::data::{Entry, Id, Table, nth};
use super::omission::{Cause, Omission};
use super::starter::Examples;
use super::{GENERATED, Import, Project};
use crate::Text;
use crate::document::{Document, merged, unless_empty};
use crate::seal::sealed;
use crate::text::one_line;
pub(super) use effects::{buff, gain, run};
use ids::Ids;

/// A detail is cut to this many letters.
const LONGEST_DETAIL: usize = 200;

pub(super) struct Translator<'p> {
    project: &'p Project,
    ids: Ids,
    /// The code and `dataId` of every trait in the project. Only these get a stat.
    traits: BTreeSet<(i64, Id)>,
    /// The file being written.
    file: Document,
    stats: Map<String, Value>,
    party_stats: Map<String, Value>,
    /// The states that something names, which come over even if they have no name.
    named_states: BTreeSet<Id>,
    /// The states that one hit can remove and then try to add.
    returning_states: BTreeSet<Id>,
    class_passives: BTreeMap<Id, String>,
    /// The equipment that actors start with, and its type.
    worn: BTreeMap<String, Id>,
    /// The ids of second weapons. An item has one slot, so each is a twin of its weapon.
    off_hand: BTreeMap<Id, String>,
    /// The ids of skills that enemies have a twin of, since they aim them differently.
    for_enemies: BTreeMap<Id, String>,
    /// What is left out of the entry being translated.
    pending: BTreeSet<(Cause, String)>,
    omissions: Vec<Omission>,
    counts: Vec<(&'static str, usize)>,
    first_troop: Option<String>,
    examples: Examples,
}

pub(super) fn project(project: &Project, level: Option<u8>) -> Import {
    let mut translator = Translator {
        project,
        ids: Ids::of(project),
        traits: project.traits().map(|it| (it.code, it.data_id)).collect(),
        file: Document::default(),
        stats: Map::new(),
        party_stats: Map::new(),
        named_states: BTreeSet::new(),
        returning_states: BTreeSet::new(),
        class_passives: BTreeMap::new(),
        worn: BTreeMap::new(),
        off_hand: BTreeMap::new(),
        for_enemies: BTreeMap::new(),
        pending: BTreeSet::new(),
        omissions: Vec::new(),
        counts: Vec::new(),
        first_troop: None,
        examples: Examples { title: project.title(), ..Examples::default() },
    };
    // Each may add to what those after it have to write.
    let files = vec![
        translator.write("classes", Translator::classes),
        translator.write("actors", Translator::actors),
        translator.write("skills", Translator::skills),
        translator.write("items", Translator::items),
        translator.write("equipment", Translator::equipment),
        translator.write("enemies", Translator::enemies),
        translator.write("troops", Translator::troops),
        translator.write("states", Translator::states),
        translator.write("pack", |it| it.settings(level)),
    ];
    let Translator { counts, mut omissions, first_troop, examples, .. } = translator;
    omissions.sort_by_key(|it| it.cause);
    Import { files, counts, omissions, first_troop, examples }
}

impl<'p> Translator<'p> {
    fn write(&mut self, name: &str, contents: impl FnOnce(&mut Self)) -> (String, String) {
        contents(self);
        (format!("{name}.toml"), sealed(std::mem::take(&mut self.file).text()))
    }

    fn settings(&mut self, level: Option<u8>) {
        let Project { system, plugins, .. } = self.project;
        self.file
            .table(&["pack"], &json!({ "id": GENERATED, "format": 1, "extends": ["rpgmaker"] }));
        plugins.iter().for_each(|name| self.leave_out(Cause::Plugins, name));
        for (cause, applies) in [
            (Cause::TimeProgress, system.battle_system != 0),
            (Cause::MzRules, system.advanced.is_some()),
            (Cause::NoParty, self.starting_party().is_empty()),
        ] {
            self.pending.extend(applies.then(|| (cause, String::new())));
        }
        let caveats = self.caveats("System", "");
        self.file.table(&["battle"], &json!({ "caveats": unless_empty(json!(caveats)) }));
        self.stats.insert("party_level".into(), json!({ "default": level.unwrap_or(0) }));
        let slip_death = json!({ "default": u8::from(system.opt_slip_death) });
        self.party_stats.insert("slip_death".into(), slip_death);
        self.trait_rules();
        self.file.table(&["party_stat"], &std::mem::take(&mut self.party_stats).into());
        self.file.table(&["stat"], &std::mem::take(&mut self.stats).into());
    }

    /// Notes something about the entry being translated.
    pub(super) fn leave_out(&mut self, cause: Cause, detail: &str) {
        self.pending.insert((cause, one_line(detail)));
    }

    /// Notes the names of the `<name>` and `<name:value>` tags.
    fn note_tags(&mut self, note: &str) {
        let names =
            note.split('<').skip(1).filter_map(|it| it.split_once('>')?.0.split(':').next());
        for name in names.filter(|it| !it.is_empty() && !it.starts_with(['/', ' ', '='])) {
            self.leave_out(Cause::NoteTags, &format!("<{name}>"));
        }
    }

    /// Takes what has been noted, with one caveat for each cause.
    fn caveats(&mut self, origin: &str, name: &str) -> Vec<Text> {
        let mut by_cause = BTreeMap::<_, Vec<_>>::new();
        for (cause, detail) in std::mem::take(&mut self.pending) {
            by_cause.entry(cause).or_default().push(detail);
        }
        let first = self.omissions.len();
        self.omissions.extend(by_cause.into_iter().map(|(cause, details)| {
            let mut detail = details.join(", ");
            if let Some((end, _)) = detail.char_indices().nth(LONGEST_DETAIL) {
                detail.replace_range(end.., "…");
            }
            Omission { cause, origin: origin.into(), name: name.into(), detail }
        }));
        self.omissions[first..].iter().map(Omission::caveat).collect()
    }

    /// The keys that any entry's definition begins with. It comes last, as it has the caveats.
    fn heading<T>(&mut self, entry: &Entry<T>) -> Value {
        self.note_tags(&entry.note);
        match self.counts.iter_mut().find(|(tab, _)| *tab == entry.tab) {
            Some((_, count)) => *count += 1,
            None => self.counts.push((entry.tab, 1)),
        }
        json!({
            "name": name_of(entry),
            "about": unless_empty(one_line(&entry.description)),
            "origin": origin_of(entry),
            "caveats": unless_empty(json!(self.caveats(&origin_of(entry), &entry.name))),
        })
    }

    fn define<T>(&mut self, section: &str, id: &str, entry: &Entry<T>, body: Value) {
        let definition = merged(self.heading(entry), body);
        self.file.table(&[section, id], &definition);
    }

    /// The entry that another refers to. It is noted if there is none.
    fn find<T>(&mut self, table: &'p Table<T>, id: Id) -> Option<&'p Entry<T>> {
        if table.get(id).is_none() {
            self.leave_out(Cause::Unknown, &format!("{} {id:04}", table.tab));
        }
        table.get(id)
    }

    /// The formula that reads a game variable. With `_is_set` after it, it tells if it has a value.
    pub(super) fn variable(&mut self, id: Id) -> String {
        let stat = format!("variable_{id}");
        let name = self.setting(&stat, "Variables", &self.project.system.variables, id);
        let name = text!("{name} is set", "{name}は設定済み");
        let is_set = json!({ "name": name, "default": format!("{stat} != 0") });
        self.party_stats.insert(format!("{stat}_is_set"), is_set);
        format!("party.{stat}")
    }

    pub(super) fn switch(&mut self, id: Id) -> String {
        let stat = format!("switch_{}", id.max(0));
        self.setting(&stat, "Switches", &self.project.system.switches, id);
        format!("party.{stat}")
    }

    /// Declares a party stat for the user to set, and returns its name.
    fn setting(&mut self, stat: &str, tab: &str, names: &[Option<String>], id: Id) -> String {
        let origin = format!("{tab} {id:04}");
        let name = listed_name(names, id).unwrap_or_else(|| origin.clone());
        self.party_stats
            .insert(stat.into(), json!({ "name": name, "origin": origin, "default": 0 }));
        self.examples.variable.get_or_insert_with(|| stat.into());
        self.leave_out(Cause::Variables, stat);
        name
    }
}

fn origin_of<T>(entry: &Entry<T>) -> String {
    format!("{} {:04}", entry.tab, entry.id)
}

fn name_of<T>(entry: &Entry<T>) -> String {
    if entry.name.is_empty() { origin_of(entry) } else { entry.name.clone() }
}

fn listed_name(names: &[Option<String>], id: Id) -> Option<String> {
    nth(names, id)?.as_deref().map(one_line).filter(|name| !name.is_empty())
}

/// The editor's lists are padded with blank entries, which matter only if something uses them.
fn kept<'p, T>(table: &'p Table<T>, used: &BTreeSet<Id>) -> Vec<&'p Entry<T>> {
    table.iter().filter(|entry| !entry.name.is_empty() || used.contains(&entry.id)).collect()
}
