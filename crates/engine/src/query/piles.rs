//! Questions about the piles of units, and the cards in them.

use super::frame::Frame;
use super::tactics::{BestUse, Tactic};
use super::world::World;
use crate::base::{Aim, Flow, Refusal, require};
use crate::def::{Kind, PileId, SkillId, Who};
use crate::state::{CardId, CardPlace, Choice, Command, Holder, Instance, Order, UnitRef};

impl<'a> World<'a> {
    /// Where the cards of a unit's pile lie.
    pub(crate) fn pile_of(&self, unit: UnitRef, pile: PileId) -> CardPlace {
        let is_shared = self.rules.piles[pile].is_shared && self.state[unit].is_member();
        CardPlace::Held(if is_shared { Holder::Party } else { unit.into() }, pile)
    }

    /// The unit or the party that has a card just now.
    pub(crate) fn owner_of(&self, card: CardId) -> Holder {
        match self.state.deck.place(card) {
            CardPlace::Held(owner, _) => owner,
            CardPlace::InPlay(unit) | CardPlace::Shown(unit) => unit.into(),
            _ => Holder::Nobody,
        }
    }

    /// The unit that answers for a card. For the party's that is `user`, if it is a member.
    pub(crate) fn holder_of(&self, card: CardId, user: Holder) -> Option<UnitRef> {
        match self.owner_of(card) {
            Holder::Party if self.state.is_member(user) => user.unit(),
            Holder::Party => self.leader(),
            owner => owner.unit(),
        }
    }

    /// The first standing member, who acts for the party's piles.
    pub(crate) fn leader(&self) -> Option<UnitRef> {
        let (units, members) = (&self.state.units, self.state.units.members());
        units.list(members & units.fighters()).chain(units.list(members)).next()
    }

    /// Who has a card in a playable pile.
    pub(crate) fn player_of(&self, card: CardId) -> Option<Holder> {
        let CardPlace::Held(owner, pile) = self.state.deck.place(card) else { return None };
        self.rules.piles[pile].is_playable.then_some(owner)
    }

    /// A unit's cards from the top of one pile, or of each. Anyone else's are the whole party's.
    #[inline(never)]
    pub(crate) fn cards_of(&self, viewer: Holder, only: Option<PileId>) -> Vec<Holder> {
        let viewer = match viewer {
            Holder::Card(card) => self.holder_of(card, Holder::Nobody),
            _ => viewer.unit(),
        };
        let (units, mut cards) = (&self.state.units, Vec::new());
        for (pile, _) in self.rules.piles.iter().filter(|it| only.is_none_or(|only| only == it.0)) {
            let members = units.list(units.members()).filter(|_| viewer.is_none());
            let mut last = None;
            for place in viewer.into_iter().chain(members).map(|it| self.pile_of(it, pile)) {
                if last.replace(place) != Some(place) {
                    cards.extend(self.state.deck.top_down(place).map(Holder::Card));
                }
            }
        }
        cards
    }

