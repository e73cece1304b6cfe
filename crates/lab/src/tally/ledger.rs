//! The totals of the runs that were followed event by event.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use delvekit_engine::tools::Impact;
use delvekit_engine::{Fixed, Key, Outcome, Rules};
use serde::{Deserialize, Serialize};

use super::Journal;
use super::counter::{self, Count, Doer};
use super::faction::Faction;
use super::sums::Sums;
use crate::finding::{
    Breakdown, Contribution, Downfall, Estimate, FactionHeat, Favourite, Ground, Heat, MapHeat,
    ModifierUse, Source, UnusedSkill,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub(crate) struct Ledger {
    runs: u64,
    accounts: BTreeMap<Count, Account>,
}

/// JSON has no maps with such keys.
type Written = (u64, Vec<(Count, Account)>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Account {
    sums: Sums,
    /// Each run's number times that of its [whole](Count::whole).
    products: i128,
}

impl Ledger {
    pub(crate) fn enter(&mut self, journal: &Journal, outcome: Outcome, rules: &Rules) {
        self.runs += 1;
        let counts = counter::count(journal, outcome, rules);
        for (count, &number) in &counts {
            let whole = count.whole().and_then(|whole| counts.get(&whole).copied());
            let account = self.accounts.entry(count.clone()).or_default();
            account.sums.add(number);
            account.products += i128::from(number) * i128::from(whole.unwrap_or(0));
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.runs = self.runs.saturating_add(other.runs);
        for (count, more) in other.accounts {
            let account = self.accounts.entry(count).or_default();
            account.sums.merge(more.sums);
            account.products = account.products.saturating_add(more.products);
        }
    }

    pub(super) fn breakdown(&self, grounds: &[Ground]) -> Option<Breakdown> {
        let (mut ends_by_place, mut ends_by_turn) = (Vec::new(), Vec::new());
        let (mut doers, mut modifiers) = (BTreeSet::new(), BTreeSet::new());
        let (mut unused_skills, mut openings, mut targets) = (Vec::new(), Vec::new(), Vec::new());
        for (count, Account { sums, .. }) in &self.accounts {
            match count.clone() {
                Count::EndedAt(at, outcome) => {
                    ends_by_place.push(self.downfall(at, outcome, *sums))
                }
                Count::EndedOnTurn(at, outcome) => {
                    ends_by_turn.push(self.downfall(at, outcome, *sums))
                }
                Count::Uses((Some((faction, creature)), Some(Source::Skill(skill))))
                    if sums.total == 0 =>
                {
                    let (side, faction) = (faction.side(), faction.id());
                    unused_skills.push(UnusedSkill { side, faction, creature, skill });
                }
                _ if sums.total == 0 => {}
                Count::Uses(doer) | Count::Done(_, doer) | Count::FriendlyDamage(doer) => {
                    _ = doers.insert(doer)
                }
                Count::Applied(faction, id)
                | Count::Resisted(faction, id)
                | Count::Borne(faction, id) => {
                    modifiers.insert((faction, id));
                }
                Count::Opens(Some(id)) => {
                    openings.extend(self.share(count).map(|share| Favourite { id, share }))
                }
                Count::Aims(Some(id)) => {
                    targets.extend(self.share(count).map(|share| Favourite { id, share }))
                }
                Count::Contested(..)
                | Count::Standing(_)
                | Count::Opens(None)
                | Count::Aims(None)
                | Count::Turns(_)
                | Count::Stood(_)
                | Count::Fell(_) => {}
            }
        }
        ends_by_place.sort_by_key(|end| Reverse(end.runs));
        let mut deeds: Vec<_> = doers.into_iter().map(|doer| self.contribution(doer)).collect();
        let weight = |it: &Contribution| it.damage.value + it.absorbed.value + it.healing.value;
        deeds.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        let (sources, units) = deeds.into_iter().partition(|it| it.source.is_some());
        let mut modifiers: Vec<_> = modifiers.into_iter().map(|it| self.modifier_use(it)).collect();
        modifiers.sort_by(|a, b| b.uptime.value.total_cmp(&a.uptime.value));
        for favourites in [&mut openings, &mut targets] {
            favourites.sort_by(|a, b| b.share.value.total_cmp(&a.share.value));
        }
        let runs = self.runs;
        (runs > 0).then_some(Breakdown {
            runs,
            ends_by_place,
            ends_by_turn,
            units,
            sources,
            modifiers,
            unused_skills,
            openings,
            targets,
            maps: grounds.iter().filter_map(|ground| self.heat(ground)).collect(),
        })
    }

    /// `None` if nobody was on that map.
    fn heat(&self, ground: &Ground) -> Option<MapHeat> {
        let mut by_faction: BTreeMap<&Faction, [Vec<Heat>; 2]> = BTreeMap::new();
        for count in self.accounts.keys() {
            let (list, estimate, (_, faction, cell)) = match count {
                Count::Stood(at) if at.0 == ground.encounter => (0, self.share(count), at),
                Count::Fell(at) if at.0 == ground.encounter => (1, Some(self.mean(count, 1.0)), at),
                _ => continue,
            };
            let heat = estimate.map(|estimate| Heat { cell: (*cell).into(), estimate });
            by_faction.entry(faction).or_default()[list].extend(heat);
        }
        let factions = by_faction.into_iter().map(|(faction, lists)| {
            let [stands, falls] = lists.map(|mut list| {
                list.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
                list
            });
            FactionHeat { faction: faction.id(), side: faction.side(), stands, falls }
        });
        let factions: Vec<_> = factions.collect();
        (!factions.is_empty()).then(|| MapHeat { ground: ground.clone(), factions })
    }

    fn downfall<At>(&self, at: At, outcome: Outcome, sums: Sums) -> Downfall<At> {
        Downfall { at, outcome, runs: sums.total as u64, share: sums.rate(self.runs) }
    }

    fn contribution(&self, doer: Doer) -> Contribution {
        let unit = Fixed::new(1).millionths() as f64;
        let (faction, creature) = doer.0.clone().unzip();
        let done = |impact| self.mean(&Count::Done(impact, doer.clone()), unit);
        Contribution {
            side: faction.as_ref().map(Faction::side),
            faction: faction.as_ref().map(Faction::id),
            creature,
            uses: self.mean(&Count::Uses(doer.clone()), 1.0),
            damage: done(Impact::LifeLost),
            friendly_damage: self.mean(&Count::FriendlyDamage(doer.clone()), unit),
            absorbed: done(Impact::Absorbed),
            overkill: done(Impact::Overkill),
            healing: done(Impact::LifeGained),
            source: doer.1,
        }
    }

    fn modifier_use(&self, (faction, modifier): (Faction, Key)) -> ModifierUse {
        ModifierUse {
            side: faction.side(),
            faction: faction.id(),
            applied: self.mean(&Count::Applied(faction.clone(), modifier.clone()), 1.0),
            uptime: self
                .share(&Count::Borne(faction.clone(), modifier.clone()))
                .unwrap_or_default(),
            resist_rate: self.share(&Count::Resisted(faction, modifier.clone())),
            modifier,
        }
    }

    /// No count is below zero, so neither is an interval.
    fn mean(&self, count: &Count, unit: f64) -> Estimate {
        let Estimate { value, ci95 } = self.account(count).sums.mean(self.runs);
        Estimate { value: value / unit, ci95: ci95.map(|end| (end / unit).max(0.0)) }
    }

    fn share(&self, count: &Count) -> Option<Estimate> {
        let (part, whole) = (self.account(count), self.account(&count.whole()?).sums);
        (whole.total > 0).then(|| part.sums.share_of(whole, part.products))
    }

    fn account(&self, count: &Count) -> Account {
        self.accounts.get(count).copied().unwrap_or_default()
    }
}

impl From<Written> for Ledger {
    fn from((runs, accounts): Written) -> Self {
        Self { runs, accounts: accounts.into_iter().collect() }
    }
}

impl From<Ledger> for Written {
    fn from(ledger: Ledger) -> Self {
        (ledger.runs, ledger.accounts.into_iter().collect())
    }
}
