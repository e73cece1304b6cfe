//! Where the faces come from: the user, a seed, or the operating system.

use clap::Args;
use delvekit::dice::{Rng, RollError, Scripted, Source, Unpredictable};
use delvekit::text::say;

use super::console::Console;
use crate::cli::Failure;

#[derive(Debug, Args)]
pub(super) struct DiceOptions {
    /// The same seed always gives the same dice [default: dice that nobody can predict]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Use these faces, in order, instead of rolling
    #[arg(long, value_name = "FACE,...", value_delimiter = ',', conflicts_with = "seed")]
    dice: Option<Vec<u32>>,
}

pub(super) enum Faces {
    Scripted(Scripted),
    Random(Box<dyn Source>),
}

impl DiceOptions {
    pub(super) fn faces(&self) -> Result<Faces, Failure> {
        Ok(match (&self.dice, self.seed) {
            (Some(faces), _) => Faces::Scripted(Scripted::new(faces.iter().copied())),
            (None, Some(seed)) => Faces::Random(Box::new(Rng::new(seed))),
            (None, None) => {
                let mut key = [0; 32];
                getrandom::fill(&mut key).map_err(Failure::of)?;
                Faces::Random(Box::new(Unpredictable::new(key)))
            }
        })
    }
}

impl Faces {
    /// Whether the user gave faces, and none is left.
    pub(super) fn are_spent(&self) -> bool {
        matches!(self, Self::Scripted(script) if script.remaining() == 0)
    }

    /// Faces left over mean that the command rolled less than the user thought.
    pub(super) fn note_unused(&self, console: &Console) {
        if let Self::Scripted(script) = self
            && script.remaining() > 0
        {
            console.note(&say!(console, "unused-faces", count = script.remaining()));
        }
    }
}

impl Source for Faces {
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        match self {
            Self::Scripted(script) => script.roll(sides),
            Self::Random(source) => source.roll(sides),
        }
    }
}
