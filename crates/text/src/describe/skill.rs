//! Skills, and happenings with their options.

use delvekit_engine::def::{Currency, HappeningId, Kind, Pick, Skill, Usable, Who};
use delvekit_engine::{Fixed, SkillId};

use super::Describer;

/// A summary stops after this many actions.
const MOST_SUMMARISED: usize = 3;

impl Describer<'_> {
    pub(super) fn skill(&self, id: SkillId) -> Vec<String> {
        let (skill, describer) = (&self.rules.skills[id], self.using(id));
        let cost = skill.cost.iter().map(|&(currency, ref amount)| {
            let name = match currency {
                Currency::Pool(pool) if pool.of == Kind::Party => {
                    say!(self, "term-owned", who = self.who(Who::Party), name = self.pool(pool))
                }
                Currency::Pool(pool) => self.pool(pool),
                Currency::Item(item) => self.name(&self.rules.items, item),
            };
            say!(self, "named-figure", name = name, value = describer.amount(amount))
        });
        let cost = self.narrator.list(cost);
        let usable = match skill.usable {
            Usable::InBattle => "skill-in-battle",
            Usable::OutsideBattle => "skill-outside-battle",
            Usable::Anywhere => "skill-anywhere",
        };
        let [per_turn, per_turn_outside_battle] = self.turn_limits(id);
        let terms = [
            (!cost.is_empty()).then(|| say!(self, "skill-cost", cost = cost)),
            match &skill.reaction {
                Some(reaction) => Some(self.reaction(reaction)),
                None => (!self.is_option(id)).then(|| say!(self, usable)),
            },
            (skill.priority.as_constant() != Some(Fixed::ZERO))
                .then(|| say!(self, "skill-priority", value = self.value(&skill.priority))),
            per_turn,
            per_turn_outside_battle,
            skill.per_battle.map(|count| say!(self, "skill-per-battle", count = count)),
            skill.per_campaign.map(|count| say!(self, "skill-per-campaign", count = count)),
            skill.cooldown.map(|count| say!(self, "skill-cooldown", count = count)),
            skill
                .when
                .as_ref()
                .map(|it| say!(self, "skill-when", condition = describer.condition(it))),
            self.tags(&self.rules.skills.meta(id).tags),
            skill.target.as_ref().map(|rule| say!(self, "skill-target", target = self.rule(rule))),
        ];
        let terms = terms.into_iter().flatten().chain(self.imprint(&skill.imprint));
        terms.chain(describer.deeds(skill)).chain(self.fate(&skill.imprint)).collect()
    }

    /// How often a skill can be used in a turn, and then outside battle if that is not the same.
    fn turn_limits(&self, id: SkillId) -> [Option<String>; 2] {
        let [inside, outside] = [true, false].map(|in_battle| self.turn_limit(id, in_battle));
        match self.rules.skills[id].usable {
            Usable::OutsideBattle => [outside, None],
            Usable::Anywhere if inside != outside => {
                [inside, outside.map(|it| say!(self, "skill-limit-outside-battle", limit = it))]
            }
            _ => [inside, None],
        }
    }

    fn turn_limit(&self, id: SkillId, in_battle: bool) -> Option<String> {
        let skill = &self.rules.skills[id];
        let prices =
            || skill.cost.iter().map(|(it, price)| self.rules.fixed_price(*it, price, in_battle));
        // That a free option can be tried only once goes without saying.
        let may_be_free = !self.is_option(id)
            && !self.is_only_a_card(id)
            && prices().flatten().all(|it| it == Fixed::ZERO);
        let is_free = may_be_free && prices().all(|it| it.is_some());
        let told = |message, is_free| {
            skill
                .uses_per_turn(in_battle, || is_free)
                .map(|count| say!(self, message, count = count))
        };
        told("skill-per-turn", is_free).or_else(|| told("skill-per-turn-if-free", may_be_free))
    }

    pub(super) fn summary(&self, id: SkillId) -> String {
        let skill = &self.rules.skills[id];
        let describer = Self { brief: true, ..self.using(id) };
        let lines = describer.deeds(skill);
        let mut parts: Vec<_> = lines.iter().take(MOST_SUMMARISED).map(|it| it.trim()).collect();
        parts.extend((lines.len() > MOST_SUMMARISED).then_some("…"));
        let deeds = parts.join(&say!(self, "line-gap"));
        match &skill.target {
            Some(rule) => self.block(&describer.rule(rule), vec![deeds]).concat(),
            None => deeds,
        }
    }

    /// A skill's name, with its summary beside it.
    pub(super) fn skill_line(&self, id: SkillId) -> String {
        let name = self.name(&self.rules.skills, id);
        say!(self, "line-beside", heading = name, line = self.summary(id))
    }

    pub(super) fn happening(&self, id: HappeningId) -> Vec<String> {
        let happening = &self.rules.happenings[id];
        let mut faces = self.rules.dungeons.iter().flat_map(|(_, dungeon)| &dungeon.faces);
        let is_battle = faces.any(|face| face.happening == id && face.battle.is_some());
        let (nature, heading) = match (happening.forced, !happening.waits()) {
            _ if is_battle => ("happening-battle", "happening-on-win"),
            (_, true) if happening.actions.is_empty() => return vec![say!(self, "line-nothing")],
            (true, true) => ("happening-at-once", "happening-on-set-off"),
            (true, false) => ("happening-forced", "happening-on-set-off"),
            (false, _) if happening.options.is_empty() => {
                ("happening-optional", "happening-on-set-off")
            }
            (false, _) => ("happening-one-option", "happening-on-set-off"),
        };
        let mut lines = vec![say!(self, nature)];
        lines.extend(self.buying(&happening.buys_at));
        let actions = self.aimed_at(self.who(Who::Party)).actions(&happening.actions);
        lines.extend(self.block(&say!(self, heading), actions));
        for &option in &happening.options {
            let name = self.name(&self.rules.skills, option);
            let heading = say!(self, "happening-option", name = name);
            lines.extend(self.block(&heading, self.skill(option)));
        }
        lines
    }

    pub(super) fn deeds(&self, skill: &Skill) -> Vec<String> {
        let lines = self.steps(&skill.lets, &skill.actions);
        if lines.is_empty() { vec![say!(self, "line-nothing")] } else { lines }
    }

    fn is_option(&self, id: SkillId) -> bool {
        self.narrator.is_choice(&self.rules.skills.key(id))
    }

    /// One for a skill's actions, which calls its targets what they are.
    pub(super) fn using(&self, id: SkillId) -> Self {
        self.aimed_at(match &self.rules.skills[id].target {
            None if self.is_option(id) => self.who(Who::Party),
            None => self.who(Who::User),
            Some(rule)
                if rule.area.is_some()
                    || rule.most_chosen.is_some()
                    || matches!(rule.pick, Pick::All | Pick::Top(_) | Pick::Draws(_)) =>
            {
                say!(self, "who-each-target")
            }
            Some(_) => say!(self, "who-target"),
        })
    }
}
