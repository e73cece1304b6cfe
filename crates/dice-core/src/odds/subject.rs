//! What the odds of a command are odds of. Exact and sampled odds agree on it.

use std::any::Any;

use super::reading::Reading;
use super::{Fraction, Odds};
use crate::command::Rollable;
use crate::notation::{Barabara, Choice, Repeat, Tally, Upper};
use crate::roller::Roller;
use crate::words::words;
use crate::{Command, Die, Language, Refusal, Rng, Words};

const EACH_REPEAT: Words =
    words("繰り返しの1回分の確率です", "These are the odds of each one of the repeats");
const EACH_PICK: Words =
    words("選ばれる1つごとの確率です", "These are the odds of each one of the picks");
const ONE_FACE: Words = words(
    "ある1つの目が出る個数の確率です",
    "These are the odds of how many dice show any one face",
);
const HIGHEST: Words = words("最大値の確率です", "These are the odds of the highest die");
const ONLY_TEXT: Words = words(
    "このコマンドには確率を求める数値も成否もありません",
    "this command gives no number or grade to have odds of",
);

/// Makes a number of the dice of a command that has none.
type Measure = fn(&[Die]) -> Option<u32>;

pub(super) struct Subject<'a> {
    pub(super) body: &'a dyn Rollable,
    measure: Option<Measure>,
    note: Option<Words>,
}

impl<'a> Subject<'a> {
    /// It is rolled once on trial, so that a command that cannot be rolled says why at once.
    pub(super) fn of(command: &'a Command) -> Result<Self, Refusal> {
        let subject = Self::within(&*command.body, None);
        let trial = command.roll(&mut Rng::default())?;
        let is_blank = subject.read(&mut Roller::new(&mut Rng::default()))?.is_blank();
        if !is_blank || subject.body.is_judged() {
            Ok(subject)
        } else if trial.dice().is_empty() {
            Err(Refusal::new(trial.text(Language::Ja), trial.text(Language::En)))
        } else {
            Err(ONLY_TEXT.into())
        }
    }

    fn within(body: &'a dyn Rollable, note: Option<Words>) -> Self {
        let plain = Self { body, measure: None, note };
        let measured = |measure: Measure, note| Self { body, measure: Some(measure), note };
        #[cfg(feature = "files")]
        if let Some(crate::notation::user_table::FullRoll(table)) = plain.kind() {
            return Self { body: table, ..plain };
        }
        if let Some(repeat) = plain.kind::<Repeat>() {
            Self::within(&*repeat.command.body, Some(EACH_REPEAT))
        } else if let Some(choice) = plain.kind::<Choice>() {
            measured(
                |dice| Some(dice.first()?.value),
                if choice.picks > 1 { Some(EACH_PICK) } else { note },
            )
        } else if plain.kind::<Tally>().is_some() {
            measured(
                |dice| Some(dice.iter().map(|die| u32::from(die.value == 1)).sum()),
                Some(ONE_FACE),
            )
        } else if let Some(Barabara { success: None, .. }) = plain.kind() {
            measured(|dice| dice.iter().map(|die| die.value).max(), Some(HIGHEST))
        } else if let Some(Upper { success: None, .. }) = plain.kind() {
            Self { note: Some(HIGHEST), ..plain }
        } else {
            plain
        }
    }

    /// The command, if it is a `T`.
    pub(super) fn kind<T: Rollable>(&self) -> Option<&'a T> {
        (self.body as &dyn Any).downcast_ref()
    }

    /// Rolls it once, on a roller that has drawn nothing yet.
    pub(super) fn read(&self, roller: &mut Roller) -> Result<Reading, Refusal> {
        let reading = Reading::from(self.body.roll(roller)?);
        let measured = self.measure.and_then(|measure| measure(&roller.drawn));
        Ok(measured.map_or(reading, Reading::number))
    }

    /// Says what the outcomes count, or for a choice puts its items in their place.
    pub(super) fn describe(&self, mut odds: Odds) -> Odds {
        odds.note = self.note;
        let Some(choice) = self.kind::<Choice>() else { return odds };
        odds.weights.clear();
        let places = std::mem::take(&mut odds.outcomes);
        for (place, item) in (1_u32..).zip(&choice.items) {
            let picked = places.iter().filter(|(picked, _)| *picked == place.into());
            let chance: Fraction = picked.map(|(_, chance)| chance).sum();
            match odds.entries.iter_mut().find(|(listed, _)| listed == item) {
                Some((_, total)) => *total = chance + total,
                None => odds.entries.push((item.clone(), chance)),
            }
        }
        odds
    }
}
