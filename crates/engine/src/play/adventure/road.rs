//! The turn of an adventure: arrive, play the card, draw, pick.

use super::deck::{deal, draw};
use super::happening::arrive;
use crate::base::{Fixed, Flow, Outcome, Side, Unknown};
use crate::def::{DungeonId, Ending, Lasts, Local, Moment, Placement};
use crate::play::event::Event;
use crate::play::modifier::{self, Occasion};
use crate::play::resolver::Resolver;
use crate::play::{action, battle};
use crate::state::{Adventure, CardId, CardPlace, Decision, Holder, Stage};

/// `party` joins whoever is there already.
pub(crate) fn begin_adventure(play: &mut Resolver, id: DungeonId, party: &[Placement]) -> Flow {
    let mut adventure = Adventure {
        dungeon: id,
        stage: Stage::Arriving,
        turn: 0,
        progress: Fixed::ZERO,
        reward: Fixed::ZERO,
        shuffles: 0,
        uncovered: 0,
        exit_offered: false,
        card: CardId::ENTRANCE,
        card_progress: Fixed::ZERO,
        margin: Fixed::ZERO,
        pending: false,
    };
    play.state.adventure = Some(adventure);
    play.emit(|world| Event::AdventureBegan { dungeon: world.rules.dungeons.key(id) });
    play.state.usage.clear();
    deal(play, &play.seen().record(id))?;
    battle::muster_party(play, party)?;
    adventure.margin = tactical_margin(play, adventure.card, false)?;
    adventure.card_progress =
        play.seen().stat(Holder::Card(adventure.card), play.rules.adventure.progress);
    play.state.adventure = Some(adventure);
    Ok(())
}

/// Takes the next step that needs no decision, unless it must wait.
pub(crate) fn advance_adventure(play: &mut Resolver) -> Flow<Option<Decision>> {
    let Some(adventure) = play.state.adventure else { return Ok(None) };
    let must_wait = play.seen().pending_happening().is_some_and(|(_, happening)| happening.forced);
    match adventure.stage {
        Stage::Over(_) => return Ok(Some(Decision::Homecoming)),
        _ if !play.state.units.holds_out(Side::Left) => {
            leave_dungeon(play, Outcome::Defeat, Fixed::ZERO)?
        }
        Stage::Arriving => arrive(play)?,
        Stage::Playing if must_wait => return Ok(Some(Decision::Happening)),
        Stage::Playing if adventure.card == CardId::EXIT => {
            leave_dungeon(play, Outcome::Victory, adventure.reward)?
        }
        Stage::Playing => leave_card(play, adventure)?,
        // Actions can take every card off the table.
        Stage::Choosing if play.seen().choices().next().is_none() => offer_cards(play)?,
        Stage::Choosing => return Ok(Some(Decision::Card)),
    }
    Ok(None)
}

fn leave_card(play: &mut Resolver, adventure: Adventure) -> Flow {
    let by = adventure.card_progress;
    let progress = adventure.progress.saturating_plus(by);
    play.state.adventure = Some(Adventure { progress, stage: Stage::Choosing, ..adventure });
    if by.is_true() {
        play.emit(|_| Event::Progressed { by, to: progress });
    }
    offer_cards(play)
}

fn offer_cards(play: &mut Resolver) -> Flow {
    let frame = play.rules_frame();
    action::count_action(play, &frame.origin)?;
    let draws = play.value(&play.rules.adventure.draws, &frame)?.to_count();
    let drawn = draw(play, draws.max(1))?;
    if let Some(adventure) = &mut play.state.adventure
        && (adventure.progress >= play.rules.dungeons[adventure.dungeon].goal || !drawn.is_true())
    {
        adventure.exit_offered = true;
        play.emit(|_| Event::ExitOffered);
    }
    Ok(())
}

/// The picked card's values are fixed before durations fall, so a one-turn modifier counts.
pub(crate) fn pick(play: &mut Resolver, index: u16) -> Flow {
    let Some((old, card)) = play.state.adventure.zip(play.seen().choices().nth(index.into()))
    else {
        return Ok(());
    };
    play.emit(|_| Event::Picked { card: index });
    if play.seen().holds_secrets(card) {
        play.chance().learn(Unknown::Reveal)?;
    }
    let was_hidden = play.seen().is_face_down(Holder::Card(card));
    let deck = &mut play.state.deck;
    deck.lay(card, CardPlace::Aside);
    while let Some(&passed) = deck.at(CardPlace::Offered).first() {
        deck.lay(passed, CardPlace::Discards);
    }
    let turn = old.turn.saturating_add(1);
    let mut new = Adventure {
        card,
        turn,
        stage: Stage::Arriving,
        exit_offered: false,
        pending: false,
        ..old
    };
    play.state.adventure = Some(new);
    new.uncovered = old.uncovered.saturating_add(was_hidden.into());
    new.margin = tactical_margin(play, card, was_hidden)?;
    new.card_progress = play.seen().stat(Holder::Card(card), play.rules.adventure.progress);
    play.state.adventure = Some(new);
    play.state.usage.clear();
    modifier::end_where(play, Ending::Cleared, |it| it.bearer == Holder::Card(old.card))?;
    let horizon = play.state.modifiers.horizon();
    modifier::fire(play, Moment::Pick, Holder::Card(card), Occasion::default)?;
    modifier::count_down_adventure(play, Holder::Card(card), horizon)
}

fn tactical_margin(play: &mut Resolver, card: CardId, was_hidden: bool) -> Flow<Fixed> {
    if play.seen().face(card).battle.is_none() {
        return Ok(Fixed::ZERO);
    }
    let (settings, mut frame) = (&play.rules.adventure, play.rules_frame());
    if was_hidden && play.world().holds(&settings.ambush, &frame)? {
        frame[Local::AMBUSH] = Fixed::ONE;
        play.emit(|_| Event::Ambushed);
    }
    play.amount(&settings.margin, &frame)
}

pub(crate) fn retreat(play: &mut Resolver) -> Flow {
    let paid = play.amount(&play.rules.adventure.retreat_pays, &play.rules_frame())?;
    leave_dungeon(play, Outcome::Retreat, paid)
}

fn leave_dungeon(play: &mut Resolver, outcome: Outcome, reward: Fixed) -> Flow {
    modifier::end_where(play, Ending::Cleared, |it| it.lasts != Lasts::Never)?;
    end_adventure(play, outcome, reward);
    Ok(())
}

pub(crate) fn end_adventure(play: &mut Resolver, outcome: Outcome, reward: Fixed) {
    if let Some(adventure) = &mut play.state.adventure {
        (adventure.stage, adventure.reward, adventure.pending) =
            (Stage::Over(outcome), reward, false);
    }
    play.state.outcome = Some(outcome).filter(|_| play.state.guild.venture.is_none());
    play.emit(|_| Event::AdventureEnded { outcome, reward });
}
