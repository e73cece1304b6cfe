//! Actions and keys that can do nothing in their pack, since it lacks what they work on.

use delvekit_engine::def::{Reachable, TurnOrder, Usable};

use super::{Linter, number, verb};
use crate::lint::has_cells;
use crate::tree::{Node, Value};

const NO_CELLS: &str = "units have no cells without a `field` in `[battle]`, or a `map`";
const ONLY_IN_BATTLE: [&str; 6] =
    ["move", "push", "switch", "summon", "change_faction", "set_tile"];

impl Linter<'_, '_> {
    pub(super) fn idle_actions(&mut self, reach: &Reachable) {
        for (section, definitions) in self.tree.root.entries().filter(|it| it.0 != "test") {
            for (id, definition) in definitions.entries() {
                let skill = self.rules.skills.find(id).filter(|_| section == "skill");
                let usable = match section {
                    "happening" | "terrain" | "campaign" => Usable::OutsideBattle,
                    _ => skill.map_or(Usable::Anywhere, |it| self.rules.skills[it].usable),
                };
                for action in definition.descendants() {
                    if let Some((verb, written)) = verb(action).zip(action.get("do"))
                        && let Some(lack) = self.lack(verb, action, usable, reach)
                    {
                        self.warn(written.origin, format!("`{verb}` can do nothing here"), lack);
                    }
                }
            }
        }
        for (pile, it) in self.rules.piles.iter() {
            let written = self
                .definition("pile", &self.rules.piles.key(pile))
                .and_then(|it| it.get("per_turn"));
            if let Some(node) =
                written.filter(|_| it.per_turn.is_some() && self.rules.source_of(pile).is_none())
            {
                let hint = "make another pile `hidden`, or name one with `from`";
                self.warn(node.origin, "this pile has nothing to draw from".into(), hint);
            }
        }
    }

    /// The keys that are for another turn order, or for a board that the pack does not have.
    pub(super) fn idle_settings(&mut self) {
        use TurnOrder::*;
        let root = &self.tree.root;
        let skills = root.entries_of("skill").flat_map(|(_, it)| it.entries());
        for (key, node) in root.entries_of("battle").chain(skills) {
            let is_read = match (key, self.rules.battle.turn_order) {
                ("initiative", order) => matches!(order, Initiative | Declared),
                ("orders" | "retarget" | "priority", order) => order == Declared,
                ("several_skills", Sides | Declared) => matches!(node.value, Value::Truth(false)),
                ("move", order) => order != Declared,
                _ => true,
            };
            if !is_read {
                let hint = "it is for another `turn_order` in `[battle]`";
                self.warn(node.key, format!("`{key}` can do nothing here"), hint);
            }
        }
        if !has_cells(self.rules) {
            let keys = self.target_rules().flat_map(Node::entries);
            for (key, node) in keys.filter(|it| matches!(it.0, "range" | "min_range" | "sight")) {
                self.warn(node.key, format!("`{key}` can do nothing here"), NO_CELLS);
            }
        }
    }

    /// What is missing for an action to have any effect.
    fn lack(
        &self,
        verb: &str,
        action: &Node,
        usable: Usable,
        reach: &Reachable,
    ) -> Option<&'static str> {
        let rules = self.rules;
        let (has_dungeon, has_piles) = (!rules.dungeons.is_empty(), !rules.piles.is_empty());
        let pile = action.get("pile").and_then(Node::text);
        let is_on_a_pile = match verb {
            "draw" if pile.is_none() => rules.hand().is_some(),
            "draw" | "shuffle" | "move_card" => {
                pile.is_some_and(|it| rules.piles.find(it).is_some())
            }
            _ => {
                matches!(verb, "copy_card" | "destroy_card")
                    || verb == "reveal" && has_piles && !has_dungeon
            }
        };
        Some(match verb {
            _ if is_on_a_pile && reach.cards.is_empty() => {
                "nobody has any cards; give a creature `piles`"
            }
            _ if is_on_a_pile => return None,
            "draw" if !has_dungeon || usable == Usable::InBattle => {
                "there is no hand to draw into, and a dungeon's cards are drawn only between battles; add a `playable` pile"
            }
            "shuffle" | "move_card" if !has_dungeon => {
                "the pack has no dungeon; name a unit's pile with `pile`"
            }
            "reveal" | "hide" | "reward" | "set_off" | "resolve" if !has_dungeon => {
                "the pack has no dungeon"
            }
            "recruit" | "embark" if rules.campaigns.is_empty() => "the pack has no campaign",
            "move" | "push" if !has_cells(rules) => NO_CELLS,
            _ if usable == Usable::OutsideBattle && ONLY_IN_BATTLE.contains(&verb) => {
                "it works only in battle"
            }
            "heal"
                if action.get("amount").and_then(number).is_some_and(|it| it.millionths() < 0) =>
            {
                "it takes no life away; use `change` or `damage`"
            }
            _ => return None,
        })
    }
}
