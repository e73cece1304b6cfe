//! The checks that need the whole pack, and the notes taken for them while it is read.

use std::collections::{HashMap, HashSet};

use delvekit_engine::def::*;
use delvekit_engine::tools::Cycle;
use delvekit_engine::{Id, Key};

use super::Reader;
use crate::fault::Faults;
use crate::tree::{Node, Origin};

/// What the formulas and actions being read belong to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    #[default]
    Battle,
    /// Something that never runs in battle.
    Adventure,
    Modifier(ModifierId),
    AdventureTrigger(ModifierId),
    Attack(AttackId),
    Routine(Id<Routine>),
    Table(TableId),
}

#[derive(Default)]
pub(super) struct Ledger {
    /// The name of an action's `chance` where it gives none: the id of its definition.
    pub(super) default_chance: Key,
    /// Where a modifier is given no amount.
    pub(super) without_amount: Vec<(ModifierId, Origin)>,
    /// Where an action grows a stat.
    pub(super) grown: Vec<(StatId, Origin)>,
    /// The file that a formula is being tried out in, and that formula once it is bound.
    pub(super) tried: Option<(usize, Option<Formula>)>,
    reads_amount: HashSet<ModifierId>,
    dice: Vec<(Owner, Origin)>,
    calls: HashMap<Owner, Vec<Owner>>,
}

impl Reader<'_, '_> {
    pub(super) fn note_formula(&mut self, formula: &Formula, node: &Node) {
        if let Some((_, tried)) = self.ledger.tried.as_mut().filter(|it| it.0 == node.origin.file) {
            *tried = Some(formula.clone());
        }
        if formula.rolls() {
            self.note_dice(node);
        }
        if let Owner::Modifier(id) | Owner::AdventureTrigger(id) = self.context.owner
            && formula.reads_local(Local::AMOUNT)
        {
            self.ledger.reads_amount.insert(id);
        }
    }

    pub(super) fn note_dice(&mut self, node: &Node) {
        self.ledger.dice.push((self.context.owner, node.origin));
    }

    pub(super) fn note_call(&mut self, callee: Owner) {
        self.ledger.calls.entry(self.context.owner).or_default().push(callee);
    }

    pub(super) fn check_whole(&mut self, root: &Node) {
        self.check_luck();
        self.check_amounts();
        self.check_stacking(root);
        let vital =
            self.defs.sheets[Kind::Unit].pools.iter().find(|it| it.0 == self.defs.battle.vital);
        if vital.is_some_and(|(_, pool)| pool.is_hidden || pool.min != Default::default())
            && let Some(node) = root.get("battle").and_then(|it| it.get("vital"))
        {
            self.faults.add(node.origin, "the vital pool cannot be `hidden`, or have a `min`");
        }
        for &(stat, at) in &self.ledger.grown {
            if self.defs.sheets[Kind::Unit].stats[stat].roll != Rolling::Entry {
                self.faults
                    .add(at, "this stat is rolled again, which would undo its growth")
                    .suggest("grow a stat that it reads");
            }
        }
        for (stats, pools) in [("stat", "pool"), ("party_stat", "party_pool")] {
            for (id, node) in root
                .entries_of(pools)
                .filter(|(id, _)| root.get(stats).is_some_and(|it| it.get(id).is_some()))
            {
                self.faults.add(
                    node.key,
                    format!(
                        "`{id}` is both a stat and a pool, so no formula could tell them apart"
                    ),
                );
            }
        }
    }

    /// Under gauge luck, nothing that a battle can reach may be random.
    fn check_luck(&mut self) {
        if self.defs.battle.luck != Luck::Gauge {
            return;
        }
        let is_root = |owner: &Owner| matches!(owner, Owner::Battle | Owner::Modifier(_));
        let mut waiting: Vec<_> = self.ledger.calls.keys().copied().filter(is_root).collect();
        let mut reached = HashSet::new();
        while let Some(caller) = waiting.pop() {
            waiting.extend(
                self.ledger
                    .calls
                    .get(&caller)
                    .into_iter()
                    .flatten()
                    .filter(|&&callee| reached.insert(callee)),
            );
        }
        for &(_, at) in
            self.ledger.dice.iter().filter(|(owner, _)| is_root(owner) || reached.contains(owner))
        {
            let hint = "use a `chance`, or set `luck = \"dice\"` in `[battle]`";
            self.faults
                .add(at, "nothing in a battle may be random under `gauge` luck")
                .suggest(hint);
        }
    }

    fn check_amounts(&mut self) {
        let nets = self.defs.modifiers.iter().filter(|(_, it)| it.stacking == Stacking::Net);
        self.ledger.reads_amount.extend(nets.map(|(id, _)| id));
        for &id in &self.ledger.reads_amount {
            self.defs.modifiers[id].needs_amount = true;
        }
        for &(id, at) in &self.ledger.without_amount {
            if self.defs.modifiers[id].needs_amount {
                let message = format!(
                    "`{}` works by its amount, and is given none",
                    self.defs.modifiers.key(id)
                );
                self.faults.add(at, message).suggest("add `amount`");
            }
        }
    }

    fn check_stacking(&mut self, root: &Node) {
        let modifiers = &self.defs.modifiers;
        let place = |id, key| {
            let node = root.get("modifier").and_then(|section| section.get(&modifiers.key(id)));
            node.map(|node| node.get(key).map_or(node.key, |value| value.origin))
                .unwrap_or_default()
        };
        let above = |id| {
            if let Stacking::Promote(next) = modifiers[id].stacking { Some(next) } else { None }
        };
        let (mut first_of_group, mut climbed_from) = (HashMap::new(), HashMap::new());
        for (id, modifier) in modifiers.iter() {
            let first = *first_of_group.entry(modifier.group).or_insert(id);
            if modifiers[first].stacking != modifier.stacking {
                let message = format!(
                    "`{}` is in this overlap group, with another stacking rule",
                    modifiers.key(first)
                );
                self.faults.add(place(id, "stacking"), message).suggest("a group shares one rule");
            }
            if above(id).is_some_and(|next| modifiers[next].bearer != Bearer::Object) {
                self.faults.add(
                    place(id, "stacking"),
                    "only a modifier that an object bears can be a tier",
                );
            }
            let mut tier = Some(id);
            while let Some(current) = tier.filter(|tier| !climbed_from.contains_key(tier)) {
                climbed_from.insert(current, id);
                tier = above(current);
                if tier.is_some_and(|next| climbed_from.get(&next) == Some(&id)) {
                    let message =
                        format!("promotions go in a circle through `{}`", modifiers.key(current));
                    self.faults
                        .add(place(current, "stacking"), message)
                        .suggest("the top tier promotes to nothing");
                }
            }
        }
    }
}

pub(super) fn report_cycles(cycles: &[Cycle], root: &Node, faults: &mut Faults) {
    for Cycle { kind, keys } in cycles {
        let prefix = if *kind == Kind::Unit { String::new() } else { format!("{}_", kind.noun()) };
        let find = |key: &Key| {
            ["stat", "pool"]
                .iter()
                .find_map(|section| root.get(&format!("{prefix}{section}"))?.get(key))
        };
        let at = keys.iter().filter_map(find).map(|node| node.key).max().unwrap_or_default();
        let ring: Vec<_> = keys.iter().chain(keys.first()).map(|key| format!("`{key}`")).collect();
        let hint = "defaults, bounds, creatures and modifiers all count; a modifier can read `base(…)` instead";
        faults
            .add(at, format!("stats depend on each other in a circle: {}", ring.join(" reads ")))
            .suggest(hint);
    }
}
