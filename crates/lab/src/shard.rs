//! One experiment, played in parts on many machines.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use delvekit_pack::PackSource;
use serde::{Deserialize, Serialize};

use crate::experiment::Extent;
use crate::finding::{Setup, Summary};
use crate::play::Plan;
use crate::tally::Totals;
use crate::{Experiment, LabError};

const MOST_SHARDS: u32 = 100_000;

/// One of some equal parts, written `2/8` and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Slice {
    number: u32,
    of: u32,
}

impl Slice {
    fn indices(self, runs: u64) -> Range<u64> {
        let edge =
            |number: u32| (u128::from(runs) * u128::from(number) / u128::from(self.of)) as u64;
        edge(self.number - 1)..edge(self.number)
    }
}

/// The totals of one slice of an experiment's runs, with the pack that they were played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shard {
    shard: Slice,
    /// Another version of the engine may play a seed differently.
    version: String,
    setup: Setup,
    runs: u64,
    detail: u64,
    plan: Plan,
    totals: Totals,
    pack: PackSource,
}

impl Experiment {
    /// Plays one slice of the runs.
    pub fn shard(&self, slice: Slice) -> Result<Shard, LabError> {
        self.check_size()?;
        if self.extent != Extent::AllRuns {
            return Err(LabError::invalid("a shard needs a number of runs, not a margin"));
        }
        Ok(Shard {
            shard: slice,
            version: env!("CARGO_PKG_VERSION").into(),
            setup: self.setup()?,
            plan: Plan::clone(&*self.plan()?),
            runs: self.runs,
            detail: self.detailed,
            totals: self.totals(slice.indices(self.runs))?,
            pack: self.pack.source().clone(),
        })
    }
}

impl Shard {
    /// Whether it was cancelled before all of its runs were played.
    pub fn is_partial(&self) -> bool {
        let indices = self.shard.indices(self.runs);
        self.totals.played() != indices.end - indices.start
    }

    /// The pack that it was played under.
    pub fn pack(&self) -> &PackSource {
        &self.pack
    }

    /// The summary that [`Experiment::run`] gives, from all of its shards in any order. They are
    /// taken one at a time, so they need not all be in memory.
    pub fn merge(shards: impl IntoIterator<Item = Self>) -> Result<Summary, LabError> {
        let mut shards = shards.into_iter();
        let first =
            shards.next().ok_or_else(|| LabError::invalid("there are no shards to merge"))?;
        let (mut totals, mut is_in) =
            (Totals::of(&first.plan), vec![false; first.shard.of as usize]);
        for shard in [first.clone()].into_iter().chain(shards) {
            let refuse =
                |cause: &str| Err(LabError::invalid(format!("shard {} {cause}", shard.shard)));
            if let Some(what) = shard.differs_from(&first) {
                return refuse(&format!("differs from shard {} in {what}", first.shard));
            } else if std::mem::replace(&mut is_in[shard.shard.number as usize - 1], true) {
                return refuse("is given twice");
            } else if shard.is_partial() {
                return refuse("was stopped before its end; play it again");
            }
            totals.merge(shard.totals);
        }
        if let Some(index) = is_in.iter().position(|it| !it) {
            let count = is_in.iter().filter(|it| !**it).count();
            let slice = Slice { number: index as u32 + 1, ..first.shard };
            let others =
                if count > 1 { format!(", and {} more", count - 1) } else { String::new() };
            return Err(LabError::invalid(format!("shard {slice} is missing{others}")));
        }
        if first.setup.seed.parse::<u64>().is_err() {
            return Err(LabError::invalid("a shard's seed is not a number"));
        }
        Ok(totals.summary(first.setup, &first.plan, false))
    }

    fn differs_from(&self, other: &Self) -> Option<&'static str> {
        let likenesses = [
            (self.version == other.version, "its version of delvekit"),
            (self.pack.reads_as(&other.pack), "its pack, or the values set in it"),
            (self.setup.start == other.setup.start, "what is played"),
            (
                (self.setup.bot, self.setup.right_bot) == (other.setup.bot, other.setup.right_bot),
                "its bot",
            ),
            (self.setup.seed == other.setup.seed, "its seed"),
            (self.runs == other.runs, "the number of runs"),
            (self.detail == other.detail, "the number of runs in detail"),
            (self.shard.of == other.shard.of, "the number of shards"),
            (self.plan == other.plan, "what it measures"),
        ];
        likenesses.into_iter().find(|(is_alike, _)| !is_alike).map(|(_, what)| what)
    }
}

impl FromStr for Slice {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let read = |(number, of): (&str, &str)| {
            Some(Self { number: number.parse().ok()?, of: of.parse().ok()? })
        };
        let slice = text.split_once('/').and_then(read);
        slice.filter(|it| (1..=it.of).contains(&it.number) && it.of <= MOST_SHARDS).ok_or_else(
            || LabError::invalid("write a shard as `2/8`, counted from 1, of at most 100,000"),
        )
    }
}

impl fmt::Display for Slice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl TryFrom<String> for Slice {
    type Error = LabError;

    fn try_from(text: String) -> Result<Self, LabError> {
        text.parse()
    }
}

impl From<Slice> for String {
    fn from(slice: Slice) -> Self {
        slice.to_string()
    }
}
