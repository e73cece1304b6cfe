//! The cards of units: their names, the log's lines about them, and the choices among them.

use delvekit_engine::view::{ChoiceView, Purpose, View};
use delvekit_engine::{Aim, CardName, Cause, Command, Event, Key, PutReason};

use crate::names::capitalised;
use crate::{Narrator, Noun};

impl Narrator {
    /// The name of a unit's card. One that it has not met goes by its number.
    pub fn held_card(&self, card: u16) -> String {
        match self.cards.get(&card) {
            Some(skill) => self.name(Noun::Skill, skill),
            None => say!(self, "held-unmet", number = card),
        }
    }

    /// What a choice among cards asks: "Feint: choose a card to put in Discard."
    pub fn prompt(&self, choice: &ChoiceView) -> String {
        let name =
            |noun, id: &Option<Key>| id.as_ref().map(|it| self.name(noun, it)).unwrap_or_default();
        let cards = say!(
            self,
            if choice.optional { "choice-up-to" } else { "choice-exactly" },
            count = choice.left
        );
        let task = match choice.purpose {
            Purpose::Take => say!(self, "choice-take", cards = cards),
            Purpose::Move => {
                say!(self, "choice-move", cards = cards, pile = name(Noun::Pile, &choice.pile))
            }
            Purpose::Destroy => say!(self, "choice-destroy", cards = cards),
            Purpose::Copy => say!(self, "choice-copy", cards = cards),
            Purpose::Apply => say!(
                self,
                "choice-apply",
                cards = cards,
                modifier = name(Noun::Modifier, &choice.modifier)
            ),
            _ => say!(self, "choice-other", cards = cards),
        };
        match choice.cause {
            Cause::Rules => capitalised(&task),
            ref cause => say!(self, "line-beside", heading = self.cause(cause), line = task),
        }
    }

    /// A command about cards, with what tells one copy from another.
    pub(crate) fn card_command(&self, view: &View, command: &Command<Key>) -> Option<String> {
        let copy = |number: u16| {
            let card = view.held_cards().find(|it| it.card == number)?;
            let marks = card.modifiers.iter().filter(|it| !it.passive);
            let marks =
                self.list(marks.map(|it| self.modifier_with_amount(&it.modifier, it.amount)));
            let name = self.name(Noun::Skill, &card.skill);
            Some(if marks.is_empty() {
                name
            } else {
                say!(self, "line-noted", text = name, details = marks)
            })
        };
        let aimed = |name, at| match at {
            Some(Aim::Held { held }) => {
                Some(say!(self, "command-aimed", skill = name, target = copy(held)?))
            }
            Some(at) => Some(say!(self, "command-aimed", skill = name, target = self.aim(at))),
            None => Some(name),
        };
        Some(match (command, &view.choice) {
            (&Command::Play { unit, card, at }, _) => {
                say!(self, "command-use", unit = self.unit(unit), skill = aimed(copy(card)?, at)?)
            }
            (Command::Choose { option, at }, _) => aimed(self.name(Noun::Skill, option), *at)?,
            (&Command::Select { card }, _) => say!(self, "command-select", card = copy(card)?),
            (Command::Proceed, Some(it)) if it.chosen.is_empty() => self.word("command-no-card"),
            (Command::Proceed, Some(_)) => self.word("command-enough-cards"),
            (Command::Auto, Some(_)) => self.word("command-auto-decide"),
            _ => return None,
        })
    }

    /// Learns of the cards that an event brings in.
    pub(crate) fn note_cards(&mut self, event: &Event) {
        match event {
            Event::CardsDealt { cards, .. } | Event::CardsOffered { cards, .. } => {
                self.cards.extend(cards.iter().map(|it| (it.card, it.skill.clone())));
            }
            Event::CardCreated { card, skill, .. } => drop(self.cards.insert(*card, skill.clone())),
            _ => {}
        }
    }

    /// The sentence of an event of the piles, if it deserves one.
    pub(crate) fn pile_sentence(&self, event: &Event) -> Option<String> {
        let (card, pile) = (|it| self.name(Noun::Skill, it), |it| self.name(Noun::Pile, it));
        let names = |cards: &[CardName]| {
            self.list(cards.iter().map(|it| self.name(Noun::Skill, &it.skill)))
        };
        let has_own_way = |skill| {
            self.rules
                .skills
                .find(skill)
                .is_some_and(|it| self.rules.skills[it].imprint.goes_to.is_some())
        };
        Some(match event {
            Event::CardsDrawn { unit, cards, .. } => {
                say!(self, "held-drawn", unit = self.unit(*unit), cards = names(cards))
            }
            Event::CardsOffered { unit, cards } => {
                say!(self, "held-offered", unit = self.unit(*unit), cards = names(cards))
            }
            Event::CardsSeen { pile: it, cards, .. } => {
                say!(self, "held-seen", pile = pile(it), cards = names(cards))
            }
            Event::PileShuffled { owner, pile: it, from } => match (self.whom(*owner, 1), from) {
                (whom, Some(from)) => {
                    say!(self, "pile-refilled", whom = whom, pile = pile(it), from = pile(from))
                }
                (whom, None) => say!(self, "pile-shuffled", whom = whom, pile = pile(it)),
            },
            Event::CardPut { skill, pile: it, reason, .. }
                if *reason == PutReason::Moved
                    || *reason == PutReason::Played && has_own_way(skill) =>
            {
                say!(self, "held-put", card = card(skill), pile = pile(it))
            }
            Event::CardCreated { skill, owner, pile: it, .. } => {
                say!(
                    self,
                    "held-created",
                    whom = self.whom(*owner, 1),
                    card = card(skill),
                    pile = pile(it)
                )
            }
            Event::CardDestroyed { skill, .. } => say!(self, "held-destroyed", card = card(skill)),
            _ => return None,
        })
    }
}
