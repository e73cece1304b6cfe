//! Warnings of triggers and reactions that wait for what never comes.

use super::Linter;
use crate::tree::Node;

/// The keys that only some events can meet, with those events.
const ONLY_IN: [(&str, &[&str]); 5] = [
    ("attack", &["attack", "damage", "hit", "was_hit", "avoided", "kill", "death"]),
    ("pool", &["pool_change"]),
    ("stat", &["grow"]),
    ("role", &["apply", "applied"]),
    ("pile", &["card_drawn", "card_played", "card_moved", "pile_shuffled"]),
];
/// The events that are not traced to a `skill`, a `modifier` or a `tag`.
const UNCAUSED: [&str; 14] = [
    "battle_start",
    "battle_end",
    "round_start",
    "round_end",
    "turn_start",
    "turn_end",
    "switch_out",
    "switch_in",
    "enter",
    "leave",
    "draw",
    "pick",
    "shuffle",
    "pile_shuffled",
];

impl Linter<'_, '_> {
    pub(super) fn triggers(&mut self) {
        let root = &self.tree.root;
        let are_uses_adjusted =
            self.actions().any(|(verb, it)| verb == "adjust" && it.get("uses").is_some());
        for (_, modifier) in root.entries_of("modifier") {
            let triggers = modifier.get("triggers").map_or(&[][..], Node::items);
            triggers.iter().for_each(|it| _ = self.trigger(it));
            if let Some(uses) = modifier.get("uses")
                && !are_uses_adjusted
                && triggers.iter().all(|it| it.get("spend").is_none())
            {
                let hint = "give the modifier a trigger with `spend = true`";
                self.warn(uses.origin, "nothing spends these uses".into(), hint);
            }
        }
        let reactions = root.entries_of("skill").filter_map(|(_, it)| it.get("reaction"));
        reactions.for_each(|it| _ = self.trigger(it));
    }

    fn trigger(&mut self, trigger: &Node) -> Option<()> {
        let before = trigger.get("before").and_then(Node::text);
        let event = before.or_else(|| trigger.get("on")?.text())?;
        let can_meet = |key: &str| match ONLY_IN.iter().find(|it| it.0 == key) {
            // Only the death itself is told which blow it was.
            Some(("attack", _)) if before == Some("death") => false,
            Some((_, events)) => events.contains(&event),
            None => !(["skill", "modifier", "tag"].contains(&key) && UNCAUSED.contains(&event)),
        };
        if let Some((key, node)) = trigger.entries().find(|it| !can_meet(it.0)) {
            let message = format!("this never runs, since its event has no `{key}`");
            return self.warn(node.key, message, "remove this key, or choose another event");
        }
        let (attacks, named) = (&self.rules.attacks, trigger.get("attack")?);
        let id = named.text().filter(|_| matches!(event, "hit" | "was_hit"))?;
        attacks.find(id).filter(|&it| !attacks[it].is_hit)?;
        let message = format!("this never runs, since `{id}` is no hit");
        self.warn(named.origin, message, "that attack has `is_hit = false`")
    }
}
