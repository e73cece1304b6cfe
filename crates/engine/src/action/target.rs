//! Target rules: gather, filter, prefer, pick, then spread over an area.

use crate::battle::Squad;
use crate::def::{Among, Area, Formula, Kind, Pick, TargetRule, Team, Who};
use crate::formula::{Frame, Origin};
use crate::holder::{Holder, Holders, Subject};
use crate::refusal::Flow;
use crate::world::World;
use crate::{Cell, Fixed, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    InRange,
    /// For a unit that could walk there.
    Anywhere,
}

impl World<'_> {
    /// A cell counts with the side whose field it lies in, and the party with the left.
    #[inline]
    pub(crate) fn side_of(&self, holder: Holder) -> Option<Side> {
        match holder {
            Holder::Unit(unit) => Some(unit.side()),
            Holder::Cell(cell) => self.rules.battle.board.map(|board| board.owner(cell)),
            Holder::Party => Some(Side::Left),
            Holder::Nobody | Holder::Card(_) | Holder::Guild => None,
        }
    }

    /// Adds everything that `among` covers, as `viewer` sees the sides.
    #[inline(always)]
    pub(crate) fn gather(&self, among: Among, viewer: Holder, found: &mut Holders) {
        let own = self.side_of(viewer).unwrap_or(Side::Left);
        let includes = |team, side| match team {
            Team::Ally => side == own,
            Team::Enemy => side != own,
            Team::Any => true,
            Team::Side(only) => side == only,
            Team::Party => side == Side::Left,
        };
        match among {
            Among::Units { team, fallen, objects } => {
                for side in Side::BOTH {
                    if !(objects || includes(team, side)) {
                        continue;
                    }
                    let ranks = self.state.ranks(side);
                    let only_if = |is_wanted: bool, bits: u64| if is_wanted { bits } else { 0 };
                    let fitting = only_if(objects, ranks.objects)
                        | only_if(includes(team, side), ranks.present & !ranks.objects);
                    let posture = if fallen { !ranks.standing } else { ranks.standing };
                    let left_out = only_if(team == Team::Party, ranks.summoned);
                    Squad(side, fitting & posture & !left_out).for_each(|it| found.push(it.into()));
                }
            }
            Among::Cells { team, free } => {
                let Some(board) = self.rules.battle.board else { return };
                let taken = if free { self.occupied(board) } else { Default::default() };
                let cells = board.cells(board.all().without(taken));
                found.extend(
                    cells.filter(|&cell| includes(team, board.owner(cell))).map(Holder::Cell),
                );
            }
            Among::Cards(zone) => found.extend(self.state.deck.zone(zone).map(Holder::Card)),
        }
    }

    /// Who `rule` is reckoned from.
    #[inline]
    fn origin(&self, rule: &TargetRule, frame: &Frame) -> Subject {
        rule.from.map_or(frame.user(), |who| self.subject(who, frame))
    }

    /// Fills `found` with everything that `rule` could pick.
    #[inline]
    pub(crate) fn candidates(
        &self,
        rule: &TargetRule,
        frame: &Frame,
        reach: Reach,
        found: &mut Holders,
    ) -> Flow {
        let origin = self.origin(rule, frame).holder;
        found.clear();
        self.gather(rule.among, origin, found);
        if let Some(range) =
            rule.range.as_ref().filter(|_| reach == Reach::InRange && self.state.battle.is_some())
            && let Some(from) = self.state.cell_of(origin)
        {
            let range = self.value(range, frame)?.whole();
            let in_range = move_forward(found, |holder| {
                match self.state.cell_of(holder).map(|to| i64::from(from.distance(to))) {
                    Some(distance) => Ok(distance <= range
                        && distance + self.extra_distance(origin, holder)? <= range),
                    None => Ok(true),
                }
            })?;
            found.truncate(in_range);
        }
        if let Some(filter) = &rule.filter {
            self.keep_passing(filter, frame, found)?;
        }
        if self.rules.modifiers_prefer {
            self.heed_modifiers(rule, frame, found)?;
        }
        rule.prefer.as_ref().map_or(Ok(()), |prefer| self.keep_preferred(prefer, frame, found))
    }

    /// Narrows a skill's pick of one unit by what its user's modifiers prefer, the newest first.
    fn heed_modifiers(&self, rule: &TargetRule, frame: &Frame, found: &mut Holders) -> Flow {
        let picks_one_unit = rule.picks_one() && rule.among.kind() == Kind::Unit;
        if !picks_one_unit || !matches!(frame.origin, Origin::Skill(_)) {
            return Ok(());
        }
        let user = frame.user();
        for instance in self.state.modifiers.on(user.holder).iter().rev().filter(|it| it.in_force) {
            if let Some(prefer) = &self.rules.modifiers[instance.modifier].prefer {
                let frame = self.hook_frame(instance).with(Who::User, user);
                self.keep_preferred(prefer, &frame, found)?;
            }
        }
        Ok(())
    }

    /// Keeps those that pass, unless none does.
    #[inline]
    fn keep_preferred(&self, prefer: &Formula, frame: &Frame, found: &mut Holders) -> Flow {
        if found.len() > 1 {
            let preferred = self.move_passing_forward(prefer, frame, found)?;
            if preferred > 0 {
                found.truncate(preferred);
            }
        }
        Ok(())
    }

    /// How much further than its cell an enemy counts as being, as a high flyer does.
    pub(crate) fn extra_distance(&self, user: Holder, target: Holder) -> Flow<i64> {
        match (&self.rules.battle.extra_distance, user, target) {
            (Some(extra), Holder::Unit(from), Holder::Unit(to)) if from.side() != to.side() => {
                let frame = self.frame(user).with(Who::Target, self.state.subject(target));
                Ok(self.value(extra, &frame)?.whole().max(0))
            }
            _ => Ok(0),
        }
    }

    fn keep_passing(&self, filter: &Formula, frame: &Frame, found: &mut Holders) -> Flow {
        let passing = self.move_passing_forward(filter, frame, found)?;
        found.truncate(passing);
        Ok(())
    }

    #[inline]
    fn move_passing_forward(
        &self,
        filter: &Formula,
        frame: &Frame,
        found: &mut [Holder],
    ) -> Flow<usize> {
        let mut frame = if filter.reads_locals() { *frame } else { frame.without_locals() };
        move_forward(
            found,
            #[inline(always)]
            |holder| {
                frame.seat(Who::Target, self.state.subject(holder));
                self.holds(filter, &frame)
            },
        )
    }

    /// Narrows candidates by a pick that takes no dice and no choice. The first wins a tie.
    pub(crate) fn narrow(&self, pick: &Pick, frame: &Frame, found: &mut Holders) -> Flow {
        match pick {
            Pick::Top(count) => found.truncate(self.value(count, frame)?.to_count() as usize),
            Pick::Lowest(measure) | Pick::Highest(measure) => {
                let mut best: Option<(Fixed, Holder)> = None;
                for &holder in found.iter() {
                    let value =
                        self.value(measure, &frame.with(Who::Target, self.state.subject(holder)))?;
                    let value =
                        if matches!(pick, Pick::Lowest(_)) { value } else { value.negated() };
                    if best.is_none_or(|(lowest, _)| value < lowest) {
                        best = Some((value, holder));
                    }
                }
                found.clear();
                found.extend(best.map(|(_, holder)| holder));
            }
            Pick::Chosen | Pick::All | Pick::Random => {}
        }
        Ok(())
    }

    /// Adds to those picked whatever else fits the rule within its area of them.
    #[inline(always)]
    pub(crate) fn spread(&self, rule: &TargetRule, frame: &Frame, picked: &mut Holders) -> Flow {
        rule.area.map_or(Ok(()), |area| self.spread_over(area, rule, frame, picked))
    }

    fn spread_over(
        &self,
        area: Area,
        rule: &TargetRule,
        frame: &Frame,
        picked: &mut Holders,
    ) -> Flow {
        let origin = self.origin(rule, frame).holder;
        let mut around = Holders::new();
        self.gather(rule.among, origin, &mut around);
        around.retain(|other| {
            let covers =
                |&centre: &Holder| match (self.state.cell_of(centre), self.state.cell_of(*other)) {
                    (Some(centre), Some(cell)) => {
                        area.covers(self.state.cell_of(origin), centre, cell)
                    }
                    _ => true,
                };
            !picked.contains(other) && picked.iter().any(covers)
        });
        if let Some(filter) = &rule.filter {
            self.keep_passing(filter, frame, &mut around)?;
        }
        picked.extend(around);
        Ok(())
    }
}

