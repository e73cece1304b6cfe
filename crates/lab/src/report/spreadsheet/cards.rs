//! The rows of what each card adds.

use delvekit_text::Noun;

use super::{Spreadsheet, key};
use crate::finding::Cards;
use crate::report::Words;

impl Spreadsheet {
    pub(super) fn cards(&mut self, cards: &Cards, words: Words) {
        self.head(&["card", "name", "verdict", "advice"]);
        self.play(&cards.setup, 0, cards.round_limits);
        self.row(&[""; 4], &cards.measure.id, cards.measured, cards.runs);
        for it in &cards.ranking {
            let name = words.narrator.name(Noun::Skill, &it.card);
            let subject = [&*it.card, &name, &key(it.verdict), &key(it.advice)];
            self.play(&cards.setup, 0, it.round_limits);
            self.row(&subject, format!("{}_with", cards.measure.id), it.measured_with, it.runs);
            self.row(&subject, "worth", it.worth, it.runs);
            if let Some(rate) = it.play_rate {
                self.row(&subject, "play_rate", rate, it.followed);
            }
            self.play(&cards.setup, 0, cards.round_limits);
            let take_rate = it.usage.take_rate.map(|rate| ("take_rate", rate));
            for (figure, estimate) in it.usage.counts().into_iter().chain(take_rate) {
                self.row(&subject, figure, estimate, cards.followed);
            }
        }
    }
}
