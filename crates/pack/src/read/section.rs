//! The sections of a pack, and the order in which they are read.

use delvekit_engine::def::*;
use delvekit_engine::{Id, SkillId};

use super::{
    Context, Decode, Fields, Reader, adventure, attack, battle, campaign, item, modifier, skill,
    stat, table,
};
use crate::tree::{Node, SETTINGS};

const MOST_DEFINITIONS: usize = 65_000;

type Shelf<T> = fn(&mut Definitions) -> &mut Catalog<T>;

/// A section of definitions.
struct Section<T> {
    key: &'static str,
    shelf: Shelf<T>,
    read: fn(&mut Fields, Id<T>) -> T,
}

/// A [`Section`] of any kind.
trait Readable {
    fn key(&self) -> &'static str;
    fn declare(&self, reader: &mut Reader, id: &str, node: &Node);
    fn read(&self, reader: &mut Reader, id: &str, node: &Node);
}

impl<T: Default> Readable for Section<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    fn declare(&self, reader: &mut Reader, id: &str, node: &Node) {
        // So that `has(card, chest)` needs no tag to be written.
        let is_own_tag = ["creature", "encounter", "happening", "terrain"].contains(&self.key);
        let own = is_own_tag.then(|| reader.defs.tags.declare(id));
        reader.declare(self.shelf, id, node, own);
    }

    fn read(&self, reader: &mut Reader, id: &str, node: &Node) {
        reader.define(self.shelf, id, node, self.read);
    }
}

/// Terrains come before dungeons, which are checked against them, and items before what sells them.
const SECTIONS: [&dyn Readable; 20] = [
    &Section {
        key: "stat",
        shelf: |it| &mut it.sheets[Kind::Unit].stats,
        read: |it, _| stat::stat(it, Kind::Unit),
    },
    &Section {
        key: "pool",
        shelf: |it| &mut it.sheets[Kind::Unit].pools,
        read: |it, _| stat::pool(it, Kind::Unit),
    },
    &Section {
        key: "party_stat",
        shelf: |it| &mut it.sheets[Kind::Party].stats,
        read: |it, _| stat::stat(it, Kind::Party),
    },
    &Section {
        key: "party_pool",
        shelf: |it| &mut it.sheets[Kind::Party].pools,
        read: |it, _| stat::pool(it, Kind::Party),
    },
    &Section {
        key: "card_stat",
        shelf: |it| &mut it.sheets[Kind::Card].stats,
        read: |it, _| stat::stat(it, Kind::Card),
    },
    &Section { key: "chance", shelf: |it| &mut it.chances, read: |_, _| NamedChance },
    &Section { key: "modifier", shelf: |it| &mut it.modifiers, read: modifier::modifier },
    &Section { key: "attack", shelf: |it| &mut it.attacks, read: attack::attack },
    &Section { key: "routine", shelf: |it| &mut it.routines, read: attack::routine },
    &Section { key: "skill", shelf: |it| &mut it.skills, read: skill::skill },
    &Section { key: "slot", shelf: |it| &mut it.slots, read: |_, _| Slot },
    &Section { key: "item", shelf: |it| &mut it.items, read: item::item },
    &Section { key: "creature", shelf: |it| &mut it.creatures, read: battle::creature },
    &Section { key: "encounter", shelf: |it| &mut it.encounters, read: battle::encounter },
    &Section { key: "table", shelf: |it| &mut it.tables, read: table::table },
    &Section { key: "happening", shelf: |it| &mut it.happenings, read: adventure::happening },
    &Section { key: "terrain", shelf: |it| &mut it.terrains, read: adventure::terrain },
    &Section { key: "dungeon", shelf: |it| &mut it.dungeons, read: adventure::dungeon },
    &Section {
        key: "guild_pool",
        shelf: |it| &mut it.sheets[Kind::Guild].pools,
        read: |it, _| stat::pool(it, Kind::Guild),
    },
    &Section { key: "campaign", shelf: |it| &mut it.campaigns, read: campaign::campaign },
];

/// The definitions of one section.
pub(super) fn definitions<'n>(
    root: &'n Node,
    section: &str,
) -> impl Iterator<Item = (&'n str, &'n Node)> + use<'n> {
    root.get(section).into_iter().flat_map(Node::entries)
}

impl Reader<'_, '_> {
    pub(super) fn read_sections(&mut self, root: &Node) -> Option<()> {
        self.check_outline(root)?;
        for section in SECTIONS {
            definitions(root, section.key()).for_each(|(id, node)| section.declare(self, id, node));
        }
        self.read_signatures(root);
        self.battle_settings(root);
        self.adventure_settings(root);
        for section in SECTIONS {
            definitions(root, section.key()).for_each(|(id, node)| section.read(self, id, node));
        }
        Some(())
    }

