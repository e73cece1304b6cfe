//! Counting what happened in one run.

use std::collections::{BTreeMap, HashMap};

use delvekit_engine::tools::{Deed, Impact};
use delvekit_engine::{Aim, Cause, Event, Key, Outcome, Rules, Side, UnitId, Whom};
use serde::{Deserialize, Serialize};

use super::Journal;
use crate::finding::{Place, Source};

/// The units of one creature on one side.
pub(super) type Kin = (Side, Key);

/// Whose deed it was and by what, or with no source, all of that kin's deeds together.
pub(super) type Doer = (Option<Kin>, Option<Source>);

/// Something that a run has a number of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Count {
    EndedAt(Place, Outcome),
    EndedOnTurn(u32, Outcome),
    /// It is there, as 0, for every skill that a unit had.
    Uses(Doer),
    /// In millionths.
    Done(Impact, Doer),
    /// The life lost by the doer's own side, in millionths.
    FriendlyDamage(Doer),
    Applied(Side, Key),
    /// Attempts that had resistance to overcome.
    Contested(Side, Key),
    Resisted(Side, Key),
    Standing(Side),
    Borne(Side, Key),
    /// The party's first skills in its battles: one of them, or with no id, all.
    Opens(Option<Key>),
    /// Its aims at an enemy: at one creature, or with no id, at any.
    Aims(Option<Key>),
}

impl Count {
    /// What it is a share of.
    pub(super) fn whole(&self) -> Option<Self> {
        match self {
            Self::Resisted(side, modifier) => Some(Self::Contested(*side, modifier.clone())),
            Self::Borne(side, _) => Some(Self::Standing(*side)),
            Self::Opens(Some(_)) => Some(Self::Opens(None)),
            Self::Aims(Some(_)) => Some(Self::Aims(None)),
            _ => None,
        }
    }
}

pub(super) fn count(journal: &Journal, outcome: Outcome, rules: &Rules) -> BTreeMap<Count, i64> {
    let trace = &journal.trace;
    let mut counter = Counter {
        rules,
        journal,
        counts: BTreeMap::new(),
        creatures: HashMap::new(),
        place: Place::Elsewhere,
        round: 0,
        turn: None,
        is_opening: false,
    };
    trace.events.iter().for_each(|event| counter.note(event));
    trace.census.deeds.iter().for_each(|deed| counter.weigh(deed));
    for side in Side::BOTH {
        counter.add(Count::Standing(side), trace.census.standing[side as usize] as i64);
    }
    for &(side, modifier) in &trace.census.borne {
        counter.add(Count::Borne(side, rules.modifiers.key(modifier)), 1);
    }
    if outcome != Outcome::Victory {
        counter.add(Count::EndedAt(counter.place.clone(), outcome), 1);
        counter.add(Count::EndedOnTurn(counter.turn.unwrap_or(counter.round), outcome), 1);
    }
    counter.counts
}

struct Counter<'a> {
    rules: &'a Rules,
    journal: &'a Journal,
    counts: BTreeMap<Count, i64>,
    creatures: HashMap<UnitId, Key>,
    place: Place,
    round: u32,
    /// Of the adventure, if there is one.
    turn: Option<u32>,
    /// The party has yet to use a skill in this battle.
    is_opening: bool,
}

impl Counter<'_> {
    fn note(&mut self, event: &Event) {
        match event {
            Event::CardTaken { turn, card } => {
                self.turn = Some(*turn);
                let happening = card.happening.clone().filter(|_| *turn > 0);
                self.place = happening.map_or(Place::Elsewhere, Place::Happening);
            }
            Event::BattleBegan { encounter, .. } => {
                (self.place, self.is_opening) = (Place::Encounter(encounter.clone()), true);
            }
            Event::RoundBegan { round } => self.round = *round,
            Event::Entered { unit, creature, .. } => self.meet(*unit, creature),
            Event::BattleEnded { .. } => self.is_opening = false,
            Event::Used { unit, skill, at } => {
                if unit.is_some_and(|it| it.side() == Side::Left) && !self.is_reaction(skill) {
                    self.note_choice(skill, *at);
                }
                let kin = unit.and_then(|it| Some((it.side(), self.creatures.get(&it)?.clone())));
                self.credit(Count::Uses, &kin, &Source::Skill(skill.clone()), 1);
            }
            Event::Applied { whom, modifier, check, .. } if let Some(side) = side_of(*whom) => {
                self.add(Count::Applied(side, modifier.clone()), 1);
                self.add(Count::Contested(side, modifier.clone()), check.is_some().into());
            }
            Event::Resisted { whom, modifier, .. } if let Some(side) = side_of(*whom) => {
                self.add(Count::Contested(side, modifier.clone()), 1);
                self.add(Count::Resisted(side, modifier.clone()), 1);
            }
            _ => {}
        }
    }

    fn is_reaction(&self, skill: &Key) -> bool {
        self.rules.skills.find(skill).is_some_and(|it| self.rules.skills[it].reaction.is_some())
    }

    fn note_choice(&mut self, skill: &Key, at: Option<Aim>) {
        if std::mem::take(&mut self.is_opening) {
            [Some(skill.clone()), None].into_iter().for_each(|it| self.add(Count::Opens(it), 1));
        }
        if let Some(Aim::Unit(target)) = at
            && let Some(creature) =
                self.creatures.get(&target).filter(|_| target.side() == Side::Right)
        {
            [Some(creature.clone()), None].into_iter().for_each(|it| self.add(Count::Aims(it), 1));
        }
    }

    fn meet(&mut self, unit: UnitId, creature: &Key) {
        self.creatures.insert(unit, creature.clone());
        let (rules, kin) = (self.rules, Some((unit.side(), creature.clone())));
        let (Some(id), journal) = (rules.creatures.find(creature), self.journal) else { return };
        for entry in rules.creatures[id].skills.iter().filter(|it| journal.had(unit.side(), id, it))
        {
            self.credit(Count::Uses, &kin, &Source::Skill(rules.skills.key(entry.skill)), 0);
        }
    }

    fn weigh(&mut self, deed: &Deed) {
        let source = match &deed.cause {
            Cause::Skill { skill, .. } => Source::Skill(skill.clone()),
            Cause::Modifier { modifier, .. } => Source::Modifier(modifier.clone()),
            Cause::Happening { happening } => Source::Happening(happening.clone()),
            _ => Source::Rules,
        };
        let kin = deed.doer.map(|(side, creature)| (side, self.rules.creatures.key(creature)));
        let amount = deed.amount.millionths();
        self.credit(|doer| Count::Done(deed.impact, doer), &kin, &source, amount);
        if deed.impact == Impact::LifeLost && deed.doer.is_some_and(|(side, _)| side == deed.to) {
            self.credit(Count::FriendlyDamage, &kin, &source, amount);
        }
    }

    fn credit(
        &mut self,
        count: impl Fn(Doer) -> Count,
        kin: &Option<Kin>,
        source: &Source,
        amount: i64,
    ) {
        if kin.is_some() {
            self.add(count((kin.clone(), None)), amount);
        }
        self.add(count((kin.clone(), Some(source.clone()))), amount);
    }

    fn add(&mut self, count: Count, amount: i64) {
        let sum = self.counts.entry(count).or_default();
        *sum = sum.saturating_add(amount);
    }
}

fn side_of(whom: Whom) -> Option<Side> {
    match whom {
        Whom::Unit(unit) => Some(unit.side()),
        Whom::Party => Some(Side::Left),
        _ => None,
    }
}
