//! What is known of every game from one start. Rules are lowered with it for simulation: stats
//! that nothing there can change become constants, and what then does nothing is left out. Every
//! die is still rolled, so each seed plays as it does under the whole rules.

use std::collections::{HashMap, HashSet};

use super::rulebook::Rulebook;
use super::world::World;
use crate::base::{Fixed, Id, Tag};
use crate::def::{
    Formula, Kind, Local, Mark, ModifierId, Moment, Part, PoolId, PoolRef, Quantity, Reachable,
    Read, Start, StatId, Term, Verb,
};
use crate::state::Holder;

/// What is known of every game from one start.
#[derive(Clone, Debug)]
pub(crate) struct Specialisation {
    /// The stats that are the same for every unit all game long.
    settled: HashMap<StatId, Fixed>,
    /// The modifiers that can be borne, and the tags that a unit can have.
    modifiers: HashSet<ModifierId>,
    tags: HashSet<Id<Tag>>,
    /// The pools of units that nothing looks at.
    unread: HashSet<PoolId>,
    /// Whether some action reads the `result` of the one before it.
    pub(crate) reads_results: bool,
}

impl Specialisation {
    /// `world` has the sheets that every game has, and no more.
    pub(crate) fn of(world: World, start: &Start) -> Self {
        let (rules, reach) = (world.rules, Reachable::of(world.rules, [start.clone()]));
        let varying = varying_stats(rules, &reach);
        let stats = rules.sheets[Kind::Unit].stats.iter().map(|(stat, _)| stat);
        let settled = stats.filter(|stat| !varying.contains(stat));
        let mut known = Self {
            settled: settled.map(|stat| (stat, world.stat(Holder::Nobody, stat))).collect(),
            modifiers: HashSet::new(),
            tags: HashSet::new(),
            unread: unread_pools(rules, &reach),
            reads_results: reach.formulas.iter().any(|it| it.reads_local(Local::RESULT)),
        };
        for &part in &reach.parts {
            match part {
                Part::Creature(id) => known.tags.extend(&rules.creatures.meta(id).tags),
                Part::Modifier(id) => {
                    known.modifiers.insert(id);
                    known.tags.extend(&rules.modifiers.meta(id).tags);
                }
                _ => {}
            }
        }
        known
    }

    /// The value of a term, if that is the same for every unit all game long.
    pub(crate) fn settled(&self, term: &Term) -> Option<Fixed> {
        term.referents().first().filter(|it| it.kind == Kind::Unit)?;
        match term {
            Term::Quantity { quantity: Quantity::Stat(stat), .. } => {
                self.settled.get(stat).copied()
            }
            Term::Has(_, Mark::Modifier(it)) => {
                (!self.modifiers.contains(it)).then_some(Fixed::ZERO)
            }
            Term::Has(_, Mark::Tag(tag)) => (!self.tags.contains(tag)).then_some(Fixed::ZERO),
            _ => None,
        }
    }

    pub(crate) fn is_unread(&self, pool: PoolRef) -> bool {
        pool.of == Kind::Unit && self.unread.contains(&pool.pool)
    }
}

/// The stats that a creature, a modifier or an action sets, and those worked out from them.
fn varying_stats(rules: &Rulebook, reach: &Reachable) -> HashSet<StatId> {
    let mut varying = HashSet::new();
    for &part in &reach.parts {
        match part {
            Part::Creature(id) => varying.extend(rules.creatures[id].bases.iter().map(|it| it.0)),
            Part::Modifier(id) => {
                let changes = rules.modifiers[id].changes.iter();
                varying.extend(changes.filter(|it| it.of == Kind::Unit).map(|it| it.stat));
            }
            _ => {}
        }
    }
    varying.extend(reach.actions.iter().filter_map(|action| match action.verb {
        Verb::Grow { stat, .. } => Some(stat),
        _ => None,
    }));
    let sheet = &rules.sheets[Kind::Unit];
    // Each stat comes after all that it reads.
    for &slot in rules.derivation.whole(Kind::Unit) {
        let (stat, formulas) = match sheet.quantity(slot) {
            Quantity::Base(stat) => (stat, vec![&sheet.stats[stat].default]),
            Quantity::Stat(stat) => {
                (stat, sheet.stats[stat].min.iter().chain(&sheet.stats[stat].max).collect())
            }
            Quantity::Pool(_) | Quantity::PoolMax(_) => continue,
        };
        let varies = |read: &Read| match read.quantity {
            Quantity::Stat(other) | Quantity::Base(other) => varying.contains(&other),
            Quantity::Pool(_) | Quantity::PoolMax(_) => true,
        };
        if formulas
            .iter()
            .any(|it| it.rolls() || it.reads_modifiers() || it.reads().iter().any(varies))
        {
            varying.insert(stat);
        }
    }
    varying
}

fn unread_pools(rules: &Rulebook, reach: &Reachable) -> HashSet<PoolId> {
    let pools = &rules.sheets[Kind::Unit].pools;
    let mut unread: HashSet<_> = pools.iter().map(|(pool, _)| pool).collect();
    let of_sheets = Kind::ALL.into_iter().flat_map(|kind| rules.sheet_formulas(kind));
    let of_pools = pools.iter().flat_map(|(_, pool)| pool.start.iter().chain(&pool.per_turn));
    let formulas =
        of_sheets.map(|(_, it)| it).chain(of_pools).chain(reach.formulas.iter().copied());
    for read in formulas.flat_map(Formula::reads) {
        if let (Kind::Unit, Quantity::Pool(pool)) = (read.kind, read.quantity) {
            unread.remove(&pool);
        }
    }
    let modifiers = reach.parts.iter().filter_map(|&part| match part {
        Part::Modifier(id) => Some(&rules.modifiers[id]),
        _ => None,
    });
    let reactions = rules.skills.iter().filter_map(|(_, it)| Some(&it.reaction.as_ref()?.trigger));
    let watchers = modifiers
        .flat_map(|it| &it.triggers)
        .chain(reactions)
        .filter(|it| it.moment == Moment::PoolChange);
    let vital = PoolRef { of: Kind::Unit, pool: rules.battle.vital };
    let needed = reach.drawn_on.iter().copied().chain([vital]).map(Some);
    for pool in needed.chain(watchers.map(|trigger| trigger.filter.pool)) {
        unread.retain(|&it| pool.is_some_and(|pool| pool != PoolRef { of: Kind::Unit, pool: it }));
    }
    unread
}