    /// Checks the sections' names and ids. Returns nothing if there is too much to go on with.
    fn check_outline(&mut self, root: &Node) -> Option<()> {
        let known =
            || SECTIONS.iter().map(|section| section.key()).chain(["list", "test"]).chain(SETTINGS);
        for (key, section) in root.entries().filter(|(key, _)| !SETTINGS.contains(key)) {
            if !known().any(|known| known == key) {
                self.faults.unknown(section.key, "section", key, known());
            } else if section.table().is_none() {
                self.expected::<()>(
                    section,
                    &format!("definitions by id, as in `[{key}.example]`"),
                );
            } else if let Some((_, node)) = section.entries().nth(MOST_DEFINITIONS) {
                self.faults
                    .add(node.key, format!("a pack holds at most 65,000 definitions of `{key}`"));
                return None;
            } else if key != "test" {
                section.entries().for_each(|(id, node)| self.check_id(id, node));
            }
        }
        Some(())
    }

    /// An id must be something that a formula can name.
    pub(super) fn check_id(&mut self, id: &str, node: &Node) {
        let starts_well = id.chars().next().is_some_and(|first| !first.is_numeric());
        if !starts_well || !id.chars().all(|letter| letter.is_alphanumeric() || letter == '_') {
            let hint = "an id is letters, digits and `_`, and does not start with a digit";
            self.faults.add(node.key, format!("`{id}` cannot be an id")).suggest(hint);
        }
    }

    /// Reads the parts of definitions that others need in order to be read.
    fn read_signatures(&mut self, root: &Node) {
        for (id, node) in definitions(root, "list") {
            let members = Vec::<String>::decode(self, node).unwrap_or_default();
            let list = self.defs.lists.declare(id);
            self.defs.lists[list].members =
                members.iter().map(|member| member.as_str().into()).collect();
        }
        for (id, node) in definitions(root, "modifier") {
            let id = self.defs.modifiers.declare(id);
            self.defs.modifiers[id].bearer =
                node.get("bearer").and_then(|it| Bearer::decode(self, it)).unwrap_or_default();
        }
        for (id, node) in definitions(root, "attack") {
            let id = self.defs.attacks.declare(id);
            self.defs.attacks[id].parameters = self.parameters(node, true);
        }
        for (id, node) in definitions(root, "routine") {
            let id = self.defs.routines.declare(id);
            self.defs.routines[id].parameters = self.parameters(node, false);
        }
        for (id, node) in definitions(root, "table") {
            let id = self.defs.tables.declare(id);
            self.defs.tables[id].parameters = self.parameters(node, false);
        }
        for (section, key) in [("happening", "options"), ("campaign", "offers")] {
            for (owner, node) in definitions(root, section) {
                for (id, choice) in definitions(node, key) {
                    self.declare(|it| &mut it.skills, &format!("{owner}.{id}"), choice, None);
                }
            }
        }
    }

    /// The options or offers of the definition `owner`. They are kept with the skills.
    pub(super) fn choices(
        &mut self,
        node: &Node,
        owner: &str,
        read: fn(&mut Fields, SkillId) -> Skill,
    ) -> Option<Vec<SkillId>> {
        self.entries(node, |reader, id, node| {
            reader.check_id(id, node);
            Some(reader.define(|it| &mut it.skills, &format!("{owner}.{id}"), node, read))
        })
    }

    /// Makes a name known, with its tags, which formulas anywhere may ask for.
    fn declare<T: Default>(
        &mut self,
        shelf: Shelf<T>,
        id: &str,
        node: &Node,
        own_tag: Option<Id<Tag>>,
    ) {
        let written = node.get("tags").map_or(&[][..], Node::items).iter().filter_map(Node::text);
        let tags = written.map(|tag| self.defs.tags.declare(tag)).chain(own_tag).collect();
        let catalog = shelf(&mut self.defs);
        let id = catalog.declare(id);
        catalog.meta_mut(id).tags = tags;
    }

    /// Reads one definition onto its shelf.
    fn define<T: Default>(
        &mut self,
        shelf: Shelf<T>,
        key: &str,
        node: &Node,
        read: impl FnOnce(&mut Fields, Id<T>) -> T,
    ) -> Id<T> {
        let id = shelf(&mut self.defs).declare(key);
        self.fields(node, |fields| {
            *fields.context() = Context::default();
            fields.reader.ledger.default_chance = key.into();
            let mut meta = shelf(&mut fields.reader.defs).meta(id).clone();
            fields.labels(&mut meta);
            *shelf(&mut fields.reader.defs).meta_mut(id) = meta;
            fields.optional::<Vec<String>>(
                "tags",
                "labels that formulas, triggers and dispels can ask for",
            );
            // A section's own definitions have had theirs resolved, and nothing else takes one.
            if fields.optional::<String>("like", "another definition to start from").is_some() {
                fields.fault(
                    "like",
                    "only a definition in a section of its own can be `like` another",
                );
            }
            let definition = read(fields, id);
            shelf(&mut fields.reader.defs)[id] = definition;
        });
        id
    }
}
