//! All that a screen marks on the map for one unit.

use serde::Serialize;

use crate::base::{Board, Body, Cell, Flow};
use crate::def::{Among, Area, FactionId, Team, Usable};
use crate::query::world::{Supposition, World};
use crate::state::UnitRef;

/// The map as it is for one unit, whether or not it has the turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Survey {
    /// Where one move would take it.
    pub moves: Vec<Route>,
    pub sees: Vec<Cell>,
    /// What its skills could reach after one move at most, whatever they cost and whomever
    /// their conditions spare.
    pub threatens: Vec<Cell>,
    /// What its enemies threaten.
    pub danger: Vec<Cell>,
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Route {
    pub to: Cell,
    pub cost: u32,
    /// The cells after the one that it starts on.
    pub path: Vec<Cell>,
    /// It goes through a hazard, or ends in one.
    pub is_hazardous: bool,
}

/// How far one skill strikes.
#[derive(Clone, Copy, PartialEq)]
struct Strike {
    least: u32,
    most: u32,
    needs_sight: bool,
    /// The area of a skill that can be aimed at an empty cell.
    spread: Option<Area>,
}

impl World<'_> {
    /// Without a unit, it has only the danger to the left.
    pub(crate) fn survey(&self, unit: Option<UnitRef>) -> Flow<Survey> {
        let (units, Some(board)) = (&self.state.units, self.board()) else {
            return Ok(Survey::default());
        };
        let faction = unit.map_or(FactionId::LEFT, |it| units[it].faction());
        let danger = self.threatened_by(board, units.list(self.enemies_of(faction)))?;
        let Some((unit, body)) = unit.and_then(|it| Some((it, units[it].body()?))) else {
            return Ok(Survey { danger, ..Survey::default() });
        };
        Ok(Survey {
            moves: self.routes(unit)?,
            sees: board.cells().filter(|&cell| self.sees(body, cell.into())).collect(),
            threatens: self.threatened_by(board, [unit])?,
            danger,
        })
    }

    fn routes(&self, unit: UnitRef) -> Flow<Vec<Route>> {
        let pace = if self.state[unit].is_fighter() { self.pace(unit)? } else { 0 };
        let routes = with_footing!(self, unit, |it| {
            let hazards = self.hazards(it, unit)?;
            let route = |to| {
                let (cost, path) = self.safest_path(it, hazards, to, pace)?;
                let is_hazardous = path.iter().any(|&cell| it.lattice.has(&hazards, cell));
                Some(Route { to, cost, path: path.into_vec(), is_hazardous })
            };
            it.lattice.each(it.within(pace)).filter_map(route).collect()
        });
        Ok(routes.unwrap_or_default())
    }

    fn threatened_by(
        &self,
        board: Board,
        units: impl IntoIterator<Item = UnitRef>,
    ) -> Flow<Vec<Cell>> {
        let mut is_struck = vec![false; board.area()];
        // By area, the cells that one has been centred on.
        let mut aimed = Vec::<(Option<Area>, Vec<bool>)>::new();
        for unit in units.into_iter().filter(|&it| self.state[it].is_fighter()) {
            let (pace, size) = (self.pace(unit)?, self.state[unit].size());
            let stands: Option<Vec<_>> = with_footing!(self, unit, |it| {
                it.lattice.each(it.within(pace)).chain([it.from]).collect()
            });
            for cell in stands.unwrap_or_default() {
                let supposition = Supposition { unit, cell };
                for strike in (World { insight: &supposition, ..*self }).strikes(unit)? {
                    let (from, spread) = (Body { cell, size }, strike.spread);
                    let known = aimed.iter().position(|it| it.0 == spread).unwrap_or_else(|| {
                        aimed.push((spread, vec![false; board.area()]));
                        aimed.len() - 1
                    });
                    self.aim_from(board, from, strike, &mut aimed[known].1, |aim| {
                        let cells = self.cells_of_area(spread, Some(from), aim.into());
                        cells.for_each(|it| is_struck[board.index(it)] = true);
                    });
                }
            }
        }
        let is_ground = |cell| self.tile(cell).is_some_and(|it| !it.blocks_move);
        Ok(board.cells().filter(|&it| is_struck[board.index(it)] && is_ground(it)).collect())
    }

    /// Those of its skills that can be aimed at an enemy.
    fn strikes(&self, unit: UnitRef) -> Flow<Vec<Strike>> {
        let mut strikes = Vec::new();
        for id in self.distinct_skills(unit) {
            let (skill, frame) = (&self.rules.skills[id], self.skill_frame(unit.into(), id));
            let is_order = skill.usable != Usable::OutsideBattle && skill.reaction.is_none();
            let Some(rule) = self.rules.terms[id].target.as_ref().filter(|_| is_order) else {
                continue;
            };
            let spread = match rule.among {
                Among::Units {
                    team: Team::Enemy | Team::Any,
                    fallen: false,
                    reserve: false,
                    ..
                } => None,
                Among::Cells { team: Team::Enemy | Team::Any, free: false, place: None } => {
                    rule.area
                }
                _ => continue,
            };
            let least = self.bound(&rule.min_range, &frame)?.unwrap_or(0);
            let most = self.bound(&rule.range, &frame)?.unwrap_or(i64::MAX);
            let [least, most] = [least, most].map(|it| it.clamp(0, u8::MAX.into()) as u32);
            let strike = Strike { least, most, needs_sight: rule.needs_sight, spread };
            strikes.extend((!strikes.contains(&strike)).then_some(strike));
        }
        Ok(strikes)
    }

    /// Marks in `aimed` each new cell that a strike can be aimed at, and calls `found` with it.
    fn aim_from(
        &self,
        board: Board,
        from: Body,
        strike: Strike,
        aimed: &mut [bool],
        mut found: impl FnMut(Cell),
    ) {
        for aim in board.around(from, strike.most as u8) {
            if !aimed[board.index(aim)]
                && (strike.least.max(1)..=strike.most).contains(&board.grid.gap(from, aim.into()))
                && (!strike.needs_sight || self.sees(from, aim.into()))
            {
                aimed[board.index(aim)] = true;
                found(aim);
            }
        }
    }
}
