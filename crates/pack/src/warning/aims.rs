//! Warnings of skills and actions that reach the wrong units, or none.

use delvekit_engine::Fixed;

use super::{Linter, number, verb};
use crate::tree::Node;

/// The keys of a target rule that say whom it is for.
const NARROWING: [&str; 7] = ["side", "where", "prefer", "cells", "place", "zone", "pile"];

impl Linter<'_, '_> {
    pub(super) fn aims(&mut self) {
        self.tree.root.entries_of("skill").for_each(|(id, skill)| self.skill_aim(id, skill));
        for rule in self.target_rules() {
            let nearest = rule.get("min_range").and_then(number).unwrap_or(Fixed::ZERO);
            let is_below = |node: &&Node, least| number(node).is_some_and(|it| it < least);
            if let Some(range) = rule.get("range").filter(|it| is_below(it, nearest)) {
                let hint = "`range` is at least 0, and at least `min_range`";
                self.warn(range.origin, "this picks no target".into(), hint);
            }
            let top = rule.get("pick").and_then(|it| it.get("top"));
            if let Some(top) = top.filter(|it| is_below(it, Fixed::ONE)) {
                self.warn(top.origin, "this picks no target".into(), "`top` is at least 1");
            }
        }
    }

    fn skill_aim(&mut self, id: &str, skill: &Node) {
        let actions = skill.get("actions").map_or(&[][..], Node::items);
        let on_targets = |wanted: &str| {
            actions.iter().find(|it| verb(it) == Some(wanted) && it.get("to").is_none())
        };
        let Some(rule) = skill.get("target") else {
            if let Some(blow) = on_targets("damage") {
                let hint = "give the skill a `target`; if it is meant, add `to = \"user\"`";
                self.warn(blow.origin, format!("`{id}` damages its own user"), hint);
            }
            return;
        };
        // A reaction is aimed by its event.
        let is_for_anyone = rule.table().is_some()
            && NARROWING.iter().all(|key| rule.get(key).is_none())
            && skill.get("reaction").is_none();
        if is_for_anyone && on_targets("damage").is_some() {
            let hint = "add `side = \"enemy\"`; if it is meant, add `side = \"any\"`";
            self.warn(rule.origin, format!("`{id}` can damage its user's own side"), hint);
        }
        if let Some(heal) = on_targets("heal")
            && rule.get("side").and_then(Node::text) == Some("enemy")
        {
            let hint = "add `to = \"user\"`; if it is meant, add `to = \"target\"`";
            self.warn(heal.origin, format!("`{id}` heals an enemy"), hint);
        }
        // A later action may raise whom an earlier one has felled.
        if let Some(raise) = on_targets("resurrect").filter(|it| it.origin == actions[0].origin)
            && rule.get("fallen").is_none()
        {
            let hint = "add `fallen = true` to its `target`";
            self.warn(raise.origin, format!("`{id}` is aimed only at those who stand"), hint);
        }
    }
}
