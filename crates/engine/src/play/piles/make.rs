//! Bringing cards into the game, and back to their homes.

use super::{choose, moving, owner};
use crate::base::{Fixed, Flow, PackFault, Snag, Unknown};
use crate::def::{CardSet, Copies, Delivery, Kind, MOST_CARDS, Motive, PileId, SkillId};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::play::sheet::Headroom;
use crate::play::{action, modifier};
use crate::query::{Frame, World};
use crate::state::{Card, CardId, CardPlace, Holder, State, UnitRef};

/// A new card that lies in no pile. It bears what `original` does, or else its skill's passives.
fn make(
    play: &mut Resolver,
    unit: UnitRef,
    skill: SkillId,
    original: Option<CardId>,
) -> Flow<CardId> {
    let (rules, State { deck, sheets, .. }) = (play.rules, &mut *play.state);
    let too_many = || PackFault::TooManyCards { skill: rules.skills.key(skill), limit: MOST_CARDS };
    let card = Card { face: skill.index() as u16, keeper: unit, ..Card::default() };
    let number = deck.free_number().ok_or_else(too_many)?;
    let card = deck.add_held(number, card, sheets, rules.sheets[Kind::Card].width());
    deck.lay(card, CardPlace::Shown(unit));
    match original {
        Some(original) => modifier::duplicate(play, Holder::Card(original), Holder::Card(card))?,
        None => {
            for &passive in &rules.skills[skill].imprint.passives {
                modifier::imprint(play, card, unit, passive)?;
            }
        }
    }
    modifier::settle_whole(play, Holder::Card(card), Headroom::LeftEmpty).map(|()| card)
}

/// Gives a unit its creature's cards.
#[inline(always)]
pub(crate) fn deal(play: &mut Resolver, unit: UnitRef) -> Flow {
    let copies = &play.rules.creatures[play.state[unit].creature].cards;
    if copies.is_empty() { Ok(()) } else { deal_given(play, unit, copies).map(drop) }
}

/// Gives a unit cards to keep, each under those before it.
#[inline(never)]
pub(crate) fn deal_given(
    play: &mut Resolver,
    unit: UnitRef,
    copies: &[Copies],
) -> Flow<Vec<CardId>> {
    let mut dealt = Vec::new();
    for &Copies { pile, skill, count } in copies {
        let home = play.seen().pile_of(unit, pile);
        for _ in 0..count {
            let card = make(play, unit, skill, None)?;
            play.state.deck[card].home = Some(home);
            play.state.deck.lay_beneath(card, home);
            dealt.push(card);
        }
        if play.rules.piles[pile].is_hidden {
            play.state.deck.unsettle(home);
        }
    }
    play.emit(|world| Event::CardsDealt { unit: world.id(unit), cards: world.card_names(&dealt) });
    Ok(dealt)
}

/// Gives the first member more copies of a card, or takes some of the party's away.
pub(crate) fn vary_deck(play: &mut Resolver, skill: SkillId, by: i32) -> Flow {
    let world = play.seen();
    let Some(unit) = world.leader().filter(|_| !play.rules.piles.is_empty()) else { return Ok(()) };
    let count = by.unsigned_abs().try_into().unwrap_or(u16::MAX);
    if by > 0 {
        return deal_given(play, unit, &[Copies { pile: play.rules.deck_pile(), skill, count }])
            .map(drop);
    }
    let copies = world.party_deck().filter(|&it| world.skill_of(it) == skill).take(count.into());
    for card in copies.collect::<Vec<_>>() {
        moving::destroy(play, card, &play.rules_frame());
    }
    Ok(())
}

/// Sends every card home, and shuffles the hidden piles.
#[inline(always)]
pub(crate) fn gather(play: &mut Resolver) {
    if play.state.deck.is_any_held() {
        gather_all(play);
    }
}

#[inline(never)]
fn gather_all(play: &mut Resolver) {
    play.state.send_cards_home(|_| true);
    play.state.deck.first_free = 0;
    for card in Vec::from_iter(play.state.deck.held()) {
        if let place @ CardPlace::Held(_, pile) = play.state.deck.place(card)
            && play.rules.piles[pile].is_hidden
            && !play.state.deck[card].hidden
        {
            play.state.deck.unsettle(place);
        }
    }
    play.emit(|_| Event::CardsGathered);
}

impl World<'_> {
    pub(super) fn destination(&self, delivery: Delivery) -> PileId {
        let hand = self.rules.hand().filter(|_| self.is_in_the_fray());
        delivery.pile.or(hand).unwrap_or_else(|| self.rules.deck_pile())
    }
}

