//! Joining runs of events into single lines.

use delvekit_engine::{Cell, Ending, Event, Key, UnitId, Whom};

use super::Line;
use super::shuffle::Aftermath;
use crate::Narrator;

/// The lines so far, and the run that the next event may continue. Events that get no line do
/// not break a run.
#[derive(Default)]
pub(super) struct Log {
    lines: Vec<Line>,
    run: Run,
    aftermath: Aftermath,
}

#[derive(Default)]
enum Run {
    #[default]
    None,
    Walk {
        unit: UnitId,
        from: Cell,
        to: Cell,
    },
    /// Several, since an action on each card in turn can report more than one thing.
    Cards(Vec<LikeCards>),
    Applied {
        whom: Whom,
        modifier: Key,
    },
}

/// Cards of a pile to which the same thing happened.
struct LikeCards {
    /// The sentence for one card, which is what makes two events alike.
    sentence: String,
    line: usize,
    count: usize,
    latest: Whom,
}

impl Log {
    pub(super) fn into_lines(self) -> Vec<Line> {
        self.lines
    }

    fn add(&mut self, event: usize, text: Option<String>) {
        if let Some(text) = text {
            self.lines.push(Line::new(event, text));
            self.run = Run::None;
        }
    }

    pub(super) fn tell(&mut self, narrator: &Narrator, index: usize, event: &Event) {
        if self.aftermath.tell(narrator, index, event, &mut self.lines) {
            return;
        }
        let Some(sentence) = narrator.sentence(event, 1) else { return };
        if self.is_old_news(event, &sentence) {
            return;
        }
        if let Some(card) = card_in_pile(event) {
            return self.tell_of_card(narrator, index, event, card, sentence);
        }
        match event {
            Event::Moved { unit, from, to } => self.tell_step(narrator, index, *unit, [*from, *to]),
            Event::Applied { whom, modifier, .. } => {
                self.add(index, Some(sentence));
                self.run = Run::Applied { whom: *whom, modifier: modifier.clone() };
            }
            _ => self.add(index, Some(sentence)),
        }
    }

    /// A modifier that outdoes its own kind needs no farewell for the old one, and a kind that
    /// ends whole is one piece of news however many instances it had.
    fn is_old_news(&self, event: &Event, sentence: &str) -> bool {
        let Event::Removed { whom, modifier, ending } = event else { return false };
        let is_outdone = *ending == Ending::Replaced
            && matches!(&self.run, Run::Applied { whom: bearer, modifier: newcomer }
                if bearer == whom && newcomer == modifier);
        let is_repeated = card_in_pile(event).is_none()
            && self.lines.last().is_some_and(|line| line.text == sentence);
        is_outdone || is_repeated
    }

    fn tell_step(&mut self, narrator: &Narrator, index: usize, unit: UnitId, step: [Cell; 2]) {
        let ([mut from, to], mut index) = (step, index);
        if let Run::Walk { unit: walker, from: start, to: reached } = self.run
            && (walker, reached) == (unit, from)
            && let Some(so_far) = self.lines.pop()
        {
            (from, index) = (start, so_far.event);
        }
        self.add(index, narrator.sentence(&Event::Moved { unit, from, to }, 1));
        self.run = Run::Walk { unit, from, to };
    }

    fn tell_of_card(
        &mut self,
        narrator: &Narrator,
        index: usize,
        event: &Event,
        card: Whom,
        sentence: String,
    ) {
        let mut groups = match std::mem::take(&mut self.run) {
            Run::Cards(groups) => groups,
            _ => Vec::new(),
        };
        match groups.iter_mut().find(|group| group.sentence == sentence) {
            Some(group) => {
                // Discards have no places, and moving a card gives its place to the next.
                let is_another = card != group.latest
                    || card == Whom::DiscardedCard
                    || matches!(event, Event::CardMoved { .. });
                group.count += usize::from(is_another);
                group.latest = card;
                if let Some((line, text)) =
                    self.lines.get_mut(group.line).zip(narrator.sentence(event, group.count))
                {
                    line.text = text;
                }
            }
            None => {
                let line = self.lines.len();
                self.add(index, Some(sentence.clone()));
                groups.push(LikeCards { sentence, line, count: 1, latest: card });
            }
        }
        self.run = Run::Cards(groups);
    }
}

/// The card of the deck or the discards that an event is about.
fn card_in_pile(event: &Event) -> Option<Whom> {
    match event {
        Event::Applied { whom, .. }
        | Event::Resisted { whom, .. }
        | Event::Absorbed { whom, .. }
        | Event::Promoted { whom, .. }
        | Event::Adjusted { whom, .. }
        | Event::Removed { whom, .. }
        | Event::DispelFailed { whom, .. }
        | Event::Cancelled { whom, .. }
        | Event::Amended { whom, .. }
        | Event::Revealed { whom, .. }
        | Event::Concealed { whom }
        | Event::CardMoved { whom, .. } => {
            matches!(whom, Whom::DeckCard(_) | Whom::DiscardedCard).then_some(*whom)
        }
        _ => None,
    }
}
