//! What a shuffle applies to the cards, as one line for each modifier.

use delvekit_engine::{Cause, Event, Whom};

use super::Line;
use crate::Narrator;

/// Follows the events that come straight after a shuffle.
#[derive(Default)]
pub(super) struct Aftermath {
    is_under_way: bool,
    tallies: Vec<Tally>,
}

struct Tally {
    /// Its name and amount.
    modifier: String,
    line: usize,
    cards: usize,
}

impl Aftermath {
    /// Tells `event` if it is the shuffle's doing, and returns whether it was.
    pub(super) fn tell(
        &mut self,
        narrator: &Narrator,
        index: usize,
        event: &Event,
        lines: &mut Vec<Line>,
    ) -> bool {
        match event {
            Event::Applied { whom, modifier, amount, cause: Cause::Rules, .. }
                if self.is_under_way && is_card(*whom) =>
            {
                self.count(
                    narrator,
                    index,
                    narrator.modifier_with_amount(modifier, *amount),
                    lines,
                );
                return true;
            }
            // Modifiers that last until a shuffle end first, and may move a maximum.
            Event::Removed { .. } | Event::PoolChanged { .. } => {}
            _ => *self = Self { is_under_way: *event == Event::Shuffled, tallies: Vec::new() },
        }
        false
    }

    fn count(
        &mut self,
        narrator: &Narrator,
        event: usize,
        modifier: String,
        lines: &mut Vec<Line>,
    ) {
        if self.tallies.iter().all(|tally| tally.modifier != modifier) {
            self.tallies.push(Tally { modifier: modifier.clone(), line: lines.len(), cards: 0 });
            lines.push(Line::new(event, String::new()));
        }
        if let Some(tally) = self.tallies.iter_mut().find(|tally| tally.modifier == modifier)
            && let Some(line) = lines.get_mut(tally.line)
        {
            tally.cards += 1;
            line.text = narrator
                .say("shuffle-applied", &[("modifier", &modifier), ("cards", &tally.cards)]);
        }
    }
}

fn is_card(whom: Whom) -> bool {
    matches!(
        whom,
        Whom::CurrentCard | Whom::OfferedCard(_) | Whom::DeckCard(_) | Whom::DiscardedCard
    )
}
