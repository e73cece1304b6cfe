//! Warnings of values that are allowed, and seldom meant.

use delvekit_engine::Fixed;
use delvekit_engine::def::{Kind, Rounding};

use super::{Linter, number};
use crate::tree::Node;

const IF_MEANT: &str = "half is 50; if it is meant, put it in quotes";
/// The actions whose `amount` is cut to a whole number.
const OF_WHOLE_AMOUNTS: [&str; 5] = ["heal", "change", "set", "resurrect", "reward"];

/// A plain number between -1 and 1, other than 0.
fn fraction(node: &Node) -> Option<Fixed> {
    number(node).filter(|&it| it != Fixed::ZERO && it.trunc() == Fixed::ZERO)
}

impl Linter<'_, '_> {
    pub(super) fn slips(&mut self) {
        for node in self.values() {
            self.wrong_scale(node);
            self.lists_in_one_word(node.get("tags"));
            node.entries_of("cost").for_each(|(_, it)| self.lost_fraction(Some(it)));
            let formulas = node.entries_of("stats").chain(node.entries_of("let"));
            formulas.for_each(|(_, it)| self.range_as_subtraction(Some(it)));
        }
        for (verb, action) in self.actions() {
            self.lost_fraction(action.get("amount").filter(|_| OF_WHOLE_AMOUNTS.contains(&verb)));
            self.lost_fraction(action.get("times"));
            self.range_as_subtraction(action.get("amount"));
        }
        let root = &self.tree.root;
        for (_, pool) in root.entries_of("pool").chain(root.entries_of("party_pool")) {
            self.lost_fraction(pool.get("per_turn"));
        }
        root.entries_of("list").for_each(|(_, it)| self.lists_in_one_word(Some(it)));
    }

    /// A share of 1 where a percentage is meant, and the other way round.
    fn wrong_scale(&mut self, node: &Node) {
        if let Some(written) = node.get("chance")
            && let Some(chance) = fraction(written).filter(|it| it.is_positive())
        {
            self.warn(written.origin, format!("this is a chance of {chance}%"), IF_MEANT);
        }
        for (stat, change) in node.entries_of("percent") {
            if let Some(percent) = fraction(change) {
                self.warn(change.origin, format!("this changes `{stat}` by {percent}%"), IF_MEANT);
            }
        }
        let stats = &self.rules.sheets[Kind::Unit].stats;
        for (stat, change) in node.entries_of("add") {
            let is_whole = |id| !matches!(stats[id].rounding, Rounding::Nearest(1..));
            if let Some(added) = fraction(change).filter(|_| stats.find(stat).is_some_and(is_whole))
            {
                let message = format!("this adds {added} to `{stat}`, which is a whole number");
                self.warn(change.origin, message, IF_MEANT);
            }
        }
        for (stat, factor) in node.entries_of("scale") {
            if let Some(times) = number(factor).filter(|&it| it >= Fixed::new(20)) {
                let hint = "a percentage goes in `percent`; if it is meant, put it in quotes";
                self.warn(factor.origin, format!("this multiplies `{stat}` by {times}"), hint);
            }
        }
    }

    fn lost_fraction(&mut self, node: Option<&Node>) {
        if let Some(node) = node.filter(|it| fraction(it).is_some()) {
            let hint = "for a share of something, write a formula that multiplies it";
            self.warn(node.origin, "this is cut to a whole number, which is 0".into(), hint);
        }
    }

    fn range_as_subtraction(&mut self, node: Option<&Node>) {
        if let Some(node) = node
            && let Some((low, high)) = node.text().and_then(|it| it.split_once('-'))
            && let (Ok(low), Ok(high)) = (low.parse::<u32>(), high.parse::<u32>())
            && (1..high).contains(&low)
        {
            let hint = format!("for a number from one to the other, write `random({low}, {high})`");
            self.warn(node.origin, "this is a subtraction, and not a range".into(), hint);
        }
    }

    fn lists_in_one_word(&mut self, words: Option<&Node>) {
        for word in words.into_iter().flat_map(Node::items) {
            if word.text().is_some_and(|it| it.contains([',', '、'])) {
                let hint = "give each its own quotes, as in `[\"fire\", \"ice\"]`";
                self.warn(word.origin, "this is one word, and not a list".into(), hint);
            }
        }
    }
}
