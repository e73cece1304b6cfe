//! Warnings of a hidden pool that is used as a secret. Previews and bots run the real rules, which
//! read it, so a win rate would be that of a player who knew.

use std::collections::HashSet;

use delvekit_engine::def::{Kind, Reachable};

use super::Linter;
use crate::tree::Node;

impl Linter<'_, '_> {
    pub(super) fn secrets(&mut self, reach: &Reachable) {
        let rolling = reach.formulas.iter().filter(|it| it.rolls()).map(|it| it.text());
        let (rolling, sheets) = (HashSet::<_>::from_iter(rolling), &self.rules.sheets);
        let is_hidden = |id: &&str| {
            let mut pools = Kind::ALL.into_iter().map(|kind| &sheets[kind].pools);
            pools.any(|pools| pools.find(id).is_some_and(|it| pools[it].is_hidden))
        };
        let rolls = |node: &&Node| node.text().is_some_and(|it| rolling.contains(it));
        for (_, action) in self.actions().filter(|(verb, _)| matches!(*verb, "change" | "set")) {
            if let Some(pool) = action.get("pool").and_then(Node::text).filter(is_hidden)
                && let Some(luck) = action.get("amount").filter(rolls).or(action.get("chance"))
            {
                let message = format!("previews and bots will know what this leaves in `{pool}`");
                let hint = "a hidden pool is no secret; roll when the result comes to light";
                self.warn(luck.origin, message, hint);
            }
        }
    }
}
