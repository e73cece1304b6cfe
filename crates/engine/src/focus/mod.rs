//! Rules narrowed to one start, for simulation. A pack is loaded again with its [`Focus`]: stats
//! that nothing there can change become constants, and what then does nothing is dropped. Every
//! die is still rolled, so each seed plays as it does under the whole rules.

mod absence;
mod prune;
mod reach;
mod verb;

use std::collections::{HashMap, HashSet};

pub use absence::Absence;
pub use reach::{Part, Reach};

use crate::def::*;
use crate::game::Position;
use crate::holder::Holder;
use crate::stat::sheet_formulas;
use crate::world::World;
use crate::{Fixed, Id, Rules, Start};

/// What is known of every game from one start.
#[derive(Clone, Debug)]
pub struct Focus {
    /// The stats that are the same for every unit all game long.
    settled: HashMap<StatId, Fixed>,
    /// The modifiers that can be borne, and the tags that a unit can have.
    modifiers: HashSet<ModifierId>,
    tags: HashSet<Id<Tag>>,
    /// The pools of units that nothing looks at.
    pub(crate) unread: HashSet<PoolId>,
    /// Whether some action reads the `result` of the one before it.
    reads_results: bool,
}

impl Focus {
    /// Nothing, for a host's battle, whose units may be anything.
    pub fn of(rules: &Rules, start: &Start) -> Option<Self> {
        let mut blank = Position::default();
        blank.resolver(rules, None).lay_out_sheets().ok()?;
        if matches!(start, Start::Battle(_)) {
            return None;
        }
        let (reach, world) = (Reach::of(rules, [start.clone()]), World::new(rules, &blank.state));
        let varying = varying_stats(rules, &reach);
        let stats = rules.sheets[Kind::Unit].stats.iter().map(|(stat, _)| stat);
        let settled = stats.filter(|stat| !varying.contains(stat));
        let mut focus = Self {
            settled: settled.map(|stat| (stat, world.stat(Holder::Nobody, stat))).collect(),
            modifiers: HashSet::new(),
            tags: HashSet::new(),
            unread: unread_pools(rules, &reach),
            reads_results: reach.formulas.iter().any(|it| it.reads_local(Local::RESULT)),
        };
        for &part in &reach.parts {
            match part {
                Part::Creature(id) => focus.tags.extend(&rules.creatures.meta(id).tags),
                Part::Modifier(id) => {
                    focus.modifiers.insert(id);
                    focus.tags.extend(&rules.modifiers.meta(id).tags);
                }
                _ => {}
            }
        }
        Some(focus)
    }

    pub(crate) fn settled(&self, stat: StatId) -> Option<Fixed> {
        self.settled.get(&stat).copied()
    }

    /// Whether no unit can ever have `mark`.
    pub(crate) fn rules_out(&self, mark: Mark) -> bool {
        match mark {
            Mark::Modifier(modifier) => !self.modifiers.contains(&modifier),
            Mark::Tag(tag) => !self.tags.contains(&tag),
        }
    }
}

/// The stats that a creature, a modifier or an action sets, and those worked out from them.
fn varying_stats(rules: &Rules, reach: &Reach) -> HashSet<StatId> {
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
        let (stat, formulas) = match sheet.figure(slot) {
            Figure::Base(stat) => (stat, vec![&sheet.stats[stat].default]),
            Figure::Stat(stat) => {
                (stat, sheet.stats[stat].min.iter().chain(&sheet.stats[stat].max).collect())
            }
            Figure::Pool(_) | Figure::PoolMax(_) => continue,
        };
        let varies = |read: &Read| match read.figure {
            Figure::Stat(other) | Figure::Base(other) => varying.contains(&other),
            Figure::Pool(_) | Figure::PoolMax(_) => true,
        };
        if formulas.iter().any(|it| it.reads_modifiers() || it.reads().iter().any(varies)) {
            varying.insert(stat);
        }
    }
    varying
}

fn unread_pools(rules: &Rules, reach: &Reach) -> HashSet<PoolId> {
    let pools = &rules.sheets[Kind::Unit].pools;
    let mut unread: HashSet<_> = pools.iter().map(|(pool, _)| pool).collect();
    let of_sheets = Kind::ALL.into_iter().flat_map(|kind| sheet_formulas(rules, kind));
    let of_pools = pools.iter().flat_map(|(_, pool)| pool.start.iter().chain(&pool.per_turn));
    let formulas =
        of_sheets.map(|(_, it)| it).chain(of_pools).chain(reach.formulas.iter().copied());
    for read in formulas.flat_map(Formula::reads) {
        if let (Kind::Unit, Figure::Pool(pool)) = (read.kind, read.figure) {
            unread.remove(&pool);
        }
    }
    let modifiers = reach.parts.iter().filter_map(|&part| match part {
        Part::Modifier(id) => Some(&rules.modifiers[id]),
        _ => None,
    });
    let watchers =
        modifiers.flat_map(|it| &it.triggers).filter(|it| it.moment == Moment::PoolChange);
    let vital = PoolRef { of: Kind::Unit, pool: rules.battle.vital };
    let needed = reach.drawn_on.iter().copied().chain([vital]).map(Some);
    for pool in needed.chain(watchers.map(|trigger| trigger.filter.pool)) {
        unread.retain(|&it| pool.is_some_and(|pool| pool != PoolRef { of: Kind::Unit, pool: it }));
    }
    unread
}