    /// The cards in a unit's playable piles, but for those that an order is waiting to play.
    pub(crate) fn hand(&self, unit: UnitRef) -> impl Iterator<Item = CardId> + use<'a> {
        let (world, declared) = (*self, self.state.orders.declared());
        let playable = self.rules.piles.iter().filter(|(_, it)| it.is_playable);
        let cards =
            playable.flat_map(move |it| world.state.deck.top_down(world.pile_of(unit, it.0)));
        cards.filter(move |&card| declared.iter().all(|it| it.card != Some(card)))
    }

    /// Those of them that are not `unplayable`.
    pub(crate) fn playable_cards(&self, unit: UnitRef) -> impl Iterator<Item = CardId> + use<'a> {
        let world = *self;
        self.hand(unit)
            .filter(move |&it| !world.rules.skills[world.skill_of(it)].imprint.is_unplayable)
    }

    #[inline]
    pub(crate) fn skill_of(&self, card: CardId) -> SkillId {
        self.state.deck[card].skill()
    }

    /// How many more cards a unit's pile takes.
    pub(crate) fn room_in(&self, unit: UnitRef, pile: PileId) -> Flow<u32> {
        let Some(max) = &self.rules.piles[pile].max else { return Ok(u32::MAX) };
        let held = self.state.deck.at(self.pile_of(unit, pile)).len() as u32;
        Ok(self.value(max, &self.frame(unit))?.to_count().saturating_sub(held))
    }

    /// Whether no rule could tell two cards apart, but for where they lie.
    pub(crate) fn are_alike(&self, one: CardId, other: CardId) -> bool {
        let (deck, width) = (&self.state.deck, self.rules.sheets[Kind::Card].width());
        let nature = |card: CardId| (deck[card].face, deck[card].keeper, deck[card].home);
        let figures = |card: CardId| self.state.sheets.figures(deck[card].sheet, width);
        let burden = |card| {
            self.state.modifiers.on(Holder::Card(card)).iter().map(|it| {
                let Instance { modifier, source, role, power, amount, lasts, uses, .. } = *it;
                (modifier, source, role, power, amount, lasts, uses)
            })
        };
        nature(one) == nature(other)
            && figures(one) == figures(other)
            && burden(one).eq(burden(other))
    }

    pub(crate) fn card_frame(&self, unit: UnitRef, card: CardId) -> Frame {
        let frame = self.skill_frame(unit.into(), self.skill_of(card));
        frame.with(Who::Bearer, self.state.subject(Holder::Card(card)))
    }

    pub(crate) fn order_frame(&self, &Order { unit, skill, card, .. }: &Order) -> Frame {
        card.map_or_else(|| self.skill_frame(unit.into(), skill), |it| self.card_frame(unit, it))
    }

    /// Refuses unless `unit` can play a card on `at`, its turn aside.
    pub(crate) fn check_play(&self, unit: UnitRef, card: u16, at: Option<Aim>) -> Flow {
        let card = self.hand(unit).find(|it| it.number() == card).ok_or(Refusal::NotInHand)?;
        let skill = self.skill_of(card);
        require(!self.rules.skills[skill].imprint.is_unplayable, Refusal::Unplayable)?;
        self.check_skill_in(self.card_frame(unit, card), skill, at)
    }

    /// Whether a unit could be ordered to play a card on something.
    pub(crate) fn is_playable(&self, unit: UnitRef, card: CardId) -> Flow<bool> {
        self.is_usable(self.skill_of(card), &mut self.card_frame(unit, card))
    }

    pub(super) fn list_plays(&self, actor: UnitRef, commands: &mut Vec<Command>) {
        for card in self.playable_cards(actor) {
            let (unit, frame) = (self.id(actor), &mut self.card_frame(actor, card));
            self.list_uses(self.skill_of(card), frame, |at| {
                commands.push(Command::Play { unit, card: card.number(), at });
            });
        }
    }

    pub(super) fn check_answer(&self, choice: &Choice, command: &Command) -> Flow {
        match *command {
            Command::Select { card } => {
                require(choice.cards.contains(&CardId::held(card)), Refusal::NoSuchCard)
            }
            Command::Proceed => require(choice.is_optional, Refusal::NotNow),
            Command::Concede => require(self.state.battle.is_some(), Refusal::NotNow),
            _ => require(*command == Command::Auto, Refusal::NotNow),
        }
    }

    pub(super) fn list_answers(&self, choice: &Choice, commands: &mut Vec<Command>) {
        commands.extend(choice.cards.iter().map(|it| Command::Select { card: it.number() }));
        let others = [Command::Proceed, Command::Auto, Command::Concede];
        commands.extend(others.into_iter().filter(|it| self.check_answer(choice, it).is_ok()));
    }

    /// The first card that a unit which follows its list has a use for. `frame` becomes its frame.
    pub(crate) fn attempt_cards(&self, unit: UnitRef, frame: &mut Frame) -> Flow<Option<Tactic>> {
        let plans = self.rules.creatures[self.state[unit].creature].plans;
        for card in self.playable_cards(unit).filter(|_| !plans) {
            let mut own = self.card_frame(unit, card);
            if let Some(tactic) = self.attempt(unit, self.skill_of(card), &mut own)? {
                *frame = own;
                return Ok(Some(tactic));
            }
        }
        Ok(None)
    }

    /// The best use of each card that has one in range.
    pub(crate) fn card_prospects(&self, unit: UnitRef) -> impl Iterator<Item = (CardId, BestUse)> {
        self.playable_cards(unit).filter_map(move |card| {
            let best = self.best_use(self.skill_of(card), &mut self.card_frame(unit, card));
            Some((card, best.ok()??))
        })
    }

    /// The lasting cards of the party.
    pub(crate) fn party_deck(&self) -> impl Iterator<Item = CardId> + use<'a> {
        let state = self.state;
        state.deck.held().filter(move |&it| {
            state.deck[it].home.is_some() && state[state.deck[it].keeper].is_member()
        })
    }

    /// Whether a member has other cards than those that it came with.
    pub(crate) fn has_other_cards(&self, unit: UnitRef) -> bool {
        let copies = self.rules.creatures[self.state[unit].creature].cards.iter();
        let mut first: Vec<_> =
            copies.flat_map(|it| vec![it.skill.index(); it.count.into()]).collect();
        let own = || self.state.deck.held().filter(|&it| self.state.deck[it].keeper == unit);
        let mut now: Vec<_> = own().map(|it| self.skill_of(it).index()).collect();
        [&mut first, &mut now].into_iter().for_each(|it| it.sort_unstable());
        first != now
            || own().flat_map(|it| self.state.modifiers.on(Holder::Card(it))).any(|it| !it.passive)
    }
}
