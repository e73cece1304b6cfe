//! What became of the party's cards, in the runs that were followed event by event.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_engine::{Event, Key, Side, Whom};

use super::sums::Sums;
use crate::finding::{CardUsage, Estimate};
use crate::play::Sample;

#[derive(Clone, Debug, Default)]
pub(crate) struct CardCounts {
    runs: u64,
    /// Every card that the party had or was shown.
    cards: BTreeMap<Key, Counts>,
    /// How often each set of cards was offered together.
    offers: BTreeMap<BTreeSet<Key>, u64>,
    /// The cards that the other side had or was shown.
    theirs: BTreeSet<Key>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    /// Times taken, of times offered.
    offers: Share,
    /// Draws that led to a play, of all draws.
    draws: Share,
    plays: Sums,
}

#[derive(Clone, Copy, Debug, Default)]
struct Share {
    part: Sums,
    whole: Sums,
    products: i128,
}

impl Share {
    fn add(&mut self, part: i64, whole: i64) {
        self.part.add(part);
        self.whole.add(whole);
        self.products += i128::from(part) * i128::from(whole);
    }

    fn merge(&mut self, other: Self) {
        self.part.merge(other.part);
        self.whole.merge(other.whole);
        self.products += other.products;
    }

    fn rate(self) -> Option<Estimate> {
        (self.whole.total > 0).then(|| self.part.share_of(self.whole, self.products))
    }
}

/// One card in one run.
#[derive(Clone, Copy, Default)]
struct Times {
    offered: i64,
    taken: i64,
    drawn: i64,
    played: i64,
    /// A card can also be made in the hand, or come back to it without a draw.
    played_once_drawn: i64,
}

impl CardCounts {
    /// Enters a run. One that faulted has no events, and is reported from elsewhere.
    pub(crate) fn enter(&mut self, events: &[Event]) {
        let (mut run, mut drawn) = (BTreeMap::<&Key, Times>::new(), BTreeSet::new());
        for event in events {
            match event {
                Event::CardsDealt { unit, cards } | Event::CardsOffered { unit, cards }
                    if unit.side() != Side::Left =>
                {
                    self.theirs.extend(cards.iter().map(|it| it.skill.clone()));
                }
                Event::CardCreated { skill, owner: Whom::Unit(unit), .. }
                    if unit.side() != Side::Left =>
                {
                    self.theirs.insert(skill.clone());
                }
                Event::CardsDealt { cards, .. } => {
                    for it in cards {
                        run.entry(&it.skill).or_default();
                    }
                }
                Event::CardsOffered { cards, .. } => {
                    cards.iter().for_each(|it| run.entry(&it.skill).or_default().offered += 1);
                    let together = cards.iter().map(|it| it.skill.clone()).collect();
                    *self.offers.entry(together).or_default() += 1;
                }
                Event::CardCreated { card, skill, offered, .. } => {
                    drawn.remove(card);
                    run.entry(skill).or_default().taken += i64::from(*offered);
                }
                Event::CardsDrawn { unit, cards, .. } if unit.side() == Side::Left => {
                    drawn.extend(cards.iter().map(|it| it.card));
                    cards.iter().for_each(|it| run.entry(&it.skill).or_default().drawn += 1);
                }
                Event::CardPlayed { unit, card, skill } if unit.side() == Side::Left => {
                    let times = run.entry(skill).or_default();
                    times.played += 1;
                    times.played_once_drawn += i64::from(drawn.remove(card));
                }
                Event::CardsGathered => drawn.clear(),
                _ => {}
            }
        }
        self.runs += 1;
        for (card, times) in run {
            let counts = self.cards.entry(card.clone()).or_default();
            counts.offers.add(times.taken, times.offered);
            counts.draws.add(times.played_once_drawn, times.drawn);
            counts.plays.add(times.played);
        }
    }

    pub(crate) fn usage(&self, card: &Key) -> CardUsage {
        let Counts { offers, draws, plays } = self.cards.get(card).copied().unwrap_or_default();
        let [offered, taken, drawn, played] =
            [offers.whole, offers.part, draws.whole, plays].map(|it| it.mean(self.runs));
        CardUsage { offered, taken, drawn, played, take_rate: offers.rate() }
    }

    pub(crate) fn play_rate(&self, card: &Key) -> Option<Estimate> {
        self.cards.get(card)?.draws.rate()
    }

    pub(crate) fn is_only_theirs(&self, card: &Key) -> bool {
        self.theirs.contains(card) && !self.cards.contains_key(card)
    }

    pub(crate) fn offers(&self) -> &BTreeMap<BTreeSet<Key>, u64> {
        &self.offers
    }
}

impl Sample for CardCounts {
    fn absorb(&mut self, other: Self) {
        self.runs += other.runs;
        self.theirs.extend(other.theirs);
        for (cards, times) in other.offers {
            *self.offers.entry(cards).or_default() += times;
        }
        for (card, more) in other.cards {
            let counts = self.cards.entry(card).or_default();
            counts.offers.merge(more.offers);
            counts.draws.merge(more.draws);
            counts.plays.merge(more.plays);
        }
    }

    fn runs(&self) -> u64 {
        self.runs
    }

    fn margin(&self) -> Option<f64> {
        None
    }
}
