//! Which cards leave the player no real choice.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_engine::Key;

use crate::finding::{Advice, CardWorth, Estimate};

/// How often each set of cards was offered together.
type Offers = BTreeMap<BTreeSet<Key>, u64>;

/// A twentieth of the standard deviation of a win. It shrinks near 0% and 100%, where no card has
/// room to add much.
pub(super) fn negligible(win_rate: f64) -> f64 {
    (win_rate * (1.0 - win_rate)).sqrt() / 20.0
}

/// Whether there is any advice to give. In a game with no offers, there is for every card.
pub(super) fn is_a_choice(card: &Key, offers: &Offers) -> bool {
    offers.is_empty() || offers.keys().any(|it| it.contains(card))
}

pub(super) fn give(cards: &mut [CardWorth], offers: &Offers, negligible: f64, is_every_card: bool) {
    let wins = cards.iter().filter_map(|it| Some((it.card.clone(), it.changes.first()?.change)));
    let wins: BTreeMap<_, _> = wins.collect();
    let all_at_once = Offers::from([(wins.keys().cloned().collect(), 1)]);
    let rivalries = if offers.is_empty() && is_every_card { &all_at_once } else { offers };
    for it in cards.iter_mut().filter(|it| is_a_choice(&it.card, offers)) {
        it.advice = advice(&it.card, &wins, rivalries, negligible);
    }
}

fn advice(
    card: &Key,
    wins: &BTreeMap<Key, Estimate>,
    offers: &Offers,
    negligible: f64,
) -> Option<Advice> {
    let [low, high] = wins.get(card)?.ci95;
    let outdoes = |other: &Key| {
        let is_below = |it: &Estimate| it.ci95[1].max(it.value + negligible) < low;
        other == card || wins.get(other).is_some_and(is_below)
    };
    let (mut best, mut all) = (0, 0);
    for (cards, times) in offers.iter().filter(|(cards, _)| cards.contains(card)) {
        best += times * u64::from(cards.iter().all(outdoes));
        all += times;
    }
    if high < negligible {
        Some(Advice::NeverTake)
    } else {
        (low > negligible && all > 0 && best * 10 >= all * 9).then_some(Advice::AlwaysTake)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each card is known to ±2 points, and 2.5 are negligible.
    fn advice_on(card: &str, offers: &[([&str; 2], u64)]) -> Option<Advice> {
        let points = [("ace", 20.0), ("king", 18.0), ("five", 5.0), ("two", 1.0), ("nil", 0.0)];
        let wins = points
            .map(|(id, value)| (id.into(), Estimate { value, ci95: [value - 2.0, value + 2.0] }));
        let offers = offers.iter().map(|&(cards, times)| (cards.map(Key::from).into(), times));
        advice(&card.into(), &wins.into(), &offers.collect(), 2.5)
    }

    #[test]
    fn a_card_is_always_taken_if_it_clearly_wins_nine_offers_in_ten() {
        let beside_king = |times| [(["ace", "five"], 90), (["ace", "king"], times)];
        assert_eq!(advice_on("ace", &beside_king(10)), Some(Advice::AlwaysTake));
        assert_eq!(advice_on("ace", &beside_king(11)), None);
        assert_eq!(advice_on("ace", &[(["ace", "unmeasured"], 1)]), None);
    }

    #[test]
    fn a_card_is_never_taken_only_if_all_its_interval_is_negligible() {
        let offers = [(["two", "ace"], 1), (["nil", "ace"], 1)];
        assert_eq!(advice_on("nil", &offers), Some(Advice::NeverTake));
        assert_eq!(advice_on("two", &offers), None);
    }
}
