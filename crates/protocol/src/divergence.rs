//! Playing a game again under changed rules, to find where it goes another way.

use delvekit_pack::Pack;
use serde::Serialize;

use crate::step::Step;
use crate::{Error, Report, Session};

/// A divergence quotes this many lines of each log.
const LINES_QUOTED: usize = 4;

/// How a game's steps fared under another pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replayed {
    /// How many steps the game has.
    pub steps: usize,
    /// How many of them could be taken again.
    pub kept: usize,
    /// Why the next could not.
    pub refusal: Option<String>,
    /// The first whose log changed. If none did, the first that left the game in another position.
    pub divergence: Option<Divergence>,
}

/// A step whose result changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Divergence {
    /// Counted from 1. Step 0 is what led to the first decision.
    pub step: usize,
    /// The step in words.
    pub label: Option<String>,
    /// The log as it was, from the first line that differs; or what differs in the position.
    pub before: Vec<String>,
    /// The same under the other pack.
    pub after: Vec<String>,
}

impl Session {
    /// Takes this game's steps again under `pack`, from the same seed and for as long as they are
    /// legal. Returns the game that they lead to there.
    pub fn replay_under(&self, pack: Pack) -> Result<(Self, Replayed), Error> {
        let (mut old, was) = self.begin_again(self.pack().clone())?;
        let (mut new, is) = self.begin_again(pack)?;
        let (mut divergence, mut refusal) = (Divergence::between(&was, &is, 0, None), None);
        let mut drift = Divergence::of_positions(&old, &new, None);
        for (index, step) in self.taken().iter().enumerate() {
            let label = match step {
                Step::Command(command) => new.choice(command.clone()).label,
                Step::Act { action } => action.clone(),
            };
            match new.take(step) {
                Ok(is) if divergence.is_none() => {
                    let was = old.take(step)?;
                    divergence = Divergence::between(&was, &is, index + 1, Some(label.clone()));
                    drift = drift.or_else(|| Divergence::of_positions(&old, &new, Some(label)));
                }
                Ok(_) => {}
                Err(cause) => {
                    refusal = Some(format!("{label}: {cause}"));
                    break;
                }
            }
        }
        let divergence = divergence.or(drift);
        let replayed = Replayed { steps: self.steps(), kept: new.steps(), refusal, divergence };
        Ok((new, replayed))
    }
}

impl Divergence {
    /// A new name changes only the lines, and a reworded formula only the events. Neither counts.
    fn between(was: &Report, is: &Report, step: usize, label: Option<String>) -> Option<Self> {
        let texts = |report: &Report| Vec::from_iter(report.lines.iter().map(|it| it.text.clone()));
        let (before, after) = (texts(was), texts(is));
        if was.events == is.events || before == after {
            return None;
        }
        let shared = before.iter().zip(&after).take_while(|(one, other)| one == other).count();
        let quote = |lines: Vec<_>| lines.into_iter().skip(shared).take(LINES_QUOTED).collect();
        Some(Self { step, label, before: quote(before), after: quote(after) })
    }

    /// A log does not tell everything: life totals, for one, can change under the same lines.
    fn of_positions(old: &Session, new: &Session, label: Option<String>) -> Option<Self> {
        let [was, is] = [old, new].map(|it| it.game().seen().view());
        let mut before = old.narrator().contrast(&was, &is);
        let mut after = new.narrator().contrast(&is, &was);
        if before == after {
            return None;
        }
        before.truncate(LINES_QUOTED);
        after.truncate(LINES_QUOTED);
        Some(Self { step: new.steps(), label, before, after })
    }
}
