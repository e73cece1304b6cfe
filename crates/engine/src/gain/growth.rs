//! Base stats that grow, and skills beyond a creature's own.

use super::{Gains, Holding, OwnBase};
use crate::def::{Figure, Kind, Moment, StatId};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::modifier::Occasion;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::world::World;
use crate::{Event, Fixed, SkillId, UnitId};

impl Gains {
    #[inline]
    pub(crate) fn own_base(&self, holder: Holder, stat: StatId) -> Option<&OwnBase> {
        self.bases.iter().find(|it| it.stat == stat && holder == it.unit.into())
    }

    #[inline]
    pub(crate) fn may_grant_skills(&self) -> bool {
        !self.holdings.is_empty() || !self.taught.is_empty()
    }

    pub(crate) fn has_grown(&self, unit: UnitId) -> bool {
        self.bases.iter().any(|it| it.unit == unit) || self.taught.iter().any(|it| it.0 == unit)
    }
}

impl<'a> World<'a> {
    /// The skills that a unit has been taught, and then those of items. One may come twice.
    #[inline]
    pub(crate) fn gained_skills(&self, unit: UnitId) -> impl Iterator<Item = SkillId> + use<'a> {
        let (world, gains) = (*self, &self.state.gains);
        let grants = move |holding: &&Holding| {
            let is_at_hand = holding.holder == unit.into()
                || holding.holder == Holder::Party && world.is_member(unit.into());
            is_at_hand && (holding.equipped || world.rules.items[holding.item].slot.is_none())
        };
        let taught = gains.taught.iter().filter(move |it| it.0 == unit).map(|it| it.1);
        let lent = gains.holdings.iter().filter(grants);
        taught.chain(lent.flat_map(move |it| &world.rules.items[it.item].skills).copied())
    }

    /// Its creature's skills, and then those that it has gained. One may come twice.
    #[inline]
    pub(crate) fn skills_of(&self, unit: UnitId) -> impl Iterator<Item = SkillId> + use<'a> {
        let list = &self.rules.creatures[self.state[unit].creature].skills;
        list.iter().map(|entry| entry.skill).chain(self.gained_skills(unit))
    }

    /// The same, each once.
    pub(crate) fn distinct_skills(&self, unit: UnitId) -> impl Iterator<Item = SkillId> + use<'a> {
        let world = *self;
        let is_first = move |&(index, skill): &(usize, SkillId)| {
            world.skills_of(unit).take(index).all(|earlier| earlier != skill)
        };
        self.skills_of(unit).enumerate().filter(is_first).map(|(_, skill)| skill)
    }

    /// Whether a unit has `skill` as its own, with no item.
    pub(crate) fn knows(&self, unit: UnitId, skill: SkillId) -> bool {
        let list = &self.rules.creatures[self.state[unit].creature].skills;
        list.iter().any(|it| it.skill == skill) || self.state.gains.taught.contains(&(unit, skill))
    }
}

impl Resolver<'_> {
    /// The `grow` action. A pool gains what its maximum does. Returns the change.
    pub(crate) fn grow(&mut self, stat: StatId, by: Fixed, frame: &Frame) -> Flow<Fixed> {
        let Some(unit) = frame.target().holder.unit().filter(|_| by.is_true()) else {
            return Ok(Fixed::ZERO);
        };
        let key = || self.rules.sheets[Kind::Unit].stats.key(stat);
        let from = self.seen().read(unit.into(), Figure::Base(stat));
        let to = from.plus(by).map_err(|error| error.at(&key()))?;
        let bases = &mut self.state.gains.bases;
        match bases.iter_mut().find(|it| (it.unit, it.stat) == (unit, stat)) {
            Some(own) => own.value = own.value.saturating_plus(by),
            None => bases.push(OwnBase { unit, stat, value: by, replaces: false }),
        }
        self.emit(|world| {
            let stat = world.rules.sheets[Kind::Unit].stats.key(stat);
            Event::Grew { unit, stat, from, to, cause: world.cause(frame) }
        });
        self.refresh_whole(unit.into(), Headroom::Filled)?;
        let occasion = || Occasion { stat: Some(stat), ..Occasion::caused_by(frame, by) };
        self.fire(Moment::Grow, unit.into(), occasion)?;
        Ok(by)
    }

    /// The `teach` action. Returns whether the skill was new.
    pub(crate) fn teach(&mut self, skill: SkillId, frame: &Frame) -> bool {
        let pupil = frame.target().holder.unit().filter(|&unit| !self.seen().knows(unit, skill));
        let Some(unit) = pupil else { return false };
        self.state.gains.taught.push((unit, skill));
        self.emit(|world| Event::Learned { unit, skill: world.rules.skills.key(skill) });
        true
    }
}
