//! Triggers: the moment as a heading, and the actions under it.

use delvekit_engine::def::{Bearer, Earshot, Filter, Kind, Moment, Reaction, Trigger, Who};

use super::Describer;

impl Describer<'_> {
    pub(super) fn trigger(&self, trigger: &Trigger, bearer: Bearer) -> Vec<String> {
        let (heading, describer) = self.hearing(trigger, Some(bearer));
        let mut lines = describer.actions(&trigger.actions);
        // A condition that may read what `let` names comes after that.
        if let Some(when) = trigger.when.as_ref().filter(|_| !trigger.lets.is_empty()) {
            lines.extend(
                trigger.spends_use.then(|| self.sentence(&say!(self, "trigger-spends-use"))),
            );
            lines =
                self.block(&say!(self, "branch-if", condition = describer.condition(when)), lines);
        }
        match Vec::from_iter(trigger.lets.iter().map(|it| describer.naming(it)).chain(lines)) {
            lines if lines.is_empty() => vec![self.sentence(&heading)],
            lines => self.block(&heading, lines),
        }
    }

    pub(super) fn reaction(&self, reaction: &Reaction) -> String {
        let (moment, _) = self.aimed_at(self.who(Who::User)).hearing(&reaction.trigger, None);
        say!(
            self,
            if reaction.is_optional { "skill-optional-reaction" } else { "skill-reaction" },
            moment = moment
        )
    }

    /// When it runs, and a describer for what it then does. A reaction has no bearer.
    fn hearing(&self, trigger: &Trigger, bearer: Option<Bearer>) -> (String, Self) {
        let someone = |id| (say!(self, id), say!(self, "who-that-unit"));
        let (who, target) = match trigger.of {
            _ if trigger.moment.is_general() => (self.target.clone(), self.target.clone()),
            Earshot::Bearer if bearer == Some(Bearer::Party) => someone("who-any-member"),
            Earshot::Bearer if bearer == Some(Bearer::Card) => {
                (say!(self, "who-holder"), say!(self, "who-holder"))
            }
            Earshot::Bearer => (self.target.clone(), self.target.clone()),
            Earshot::Source => (self.who(Who::Source), self.who(Who::Source)),
            Earshot::Ally => someone("who-any-ally"),
            Earshot::Enemy => someone("who-any-enemy"),
            Earshot::Anyone => someone("who-anyone"),
        };
        let id = match (trigger.moment, trigger.of, bearer) {
            (Moment::Pick, Earshot::Bearer, Some(Bearer::Card)) => "moment-own-pick",
            (Moment::CardDrawn, Earshot::Bearer, Some(Bearer::Card)) => "moment-own-draw",
            (Moment::CardPlayed, Earshot::Bearer, Some(Bearer::Card)) => "moment-own-play",
            (Moment::CardMoved, Earshot::Bearer, Some(Bearer::Card)) => "moment-own-move",
            (moment, ..) => moment_message(moment),
        };
        let mut describer = self.aimed_at(target);
        // A unit answers events itself; other bearers leave that to the source.
        if bearer == Some(Bearer::Object) {
            describer.user = Some(self.who(Who::Bearer));
        }
        if trigger.moment == Moment::BeforeLeave {
            describer.other = "who-destination";
        } else if trigger.moment.is_of_a_card() {
            describer.other = "who-card";
        }
        let is_told_later = trigger.when.is_some() && !trigger.lets.is_empty();
        let when =
            trigger.when.as_ref().filter(|_| !is_told_later).map(|it| describer.condition(it));
        let terms = [
            when.map(|condition| say!(self, "trigger-when", condition = condition)),
            (trigger.spends_use && !is_told_later).then(|| say!(self, "trigger-spends-use")),
        ];
        let details = self.filter(&trigger.filter).into_iter().chain(terms).flatten();
        (self.noted(say!(self, id, who = who), details), describer)
    }

    fn filter(&self, filter: &Filter) -> [Option<String>; 8] {
        let Filter { tag, skill, attack, modifier, pool, stat, role, pile } = *filter;
        let only = |name| say!(self, "filter-only", name = name);
        [
            tag.map(|tag| say!(self, "filter-tag", name = self.tag(tag))),
            skill.map(|id| only(self.name(&self.rules.skills, id))),
            attack.map(|id| only(self.name(&self.rules.attacks, id))),
            modifier.map(|id| only(self.name(&self.rules.modifiers, id))),
            pool.map(|pool| only(self.pool(pool))),
            stat.map(|id| only(self.name(&self.rules.sheets[Kind::Unit].stats, id))),
            role.map(|role| only(self.role(role))),
            pile.map(|pile| only(self.pile(pile))),
        ]
    }
}

fn moment_message(moment: Moment) -> &'static str {
    match moment {
        Moment::BattleStart => "moment-battle-start",
        Moment::BattleEnd => "moment-battle-end",
        Moment::RoundStart => "moment-round-start",
        Moment::RoundEnd => "moment-round-end",
        Moment::TurnStart => "moment-turn-start",
        Moment::TurnEnd => "moment-turn-end",
        Moment::SwitchOut => "moment-switch-out",
        Moment::SwitchIn => "moment-switch-in",
        Moment::Act => "moment-act",
        Moment::ActedOn => "moment-acted-on",
        Moment::Hit => "moment-hit",
        Moment::WasHit => "moment-was-hit",
        Moment::Avoided => "moment-avoided",
        Moment::Healed => "moment-healed",
        Moment::Applied => "moment-applied",
        Moment::Kill => "moment-kill",
        Moment::Death => "moment-death",
        Moment::Revived => "moment-revived",
        Moment::PoolChange => "moment-pool-change",
        Moment::Grow => "moment-grow",
        Moment::Enter => "moment-enter",
        Moment::PushBlocked => "moment-push-blocked",
        Moment::Draw => "moment-draw",
        Moment::Pick => "moment-pick",
        Moment::Shuffle => "moment-shuffle",
        Moment::CardDrawn => "moment-card-drawn",
        Moment::CardPlayed => "moment-card-played",
        Moment::CardMoved => "moment-card-moved",
        Moment::PileShuffled => "moment-pile-shuffled",
        Moment::BeforeDamage => "moment-before-damage",
        Moment::BeforeAttack => "moment-before-attack",
        Moment::BeforeLeave => "moment-before-leave",
        Moment::BeforeHeal => "moment-before-heal",
        Moment::BeforeApply => "moment-before-apply",
        Moment::BeforePush => "moment-before-push",
        Moment::BeforeDeath => "moment-before-death",
    }
}
