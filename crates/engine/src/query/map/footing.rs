//! Finding paths: Dijkstra's search, on all the cells of one cost at a time.

use smallvec::{SmallVec, smallvec};

use crate::base::{Cell, Cells, Grid, Lattice};

/// Cells by what they cost: to enter, or to get to.
pub(super) type Rings<const N: usize> = SmallVec<[(u32, Cells<N>); 2]>;

/// The cells of a walk, after the one that it starts on.
pub(crate) type Path = SmallVec<[Cell; 8]>;

/// Where one unit is and where it may go. For a large unit, a cell stands for its being there.
#[derive(Clone)]
pub(super) struct Footing<const N: usize> {
    pub(super) lattice: Lattice<N>,
    pub(super) from: Cell,
    pub(super) size: u8,
    /// Cells whose tiles let it in.
    pub(super) ground: Cells<N>,
    /// The same, by cost.
    pub(super) entry_costs: Rings<N>,
    /// Cells that it can pass through, its own among them.
    pub(super) open: Cells<N>,
    /// Cells that it can stop on, but for its own.
    pub(super) free: Cells<N>,
    /// Cells that end a move.
    pub(super) halts: Cells<N>,
}

/// Which way a search runs. A step costs what the cell that the unit enters does.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Outward,
    Homeward,
}

impl<const N: usize> Footing<N> {
    /// The same with nothing in the way, as the crow flies.
    pub(super) fn aloft(&self) -> Self {
        let all = self.lattice.all;
        Self {
            ground: all,
            open: all,
            entry_costs: smallvec![(1, all)],
            halts: Cells::NONE,
            ..*self
        }
    }

    /// The same for a unit that will not set foot on `hazards`.
    pub(super) fn shunning(&self, hazards: Cells<N>) -> Self {
        let open = (self.open - hazards) | self.lattice.only(self.from);
        Self { open, free: self.free - hazards, entry_costs: self.entry_costs.clone(), ..*self }
    }

    /// Shows `visit` the cells of each cost from `seeds`, the cheapest first and up to `budget`,
    /// until it answers. The search goes through `open` cells, and not on from `ends`.
    #[inline(always)]
    pub(super) fn spread<T>(
        &self,
        way: Way,
        (seeds, open, ends): (Cells<N>, Cells<N>, Cells<N>),
        budget: u32,
        mut visit: impl FnMut(u32, Cells<N>) -> Option<T>,
    ) -> Option<T> {
        let (mut cost, mut ring, mut unseen, mut waiting) = (0, seeds, open - seeds, Rings::new());
        loop {
            let answer = visit(cost, ring);
            if answer.is_some() || cost == budget {
                return answer;
            }
            let grow = |cells| self.lattice.grow(cells - ends, &self.ground);
            if let [(entry_cost, _)] = self.entry_costs[..] {
                // With one cost, rings come in order by themselves.
                (cost, ring) = (cost + entry_cost, grow(ring) & unseen);
            } else {
                let beyond = matches!(way, Way::Outward).then(|| grow(ring));
                for &(entry_cost, tiles) in &self.entry_costs {
                    let next = match beyond {
                        Some(beyond) => beyond & tiles,
                        None if ring.meets(tiles) => grow(ring & tiles),
                        None => continue,
                    };
                    add_to_ring(&mut waiting, cost + entry_cost, next & unseen);
                }
                let mut rings =
                    std::iter::from_fn(|| waiting.pop()).map(|it| (it.0, it.1 & unseen));
                (cost, ring) = rings.find(|(_, ring)| !ring.is_empty())?;
            }
            if ring.is_empty() || cost > budget {
                return None;
            }
            unseen = unseen - ring;
        }
    }

    /// Where a move of `budget` can end.
    pub(super) fn within(&self, budget: u32) -> Cells<N> {
        let (here, mut reached) = (self.lattice.only(self.from), Cells::NONE);
        self.spread(Way::Outward, (here, self.open, self.halts), budget, |_, ring| {
            reached |= ring;
            None::<()>
        });
        reached & self.free
    }

    /// The cell within `budget` that brings it closest to any of `goals`, if one is closer than
    /// where it stands. It goes round `hazards` if it can. With every way blocked, it closes in
    /// as if the other units were not there, and failing that as the crow flies.
    pub(super) fn closest(&self, goals: Cells<N>, budget: u32, hazards: Cells<N>) -> Option<Cell> {
        let wary = (!hazards.is_empty()).then(|| self.shunning(hazards));
        let safe = wary.as_ref().unwrap_or(self).within(budget);
        let by = |it: &Self, reachable| it.nearer(goals & it.free, it.open, reachable);
        let terrain = self.ground | self.lattice.only(self.from);
        by(wary.as_ref().unwrap_or(self), safe)
            .or_else(|| wary.as_ref().and_then(|_| by(self, self.within(budget))))
            .or_else(|| self.nearer(goals & terrain, terrain, safe))
            .or_else(|| self.aloft().nearer(goals, self.lattice.all, safe))
            .flatten()
    }

    /// The best of `reachable`, if any is better than staying. Nothing, if there is no way.
    fn nearer(&self, goals: Cells<N>, open: Cells<N>, reachable: Cells<N>) -> Option<Option<Cell>> {
        self.spread(Way::Homeward, (goals, open, Cells::NONE), u32::MAX, |_, ring| {
            if self.lattice.has(&ring, self.from) {
                return Some(None);
            }
            ring.meets(reachable).then(|| self.lattice.nearest(ring & reachable, self.from))
        })
    }

    /// A cheapest way to `to` and its cost, if that is within `budget`. Between equal steps it
    /// keeps off `marked` cells.
    pub(super) fn path(&self, to: Cell, budget: u32, marked: Cells<N>) -> Option<(u32, Path)> {
        let (lattice, mut rings) = (&self.lattice, Vec::new());
        let search = (lattice.only(to), self.open - self.halts, Cells::NONE);
        let total = self.spread(Way::Homeward, search, budget, |cost, ring| {
            rings.push((cost, ring));
            lattice.has(&ring, self.from).then_some(cost)
        })?;
        let (mut at, mut left, mut path) = (self.from, total, Path::new());
        while left > 0 {
            let neighbours = lattice.grow(lattice.only(at), &self.ground);
            let steps = self.entry_costs.iter().filter_map(|&(entry_cost, tiles)| {
                let ring =
                    rings.binary_search_by_key(&left.checked_sub(entry_cost)?, |it| it.0).ok()?;
                Some(
                    lattice
                        .each(neighbours & tiles & rings[ring].1)
                        .map(move |it| (it, left - entry_cost)),
                )
            });
            (at, left) = steps.flatten().min_by_key(|&(cell, _)| {
                (lattice.has(&marked, cell), self.crookedness(cell, to), cell.row(), cell.column())
            })?;
            path.push(at);
        }
        Some((total, path))
    }

    /// With more than four neighbours, many paths are as short as the straight one.
    fn crookedness(&self, step: Cell, to: Cell) -> i64 {
        let grid = self.lattice.board.grid;
        if grid == Grid::Square4 { 0 } else { grid.dot(grid.way(step, to), grid.way(step, to)) }
    }
}

/// `rings` has the dearest first.
#[inline]
pub(super) fn add_to_ring<const N: usize>(rings: &mut Rings<N>, cost: u32, cells: Cells<N>) {
    match rings.iter().position(|ring| ring.0 <= cost) {
        _ if cells.is_empty() => {}
        Some(place) if rings[place].0 == cost => rings[place].1 |= cells,
        Some(place) => rings.insert(place, (cost, cells)),
        None => rings.push((cost, cells)),
    }
}
