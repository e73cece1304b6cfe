//! Reading a pack's sections: their names first, and then their definitions.

use delvekit_engine::def::*;
use delvekit_engine::{Id, SkillId};

use super::catalogue::{Readable, SECTIONS, Shelf};
use super::scenario::scenario;
use super::survey::SAMPLE;
use super::{Context, Decode, Fields, Reader};
use crate::schema::{Key, Shape};
use crate::tree::{Node, SETTINGS, is_id};

const MOST_DEFINITIONS: usize = 65_000;

impl Reader<'_, '_> {
    pub(super) fn read_sections(&mut self, root: &Node) -> Option<()> {
        self.check_outline(root)?;
        self.declare_ground();
        for section in SECTIONS {
            root.entries_of(section.key()).for_each(|(id, node)| section.declare(self, id, node));
        }
        self.read_signatures(root);
        let read = |reader: &mut Self, section: &dyn Readable| {
            root.entries_of(section.key()).for_each(|(id, node)| section.read(reader, id, node))
        };
        let [lookups, others @ ..] = SECTIONS;
        read(self, lookups);
        self.battle_settings(root);
        self.adventure_settings(root);
        others.into_iter().for_each(|section| read(self, section));
        self.settle_factions(root);
        Some(())
    }

    /// What each section takes, for the schema.
    pub(super) fn survey_sections(&mut self, specimen: &Node) -> Vec<Key> {
        let key = |name, meaning, shapes| Key { name, meaning, shapes, is_required: false };
        let by_id = |name, meaning, shapes| key(name, meaning, vec![Shape::Entries(shapes)]);
        let mut keys = vec![
            key("pack", "what the pack is, and what it builds on", self.shapes(Self::pack_header)),
            key(
                "battle",
                "how battles are fought",
                self.shapes(|it, _| it.battle_settings(specimen)),
            ),
            key(
                "adventure",
                "how a dungeon's cards are played",
                self.shapes(|it, _| it.adventure_settings(specimen)),
            ),
            by_id(
                "list",
                "words to sum over, or to pass as a parameter",
                self.shapes(Vec::<String>::decode),
            ),
        ];
        for section in SECTIONS {
            let shapes = self.shapes(|it, node| section.read(it, SAMPLE, node));
            keys.push(by_id(section.key(), section.meaning(), shapes));
        }
        let test = self.shapes(|it, node| it.fields(node, "test", |it| scenario(it, SAMPLE)));
        keys.push(by_id("test", "scenario tests, which `delvekit test` runs", test));
        keys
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

    pub(super) fn check_id(&mut self, id: &str, node: &Node) {
        if !is_id(id) {
            let hint = "an id is letters, digits and `_`, and does not start with a digit";
            self.faults.add(node.key, format!("`{id}` cannot be an id")).suggest(hint);
        }
    }

    /// Reads the parts of definitions that others need in order to be read.
    fn read_signatures(&mut self, root: &Node) {
        self.declare_places(root);
        for (id, node) in root.entries_of("list") {
            let members = Vec::<String>::decode(self, node).unwrap_or_default();
            for member in &members {
                self.defs.tags.declare(member);
            }
            let list = self.defs.lists.declare(id);
            self.defs.lists[list].members =
                members.iter().map(|member| member.as_str().into()).collect();
        }
        for (id, node) in root.entries_of("modifier") {
            let id = self.defs.modifiers.declare(id);
            self.defs.modifiers[id].bearer =
                node.get("bearer").and_then(|it| Bearer::decode(self, it)).unwrap_or_default();
        }
        for (id, node) in root.entries_of("attack") {
            let id = self.defs.attacks.declare(id);
            self.defs.attacks[id].parameters = self.parameters(node, true);
        }
        for (id, node) in root.entries_of("routine") {
            let id = self.defs.routines.declare(id);
            self.defs.routines[id].parameters = self.parameters(node, false);
        }
        for (id, node) in root.entries_of("table") {
            let id = self.defs.tables.declare(id);
            self.defs.tables[id].parameters = self.parameters(node, false);
        }
        for (section, key) in [("happening", "options"), ("campaign", "offers")] {
            for (owner, node) in root.entries_of(section) {
                for (id, choice) in node.entries_of(key) {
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
        form: &'static str,
        read: fn(&mut Fields, SkillId) -> Skill,
    ) -> Option<Vec<SkillId>> {
        self.entries(node, |reader, id, node| {
            reader.check_id(id, node);
            Some(reader.define(|it| &mut it.skills, form, &format!("{owner}.{id}"), node, read))
        })
    }

    /// Makes a name known, with its tags, which formulas anywhere may ask for.
    pub(super) fn declare<T: Default>(
        &mut self,
        shelf: Shelf<T>,
        id: &str,
        node: &Node,
        own_tag: Option<Id<Tag>>,
    ) {
        let written = ["tags", "is"]
            .into_iter()
            .filter_map(|key| node.get(key))
            .flat_map(Node::items)
            .filter_map(Node::text);
        let tags = written.map(|tag| self.defs.tags.declare(tag)).chain(own_tag).collect();
        let catalog = shelf(&mut self.defs);
        let id = catalog.declare(id);
        catalog.meta_mut(id).tags = tags;
    }

    /// Reads one definition onto its shelf.
    pub(super) fn define<T: Default>(
        &mut self,
        shelf: Shelf<T>,
        form: &'static str,
        key: &str,
        node: &Node,
        read: fn(&mut Fields, Id<T>) -> T,
    ) -> Id<T> {
        let id = shelf(&mut self.defs).declare(key);
        self.fields(node, form, |fields| {
            *fields.context() = Context::default();
            fields.reader.ledger.default_chance = key.into();
            let mut meta = shelf(&mut fields.reader.defs).meta(id).clone();
            fields.labels(&mut meta);
            meta.caveats =
                fields.or_default("caveats", "what it leaves out, for the lab's reports to say");
            meta.origin =
                fields.optional("origin", "where it is edited, if that is in another tool");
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
