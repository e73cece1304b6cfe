//! The verbs that apply, adjust and dispel modifiers.

use delvekit_engine::def::{Adjust, Bearer, Condition, Debuff, Dispel, Duration, Formula};
use delvekit_engine::def::{Modifier, ModifierId, Strength, Values};

use super::Describer;
use super::bounds::Bounds;

impl Describer<'_> {
    pub(super) fn apply(
        &self,
        id: ModifierId,
        strength: &Strength,
        uses: Option<&Formula>,
        whom: &str,
    ) -> String {
        let name = self.name(&self.rules.modifiers, id);
        let clause = say!(self, "do-apply", whom = whom, modifier = name);
        if self.brief {
            return clause;
        }
        let modifier = &self.rules.modifiers[id];
        let mut details = match strength {
            Strength::Fixed { values, role } => role
                .map(|role| self.role(role))
                .into_iter()
                .chain(self.values(values, modifier))
                .collect(),
            Strength::Buff(values) => self.values(values, modifier),
            Strength::Debuff(debuff) => self.debuff(debuff, modifier),
            Strength::Either(values, debuff) => {
                let [buff, debuff] = [self.values(values, modifier), self.debuff(debuff, modifier)]
                    .map(|it| self.narrator.list(it));
                vec![say!(self, "strength-either", buff = buff, debuff = debuff)]
            }
        };
        let uses =
            uses.map(|it| self.bounded(it, self.amount(it), Bounds::count(modifier.max_uses)));
        details.extend(uses.map(|uses| say!(self, "strength-uses", count = uses)));
        self.noted(clause, details)
    }

    fn values(&self, Values { power, amount, duration }: &Values, of: &Modifier) -> Vec<String> {
        let amount = amount.as_ref().map(|it| self.bounded(it, self.value(it), Bounds::amount(of)));
        let turns = |it: &Formula| self.bounded(it, self.amount(it), Bounds::count(of.max_turns));
        let figures = [
            power.as_ref().map(|it| say!(self, "strength-power", power = self.value(it))),
            amount.map(|it| say!(self, "strength-amount", amount = it)),
            Some(self.duration(duration, turns)),
        ];
        figures.into_iter().flatten().collect()
    }

    fn debuff(
        &self,
        Debuff { power, against, amount, duration }: &Debuff,
        of: &Modifier,
    ) -> Vec<String> {
        let amount = amount.as_ref().map(|it| self.bands(it, Bounds::amount(of)));
        let (power, against) = (self.amount(power), self.amount(against));
        let figures = [
            amount.map(|it| say!(self, "strength-amount", amount = it)),
            Some(self.duration(duration, |turns| self.bands(turns, Bounds::count(of.max_turns)))),
            Some(say!(self, "strength-contest", power = power, against = against)),
        ];
        figures.into_iter().flatten().collect()
    }

    pub(super) fn duration<T>(
        &self,
        duration: &Duration<T>,
        count: impl Fn(&T) -> String,
    ) -> String {
        match duration {
            Duration::Turns(it) => say!(self, "lasts-turns", turns = count(it)),
            Duration::AdventureTurns(it) => say!(self, "lasts-adventure-turns", turns = count(it)),
            Duration::Until(lasts) => self.narrator.lasts(*lasts),
        }
    }

    pub(super) fn dispel(&self, dispel: &Dispel, whom: &str) -> String {
        let Dispel { bearer, role, condition, tag, modifier, kinds, level } = dispel;
        let noun = role.map_or_else(|| say!(self, "role-any"), |role| self.role(role));
        let what = match (modifier, kinds) {
            (Some(id), _) => self.name(&self.rules.modifiers, *id),
            (None, Some(it)) => say!(self, "dispel-some", noun = noun, count = self.amount(it)),
            (None, None) => say!(self, "pick-all", noun = noun),
        };
        let details = [
            bearer.and_then(|bearer| match bearer {
                Bearer::Floor => Some(say!(self, "dispel-floor")),
                Bearer::Air => Some(say!(self, "dispel-air")),
                Bearer::Object | Bearer::Party | Bearer::Card => None,
            }),
            role.filter(|_| modifier.is_some()).map(|role| self.role(role)),
            condition.map(|condition| match condition {
                Condition::Granted => say!(self, "dispel-granted"),
                Condition::Stance => say!(self, "dispel-stances"),
            }),
            tag.map(|tag| say!(self, "filter-tag", name = self.tag(tag))),
            (!self.brief).then(|| say!(self, "dispel-level", level = level)),
        ];
        self.noted(say!(self, "do-dispel", whom = whom, what = what), details.into_iter().flatten())
    }

    pub(super) fn adjust(&self, adjust: &Adjust, whom: &str) -> String {
        let Adjust { modifier, amount, turns, uses } = adjust;
        let clause = match modifier {
            Some(id) => {
                let name = self.name(&self.rules.modifiers, *id);
                say!(self, "do-adjust", whom = whom, modifier = name)
            }
            None => say!(self, "do-adjust-this"),
        };
        let figures = [("word-amount", amount), ("local-turns", turns), ("local-uses", uses)];
        let changes = figures.into_iter().filter_map(|(id, by)| {
            let by = self.with_sign(by.as_ref()?);
            Some(say!(self, "named-figure", name = say!(self, id), value = by))
        });
        self.noted(clause, changes)
    }
}
