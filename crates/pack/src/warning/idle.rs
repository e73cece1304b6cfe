//! Actions that can do nothing in their pack, since it lacks what they work on.

use delvekit_engine::def::{Reachable, Usable};

use super::Linter;
use crate::tree::Node;

impl Linter<'_, '_> {
    pub(super) fn idle_actions(&mut self, reach: &Reachable) {
        // A pack with nothing to play is there to be extended, and others may bring what it lacks.
        if self.rules.starts().next().is_none() {
            return;
        }
        for (section, definitions) in self.tree.root.entries().filter(|it| it.0 != "test") {
            for (id, definition) in definitions.entries() {
                let skill = self.rules.skills.find(id).filter(|_| section == "skill");
                let is_for_battle =
                    skill.is_some_and(|it| self.rules.skills[it].usable == Usable::InBattle);
                let mut waiting = vec![definition];
                while let Some(node) = waiting.pop() {
                    waiting.extend(node.children());
                    if let Some((at, verb)) =
                        node.get("do").and_then(|it| Some((it.origin, it.text()?)))
                        && let Some(lack) = self.lack(verb, node, is_for_battle, reach)
                    {
                        self.warn(at, format!("`{verb}` can do nothing here"), lack);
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

    /// What is missing for an action to have any effect.
    fn lack(
        &self,
        verb: &str,
        action: &Node,
        is_for_battle: bool,
        reach: &Reachable,
    ) -> Option<&'static str> {
        let rules = self.rules;
        let (has_dungeon, has_piles) = (!rules.dungeons.is_empty(), !rules.piles.is_empty());
        let has_cells =
            rules.battle.board.is_some() || rules.encounters.iter().any(|(_, it)| it.map.is_some());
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
            "draw" if !has_dungeon || is_for_battle => {
                "there is no hand to draw into, and a dungeon's cards are drawn only between battles; add a `playable` pile"
            }
            "shuffle" | "move_card" if !has_dungeon => {
                "the pack has no dungeon; name a unit's pile with `pile`"
            }
            "reveal" | "hide" | "reward" | "set_off" | "resolve" if !has_dungeon => {
                "the pack has no dungeon"
            }
            "recruit" | "embark" if rules.campaigns.is_empty() => "the pack has no campaign",
            "move" | "push" if !has_cells => {
                "units have no cells without a `field` in `[battle]`, or a `map`"
            }
            _ => return None,
        })
    }
}
