//! What loads, and is probably a mistake. Each doubt errs on the side of silence.

mod cost;
mod debuff;
mod shadow;

use std::collections::{HashMap, HashSet};

pub use debuff::DebuffUse;

use delvekit_engine::Side;
use delvekit_engine::def::*;
use delvekit_engine::{Fixed, Id, Key, Rules};

#[derive(Debug)]
pub(crate) enum Doubt {
    /// No game and no test can come to it.
    Unused(Part),
    UnreadStat(StatId),
    /// No creature that lists it can ever have more than `most` of what it costs.
    Unaffordable {
        skill: SkillId,
        currency: Key,
        cost: Fixed,
        most: Fixed,
    },
    /// Whenever the entry at `place` in the creature's list could be used, an earlier one is.
    Shadowed {
        creature: CreatureId,
        place: usize,
        by: SkillId,
    },
    /// Every creature that a user of the skill meets shrugs it off.
    NeverLands {
        skill: SkillId,
        modifier: ModifierId,
    },
}

/// `tested` is all that the pack's tests reach, with its games.
pub(crate) fn doubts(rules: &Rules, tested: &Reachable) -> Vec<Doubt> {
    // A pack with nothing to play is there to be extended, and others will use what it has.
    if rules.starts().next().is_none() {
        return Vec::new();
    }
    let played = Reachable::of(rules, rules.starts());
    let unused = all_parts(rules).filter(|part| !tested.parts.contains(part)).map(Doubt::Unused);
    let mut doubts: Vec<_> = unused.chain(unread_stats(rules, tested)).collect();
    doubts.extend(cost::unaffordable(rules, &played));
    doubts.extend(shadow::shadowed(rules, &played));
    doubts.extend(debuff::never_landing(rules, &played));
    doubts
}

/// Whether any battle has a board.
pub(crate) fn has_cells(rules: &Rules) -> bool {
    rules.battle.board.is_some() || rules.encounters.iter().any(|(_, it)| it.map.is_some())
}

fn all_parts(rules: &Rules) -> impl Iterator<Item = Part> {
    fn parts<T>(catalog: &Catalog<T>, part: fn(Id<T>) -> Part) -> impl Iterator<Item = Part> {
        catalog.iter().map(|(id, _)| id).filter(|&id| !catalog.meta(id).is_nested()).map(part)
    }
    parts(&rules.attacks, Part::Attack)
        .chain(parts(&rules.creatures, Part::Creature))
        .chain(parts(&rules.dungeons, Part::Dungeon))
        .chain(parts(&rules.encounters, Part::Encounter))
        .chain(parts(&rules.happenings, Part::Happening))
        .chain(parts(&rules.items, Part::Item))
        .chain(parts(&rules.modifiers, Part::Modifier))
        .chain(parts(&rules.routines, Part::Routine))
        .chain(parts(&rules.skills, Part::Skill))
        .chain(parts(&rules.tables, Part::Table))
        .chain(parts(&rules.terrains, Part::Terrain))
}

fn unread_stats(rules: &Rules, reach: &Reachable) -> impl Iterator<Item = Doubt> {
    let sheet = &rules.sheets[Kind::Unit];
    let of_sheets = Kind::ALL.into_iter().flat_map(|kind| rules.sheet_formulas(kind));
    let pools = Kind::ALL.into_iter().flat_map(|kind| rules.sheets[kind].pools.iter());
    let of_pools = pools.flat_map(|(_, pool)| pool.start.iter().chain(&pool.per_turn));
    let formulas =
        of_sheets.map(|(_, it)| it).chain(of_pools).chain(reach.formulas.iter().copied());
    let traits = rules.modifiers.iter().filter_map(|(_, modifier)| modifier.defence_trait);
    let read: HashSet<_> = formulas.flat_map(stats_read).chain(traits).collect();
    sheet.stats.iter().map(|(id, _)| id).filter(move |id| !read.contains(id)).map(Doubt::UnreadStat)
}

fn stats_read(formula: &Formula) -> impl Iterator<Item = StatId> {
    formula.reads().iter().filter_map(|read| match (read.kind, read.quantity) {
        (Kind::Unit, Quantity::Stat(stat) | Quantity::Base(stat)) => Some(stat),
        _ => None,
    })
}

/// The stats of units that may not stay as their creatures have them.
struct Changeable(HashSet<StatId>);

impl Changeable {
    /// Those that `reach` makes grow, those in `more`, and all that are worked out from either.
    fn of(rules: &Rules, reach: &Reachable, more: impl IntoIterator<Item = StatId>) -> Self {
        let grown = reach.actions.iter().filter_map(|action| match action.verb {
            Verb::Grow { stat, .. } => Some(stat),
            _ => None,
        });
        let mut waiting: Vec<_> = grown.chain(more).collect();
        let mut readers = HashMap::<_, Vec<_>>::new();
        for (quantity, formula) in rules.sheet_formulas(Kind::Unit) {
            let (Quantity::Stat(stat) | Quantity::Base(stat)) = quantity else { continue };
            stats_read(formula).for_each(|read| readers.entry(read).or_default().push(stat));
            waiting.extend(reads_the_game(formula).then_some(stat));
        }
        let mut stats = HashSet::new();
        while let Some(stat) = waiting.pop() {
            stats.insert(stat);
            waiting.extend(readers.remove(&stat).into_iter().flatten());
        }
        Self(stats)
    }

    fn sway(&self, formula: &Formula) -> bool {
        reads_the_game(formula) || stats_read(formula).any(|stat| self.0.contains(&stat))
    }
}

/// Whether a formula goes by anything but the stats of units.
fn reads_the_game(formula: &Formula) -> bool {
    let is_stat = |read: &Read| {
        read.kind == Kind::Unit && matches!(read.quantity, Quantity::Stat(_) | Quantity::Base(_))
    };
    formula.rolls()
        || formula.reads_modifiers()
        || formula.reads_the_moment()
        || formula.reads_local(Local::RESULT)
        || !formula.reads().iter().all(is_stat)
}

/// The creatures that can be reached, in the pack's order.
fn creatures(reach: &Reachable) -> Vec<CreatureId> {
    let creature = |part: &Part| if let Part::Creature(id) = *part { Some(id) } else { None };
    let mut creatures: Vec<_> = reach.parts.iter().filter_map(creature).collect();
    creatures.sort_by_key(|id| id.index());
    creatures
}

/// Those of them that an encounter brings, and that follow their lists.
fn enemies(reach: &Reachable, rules: &Rules) -> HashSet<CreatureId> {
    let encounter = |part: &Part| {
        if let Part::Encounter(id) = *part { Some(&rules.encounters[id]) } else { None }
    };
    let others = reach.parts.iter().filter_map(encounter).flat_map(|it| it.all_but_party());
    others
        .filter(|it| rules.factions[it.0].commander != Some(Side::Left))
        .map(|it| it.1.creature)
        .collect()
}
