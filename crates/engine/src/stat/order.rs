//! The order in which a sheet is worked out, and which parts of it each change can reach.

use std::sync::OnceLock;

use crate::def::*;
use crate::{Fixed, Key};

/// Figures that depend on each other in a ring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub kind: Kind,
    /// Each reads the next, and the last reads the first.
    pub keys: Vec<Key>,
}

/// Slots of a sheet, each after all that it reads.
type Order = Box<[usize]>;

/// Everything in it follows from the definitions; the lazy parts keep loading in step with
/// the size of the pack.
#[derive(Debug)]
pub(crate) struct Derivation {
    graphs: Vec<Graph>,
    by_modifier: Vec<[OnceLock<Order>; Kind::ALL.len()]>,
    /// By creature, its sheet with no modifiers.
    pub(crate) fresh: Vec<OnceLock<Box<[Fixed]>>>,
}

#[derive(Debug)]
struct Graph {
    /// By slot, the slots that read it.
    readers: Vec<Vec<usize>>,
    /// The slots whose formulas ask what modifiers the holder has.
    watchful: Vec<usize>,
    order: Order,
    by_pool: Vec<OnceLock<Order>>,
}

impl Derivation {
    pub(crate) fn new(definitions: &Definitions) -> Result<Self, Vec<Cycle>> {
        let (mut graphs, mut cycles) = (Vec::new(), Vec::new());
        for kind in Kind::ALL {
            let mut graph = Graph::new(definitions, kind);
            let sheet = &definitions.sheets[kind];
            cycles.extend(graph.sort().into_iter().map(|slots| {
                let key = |slot| sheet.meta(sheet.figure(slot)).key.clone();
                let mut keys: Vec<_> = slots.into_iter().map(key).collect();
                keys.dedup();
                if keys.len() > 1 && keys.first() == keys.last() {
                    keys.pop();
                }
                Cycle { kind, keys }
            }));
            graphs.push(graph);
        }
        if !cycles.is_empty() {
            return Err(cycles);
        }
        let by_modifier = definitions.modifiers.iter().map(|_| Default::default()).collect();
        let fresh = definitions.creatures.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { graphs, by_modifier, fresh })
    }

    pub(crate) fn whole(&self, kind: Kind) -> &[usize] {
        &self.graphs[kind as usize].order
    }

    /// What can change on a sheet of `kind` when `modifier` comes or goes.
    pub(crate) fn reached_by_modifier(
        &self,
        definitions: &Definitions,
        modifier: ModifierId,
        kind: Kind,
    ) -> &[usize] {
        self.by_modifier[modifier.index()][kind as usize].get_or_init(|| {
            // It may outrank, or make way for, any other of its group.
            let group = definitions.modifiers[modifier].group;
            let rivals = definitions.modifiers.iter().filter(|(_, it)| it.group == group);
            let changes = rivals.flat_map(|(_, it)| &it.changes).filter(|it| it.of == kind);
            let graph = &self.graphs[kind as usize];
            graph
                .downstream(changes.map(|it| it.stat.index()).chain(graph.watchful.iter().copied()))
        })
    }

    #[inline]
    pub(crate) fn reached_by_pool(&self, kind: Kind, pool: PoolId, slot: usize) -> &[usize] {
        let graph = &self.graphs[kind as usize];
        graph.by_pool[pool.index()]
            .get_or_init(|| graph.downstream(graph.readers[slot].iter().copied()))
    }
}

impl Graph {
    fn new(definitions: &Definitions, kind: Kind) -> Self {
        let sheet = &definitions.sheets[kind];
        let mut readers = vec![Vec::new(); sheet.width()];
        let mut watchful = Vec::new();
        for (stat, _) in sheet.stats.iter() {
            readers[sheet.slot(Figure::Base(stat))].push(sheet.slot(Figure::Stat(stat)));
        }
        for (pool, _) in sheet.pools.iter() {
            readers[sheet.slot(Figure::PoolMax(pool))].push(sheet.slot(Figure::Pool(pool)));
        }
        for (figure, formula) in sheet_formulas(definitions, kind) {
            for read in formula.reads().iter().filter(|read| read.who != Who::Source) {
                readers[sheet.slot(read.figure)].push(sheet.slot(figure));
            }
            watchful.extend(formula.reads_modifiers().then(|| sheet.slot(figure)));
        }
        let by_pool = sheet.pools.iter().map(|_| OnceLock::new()).collect();
        Self { readers, watchful, order: Order::default(), by_pool }
    }

    /// Fills in the order by a depth-first search, and returns the rings that it ran into.
    fn sort(&mut self) -> Vec<Vec<usize>> {
        #[derive(Clone, Copy)]
        enum Visit {
            Ahead,
            OnPath(usize),
            Done,
        }
        let mut visits = vec![Visit::Ahead; self.readers.len()];
        let (mut order, mut rings) = (Vec::new(), Vec::<Vec<usize>>::new());
        for start in (0..visits.len()).rev() {
            let Visit::Ahead = visits[start] else { continue };
            visits[start] = Visit::OnPath(0);
            let mut path = vec![(start, self.readers[start].iter())];
            while let Some((slot, readers)) = path.last_mut() {
                let Some(&reader) = readers.next() else {
                    visits[*slot] = Visit::Done;
                    order.push(*slot);
                    path.pop();
                    continue;
                };
                match visits[reader] {
                    Visit::Ahead => {
                        visits[reader] = Visit::OnPath(path.len());
                        path.push((reader, self.readers[reader].iter()));
                    }
                    Visit::OnPath(depth) if rings.iter().all(|ring| !ring.contains(&reader)) => {
                        rings.push(path[depth..].iter().rev().map(|&(slot, _)| slot).collect());
                    }
                    Visit::OnPath(_) | Visit::Done => {}
                }
            }
        }
        self.order = order.into_iter().rev().collect();
        rings
    }

    fn downstream(&self, from: impl Iterator<Item = usize>) -> Order {
        let mut reached = vec![false; self.readers.len()];
        from.for_each(|slot| reached[slot] = true);
        for &slot in &self.order {
            if reached[slot] {
                self.readers[slot].iter().for_each(|&reader| reached[reader] = true);
            }
        }
        self.order.iter().copied().filter(|&slot| reached[slot]).collect()
    }
}

/// Every formula that can have a say in a figure of `kind`.
pub(crate) fn sheet_formulas(definitions: &Definitions, kind: Kind) -> Vec<(Figure, &Formula)> {
    let sheet = &definitions.sheets[kind];
    let mut formulas = Vec::new();
    for (id, stat) in sheet.stats.iter() {
        formulas.push((Figure::Base(id), &stat.default));
        formulas.extend(stat.min.iter().chain(&stat.max).map(|bound| (Figure::Stat(id), bound)));
    }
    for (id, pool) in sheet.pools.iter() {
        formulas.extend(pool.max.iter().map(|max| (Figure::PoolMax(id), max)));
    }
    let creatures = definitions.creatures.iter().map(|(_, creature)| (Kind::Unit, &creature.bases));
    let faces = definitions.dungeons.iter().flat_map(|(_, dungeon)| &dungeon.faces);
    for (_, bases) in
        creatures.chain(faces.map(|it| (Kind::Card, &it.bases))).filter(|it| it.0 == kind)
    {
        formulas.extend(bases.iter().map(|(stat, base)| (Figure::Base(*stat), base)));
    }
    let changes = definitions.modifiers.iter().flat_map(|(_, modifier)| &modifier.changes);
    formulas
        .extend(changes.filter(|it| it.of == kind).map(|it| (Figure::Stat(it.stat), &it.value)));
    formulas
}
