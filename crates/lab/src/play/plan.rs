//! What is noted of each run of an experiment.

use delvekit_bot::BotKind;
use delvekit_engine::def::Map;
use delvekit_engine::{Key, Rules, Start};
use serde::{Deserialize, Serialize};

use crate::LabError;
use crate::finding::{Figure, Ground, Measure};

/// The lesser players play this many of the first seeds, and each lone skill half as many.
const LADDER_RUNS: u64 = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// The figures, then the falling of each creature in the party and of anyone, then the pack's own.
    pub(crate) measures: Vec<Measure>,
    /// For each falling, a bit for each place in the party that counts.
    pub(super) places: Vec<u64>,
    pub(crate) foils: Vec<Foil>,
    /// The maps that its battles may be on.
    pub(crate) grounds: Vec<Ground>,
}

/// A player that the main one is set beside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Foil {
    Bot(BotKind),
    /// It plays as `simple` does, with no skill but this.
    Only(Key),
}

impl Foil {
    pub(crate) fn runs(&self) -> u64 {
        if matches!(self, Self::Bot(_)) { LADDER_RUNS } else { LADDER_RUNS / 2 }
    }
}

impl Plan {
    pub(crate) fn of(rules: &Rules, start: &Start) -> Result<Self, LabError> {
        let mut plan =
            Self { measures: Figure::ALL.iter().map(|&it| it.into()).collect(), ..Self::default() };
        let party = rules.party(start).unwrap_or_default();
        for (place, member) in party.iter().enumerate() {
            let id = format!("{}{}", Measure::FALLS, rules.creatures.key(member.creature));
            match plan.place_of(&id) {
                Some(known) => plan.places[known - Figure::ALL.len()] |= 1 << place,
                None => {
                    plan.measures.push(Measure { id, is_rate: true });
                    plan.places.push(1 << place);
                }
            }
        }
        // A pack may have a measure of its own by that name.
        if rules.measures.find(Measure::ANYONE_FALLS).is_none() {
            plan.measures.push(Measure { id: Measure::ANYONE_FALLS.into(), is_rate: true });
            plan.places.push(u64::MAX);
        }
        plan.grounds = grounds(rules, start);
        for (id, measure) in rules.measures.iter() {
            let id = rules.measures.key(id).to_string();
            if plan.place_of(&id).is_some() {
                return Err(LabError::invalid(format!(
                    "`{id}` is built in; give the pack's measure another id"
                )));
            }
            plan.measures.push(Measure { id, is_rate: measure.is_ever });
        }
        Ok(plan)
    }

    /// Adds the lower rungs of the ladder and, if the party has several skills, each on its own.
    pub(crate) fn with_foils(mut self, rules: &Rules, start: &Start) -> Self {
        let party = rules.party(start).unwrap_or_default().iter();
        let listed = party.flat_map(|it| &rules.creatures[it.creature].skills);
        let orders = listed.filter(|it| rules.skills[it.skill].reaction.is_none());
        let mut skills: Vec<_> = orders.map(|it| rules.skills.key(it.skill)).collect();
        skills.sort_unstable();
        skills.dedup();
        if skills.len() == 1 {
            skills.clear();
        }
        self.foils = [BotKind::Simple, BotKind::Casual].map(Foil::Bot).into();
        self.foils.extend(skills.into_iter().map(Foil::Only));
        self
    }

    pub(crate) fn place_of(&self, id: &str) -> Option<usize> {
        self.measures.iter().position(|it| it.id == id)
    }

    pub(crate) fn find(&self, id: &str) -> Result<&Measure, LabError> {
        self.measures.iter().find(|it| it.id == id).ok_or_else(|| {
            let known: Vec<_> = self.measures.iter().map(|it| format!("`{}`", it.id)).collect();
            LabError::invalid(format!(
                "there is no measure `{id}`; the measures are {}",
                known.join(", ")
            ))
        })
    }
}

fn grounds(rules: &Rules, start: &Start) -> Vec<Ground> {
    let drawn = rules.encounters.iter().filter_map(|(id, encounter)| {
        let (id, map) = (rules.encounters.key(id), encounter.map.as_ref()?);
        let is_played = !matches!(start, Start::Encounter(only) if *only != id);
        is_played.then(|| Ground::of(Some(id), map, rules))
    });
    let fields = rules.battle.board.map(|board| Ground::of(None, &Map::plain(board), rules));
    fields.into_iter().chain(drawn).collect()
}
