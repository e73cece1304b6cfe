//! Modifiers: what they do first, then how they stack and end.

use delvekit_engine::def::{Bearer, Condition, Countdown, Kind, Merge, Modifier, ModifierId};
use delvekit_engine::def::{Stacking, StatChange, Tag, Who};
use delvekit_engine::{Id, Operation};

use super::Describer;
use super::action::form;
use super::bounds::Bounds;

/// The message that says what bears a modifier, and whom its actions go to.
fn bearing(bearer: Bearer) -> (&'static str, Who) {
    match bearer {
        Bearer::Object => ("bearer-unit", Who::Bearer),
        Bearer::Party => ("bearer-party", Who::Party),
        Bearer::Floor => ("bearer-floor", Who::Occupant),
        Bearer::Air => ("bearer-air", Who::Occupant),
        Bearer::Card => ("bearer-card", Who::Card),
    }
}

impl Describer<'_> {
    pub(super) fn modifier(&self, id: ModifierId) -> Vec<String> {
        let modifier = &self.rules.modifiers[id];
        let mut lines = vec![say!(self, bearing(modifier.bearer).0)];
        lines.extend(self.effects(id));
        lines.push(self.stacking(modifier));
        lines.extend(self.group(id));
        lines.extend(self.limits(modifier));
        lines.extend(self.tags(&self.rules.modifiers.meta(id).tags));
        lines
    }

    /// What it does while it is borne.
    pub(super) fn effects(&self, id: ModifierId) -> Vec<String> {
        let modifier = &self.rules.modifiers[id];
        let target = bearing(modifier.bearer).1;
        // Hooks act for the source.
        let describer =
            Self { user: Some(self.who(Who::Source)), ..self.aimed_at(self.who(target)) };
        let mut lines: Vec<_> = modifier
            .changes
            .iter()
            .map(|change| describer.change(change, modifier.bearer))
            .collect();
        if !modifier.forbids.is_empty() {
            let tags = self.narrator.list(modifier.forbids.iter().map(|&tag| self.tag(tag)));
            lines.push(say!(self, "modifier-forbids", tags = tags));
        }
        if let Some(prefer) = &modifier.prefer {
            let aiming = self.aimed_at(say!(self, "who-target"));
            let aiming = Self { user: Some(self.who(Who::Bearer)), ..aiming };
            lines.push(say!(self, "modifier-prefer", condition = aiming.condition(prefer)));
        }
        for (heading, actions) in [
            ("hook-apply", &modifier.on_apply),
            ("hook-turn", &modifier.on_turn),
            ("hook-remove", &modifier.on_remove),
        ] {
            lines.extend(self.block(&say!(self, heading), describer.actions(actions)));
        }
        lines
            .extend(modifier.triggers.iter().flat_map(|it| describer.trigger(it, modifier.bearer)));
        lines
    }

    pub(super) fn tags(&self, tags: &[Id<Tag>]) -> Option<String> {
        let names = self.narrator.list(tags.iter().map(|&tag| self.tag(tag)));
        (!tags.is_empty()).then(|| say!(self, "line-tags", tags = names))
    }

    fn change(&self, change: &StatChange, bearer: Bearer) -> String {
        let mut stat = self.name(&self.rules.sheets[change.of].stats, change.stat);
        let owner = match (bearer.kind(), change.of) {
            (Kind::Party, Kind::Unit) => Some(say!(self, "who-members")),
            (Kind::Cell, _) => Some(self.who(Who::Occupant)),
            _ => None,
        };
        if let Some(owner) = owner {
            stat = say!(self, "term-owned", who = owner, name = stat);
        }
        let (is_loss, size) = self.signed(&change.value);
        let id = if is_loss { "change-lower" } else { "change-raise" };
        let (id, by) = match change.operation {
            Operation::Percent => {
                (id, say!(self, "change-percent", size = size, form = form(&size)))
            }
            Operation::Scale => ("change-scale", self.amount(&change.value)),
            _ => (id, size),
        };
        say!(self, id, stat = stat, by = by, form = form(&by))
    }

    fn stacking(&self, modifier: &Modifier) -> String {
        let merged = |merge| match merge {
            Merge::Larger => say!(self, "merge-larger"),
            Merge::Newer => say!(self, "merge-newer"),
            Merge::Add => say!(self, "merge-add"),
        };
        // Only on a unit does the pack's choice count.
        match (modifier.bearer.kind(), modifier.stacking) {
            (Kind::Cell, _) => say!(self, "stacking-overwrite"),
            (Kind::Party | Kind::Card | Kind::Guild, _) | (Kind::Unit, Stacking::Independent) => {
                say!(self, "stacking-independent")
            }
            (Kind::Unit, Stacking::Strongest) => say!(self, "stacking-strongest"),
            (Kind::Unit, Stacking::Net) => say!(self, "stacking-net"),
            (Kind::Unit, Stacking::Promote(next)) => {
                say!(self, "stacking-promote", next = self.name(&self.rules.modifiers, next))
            }
            (Kind::Unit, Stacking::Update { amount, duration, uses }) => say!(
                self,
                "stacking-update",
                amount = merged(amount),
                duration = merged(duration),
                uses = merged(uses),
            ),
        }
    }

    fn group(&self, id: ModifierId) -> Option<String> {
        let all = &self.rules.modifiers;
        let others = all.iter().filter(|(other, it)| *other != id && it.group == all[id].group);
        let others = self.narrator.list(others.map(|(other, _)| self.name(all, other)));
        (!others.is_empty()).then(|| say!(self, "stacking-group", others = others))
    }

    fn limits(&self, modifier: &Modifier) -> impl Iterator<Item = String> {
        let stats = &self.rules.sheets[Kind::Unit].stats;
        let uses = modifier.uses.map(|it| Bounds::count(modifier.max_uses).hold(it.into()));
        let lines = [
            modifier.min_amount.map(|it| say!(self, "limit-min-amount", amount = it)),
            modifier.max_amount.map(|it| say!(self, "limit-max-amount", amount = it)),
            modifier.max_turns.map(|it| say!(self, "limit-turns", count = it)),
            uses.map(|it| say!(self, "limit-uses", count = it)),
            modifier.max_uses.map(|it| say!(self, "limit-max-uses", count = it)),
            match modifier.counts_down {
                Countdown::TurnEnd => None,
                Countdown::RoundEnd => Some(say!(self, "modifier-counts-rounds")),
                Countdown::TurnStart => Some(say!(self, "modifier-counts-early")),
            },
            modifier.is_awake.then(|| say!(self, "modifier-awake")),
            modifier.ends_in_reserve.then(|| say!(self, "modifier-ends-in-reserve")),
            match modifier.condition {
                Condition::Granted => None,
                Condition::Stance => Some(say!(self, "modifier-stance")),
            },
            modifier
                .defence_trait
                .map(|it| say!(self, "modifier-trait", stat = self.name(stats, it))),
            Some(say!(self, "modifier-dispel-level", level = modifier.dispel_level)),
        ];
        lines.into_iter().flatten()
    }
}
