//! Base stats that grow, and skills beyond a creature's own.

use crate::base::{Fixed, Flow};
use crate::def::{Kind, Moment, Quantity, SkillId, StatId};
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::play::sheet::{Headroom, refresh_whole};
use crate::query::Frame;

/// The `grow` action. A pool gains what its maximum does. Returns the change.
pub(crate) fn grow(play: &mut Resolver, stat: StatId, by: Fixed, frame: &Frame) -> Flow<Fixed> {
    let Some(unit) = frame.target().holder.unit().filter(|_| by.is_true()) else {
        return Ok(Fixed::ZERO);
    };
    let key = || play.rules.sheets[Kind::Unit].stats.key(stat);
    let from = play.seen().read(unit.into(), Quantity::Base(stat));
    let to = from.plus(by).map_err(|error| error.at(&key()))?;
    play.state.belongings.grow(unit, stat, by);
    play.emit(|world| {
        let stat = world.rules.sheets[Kind::Unit].stats.key(stat);
        Event::Grew { unit: world.id(unit), stat, from, to, cause: world.cause(frame) }
    });
    refresh_whole(play, unit.into(), Headroom::Filled)?;
    let occasion = || Occasion { stat: Some(stat), ..Occasion::caused_by(frame, by) };
    modifier::fire(play, Moment::Grow, unit.into(), occasion)?;
    Ok(by)
}

/// The `teach` action. Returns whether the skill was new.
pub(crate) fn teach(play: &mut Resolver, skill: SkillId, frame: &Frame) -> bool {
    let pupil = frame.target().holder.unit().filter(|&unit| !play.seen().knows(unit, skill));
    let Some(unit) = pupil else { return false };
    play.state.belongings.teach(unit, skill);
    play.emit(|world| Event::Learned {
        unit: world.id(unit),
        skill: world.rules.skills.key(skill),
    });
    true
}
