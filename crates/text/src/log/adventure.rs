//! The sentences of a dungeon and its cards.

use delvekit_engine::view::Pile;
use delvekit_engine::{Event, Fixed, Outcome, Whom};

use super::pool::gap;
use crate::{Narrator, Noun};

impl Narrator {
    pub(super) fn adventure_sentence(&self, event: &Event, cards: usize) -> Option<String> {
        let of_cards = |id, whom: &Whom| {
            self.say(id, &[("whom", &self.whom(*whom, cards)), ("cards", &cards)])
        };
        let of_happening = |id, happening: &str| {
            self.say(id, &[("happening", &self.name(Noun::Happening, happening))])
        };
        let total = |id, by: &Fixed, to: &Fixed| {
            self.say(id, &[("by", &gap(Fixed::ZERO, *by)), ("to", to)])
        };
        Some(match event {
            Event::AdventureBegan { dungeon } => {
                self.say("adventure-began", &[("dungeon", &self.name(Noun::Dungeon, dungeon))])
            }
            // Entering the dungeon has told the entrance, and taking a card tells the pick.
            Event::CardTaken { turn: 0, .. } | Event::Picked { .. } => return None,
            Event::CardTaken { turn, card } => {
                self.say("card-taken", &[("turn", turn), ("card", &self.card(card))])
            }
            Event::SetOff { happening } => of_happening("happening-set-off", happening),
            Event::Averted { happening } => of_happening("happening-averted", happening),
            Event::Progressed { by, to } if *by < Fixed::ZERO => total("progress-lost", by, to),
            Event::Progressed { by, to } => total("progress-gained", by, to),
            Event::Rewarded { by, to, .. } if *by < Fixed::ZERO => total("reward-lost", by, to),
            Event::Rewarded { by, to, .. } => total("reward-gained", by, to),
            Event::Shuffled => self.word("deck-shuffled"),
            Event::Drew { cards } => {
                let titles = self.list(cards.iter().map(|card| self.card_title(card)));
                self.say("cards-drawn", &[("cards", &cards.len()), ("titles", &titles)])
            }
            Event::ExitOffered => self.word("exit-offered"),
            Event::Revealed { whom, card: None } => of_cards("card-revealed", whom),
            Event::Revealed { whom, card: Some(card) } => self.say(
                "card-revealed-as",
                &[
                    ("whom", &self.whom(*whom, cards)),
                    ("cards", &cards),
                    ("card", &self.card(card)),
                ],
            ),
            Event::Concealed { whom } => of_cards("card-concealed", whom),
            Event::CardMoved { whom, to } => of_cards(
                match to {
                    Pile::Top => "card-to-top",
                    Pile::Bottom => "card-to-bottom",
                    Pile::Discards => "card-to-discards",
                    Pile::Resolved => "card-resolved",
                    _ => "card-moved",
                },
                whom,
            ),
            Event::Ambushed => self.word("party-ambushed"),
            Event::Arranged { unit, to } => {
                self.say("unit-arranged", &[("unit", &self.unit(*unit)), ("to", &self.cell(*to))])
            }
            Event::AdventureEnded { outcome, reward } => self.say(
                match outcome {
                    Outcome::Victory => "adventure-won",
                    Outcome::Retreat => "adventure-left",
                    Outcome::Defeat | Outcome::Draw => "adventure-lost",
                    _ => "adventure-ended",
                },
                &[("reward", reward)],
            ),
            _ => return None,
        })
    }
}
