//! The cards on offer as terms to learn from: what each could be, in the light of how the party
//! stands. They are read from what shows, so a guess at a hidden card has no say.

use delvekit_engine::Seen;
use delvekit_engine::tools::Glimpse;

use super::features::{Sort, float, slot, tamed};
use super::gist::{Aspect, Gist};
use super::lexicon::Lexicon;
use super::lookahead::Lookahead;
use super::policy::weighted_sum;

/// What a term is about.
#[derive(Clone, Copy)]
enum Trait {
    Exit,
    AnyBattle,
    HiddenBattle,
    Encounter,
    Happening,
    Stat,
    StatOfABattle,
    Headway,
    ReachesTheGoal,
}

#[derive(Debug, Default)]
pub(super) struct Road {
    /// Each trait of a card has a weight for each of these. The first is always 1.
    circumstances: [f32; 6],
    /// The liking for the best card on offer at the decision.
    best: Option<f32>,
    terms: Vec<(u32, f32)>,
}

impl Road {
    /// Takes in the position at a decision, whose gist is `here`.
    pub(super) fn survey(&mut self, look: &Lookahead, here: &Gist, weights: &[f32]) {
        let seen = look.here().seen();
        self.circumstances = [
            1.0,
            3.0 * (0.75 - here[Aspect::Health]),
            2.0 * (here[Aspect::Progress] - 0.5),
            here[Aspect::LastingPools].min(2.0) - 0.5,
            3.0 * (here[Aspect::PartyPools].min(1.0) - 0.25),
            2.0 * tamed(seen.tally().battles as f32) - 1.0,
        ];
        self.best = self.best_on_offer(&seen, &look.lexicon, weights);
    }

    /// How much better the best card on offer is after the last try.
    pub(super) fn gain(&mut self, look: &Lookahead, weights: &[f32]) -> f32 {
        let Some(before) = self.best else { return 0.0 };
        self.best_on_offer(&look.after.seen(), &look.lexicon, weights).map_or(0.0, |it| it - before)
    }

    pub(super) fn terms_of_pick(&mut self, look: &Lookahead, card: usize) -> &[(u32, f32)] {
        let seen = look.here().seen();
        seen.glimpses().nth(card).map_or(&[], |it| self.describe(it, &seen, &look.lexicon))
    }

    fn best_on_offer(&mut self, seen: &Seen, names: &Lexicon, weights: &[f32]) -> Option<f32> {
        let likings =
            seen.glimpses().map(|it| weighted_sum(self.describe(it, seen, names), weights));
        likings.reduce(f32::max)
    }

    fn describe(&mut self, card: Glimpse, seen: &Seen, names: &Lexicon) -> &[(u32, f32)] {
        self.terms.clear();
        let (mut faces, mut battles) = (0.0, 0.0);
        card.possibilities(|happening, battle| {
            faces += 1.0;
            battles += f32::from(u8::from(battle.is_some()));
            match battle {
                Some(it) => self.note(Trait::Encounter, names.encounters[it.index()], 1.0),
                None => self.relate(Trait::Happening, names.happenings[happening.index()], 1.0),
            }
        });
        self.terms.iter_mut().for_each(|(_, value)| *value /= faces);
        let battle = battles / f32::max(faces, 1.0);
        if card.is_exit() {
            self.relate(Trait::Exit, 0, 1.0);
        } else {
            self.relate(Trait::AnyBattle, 0, battle);
        }
        if card.is_face_down() {
            self.note(Trait::HiddenBattle, 0, battle);
        }
        for (stat, value) in card.stats().filter(|(_, value)| value.millionths() != 0) {
            let (name, value) = (names.card_stats[stat.index()], tamed(float(value)));
            self.note(Trait::Stat, name, value);
            self.note(Trait::StatOfABattle, name, value * battle);
        }
        if let Some(((so_far, goal), more)) = seen.progress().zip(card.progress())
            && so_far < goal
        {
            let (more, rest) = (float(more), float(goal) - float(so_far));
            self.relate(Trait::Headway, 0, 8.0 * more.min(rest) / float(goal).max(8.0));
            self.note(Trait::ReachesTheGoal, 0, u8::from(more >= rest).into());
        }
        &self.terms
    }

    fn note(&mut self, what: Trait, name: u32, value: f32) {
        self.terms.push((slot(what as u32, Sort::Offer as u32, name, 0), value));
    }

    /// Notes a trait whose worth depends on the circumstances.
    fn relate(&mut self, what: Trait, name: u32, value: f32) {
        let term = |(level, it)| (slot(what as u32, Sort::Offer as u32, name, level), value * it);
        self.terms.extend((0..).zip(self.circumstances).map(term));
    }
}
