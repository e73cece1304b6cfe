//! Warnings: what loads, but is probably a mistake. Only the pack's own files get them.

mod bases;
mod icons;
mod idle;

use std::collections::{BTreeMap, HashSet};

use delvekit_engine::def::{Kind, Part, Reachable};
use delvekit_engine::{Fixed, Key, Rules};

pub use self::icons::pictures;
use crate::fault::{Faults, File};
use crate::lint::{Doubt, doubts};
use crate::tree::sheet::Unread;
use crate::tree::{self, Node, Origin, Tree, Value};
use crate::{Diagnostic, Diagnostics, Pack, PackSource};

impl Pack {
    /// What is probably a mistake in the pack's own files, such as a skill that nobody can afford.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut faults = Faults::new(self.source.files());
        let Some(tree) = tree::build(&self.source, &mut faults) else { return Vec::new() };
        let models = tree.likes.iter().filter_map(|(heir, it)| Some((&*heir.0, it.text()?)));
        let mut linter =
            Linter { rules: &self.rules, tree: &tree, models: models.collect(), faults };
        let starts = self.rules.starts().chain(self.scenarios.iter().map(|it| it.start.clone()));
        let mut tested = Reachable::of(&self.rules, starts);
        self.scenarios.iter().for_each(|scenario| scenario.extend(&mut tested));
        for doubt in doubts(&self.rules, &tested) {
            linter.doubt(doubt);
        }
        linter.translations();
        linter.slips();
        linter.bases();
        linter.icons();
        linter.idle_actions(&tested);
        linter.guessed_dice(&self.source);
        note_unread_sheets(&self.source, &mut linter.faults);
        as_warnings(linter.faults)
    }

    /// Those of its [`warnings`](Self::warnings) that are about a sheet from which nothing is read.
    /// Whatever is played or measured lacks that sheet, so they are always worth showing.
    pub fn unread_sheets(&self) -> Vec<Diagnostic> {
        let mut faults = Faults::new(self.source.files());
        note_unread_sheets(&self.source, &mut faults);
        as_warnings(faults)
    }
}

fn as_warnings(faults: Faults) -> Vec<Diagnostic> {
    let warning = |it| Diagnostic { is_warning: true, ..it };
    faults.into_diagnostics().0.into_iter().map(warning).collect()
}

fn note_unread_sheets(source: &PackSource, faults: &mut Faults) {
    for (file, contents) in source.files().iter().enumerate() {
        if let File::Sheet(sheet) = contents
            && let Some(Unread { cause, remedy, flaw }) = tree::sheet::why_unread(sheet)
        {
            let message = format!("this sheet has {cause}, so nothing is read from it");
            let warning = faults.add(Origin { file, ..Origin::default() }, message);
            warning.suggest(remedy);
            warning.worded.extend(flaw);
        }
    }
}

/// A sheet that gave nothing may be why something is unknown.
pub(crate) fn with_unread_sheets(mut faults: Diagnostics, source: &PackSource) -> Diagnostics {
    for sheet in source.layers.iter().flat_map(|layer| &layer.sheets) {
        if let Some(Unread { remedy, flaw, .. }) = tree::sheet::why_unread(sheet)
            && let Some(first) = faults.0.first_mut()
        {
            let (name, file) = (sheet.name(), &sheet.file);
            first
                .notes
                .push(format!("nothing is read from the sheet `{name}` in {file}: {remedy}"));
            first.worded.extend(flaw);
        }
    }
    faults
}

struct Linter<'r, 's> {
    rules: &'r Rules,
    tree: &'r Tree,
    /// The section and id of each definition that another is `like`.
    models: HashSet<(&'r str, &'r str)>,
    faults: Faults<'s>,
}

