//! Warnings of values that are allowed, and seldom meant.

use delvekit_engine::Fixed;

use super::Linter;
use crate::tree::{Node, Value};

impl Linter<'_, '_> {
    /// Numbers on the wrong scale, and blows that fall on their own user.
    pub(super) fn slips(&mut self) {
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
            for (stat, factor) in node.entries_of("scale") {
                if let Some(times) = number(factor).filter(|&it| it >= Fixed::new(20)) {
                    let hint = "a percentage goes in `percent`; if it is meant, put it in quotes";
                    self.warn(factor.origin, format!("this multiplies `{stat}` by {times}"), hint);
                }
            }
        }
        for (id, skill) in self.tree.root.entries_of("skill") {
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
