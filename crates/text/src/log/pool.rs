//! Pool changes. The engine reports every one, and most are not news.

use delvekit_engine::def::{Cost, Currency, Kind, PoolRef};
use delvekit_engine::{Cause, Event, Fixed, Key, Rules, UnitId, Whom};

use super::needs_naming;
use crate::names::capitalised;
use crate::{Narrator, Noun};

/// Why a pool changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// A cost, a per-turn gain, or a blow or heal that has had its line.
    Bookkeeping,
    /// It took part of a blow in place of the vital pool.
    Absorption,
    News,
}

/// The pool changes that earlier events have promised.
#[derive(Default)]
pub(super) struct Ledger {
    /// The user of the latest skill, and the pools that have yet to pay for it.
    costs: Option<(Option<UnitId>, Vec<PoolRef>)>,
    /// Innermost last, since a trigger can strike between two pools of one blow.
    blows: Vec<Blow>,
    healed: Option<UnitId>,
    /// Between battles nothing is gained per turn: the rules' own changes are a terrain's, a
    /// shuffle's or a campaign's.
    exploring: bool,
}

struct Blow {
    unit: UnitId,
    cause: Cause,
    unpaid_millionths: i64,
}

impl Ledger {
    /// Follows an event, and says why it happened if it is a pool change.
    pub(super) fn account_for(&mut self, event: &Event, rules: &Rules) -> Reason {
        if let Event::PoolChanged { whom, pool, from, to, cause } = event {
            let change = to.millionths().saturating_sub(from.millionths());
            return self.reason(*whom, pool, change, cause, rules);
        }
        (self.costs, self.healed) = (None, None);
        match event {
            Event::Used { unit, skill, .. } => {
                let pools = |cost: &Cost| paid_pools(cost).collect();
                self.costs =
                    rules.skills.find(skill).map(|it| (*unit, pools(&rules.skills[it].cost)));
            }
            Event::Damaged { unit, amount, cause, .. } if *amount > Fixed::ZERO => {
                let unpaid_millionths = amount.millionths();
                self.blows.push(Blow { unit: *unit, cause: cause.clone(), unpaid_millionths });
            }
            Event::Healed { unit, .. } => self.healed = Some(*unit),
            Event::CardTaken { .. }
            | Event::Shuffled
            | Event::CameHome { .. }
            | Event::CampaignBegan { .. } => self.exploring = true,
            Event::BattleBegan { .. } | Event::TurnBegan { .. } => self.exploring = false,
            _ => {}
        }
        Reason::News
    }

    fn reason(
        &mut self,
        whom: Whom,
        pool: &Key,
        change: i64,
        cause: &Cause,
        rules: &Rules,
    ) -> Reason {
        let (of, unit) = match whom {
            Whom::Unit(unit) => (Kind::Unit, Some(unit)),
            Whom::Party => (Kind::Party, None),
            Whom::Guild => (Kind::Guild, None),
            _ => return Reason::News,
        };
        let Some(pool) = rules.sheets[of].pools.find(pool).map(|pool| PoolRef { of, pool }) else {
            return Reason::News;
        };
        let is_vital = of == Kind::Unit && pool.pool == rules.battle.vital;
        if change < 0 && self.pays_for_blow(unit, cause, change, is_vital) {
            return if is_vital { Reason::Bookkeeping } else { Reason::Absorption };
        }
        let is_bookkeeping = is_vital && change > 0 && self.healed.take() == unit
            || change < 0 && self.pays_cost(unit, pool)
            || *cause == Cause::Rules && !self.exploring && is_upkeep(pool, change, rules);
        if is_bookkeeping { Reason::Bookkeeping } else { Reason::News }
    }

    fn pays_for_blow(
        &mut self,
        unit: Option<UnitId>,
        cause: &Cause,
        change: i64,
        is_vital: bool,
    ) -> bool {
        let struck = self.blows.iter().rposition(|it| Some(it.unit) == unit && it.cause == *cause);
        let Some(index) = struck else { return false };
        let blow = &mut self.blows[index];
        blow.unpaid_millionths += change;
        // The vital pool pays last, and overkill is never paid.
        if is_vital || blow.unpaid_millionths <= 0 {
            self.blows.remove(index);
        }
        true
    }

    fn pays_cost(&mut self, unit: Option<UnitId>, pool: PoolRef) -> bool {
        let Some((user, pools)) = &mut self.costs else { return false };
        let owed = pools.iter().position(|&it| it == pool && (unit.is_none() || unit == *user));
        owed.map(|index| pools.remove(index)).is_some()
    }
}

fn paid_pools(cost: &Cost) -> impl Iterator<Item = PoolRef> {
    cost.iter().filter_map(|&(currency, _)| match currency {
        Currency::Pool(pool) => Some(pool),
        Currency::Item(_) => None,
    })
}

/// Whether the rules' own change to a pool is its per-turn change or the cost of a move.
fn is_upkeep(pool: PoolRef, change: i64, rules: &Rules) -> bool {
    let mut move_costs = rules.battle.movement.iter().flat_map(|it| paid_pools(&it.cost));
    rules.sheets[pool.of].pools[pool.pool].per_turn.is_some()
        || change < 0 && move_costs.any(|paid_from| paid_from == pool)
}

impl Narrator {
    pub(super) fn pool_sentence(&self, event: &Event, reason: Reason) -> Option<String> {
        let Event::PoolChanged { whom, pool, from, to, cause } = event else { return None };
        let id = match (reason, to > from, needs_naming(cause)) {
            (Reason::Bookkeeping, ..) => return None,
            (Reason::Absorption, ..) => "pool-absorbed",
            (Reason::News, true, false) => "pool-gained",
            (Reason::News, true, true) => "pool-gained-from",
            (Reason::News, false, false) => "pool-lost",
            (Reason::News, false, true) => "pool-lost-to",
        };
        let noun = match whom {
            Whom::Party => Noun::PartyPool,
            Whom::Guild => Noun::GuildPool,
            _ => Noun::Pool,
        };
        Some(capitalised(&self.say(
            id,
            &[
                ("whom", &self.whom(*whom, 1)),
                ("pool", &self.name(noun, pool)),
                ("amount", &gap(*from, *to)),
                ("cause", &self.cause(cause)),
            ],
        )))
    }
}

/// The distance between two numbers, as `Fixed` would print it.
pub(super) fn gap(from: Fixed, to: Fixed) -> String {
    let millionths = from.millionths().abs_diff(to.millionths());
    let digits = format!("{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
    digits.trim_end_matches('0').trim_end_matches('.').into()
}
