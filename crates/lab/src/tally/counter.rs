//! Counting what happened in one run.

use std::collections::{BTreeMap, HashMap};

use delvekit_engine::def::{EncounterId, FactionId, Stance};
use delvekit_engine::tools::{Census, Deed, Impact, Post};
use delvekit_engine::{Aim, Cause, Event, Key, Outcome, Rules, Side, UnitId, Whom};
use serde::{Deserialize, Serialize};

use super::Journal;
use super::faction::Faction;
use crate::finding::{Place, Source};

/// The units of one creature in one faction.
pub(super) type Kin = (Faction, Key);

/// The encounter whose map it is, or with none, the fields; a faction; and a column and a row.
pub(super) type Spot = (Option<Key>, Faction, (u8, u8));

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
    /// The life lost by the doer's own faction and its allies, in millionths.
    FriendlyDamage(Doer),
    Applied(Faction, Key),
    /// Attempts that had resistance to overcome.
    Contested(Faction, Key),
    Resisted(Faction, Key),
    Standing(Faction),
    Borne(Faction, Key),
    /// The party's first skills in its battles: one of them, or with no id, all.
    Opens(Option<Key>),
    /// Its aims at an enemy: at one creature, or with no id, at any.
    Aims(Option<Key>),
    /// Those that began on a map.
    Turns(Option<Key>),
    Stood(Spot),
    Fell(Spot),
}

impl Count {
    /// What it is a share of.
    pub(super) fn whole(&self) -> Option<Self> {
        match self {
            Self::Resisted(faction, id) => Some(Self::Contested(faction.clone(), id.clone())),
            Self::Borne(faction, _) => Some(Self::Standing(faction.clone())),
            Self::Stood((map, ..)) => Some(Self::Turns(map.clone())),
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
        units: HashMap::new(),
        place: Place::Elsewhere,
        round: 0,
        turn: None,
        is_opening: false,
    };
    trace.events.iter().for_each(|event| counter.note(event));
    counter.take(&trace.census);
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
    /// The faction that each is in now, and its creature.
    units: HashMap<UnitId, (FactionId, Key)>,
    place: Place,
    round: u32,
    /// Of the adventure, if there is one.
    turn: Option<u32>,
    /// The party has yet to use a skill in this battle.
    is_opening: bool,
}

impl Counter<'_> {
    fn take(&mut self, census: &Census) {
        let rules = self.rules;
        census.deeds.iter().for_each(|deed| self.weigh(deed));
        for (faction, _) in rules.factions.iter() {
            let standing = census.standing[faction.index()] as i64;
            self.add(Count::Standing(Faction::of(faction, rules)), standing);
        }
        for &(faction, modifier) in &census.borne {
            self.add(Count::Borne(Faction::of(faction, rules), rules.modifiers.key(modifier)), 1);
        }
        let key = |map: Option<EncounterId>| map.map(|id| rules.encounters.key(id));
        let spot = |it: &Post| (key(it.map), Faction::of(it.faction, rules), it.cell.into());
        census
            .turns
            .iter()
            .for_each(|(&map, &turns)| self.add(Count::Turns(key(map)), turns.into()));
        census.stood.iter().for_each(|(at, &turns)| self.add(Count::Stood(spot(at)), turns.into()));
        census.fell.iter().for_each(|at| self.add(Count::Fell(spot(at)), 1));
    }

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
            Event::Entered { unit, creature, faction, .. } => {
                let faction = faction.as_ref().and_then(|id| self.rules.factions.find(id));
                self.meet(*unit, faction.unwrap_or(FactionId::of(unit.side())), creature);
            }
            Event::FactionChanged { unit, faction, .. } => {
                let changed = self.units.get_mut(unit).zip(self.rules.factions.find(faction));
                changed.into_iter().for_each(|(unit, faction)| unit.0 = faction);
            }
            Event::BattleEnded { .. } => self.is_opening = false,
            Event::Used { unit, skill, at } => {
                let kin = unit.and_then(|it| self.kin(it));
                if matches!(kin, Some((Faction::Main(Side::Left), _))) && !self.is_reaction(skill) {
                    self.note_choice(skill, *at);
                }
                self.credit(Count::Uses, &kin, &Source::Skill(skill.clone()), 1);
            }
            Event::Applied { whom, modifier, check, .. }
                if let Some(faction) = self.faction(*whom) =>
            {
                self.add(Count::Applied(faction.clone(), modifier.clone()), 1);
                self.add(Count::Contested(faction, modifier.clone()), check.is_some().into());
            }
            Event::Resisted { whom, modifier, .. } if let Some(faction) = self.faction(*whom) => {
                self.add(Count::Contested(faction.clone(), modifier.clone()), 1);
                self.add(Count::Resisted(faction, modifier.clone()), 1);
            }
            _ => {}
        }
    }

    fn kin(&self, unit: UnitId) -> Option<Kin> {
        let (faction, creature) = self.units.get(&unit)?;
        Some((Faction::of(*faction, self.rules), creature.clone()))
    }

    fn faction(&self, whom: Whom) -> Option<Faction> {
        match whom {
            Whom::Unit(unit) => Some(self.kin(unit).map_or(Faction::Main(unit.side()), |it| it.0)),
            Whom::Party => Some(Faction::Main(Side::Left)),
            _ => None,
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
            && let Some((_, creature)) = self.kin(target).filter(|it| it.0.side() == Side::Right)
        {
            [Some(creature), None].into_iter().for_each(|it| self.add(Count::Aims(it), 1));
        }
    }

    fn meet(&mut self, unit: UnitId, faction: FactionId, creature: &Key) {
        self.units.insert(unit, (faction, creature.clone()));
        let (rules, kin) = (self.rules, self.kin(unit));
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
        let rules = self.rules;
        let kin =
            deed.doer.map(|(it, creature)| (Faction::of(it, rules), rules.creatures.key(creature)));
        let stance = deed.doer.map(|(faction, _)| rules.factions.stance(faction, deed.to));
        let amount = deed.amount.millionths();
        self.credit(|doer| Count::Done(deed.impact, doer), &kin, &source, amount);
        if deed.impact == Impact::LifeLost && matches!(stance, Some(Stance::Own | Stance::Ally)) {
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
