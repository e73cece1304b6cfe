//! A battle from its start to its end.

use super::ground::{feel_ground, lay_map};
use super::intent::make_opening_plans;
use super::muster::{dismiss_all_but_party, grant_battle_modifiers, muster, muster_party};
use super::orders::{gather_orders, resolve_next};
use super::placing::march_in;
use super::reserve::{hold_reserves, replace_fallen};
use super::tactics::follow_lists;
use super::turn::{begin_round, end_turn, first_faction, pass_turn_to};
use crate::base::{Fixed, Flow, Outcome, Side};
use crate::def::{EncounterId, Ending, FactionId, Kind, Lasts, Moment, Rolling};
use crate::play::event::Event;
use crate::play::measure::watch_measures;
use crate::play::pool::reset_pools;
use crate::play::resolver::Resolver;
use crate::play::rolled::roll_anew;
use crate::play::{action, adventure, modifier, piles};
use crate::state::{Battle, CardPlace, Decision, Holder, Phase, Tenure};

/// Begins an encounter that is played on its own, with the party that it names.
pub(crate) fn begin_encounter(play: &mut Resolver, id: EncounterId) -> Flow {
    lay_map(play, id);
    muster_party(play, &play.rules.encounters[id].left)?;
    meet_enemies(play, id, Fixed::ZERO)
}

/// Begins a battle for a party that is in play. A positive margin favours the right.
pub(crate) fn begin_battle(play: &mut Resolver, id: EncounterId, margin: Fixed) -> Flow {
    if lay_map(play, id) {
        march_in(play, &play.rules.encounters[id].left)?;
    }
    meet_enemies(play, id, margin)
}

fn meet_enemies(play: &mut Resolver, id: EncounterId, margin: Fixed) -> Flow {
    begin_battle_with(play, id, margin, |it| {
        muster(it, it.rules.encounters[id].all_but_party(), Tenure::Mustered)
    })
}

pub(super) fn begin_battle_with(
    play: &mut Resolver,
    id: EncounterId,
    margin: Fixed,
    bring_on_enemies: impl FnOnce(&mut Resolver) -> Flow,
) -> Flow {
    let encounter = &play.rules.encounters[id];
    play.state.battle = Some(Battle::new(id, encounter, &play.state.toll));
    play.state.tally.battles = play.state.tally.battles.saturating_add(1);
    play.state.usage.clear();
    play.state.meters.clear();
    play.emit(|world| Event::BattleBegan { encounter: world.rules.encounters.key(id), margin });
    if play.state.adventure.is_some() {
        reset_battle_pools(play)?;
        piles::gather(play);
    }
    bring_on_enemies(play)?;
    hold_reserves(play);
    play.state.full_roster().try_for_each(|unit| grant_battle_modifiers(play, unit))?;
    roll_anew(play, Rolling::Battle)?;
    charge_margin(play, margin);
    // What runs as it starts may ask for cards, which it can do only in a step of its own.
    if play.seen().awaits_deployment() || !play.rules.piles.is_empty() {
        play.state.enter_phase(Phase::Deployment, FactionId::LEFT, None);
        return Ok(());
    }
    commence(play)
}

/// Sets a battle going, once everyone is in place.
pub(crate) fn commence(play: &mut Resolver) -> Flow {
    let Some(Battle { encounter: id, .. }) = play.state.battle else { return Ok(()) };
    play.state.enter_phase(Phase::Opening, FactionId::LEFT, None);
    if play.rules.has_tile_passives {
        play.state.full_roster().try_for_each(|unit| feel_ground(play, unit))?;
    }
    action::run_on(play, &play.plans.on_start[id], &[], &mut play.rules_frame())?;
    modifier::announce(play, Moment::BattleStart)?;
    make_opening_plans(play)
}

fn reset_battle_pools(play: &mut Resolver) -> Flow {
    let mut holders = play.state.full_roster().map(Holder::Unit).chain([Holder::Party]);
    holders.try_for_each(|holder| reset_pools(play, holder, |pool| pool.battle_only))
}

fn charge_margin(play: &mut Resolver, margin: Fixed) {
    let Some(rule) = &play.rules.battle.margin else { return };
    let steps = usize::try_from(margin.whole().unsigned_abs()).unwrap_or(usize::MAX);
    let debt = rule.debt.iter().take(steps).next_back().copied().unwrap_or_default();
    let caught = if margin.is_positive() { Side::Left } else { Side::Right };
    play.state.roster(caught).for_each(|unit| play.state[unit].debt = debt);
}

/// Ends the battle or plays a turn that nobody commands, unless it must wait.
#[inline(always)]
pub(crate) fn advance_battle(play: &mut Resolver) -> Flow<Option<Decision>> {
    if let Some(outcome) = verdict(play)? {
        return end_battle(play, outcome).map(|()| None);
    }
    if play.state.phase() != Some(Phase::Turn) {
        return advance_between_turns(play);
    }
    let (world, battle) = (play.seen(), play.state.battle.as_ref());
    let awaited =
        battle.filter(|it| !world.has_nobody_to_command(it)).and_then(|it| world.turn_decision(it));
    if awaited.is_none() {
        play_turn(play)?;
    }
    Ok(awaited)
}

