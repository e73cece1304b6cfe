//! The id that each entry has in the pack.

use crate::namespace::Namespace;
use crate::rpgmaker::Project;
use crate::rpgmaker::data::{Id, Names, PARAMETERS, Table, nth};

/// Words of formulas, and ids of the bundled pack or that begin one of its stats.
const RESERVED: &str = "and or not in where if true false e user target aim party guild card \
    bearer source round turn result amount damage critical lost rate variance success step length \
    hp mp tp extra_actions overdue reflector wait forced_attack fled rules_of_battle can \
    skill_number";

pub(super) struct Ids {
    pub(super) actors: IdList,
    pub(super) classes: IdList,
    pub(super) enemies: IdList,
    pub(super) skills: IdList,
    pub(super) items: IdList,
    pub(super) weapons: IdList,
    pub(super) armors: IdList,
    pub(super) states: IdList,
    pub(super) elements: IdList,
    pub(super) skill_types: IdList,
    pub(super) weapon_types: IdList,
    pub(super) slots: IdList,
    /// For further modifiers. States and elements are in it, since both have a `_rate`.
    pub(super) modifiers: Namespace,
    /// For further skills and items. An item has a skill of its own id.
    pub(super) usables: Namespace,
}

/// The ids of one list.
pub(super) struct IdList {
    kind: &'static str,
    ids: Vec<String>,
}

impl IdList {
    /// A trait can name an element or a type that has since been cut from its list.
    pub(super) fn of(&self, id: Id) -> String {
        let unlisted = || format!("unlisted_{}_{}", self.kind, id.unsigned_abs());
        nth(&self.ids, id).cloned().unwrap_or_else(unlisted)
    }
}

impl Ids {
    pub(super) fn of(project: &Project) -> Self {
        let (mut creatures, mut modifiers, mut usables) = (namespace(), namespace(), namespace());
        let system = &project.system;
        Self {
            actors: entries(&project.actors, "actor", &mut creatures),
            enemies: entries(&project.enemies, "enemy", &mut creatures),
            classes: entries(&project.classes, "class", &mut creatures),
            skills: entries(&project.skills, "skill", &mut usables),
            items: entries(&project.items, "item", &mut usables),
            weapons: entries(&project.weapons, "weapon", &mut usables),
            armors: entries(&project.armors, "armor", &mut usables),
            states: entries(&project.states, "state", &mut modifiers),
            elements: words(&system.elements, "element", &mut modifiers),
            skill_types: words(&system.skill_types, "type", &mut namespace()),
            weapon_types: words(&system.weapon_types, "type", &mut namespace()),
            slots: words(&system.equip_types, "slot", &mut namespace()),
            modifiers,
            usables,
        }
    }
}

fn namespace() -> Namespace {
    let buffs = PARAMETERS.iter().flat_map(|it| [format!("{it}_buff"), format!("{it}_buff_ends")]);
    Namespace::without(RESERVED.split(' ').map(String::from).chain(buffs))
}

fn entries<T>(table: &Table<T>, kind: &'static str, namespace: &mut Namespace) -> IdList {
    let names = table.entries.iter().map(|entry| entry.as_ref().map(|it| it.name.as_str()));
    id_list(names, kind, namespace)
}

fn words(names: &Names, kind: &'static str, namespace: &mut Namespace) -> IdList {
    id_list(names.iter().map(Option::as_deref), kind, namespace)
}

fn id_list<'a>(
    names: impl Iterator<Item = Option<&'a str>>,
    kind: &'static str,
    namespace: &mut Namespace,
) -> IdList {
    let claim = |(number, name): (_, Option<_>)| namespace.claim(name.unwrap_or(""), kind, number);
    IdList { kind, ids: names.enumerate().map(claim).collect() }
}
