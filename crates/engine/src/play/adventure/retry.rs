//! Between adventures: what a dungeon remembers, and the party's rest.

use super::road::begin_adventure;
use crate::base::{Flow, Outcome, Side};
use crate::def::{Ending, Lasts};
use crate::play::pool::reset_pools;
use crate::play::resolver::Resolver;
use crate::play::sheet::Headroom;
use crate::play::{battle, modifier, piles};
use crate::state::{CardPlace, Holder, Posture, Record, Stage};

pub(crate) fn retry(play: &mut Resolver) -> Flow {
    let Some(adventure) = play.state.adventure else { return Ok(()) };
    play.state.outcome = None;
    rest_party(play)?;
    put_deck_away(play)?;
    begin_adventure(play, adventure.dungeon, &[])
}

/// Everyone is on their feet and as good as new, but for modifiers that never end.
pub(crate) fn rest_party(play: &mut Resolver) -> Flow {
    battle::dismiss_all_but_party(play);
    play.state.usage.clear();
    play.state.meters.clear();
    piles::gather(play);
    modifier::end_where(play, Ending::Cleared, |it| it.lasts != Lasts::Never)?;
    reset_pools(play, Holder::Party, |_| true)?;
    for member in play.state.roster(Side::Left) {
        play.state.units.set_posture(member, Posture::Standing);
        modifier::settle_whole(play, member.into(), Headroom::LeftEmpty)?;
        reset_pools(play, member.into(), |_| true)?;
    }
    Ok(())
}

/// Notes what the dungeon remembers, and clears the table.
pub(crate) fn put_deck_away(play: &mut Resolver) -> Flow {
    let (Some(adventure), world) = (play.state.adventure, play.seen()) else { return Ok(()) };
    let old = world.record(adventure.dungeon);
    let (deck, happenings) = (&play.state.deck, &play.rules.happenings);
    let is_used_up =
        |card| deck.place(card) == CardPlace::Aside && happenings[world.face(card).happening].once;
    let spent = deck.ids().skip(2).filter(|&it| deck[it].spent || is_used_up(it));
    let mut spent: Vec<_> = spent.map(|it| deck[it].face).collect();
    spent.sort_unstable();
    play.state.records.set(Record {
        dungeon: adventure.dungeon,
        attempts: old.attempts.saturating_add(1),
        cleared: old.cleared || adventure.stage == Stage::Over(Outcome::Victory),
        hidden: old.hidden.saturating_sub(adventure.uncovered.div_ceil(2)),
        spent,
    });
    modifier::end_where(
        play,
        Ending::Cleared,
        |it| matches!(it.bearer, Holder::Card(it) if !it.is_held()),
    )?;
    play.state.deck.clear();
    play.state.adventure = None;
    Ok(())
}