/// Whether the next step is known to run nothing, and only to wait for a turn's decision.
pub(crate) fn only_waits(play: &Resolver) -> bool {
    let world = play.seen();
    let waits = |it: &Battle| !world.has_nobody_to_command(it) && world.turn_decision(it).is_some();
    let is_open = |it: &&Battle| it.phase == Phase::Turn && it.verdict.is_none() && it.is_plain;
    play.state.units.is_contested() && play.state.battle.as_ref().filter(is_open).is_some_and(waits)
}

#[inline(never)]
fn advance_between_turns(play: &mut Resolver) -> Flow<Option<Decision>> {
    let Some(Battle { phase, faction, .. }) = play.state.battle else { return Ok(None) };
    match phase {
        Phase::Opening => first_faction(play).and_then(|first| begin_round(play, first))?,
        Phase::Interval => match play.seen().replacement_decision() {
            None if play.seen().vacancy().is_some() => replace_fallen(play, None)?,
            None => pass_turn_to(play, faction)?,
            decision => return Ok(decision),
        },
        Phase::Deployment if play.seen().awaits_deployment() => {
            return Ok(Some(Decision::Deployment));
        }
        Phase::Deployment => commence(play)?,
        Phase::Orders => return gather_orders(play),
        Phase::Resolution | Phase::Turn => resolve_next(play)?,
    }
    Ok(None)
}

#[inline(never)]
fn play_turn(play: &mut Resolver) -> Flow {
    follow_lists(play)?;
    end_turn(play)
}

#[inline(always)]
pub(crate) fn verdict(play: &mut Resolver) -> Flow<Option<Outcome>> {
    let goes_on = play.state.battle.as_ref().is_some_and(|it| it.verdict.is_none() && it.is_plain)
        && play.state.units.is_contested();
    if goes_on { Ok(None) } else { judge(play) }
}

#[inline(never)]
pub(super) fn judge(play: &mut Resolver) -> Flow<Option<Outcome>> {
    watch_measures(play)?;
    let Some(battle) = play.state.battle else { return Ok(None) };
    if battle.verdict.is_some() || battle.phase == Phase::Deployment {
        return Ok(battle.verdict);
    }
    let (encounter, world) = (&play.rules.encounters[battle.encounter], play.seen());
    let (mut won, mut lost) = (
        !play.state.units.holds_out(Side::Right) && !encounter.outlasts_enemies,
        !play.state.units.holds_out(Side::Left),
    );
    if encounter.win.is_some() || encounter.lose.is_some() {
        let frame = play.rules_frame();
        won |= world.meets(&encounter.win, &frame)?;
        lost |= world.meets(&encounter.lose, &frame)?;
    }
    let outcome = match (won, lost) {
        (false, false) => return Ok(None),
        (true, false) => Outcome::Victory,
        (false, true) => Outcome::Defeat,
        (true, true) => Outcome::Draw,
    };
    decide_battle(play, outcome);
    Ok(Some(outcome))
}

#[inline(always)]
pub(crate) fn is_decided(play: &mut Resolver) -> Flow<bool> {
    Ok(verdict(play)?.is_some())
}

/// The battle will end this way once the running actions are done, unless it is decided.
pub(crate) fn decide_battle(play: &mut Resolver, outcome: Outcome) -> bool {
    let open = play.state.battle.as_mut().filter(|battle| battle.verdict.is_none());
    open.map(|battle| battle.verdict = Some(outcome)).is_some()
}

fn end_battle(play: &mut Resolver, outcome: Outcome) -> Flow {
    modifier::announce(play, Moment::BattleEnd)?;
    play.emit(|_| Event::BattleEnded { outcome });
    if play.state.adventure.is_none() || outcome != Outcome::Victory {
        close_battle(play, outcome);
        return Ok(());
    }
    dismiss_all_but_party(play);
    clear_battle_effects(play)?;
    adventure::win_card(play)
}

/// Takes away all that lasts only as long as a battle.
pub(crate) fn clear_battle_effects(play: &mut Resolver) -> Flow {
    modifier::end_where(play, Ending::Cleared, |it| {
        it.lasts <= Lasts::BattleEnd || it.bearer.kind() == Kind::Cell
    })?;
    play.state.battle = None;
    play.state.usage.clear();
    play.state.meters.clear();
    play.state.orders.clear();
    play.state.intents.clear();
    piles::gather(play);
    reset_battle_pools(play)
}

/// Runs no formula, so that it cannot fail.
pub(crate) fn concede(play: &mut Resolver) {
    play.emit(|_| Event::BattleEnded { outcome: Outcome::Defeat });
    play.state.send_cards_home(|place| !matches!(place, CardPlace::Held(..)));
    close_battle(play, Outcome::Defeat);
}

/// Ends the game with this battle, and leaves the board as it stands for a last look.
fn close_battle(play: &mut Resolver, outcome: Outcome) {
    play.state.battle = None;
    play.state.orders.clear();
    play.state.intents.clear();
    match play.state.adventure {
        Some(_) => adventure::end_adventure(play, Outcome::Defeat, Fixed::ZERO),
        None => play.state.outcome = Some(outcome),
    }
}
