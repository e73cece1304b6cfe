//! The order in which a sheet is worked out, and which parts of it each change can reach.

use std::sync::OnceLock;

use crate::base::{Fixed, Key};
use crate::def::{Definitions, Kind, ModifierId, PoolId, Quantity, Who};

/// Figures that depend on each other in a ring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub kind: Kind,
    /// Each reads the next, and the last reads the first.
    pub keys: Vec<Key>,
}

/// Slots of a sheet, each after all that it reads.
type Slots = Box<[usize]>;

/// Everything in it follows from the definitions; the lazy parts keep loading in step with
/// the size of the pack.
#[derive(Debug)]
pub(crate) struct Derivation {
    graphs: [Graph; Kind::ALL.len()],
    by_modifier: Vec<[OnceLock<Slots>; Kind::ALL.len()]>,
    /// By creature, its sheet with no modifiers.
    pub(crate) fresh: Vec<OnceLock<Box<[Fixed]>>>,
}

#[derive(Debug)]
struct Graph {
    /// By slot, the slots that read it.
    readers: Vec<Vec<usize>>,
    /// The slots whose formulas ask what modifiers the holder has.
    watchful: Vec<usize>,
    order: Slots,
    by_pool: Vec<OnceLock<Slots>>,
}

impl Derivation {
    pub(crate) fn new(definitions: &Definitions) -> Result<Self, Vec<Cycle>> {
        let mut cycles = Vec::new();
        let graphs = Kind::ALL.map(|kind| {
            let mut graph = Graph::new(definitions, kind);
            let sheet = &definitions.sheets[kind];
            cycles.extend(graph.sort().into_iter().map(|slots| {
                let key = |slot| sheet.meta(sheet.quantity(slot)).key.clone();
                let mut keys: Vec<_> = slots.into_iter().map(key).collect();
                keys.dedup();
                if keys.len() > 1 && keys.first() == keys.last() {
                    keys.pop();
                }
                Cycle { kind, keys }
            }));
            graph
        });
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
    #[inline]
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

    /// Whether anything on the sheet is worked out from `slot`.
    #[inline(always)]
    pub(crate) fn is_read(&self, kind: Kind, slot: usize) -> bool {
        !self.graphs[kind as usize].readers[slot].is_empty()
    }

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
            readers[sheet.slot(Quantity::Base(stat))].push(sheet.slot(Quantity::Stat(stat)));
        }
        for (pool, _) in sheet.pools.iter() {
            readers[sheet.slot(Quantity::PoolMax(pool))].push(sheet.slot(Quantity::Pool(pool)));
        }
        for (figure, formula) in definitions.sheet_formulas(kind) {
            for read in formula.reads().iter().filter(|read| read.who != Who::Source) {
                readers[sheet.slot(read.quantity)].push(sheet.slot(figure));
            }
            watchful.extend(formula.reads_modifiers().then(|| sheet.slot(figure)));
        }
        let by_pool = sheet.pools.iter().map(|_| OnceLock::new()).collect();
        Self { readers, watchful, order: Slots::default(), by_pool }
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

    fn downstream(&self, from: impl Iterator<Item = usize>) -> Slots {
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
