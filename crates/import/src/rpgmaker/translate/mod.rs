//! From the database to definitions, with a module for each part of it.

mod actors;
mod effects;
mod enemies;
mod equipment;
mod hits;
mod ids;
mod normal_attack;
mod party;
mod skills;
mod states;
mod trait_stats;
mod traits;
mod troops;
mod variables;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use super::data::{Entry, Id, PARAMETERS, Table, origin};
use super::omission::{Cause, Omissions};
use super::starter::Examples;
use super::{GENERATED, Import, Project};
use crate::document::{Document, LARGEST, merged, unless_empty};
use crate::provenance::with_header;
use crate::text::one_line;
use ids::Ids;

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
    lost_and_added_states: BTreeSet<Id>,
    class_passives: BTreeMap<Id, String>,
    /// The equipment that actors start with, and its type.
    worn: BTreeMap<String, Id>,
    /// The ids of second weapons. An item has one slot, so each is a twin of its weapon.
    off_hand: BTreeMap<Id, String>,
    /// The ids of skills that enemies have a twin of, since they aim them differently.
    for_enemies: BTreeMap<Id, String>,
    /// The same for actors, of skills for one ally who may have fallen. A rule picks among either.
    for_the_fallen: BTreeMap<Id, String>,
    omissions: Omissions,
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
        lost_and_added_states: BTreeSet::new(),
        class_passives: BTreeMap::new(),
        worn: BTreeMap::new(),
        off_hand: BTreeMap::new(),
        for_enemies: BTreeMap::new(),
        for_the_fallen: BTreeMap::new(),
        omissions: Omissions::default(),
        counts: Vec::new(),
        first_troop: None,
        examples: Examples { title: project.title(), ..Examples::default() },
    };
    // Each may add to what those after it have to write.
    let files = vec![
        translator.write("skills", Translator::skills),
        translator.write("items", Translator::items),
        translator.write("classes", Translator::classes),
        translator.write("actors", Translator::actors),
        translator.write("equipment", Translator::equipment),
        translator.write("enemies", Translator::enemies),
        translator.write("troops", Translator::troops),
        translator.write("states", Translator::states),
        translator.write("pack", |it| it.settings(level)),
    ];
    let party = translator.members(level);
    let Translator { mut counts, omissions, first_troop, examples, .. } = translator;
    counts.sort_by_key(|(tab, _)| Project::FILES.iter().position(|file| file.contains(tab)));
    Import { files, counts, party, omissions: omissions.by_cause(), first_troop, examples }
}

impl<'p> Translator<'p> {
    fn write(&mut self, name: &str, contents: impl FnOnce(&mut Self)) -> (String, String) {
        contents(self);
        (format!("{name}.toml"), with_header(std::mem::take(&mut self.file).text()))
    }

    fn settings(&mut self, level: Option<u8>) {
        let Project { system, plugins, .. } = self.project;
        self.file
            .table(&["pack"], &json!({ "id": GENERATED, "format": 1, "extends": ["rpgmaker"] }));
        plugins.iter().for_each(|name| self.leave_out(Cause::Plugins, name));
        for (cause, applies) in [
            (Cause::TimeProgress, system.battle_system != 0),
            (Cause::NoParty, self.starting_party().is_empty()),
        ] {
            if applies {
                self.leave_out(cause, "");
            }
        }
        let caveats = self.omissions.attribute("System", "");
        self.file.table(&["battle"], &json!({ "caveats": unless_empty(json!(caveats)) }));
        self.stats.insert("party_level".into(), json!({ "default": level.unwrap_or(0) }));
        let slip_death = json!({ "default": u8::from(system.opt_slip_death) });
        self.party_stats.insert("slip_death".into(), slip_death);
        if self.is_mz() {
            // MZ has no highest parameters, and only Max HP stays above 0.
            for stat in PARAMETERS {
                let bounds = json!({ "min": u8::from(stat == "mhp"), "max": LARGEST });
                self.stats.insert(stat.into(), bounds);
            }
        }
        self.declare_trait_stats();
        self.file.table(&["party_stat"], &std::mem::take(&mut self.party_stats).into());
        self.file.table(&["stat"], &std::mem::take(&mut self.stats).into());
    }

    pub(super) fn is_mz(&self) -> bool {
        self.project.is_mz()
    }

    /// Notes something about the entry being translated.
    pub(super) fn leave_out(&mut self, cause: Cause, detail: &str) {
        self.omissions.note(cause, detail);
    }

    /// The keys that any entry's definition begins with. It comes last, as it has the caveats.
    fn heading<T>(&mut self, entry: &Entry<T>) -> Value {
        self.omissions.note_tags(&entry.note);
        match self.counts.iter_mut().find(|(tab, _)| *tab == entry.tab) {
            Some((_, count)) => *count += 1,
            None => self.counts.push((entry.tab, 1)),
        }
        json!({
            "name": entry.label(),
            "about": unless_empty(one_line(&entry.description)),
            "origin": entry.origin(),
            "caveats": unless_empty(json!(self.omissions.attribute(&entry.origin(), &entry.name))),
        })
    }

    fn define<T>(&mut self, section: &str, id: &str, entry: &Entry<T>, body: Value) {
        let definition = merged(self.heading(entry), body);
        self.file.table(&[section, id], &definition);
    }

    /// The entry that another refers to. It is noted if there is none.
    fn find<T>(&mut self, table: &'p Table<T>, id: Id) -> Option<&'p Entry<T>> {
        if table.get(id).is_none() {
            self.leave_out(Cause::Unknown, &origin(table.tab, id));
        }
        table.get(id)
    }
}

/// The editor's lists are padded with blank entries, which matter only if something uses them.
fn kept<'p, T>(table: &'p Table<T>, used: &BTreeSet<Id>) -> Vec<&'p Entry<T>> {
    table.iter().filter(|entry| !entry.name.is_empty() || used.contains(&entry.id)).collect()
}