impl<'r> Linter<'r, '_> {
    fn warn(&mut self, at: Origin, message: String, hint: impl Into<String>) -> Option<()> {
        (at.file >= self.tree.first_own_file).then(|| self.faults.add(at, message).suggest(hint))
    }

    fn definition(&self, section: &str, id: &str) -> Option<&'r Node> {
        self.tree.root.get(section)?.get(id)
    }

    fn doubt(&mut self, doubt: Doubt) -> Option<()> {
        let rules = self.rules;
        match doubt {
            Doubt::Unused(part) => {
                let (section, id) = name(rules, part);
                if self.models.contains(&(section, &*id)) {
                    return None;
                }
                let (at, message) = (
                    self.definition(section, &id)?.key,
                    format!("the {section} `{id}` is never used"),
                );
                self.warn(
                    at,
                    message,
                    match part {
                        Part::Encounter(_) => "put it on a card, or give it a `left` side",
                        Part::Dungeon(_) => "give it a `party`, or a quest that leads there",
                        _ => "nothing that can be played leads to it",
                    },
                )
            }
            Doubt::UnreadStat(stat) => {
                let id = rules.sheets[Kind::Unit].stats.key(stat);
                let message = format!("the stat `{id}` has no effect");
                self.warn(self.definition("stat", &id)?.key, message, "no formula in play reads it")
            }
            Doubt::Unaffordable { skill, currency, cost, most } => {
                let id = rules.skills.key(skill);
                let at = self.definition("skill", &id)?.get("cost")?.get(&currency)?.origin;
                let hint =
                    format!("it costs {cost} `{currency}`, and its users have at most {most}");
                self.warn(at, format!("nobody can afford `{id}`"), hint)
            }
            Doubt::Shadowed { creature, place, by } => {
                let (id, by) = (rules.creatures.key(creature), rules.skills.key(by));
                let skill = rules.skills.key(rules.creatures[creature].skills[place].skill);
                let at =
                    self.definition("creature", &id)?.get("skills")?.items().get(place)?.origin;
                let hint = format!(
                    "`{by}` is ready whenever this is; put this first, or give `{by}` a limit"
                );
                self.warn(at, format!("`{id}` never comes to `{skill}` in its list"), hint)
            }
            Doubt::NeverLands { skill, modifier } => {
                let (id, modifier) = (rules.skills.key(skill), rules.modifiers.key(modifier));
                let message = format!("`{id}` lands `{modifier}` on nobody that its users meet");
                let hint = "as they start, all of them resist it, are immune or do not meet its conditions";
                self.warn(self.definition("skill", &id)?.key, message, hint)
            }
        }
    }

    fn guessed_dice(&mut self, source: &PackSource) {
        let tables = self.tree.root.get("table").into_iter().flat_map(Node::entries);
        let dice = BTreeMap::from_iter(
            tables.filter_map(|(_, it)| it.get("dice")).map(|it| (it.origin, it)),
        );
        for (file, contents) in source.files().iter().enumerate() {
            let File::Sheet(sheet) = contents else { continue };
            for at in tree::sheet::table::without_dice(sheet, file) {
                if let Some(dice) = dice.get(&at).and_then(|it| it.text()) {
                    let message = format!("no dice are named, so {dice} is guessed from the rolls");
                    self.warn(at, message, "head the rolls with the dice to settle it");
                }
            }
        }
    }

    /// A pack in one language is whole as it is. One in two should have everything in both.
    fn translations(&mut self) {
        let mut texts = Vec::new();
        let sections = self.tree.root.entries().filter(|(section, _)| *section != "test");
        sections.for_each(|(_, section)| find_texts(section, &mut texts));
        texts.retain(|(_, text)| text.origin.file >= self.tree.first_own_file);
        let has = |text: &Node, language| {
            text.get(language).is_some() || language == "en" && text.text().is_some()
        };
        // Plain text may be in any language.
        let is_used = |language| texts.iter().any(|(_, text)| text.get(language).is_some());
        if !(is_used("en") && is_used("ja")) {
            return;
        }
        for &(key, text) in &texts {
            for (code, language) in [("en", "English"), ("ja", "Japanese")] {
                if !has(text, code) {
                    let hint = "the pack is in two languages, so give both `en` and `ja`";
                    self.warn(text.origin, format!("this `{key}` has no {language}"), hint);
                }
            }
        }
    }

    /// Numbers on the wrong scale, and blows that fall on their own user.
    fn slips(&mut self) {
        let number = |node: &Node| {
            if let Value::Number(it) = &node.value { it.parse::<Fixed>().ok() } else { None }
        };
        let mut waiting: Vec<_> =
            self.tree.root.entries().filter(|it| it.0 != "test").map(|it| it.1).collect();
        while let Some(node) = waiting.pop() {
            waiting.extend(node.children());
            let chance = node.get("chance").and_then(|it| Some((it.origin, number(it)?)));
            if let Some((at, chance)) =
                chance.filter(|&(_, it)| Fixed::ZERO < it && it < Fixed::ONE)
            {
                self.warn(
                    at,
                    format!("this is a chance of {chance}%"),
                    "half is 50; if it is meant, put it in quotes",
                );
            }
            for (stat, factor) in node.get("scale").into_iter().flat_map(Node::entries) {
                if let Some(times) = number(factor).filter(|&it| it >= Fixed::new(20)) {
                    let hint = "a percentage goes in `percent`; if it is meant, put it in quotes";
                    self.warn(factor.origin, format!("this multiplies `{stat}` by {times}"), hint);
                }
            }
        }
        for (id, skill) in self.tree.root.get("skill").into_iter().flat_map(Node::entries) {
            let strikes = |it: &&Node| {
                it.get("do").and_then(Node::text) == Some("damage") && it.get("to").is_none()
            };
            let blow = skill.get("actions").and_then(|it| it.items().iter().find(strikes));
            if let Some(blow) = blow.filter(|_| skill.get("target").is_none()) {
                let hint = "give the skill a `target`; if it is meant, add `to = \"user\"`";
                self.warn(blow.origin, format!("`{id}` damages its own user"), hint);
            }
        }
    }
}

fn name(rules: &Rules, part: Part) -> (&'static str, Key) {
    match part {
        Part::Attack(id) => ("attack", rules.attacks.key(id)),
        Part::Campaign(id) => ("campaign", rules.campaigns.key(id)),
        Part::Creature(id) => ("creature", rules.creatures.key(id)),
        Part::Dungeon(id) => ("dungeon", rules.dungeons.key(id)),
        Part::Encounter(id) => ("encounter", rules.encounters.key(id)),
        Part::Happening(id) => ("happening", rules.happenings.key(id)),
        Part::Item(id) => ("item", rules.items.key(id)),
        Part::Modifier(id) => ("modifier", rules.modifiers.key(id)),
        Part::Routine(id) => ("routine", rules.routines.key(id)),
        Part::Skill(id) => ("skill", rules.skills.key(id)),
        Part::Table(id) => ("table", rules.tables.key(id)),
        Part::Terrain(id) => ("terrain", rules.terrains.key(id)),
        Part::Tile(id) => ("tile", rules.tiles.key(id)),
    }
}

/// Adds each value that players read, with its key.
fn find_texts<'n>(node: &'n Node, texts: &mut Vec<(&'n str, &'n Node)>) {
    if let Value::List(items) = &node.value {
        items.iter().for_each(|item| find_texts(item, texts));
    }
    for (key, value) in node.entries() {
        let is_text = value.text().is_some() || value.get("en").or(value.get("ja")).is_some();
        match key {
            "name" | "about" | "text" if is_text => texts.push((key, value)),
            "stats" | "add" | "percent" | "scale" | "cost" => {}
            _ => find_texts(value, texts),
        }
    }
}
