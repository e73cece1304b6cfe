//! Playing a card from a hand, and choosing among cards.

use delvekit::engine::view::{BattleView, ChoiceView, HeldCardView, Purpose};
use delvekit::engine::{Command, Key, Refusal, UnitId, Whom};
use delvekit::text::{Noun, Topic};

use super::{Builder, Entry, Leads, Menu};
use crate::cli::play::screen::{held_label, held_text};

impl Builder<'_> {
    /// The cards of a unit's playable piles, and of the party's.
    pub(super) fn held_by(&self, unit: UnitId) -> impl Iterator<Item = &HeldCardView> {
        let owners = [Whom::Unit(unit), Whom::Party];
        let hands =
            self.view.piles.iter().filter(move |it| it.playable && owners.contains(&it.owner));
        hands.flat_map(|it| &it.cards)
    }

    /// Those that cannot be played are listed too, with the reason.
    pub(super) fn hand(&self, unit: UnitId) -> Vec<Entry> {
        let cards = self.held_by(unit).filter(|it| it.refusal != Some(Refusal::OnlyInBattle));
        let entries = cards.map(|card| {
            let (label, refusal) = (held_label(self.words, card), card.refusal.as_ref());
            let entry = self.aimed(label, &card.skill, refusal, |command| match *command {
                Command::Play { unit: by, card: it, at } if (by, it) == (unit, card.card) => {
                    Some(at)
                }
                _ => None,
            });
            self.showing(card, entry)
        });
        entries.collect()
    }

    /// What is left in the hand once nothing more can be played.
    pub(super) fn idle_hand(&self, battle: &BattleView) -> Vec<Entry> {
        let own = self.view.units.iter().filter(|it| it.standing && it.faction == battle.faction);
        let in_turn = own.filter(|it| battle.actor.is_none_or(|actor| actor == it.id));
        in_turn.map(|it| self.hand(it.id)).find(|it| !it.is_empty()).unwrap_or_default()
    }

    pub(super) fn card_choice(&self, choice: &ChoiceView) -> Menu {
        let select = |it: &HeldCardView| {
            let mut entry = self.held(it, Command::Select { card: it.card });
            // Its present figures say nothing of how a new card would grow.
            let about = self.words.about(Noun::Skill, &it.skill);
            if let Some(about) = about.filter(|_| choice.purpose == Purpose::Take) {
                entry.note = format!("{} {about}", entry.note);
            }
            entry
        };
        let entries = choice.cards.iter().map(select).collect();
        self.closing(Menu { title: self.words.prompt(choice), entries }, Command::Proceed)
    }

    /// A card that stands for a command.
    pub(super) fn held(&self, card: &HeldCardView, command: Command<Key>) -> Entry {
        self.showing(card, Entry::new(held_label(self.words, card), Leads::Command(command)))
    }

    fn showing(&self, card: &HeldCardView, entry: Entry) -> Entry {
        entry.noting(held_text(self.words, card)).concerning(Topic::Skill, Some(&card.skill))
    }
}
