//! The result of leaving things out.

use delvekit_engine::Key;
use serde::Serialize;

use super::{Estimate, Measure, Setup, Verdict};

/// What the party owes to each of its jobs and skills.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Worth {
    #[serde(flatten)]
    pub setup: Setup,
    /// If so, some parts are missing.
    pub partial: bool,
    /// For the whole party, and again for each part.
    pub runs: u64,
    /// What the parts are ranked by.
    pub measure: Measure,
    /// Of the whole party.
    pub win_rate: Estimate,
    pub measured: Estimate,
    /// The whole party's runs in which the round limit ended a battle.
    pub round_limits: u64,
    /// The most valuable first.
    pub ranking: Vec<Omission>,
}

/// Something that a party can do without.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Part {
    /// One member.
    Job { creature: Key },
    /// One skill of the members who are that creature.
    Skill { creature: Key, skill: Key },
}

/// How the party does without one part, on the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Omission {
    #[serde(flatten)]
    pub part: Part,
    pub win_rate_without: Estimate,
    pub measured_without: Estimate,
    /// The runs without it in which the round limit ended a battle.
    pub round_limits: u64,
    /// The measure with it, less the measure without.
    pub worth: Estimate,
    /// `Higher` if the measure is really higher with it.
    pub verdict: Verdict,
}
