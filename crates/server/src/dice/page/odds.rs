//! A command's odds, in a size that a page can draw.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use delvekit_dice::odds::{Fraction, Odds, OddsError};
use delvekit_dice::{Command, Language, Refusal, Source};
use serde::{Deserialize, Serialize};

use super::{Dice, Order, Remarked, refused, with_dice};
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang};
use crate::reply::Written;

/// About 150 digits. Nobody reads a longer number.
const MOST_BITS: u64 = 500;
/// Past this many outcomes, their fractions would be megabytes.
const MOST_FRACTIONS: usize = 2000;

const TRIAL_ROLLS: u32 = 100;
const SAMPLING_TIME: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OddsOrder"))]
pub(super) struct Question {
    #[serde(flatten)]
    order: Order,
    sample: Option<u32>,
}

pub(super) async fn work_out(
    State(dice): State<Arc<Dice>>,
    Lang(language): Lang,
    JsonBody(Question { order, sample }): JsonBody<Question>,
) -> Result<Written<Json<Remarked<Plot<'static>>>>, ApiError> {
    let (command, remarks) = order.parse(&dice, language)?;
    let job = move || {
        let odds = match sample {
            None => Odds::of(&command),
            Some(rolls) => {
                with_dice(|source| estimate(&command, rolls, source))?.map_err(From::from)
            }
        };
        let odds = odds.map_err(|error| failure(&error, language))?;
        Ok(Written::new(Json(Remarked { body: Plot::new(&odds, language), remarks })))
    };
    dice.heavy.run(job).await?
}

/// One command takes thousands of times as long as another, so a trial tells how many of
/// `most_rolls` there is time for.
fn estimate(command: &Command, most_rolls: u32, source: &mut dyn Source) -> Result<Odds, Refusal> {
    let start = Instant::now();
    Odds::sampled(command, TRIAL_ROLLS, source)?;
    let trials = SAMPLING_TIME.div_duration_f64(start.elapsed()).max(1.0) as u32;
    Odds::sampled(command, most_rolls.min(trials.saturating_mul(TRIAL_ROLLS)), source)
}

fn failure(error: &OddsError, language: Language) -> ApiError {
    let message = error.message(language);
    match error {
        OddsError::TooCostly => {
            ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "too_costly", message)
        }
        _ => refused(message),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Plot<'a> {
    /// Each value with its chance.
    outcomes: Vec<(String, f64)>,
    /// For each outcome: exactly, at least and at most.
    fractions: Option<Vec<[String; 3]>>,
    mean: Option<Quantity>,
    verdicts: Vec<(&'a str, Quantity)>,
    entries: Vec<(&'a str, Quantity)>,
    /// The chance that is left out of an unbounded roll.
    cut_off: f64,
    note: Option<&'a str>,
    /// The number of rolls, for an estimate.
    sampled: Option<u32>,
}

impl<'a> Plot<'a> {
    fn new(odds: &'a Odds, language: Language) -> Self {
        let (outcomes, verdicts) = (odds.outcomes().iter(), odds.verdicts().iter());
        Self {
            outcomes: outcomes.map(|(value, it)| (value.to_string(), it.to_f64())).collect(),
            fractions: fractions(odds),
            mean: odds.mean().as_ref().map(Quantity::from),
            verdicts: verdicts.map(|(words, it)| (words.get(language), it.into())).collect(),
            entries: odds.entries().iter().map(|(text, it)| (text.as_str(), it.into())).collect(),
            cut_off: odds.cut_off().to_f64(),
            note: odds.note().map(|note| note.get(language)),
            sampled: odds.sample_size(),
        }
    }
}

fn fractions(odds: &Odds) -> Option<Vec<[String; 3]>> {
    if odds.outcomes().len() > MOST_FRACTIONS {
        return None;
    }
    odds.rows()
        .map(|row| Some([legible(row.chance)?, legible(&row.at_least)?, legible(&row.at_most)?]))
        .collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Quantity {
    decimal: f64,
    /// Null if it is too long to read.
    fraction: Option<String>,
}

impl From<&Fraction> for Quantity {
    fn from(exact: &Fraction) -> Self {
        Self { decimal: exact.to_f64(), fraction: legible(exact) }
    }
}

fn legible(fraction: &Fraction) -> Option<String> {
    (fraction.denominator().bits() <= MOST_BITS).then(|| fraction.to_string())
}
