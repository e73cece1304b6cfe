//! How far a target rule reaches.

use super::candidates::Candidates;
use super::code::Code;
use super::frame::Frame;
use super::target::Targeting;
use super::world::World;
use crate::base::{Body, Cell, Flow};
use crate::def::{Among, FactionId, Team, Who};
use crate::state::{Holder, UnitRef};

impl World<'_> {
    #[inline(always)]
    pub(super) fn bound(&self, distance: &Option<Code>, frame: &Frame) -> Flow<Option<i64>> {
        distance.as_ref().map(|it| Ok(self.value(it, frame)?.whole())).transpose()
    }

    /// Those that are in range and in sight of `origin`, of all that the rule covers or of `among`.
    #[inline(never)]
    pub(super) fn in_range(
        &self,
        rule: &Targeting,
        origin: Holder,
        frame: &mut Frame,
        among: Option<&Candidates>,
    ) -> Flow<Candidates> {
        let Some(from) = self.body_of(origin).filter(|_| self.state.battle.is_some()) else {
            return Ok(among.cloned().unwrap_or_else(|| self.gather(rule.among, origin)));
        };
        let most = self.bound(&rule.range, frame)?.unwrap_or(i64::MAX);
        let seated = [frame.user(), frame.target()];
        let grid = self.state.ground.grid();
        let gathered;
        let found = match among {
            Some(found) => found,
            None => {
                gathered =
                    self.gather_near(rule.among, origin, from, most.clamp(0, u8::MAX.into()) as u8);
                &gathered
            }
        };
        frame.seat(Who::User, self.state.subject(origin));
        let near = found.passing(
            self.state,
            #[inline(always)]
            |holder| {
                let Some(to) = self.state.body_of(holder) else { return Ok(true) };
                let spare = most.saturating_sub(grid.gap(from, to).into());
                Ok(spare >= 0 && self.extra_distance(frame, holder)? <= spare)
            },
        );
        frame.seat(Who::User, seated[0]);
        frame.seat(Who::Target, seated[1]);
        if rule.is_particular { self.in_view(rule, from, frame, &near?) } else { near }
    }

    /// Those of `near` that are neither too near nor out of sight.
    #[inline(never)]
    fn in_view(
        &self,
        rule: &Targeting,
        from: Body,
        frame: &Frame,
        near: &Candidates,
    ) -> Flow<Candidates> {
        let least = self.bound(&rule.min_range, frame)?.unwrap_or(0);
        near.passing(self.state, |holder| {
            Ok(self.state.body_of(holder).is_none_or(|to| {
                i64::from(self.state.ground.grid().gap(from, to)) >= least
                    && (!rule.needs_sight || self.sees(from, to))
            }))
        })
    }

    /// Whether the rule would take any of `targets`, from where its user is supposed to be.
    pub(super) fn reaches_any(
        &self,
        rule: &Targeting,
        frame: &mut Frame,
        targets: &Candidates,
    ) -> Flow<bool> {
        let near = self.in_range(rule, self.origin(rule, frame), frame, Some(targets))?;
        Ok(!self.filtered(rule, frame, near)?.is_empty())
    }

    /// What `among` covers, though of the map perhaps only what is within `steps` of `body`.
    #[inline(always)]
    pub(super) fn gather_near(
        &self,
        among: Among,
        viewer: Holder,
        body: Body,
        steps: u8,
    ) -> Candidates {
        match among {
            Among::Cells { .. } => self.cells_near(among, viewer, body, steps),
            _ => self.gather(among, viewer),
        }
    }

    #[inline(never)]
    fn cells_near(&self, among: Among, viewer: Holder, body: Body, steps: u8) -> Candidates {
        match self.board() {
            Some(board) => self.gather_cells(among, viewer, &mut board.around(body, steps)),
            None => Candidates::Others(Vec::new()),
        }
    }

    /// Those of `cells` that `among` covers.
    #[inline(never)]
    pub(super) fn gather_cells(
        &self,
        among: Among,
        viewer: Holder,
        cells: &mut dyn Iterator<Item = Cell>,
    ) -> Candidates {
        let (Among::Cells { team, free, place }, Some(map)) = (among, self.map()) else {
            return Candidates::Others(Vec::new());
        };
        let (factions, own) =
            (&self.rules.factions, self.faction_of(viewer).unwrap_or(FactionId::LEFT));
        let is_of_team = |owner| match team {
            Team::Any => true,
            Team::Ally => owner == factions.side(own),
            Team::Enemy => owner != factions.side(own),
            Team::Faction(faction) => owner == factions.side(faction),
            Team::Party => FactionId::of(owner) == FactionId::LEFT,
        };
        let fitting = cells.filter(|&cell| {
            map.board.owner(cell).is_none_or(is_of_team)
                && place.is_none_or(|it| map.place(it).contains(&cell))
                && (!free
                    || self.tile(cell).is_some_and(|it| !it.blocks_move)
                        && self.state.unit_at(cell).is_none())
        });
        Candidates::Others(fitting.map(Holder::Cell).collect())
    }

    /// How much further than its cell an enemy of the user of `own` counts as being, as a high
    /// flyer does.
    #[inline(always)]
    pub(crate) fn extra_distance(&self, own: &mut Frame, target: Holder) -> Flow<i64> {
        let are_enemies = |one: UnitRef, other: UnitRef| {
            self.rules.factions.are_enemies(self.state[one].faction(), self.state[other].faction())
        };
        match (&self.rules.extra_distance, own.user().holder, target) {
            (Some(extra), Holder::Unit(from), Holder::Unit(to)) if are_enemies(from, to) => {
                own.seat(Who::Target, self.state.subject(target));
                Ok(self.value(extra, own)?.whole().max(0))
            }
            _ => Ok(0),
        }
    }
}