/// Puts a new card in its pile or, if there is no room, takes it away. Returns whether it stays.
fn deliver(
    play: &mut Resolver,
    card: CardId,
    unit: UnitRef,
    (delivery, offered): (Delivery, bool),
    frame: &Frame,
) -> Flow<bool> {
    let (world, meant) = (play.seen(), play.seen().destination(delivery));
    let Some(pile) = world.with_room(unit, meant)? else {
        play.state.remove_card(card);
        return Ok(false);
    };
    let home = match world.is_in_the_fray() {
        true => delivery.is_lasting.then(|| play.rules.deck_pile()),
        false => Some(pile),
    };
    let (home, spot) =
        (home.map(|it| world.pile_of(unit, it)), delivery.spot.filter(|_| pile == meant));
    play.state.deck[card].home = home;
    moving::lay(play, card, unit, pile, spot)?;
    play.emit_about(owner(play.state.deck.place(card)), |world, owner| Event::CardCreated {
        card: card.number(),
        skill: world.card_key(card),
        owner,
        pile: world.rules.piles.key(pile),
        lasting: home.is_some(),
        offered,
        cause: world.cause(frame),
    });
    Ok(true)
}

/// The skills of a set that weigh anything, and their weights.
fn weigh(play: &Resolver, set: &CardSet, frame: &Frame) -> Flow<(Vec<SkillId>, Vec<Fixed>)> {
    let weighed = set.iter().map(|(skill, weight)| Ok((*skill, play.value(weight, frame)?)));
    let weighed = weighed.collect::<Flow<Vec<_>>>()?;
    Ok(weighed.into_iter().filter(|(_, weight)| weight.is_positive()).unzip())
}

/// The `create_card` action. Returns how many cards were made.
pub(super) fn create(
    play: &mut Resolver,
    unit: UnitRef,
    (set, count): (&CardSet, u32),
    delivery: Delivery,
    frame: &Frame,
) -> Flow<u32> {
    let ((skills, weights), mut made) = (weigh(play, set, frame)?, 0);
    for _ in 0..if skills.is_empty() { 0 } else { count } {
        action::count_action(play, &frame.origin)?;
        let skill = skills[play.chance().pick_by_weight(&weights)?];
        let card = make(play, unit, skill, None)?;
        made += u32::from(deliver(play, card, unit, (delivery, false), frame)?);
    }
    Ok(made)
}

pub(super) fn copy(
    play: &mut Resolver,
    original: CardId,
    unit: UnitRef,
    delivery: Delivery,
    frame: &Frame,
) -> Flow<bool> {
    let card = make(play, unit, play.seen().skill_of(original), Some(original))?;
    deliver(play, card, unit, (delivery, false), frame)
}

/// What an `offer` action has come to.
pub(super) struct Offering {
    pub(super) count: u32,
    pub(super) take: u32,
    pub(super) is_optional: bool,
    pub(super) delivery: Delivery,
}

/// The `offer` action. Returns how many cards were taken.
pub(super) fn offer(
    play: &mut Resolver,
    unit: UnitRef,
    set: &CardSet,
    offering: Offering,
    frame: &Frame,
) -> Flow<u32> {
    let ((mut skills, mut weights), mut shown) = (weigh(play, set, frame)?, Vec::new());
    // Odds stop at the choice, so going through every offer would tell nothing.
    if play.chain.gives_up_at_questions && !skills.is_empty() {
        return Err(Snag::from(Unknown::Draw).into());
    }
    while shown.len() < offering.count as usize && !skills.is_empty() {
        // All of them are shown in the end, so no die is needed.
        let is_due = skills.len() <= offering.count as usize - shown.len();
        let lot = if is_due { 0 } else { play.chance().pick_by_weight(&weights)? };
        weights.remove(lot);
        shown.push(make(play, unit, skills.remove(lot), None)?);
    }
    if !shown.is_empty() {
        play.emit(|world| Event::CardsOffered {
            unit: world.id(unit),
            cards: world.card_names(&shown),
        });
    }
    let motive = Motive::Take(play.seen().destination(offering.delivery));
    let chosen = choose::ask_for(
        play,
        unit,
        shown.clone(),
        (offering.take, offering.is_optional),
        motive,
        frame,
    )?;
    shown.iter().filter(|it| !chosen.contains(it)).for_each(|&it| play.state.remove_card(it));
    chosen.into_iter().try_fold(0, |taken, card| {
        Ok(taken + u32::from(deliver(play, card, unit, (offering.delivery, true), frame)?))
    })
}
