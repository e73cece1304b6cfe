//! A project's database, read whole.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::data::{
    ATTACK, Actor, Class, Enemy, Entry, Equipment, GUARD, Id, Scope, State, System, Table, Trait,
    Troop, Usable, listed_name, origin,
};
use super::files::{File, Folders};
use super::json;
use crate::Text;
use crate::text::one_line;

/// The editor stops at 9,999, and plugins go further.
const MOST_ENTRIES: usize = 20_000;
/// Places among the terms for commands.
const ATTACK_TERM: Id = 2;
const GUARD_TERM: Id = 3;

/// The database of an RPG Maker MV or MZ project.
#[derive(Debug)]
pub struct Project {
    folder: Option<PathBuf>,
    pub(super) system: System,
    pub(super) actors: Table<Actor>,
    pub(super) classes: Table<Class>,
    pub(super) skills: Table<Usable>,
    pub(super) items: Table<Usable>,
    pub(super) weapons: Table<Equipment>,
    pub(super) armors: Table<Equipment>,
    pub(super) enemies: Table<Enemy>,
    pub(super) troops: Table<Troop>,
    pub(super) states: Table<State>,
    /// The names of those that are on.
    pub(super) plugins: Vec<String>,
}

impl Project {
    /// All that is read of a project, by the paths from its folder.
    pub const FILES: [&str; 11] = [
        "data/System.json",
        "data/Actors.json",
        "data/Classes.json",
        "data/Skills.json",
        "data/Items.json",
        "data/Weapons.json",
        "data/Armors.json",
        "data/Enemies.json",
        "data/Troops.json",
        "data/States.json",
        "js/plugins.js",
    ];

    /// Reads the project at `path`: its folder, its `www` or `data`, or a file in one of those.
    pub fn open(path: &Path) -> Result<Self, Text> {
        let folders = Folders::find(path)?;
        Self::read(Self::FILES.map(|name| folders.read(name)), Some(folders.project))
    }

    /// Reads a project from the texts of its [`FILES`](Self::FILES).
    pub fn from_files(texts: &BTreeMap<String, String>) -> Result<Self, Text> {
        let files = Self::FILES.map(|name| File::given(name, texts.get(name).map(String::as_str)));
        if files.iter().all(|file| file.bytes.is_err()) {
            return Err(text!(
                "the folder has no RPG Maker MV or MZ project: it has no data/System.json",
                "RPGツクールMV・MZのプロジェクトではありません。data/System.jsonがありません",
            ));
        }
        Self::read(files, None)
    }

    fn read(files: [File; 11], folder: Option<PathBuf>) -> Result<Self, Text> {
        let [
            system,
            actors,
            classes,
            skills,
            items,
            weapons,
            armors,
            enemies,
            troops,
            states,
            plugins,
        ] = files;
        let mut project = Self {
            system: json::typed(json::parse(&system)?).map_err(|cause| system.damaged(&cause))?,
            actors: table(&actors, "Actors")?,
            classes: table(&classes, "Classes")?,
            skills: table(&skills, "Skills")?,
            items: table(&items, "Items")?,
            weapons: table(&weapons, "Weapons")?,
            armors: table(&armors, "Armors")?,
            enemies: table(&enemies, "Enemies")?,
            troops: table(&troops, "Troops")?,
            states: table(&states, "States")?,
            plugins: plugins_on(&plugins),
            folder,
        };
        project.name_commands();
        Ok(project)
    }

    /// Attack and Guard need no name of their own, as the menu calls them by its terms.
    fn name_commands(&mut self) {
        for (skill, term) in [(ATTACK, ATTACK_TERM), (GUARD, GUARD_TERM)] {
            if let Some(Some(skill)) = self.skills.entries.get_mut(skill as usize)
                && skill.name.is_empty()
            {
                skill.name = listed_name(&self.system.terms.commands, term).unwrap_or_default();
            }
        }
    }

    /// The canonical path of the project's own folder, in which nothing is to be written.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The game's title.
    pub fn title(&self) -> String {
        one_line(&self.system.game_title)
    }

    /// `MV` or `MZ`.
    pub fn edition(&self) -> &'static str {
        if self.is_mz() { "MZ" } else { "MV" }
    }

    pub(super) fn is_mz(&self) -> bool {
        self.system.advanced.is_some()
    }

    /// MV finds no targets for the scopes that MZ added.
    pub(super) fn scope(&self, usable: &Usable) -> Scope {
        match usable.scope {
            Scope::OneAllyFallenOrNot | Scope::AllAlliesFallenOrNot | Scope::Everyone
                if !self.is_mz() =>
            {
                Scope::Nobody
            }
            scope => scope,
        }
    }

    pub(super) fn traits(&self) -> impl Iterator<Item = &Trait> {
        let of_battlers = self.actors.traits().chain(self.classes.traits());
        let of_equipment = self.weapons.traits().chain(self.armors.traits());
        of_battlers.chain(self.enemies.traits()).chain(of_equipment).chain(self.states.traits())
    }

    pub(super) fn usables(&self) -> impl Iterator<Item = &Entry<Usable>> {
        self.skills.iter().chain(self.items.iter())
    }
}

fn table<T: DeserializeOwned>(file: &File, tab: &'static str) -> Result<Table<T>, Text> {
    let Value::Array(entries) = json::parse(file)? else {
        return Err(file.damaged("it is not a list"));
    };
    if entries.len() > MOST_ENTRIES + 1 {
        return Err(file.too_large(&text!("20,000 entries", "2万項目")));
    }
    let entries = (0..).zip(entries).map(|(id, entry)| {
        let entry: Option<Entry<T>> = json::typed(if id == 0 { Value::Null } else { entry })
            .map_err(|cause| file.damaged(&format!("{}: {cause}", origin(tab, id))))?;
        Ok(entry.map(|mut entry| {
            (entry.tab, entry.id, entry.name) = (tab, id, one_line(&entry.name));
            entry
        }))
    });
    Ok(Table { tab, entries: entries.collect::<Result<_, Text>>()? })
}

/// A list that cannot be read stands for whatever it has.
fn plugins_on(file: &File) -> Vec<String> {
    #[derive(Deserialize)]
    struct Plugin {
        name: String,
        status: bool,
    }
    let read = |bytes: &[u8]| {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let list = text.split_once("$plugins")?.1.split_once('=')?.1;
        Vec::<Plugin>::deserialize(&mut serde_json::Deserializer::from_str(list)).ok()
    };
    match file.bytes.as_deref().map(read) {
        Ok(Some(all)) => all.iter().filter(|it| it.status).map(|it| one_line(&it.name)).collect(),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
        _ => vec![file.name.to_owned()],
    }
}