impl TargetRule {
    /// Whether it settles on one target, before any area spreads from there.
    pub(crate) fn picks_one(&self) -> bool {
        !matches!(self.pick, Pick::All | Pick::Top(_))
    }
}

impl Area {
    pub(crate) fn covers(self, user: Option<Cell>, centre: Cell, cell: Cell) -> bool {
        match self {
            Self::Burst(radius) => centre.distance(cell) <= radius.into(),
            Self::Row => cell.row() == centre.row(),
            Self::Column => cell.column() == centre.column(),
            Self::Line(length) => {
                let Some(heading) = user.and_then(|user| user.heading(centre)) else {
                    return false;
                };
                let line = std::iter::successors(Some(centre), |cell| cell.step(heading));
                line.take(length.into()).any(|on_line| on_line == cell)
            }
        }
    }
}

/// Copies those that pass to the front, in order, and returns how many did.
#[inline(always)]
fn move_forward(found: &mut [Holder], mut passes: impl FnMut(Holder) -> Flow<bool>) -> Flow<usize> {
    let mut passing = 0;
    for index in 0..found.len() {
        // Who passes is hard to predict, so this does not branch on it.
        let has_passed = passes(found[index])?;
        found[passing] = std::hint::select_unpredictable(has_passed, found[index], found[passing]);
        passing += usize::from(has_passed);
    }
    Ok(passing)
}
