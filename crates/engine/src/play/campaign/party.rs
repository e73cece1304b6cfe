//! Hiring, forming a party, and retirement.

use crate::base::{Flow, Side};
use crate::def::{CreatureId, FactionId};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::rolled::roll_on_entry;
use crate::play::{battle, belongings, piles};
use crate::state::{Arrival, Holder, Squad, Tenure, UnitRef, Venture};

/// The `recruit` action. A recruit joins the party if it is being formed, and otherwise waits.
pub(crate) fn recruit(play: &mut Resolver, creature: CreatureId) -> Flow<bool> {
    if play.state.guild.venture.is_none() || !play.state.guild.lodge(creature) {
        return Ok(false);
    }
    play.emit(|world| Event::Recruited { creature: world.rules.creatures.key(creature) });
    belongings::stock(play, &play.rules.creatures[creature].items);
    if matches!(play.seen().check_forming(), Ok(true)) {
        enlist(play, play.state.guild.recruits().len() - 1)?;
    }
    Ok(true)
}

pub(crate) fn enlist(play: &mut Resolver, recruit: usize) -> Flow {
    let creature = play.state.guild.call_up(recruit);
    let cell = play.seen().place_for(creature);
    if cell.is_none() && play.rules.battle.board.is_some() {
        return Err(play.seen().no_room(creature).into());
    }
    let arrival = Arrival { creature, faction: FactionId::LEFT, cell, tenure: Tenure::Member };
    let unit = battle::enter_empty_handed(play, arrival, &play.rules_frame())?;
    roll_on_entry(play, unit)?;
    // Its kit went into the party's bag when it was hired, so that benching makes no copies.
    let wanted = play.rules.creatures[creature].items.iter();
    let taken = wanted.map(|&(item, count)| {
        (item, -play.state.belongings.shift(Holder::Party, item, -i64::from(count)) as u32)
    });
    let kit = taken.filter(|&(_, count)| count > 0).collect();
    belongings::outfit(play, unit, &kit)?;
    piles::deal(play, unit)?;
    play.emit(|world| Event::Enlisted { unit: world.id(unit) });
    Ok(())
}

/// Those after it each move one place up, so a listener is told of them anew.
pub(crate) fn bench(play: &mut Resolver, unit: UnitRef) {
    let id = play.state[unit].id();
    play.emit(|_| Event::Benched { unit: id });
    play.state.guild.lodge(play.state[unit].creature);
    belongings::hand_back(play, unit);
    let renamed = play.state.units.members().skip(id.index());
    renamed.for_each(|unit| play.emit(|_| Event::Departed { unit }));
    play.state.dismiss(Squad::only(id));
    play.state.units.close_ranks(Side::Left);
    for member in play.state.roster(Side::Left).skip(id.index()) {
        play.state.belongings.renew(member);
        battle::introduce(play, member, &play.rules_frame());
    }
}

pub(crate) fn retire(play: &mut Resolver) {
    play.emit(|_| Event::Retired);
    play.state.roster(Side::Left).for_each(|member| belongings::hand_back(play, member));
    battle::dismiss(play, play.state.units.everyone());
    play.state.guild.venture =
        play.state.guild.venture.map(|venture| Venture { outings: 0, ..venture });
}
