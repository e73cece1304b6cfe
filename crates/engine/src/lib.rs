//! The rules of delvekit: stats, modifiers, grid battles and card dungeons, all driven by data.
//!
//! A [`Game`] takes [`Command`]s and answers with [`Event`]s. It is played under [`Rules`], which
//! the `delvekit-pack` crate loads from TOML; its documentation opens with a whole example.

mod action;
mod adventure;
mod battle;
mod campaign;
mod catalog;
mod chance;
mod command;
mod event;
mod focus;
mod foresight;
mod formula;
mod gain;
mod game;
mod holder;
pub mod host;
mod legal;
mod measure;
mod minutes;
mod modifier;
mod near_miss;
mod number;
mod odds;
mod ratio;
mod refusal;
mod resolver;
mod review;
mod rules;
mod sandbox;
mod seen;
mod simulation;
mod snapshot;
mod stat;
mod state;
pub mod view;
mod world;

pub use action::{DamageStep, Reading, SkillId, Throw, TriedChance};
pub use battle::{Cell, Outcome, Prospect, Side, Tally, UnitId};
pub use catalog::{Id, Key};
pub use chance::Unknown;
pub use command::{Aim, Command, Naming};
pub use delvekit_dice::Grade;
pub use delvekit_dice::odds::Fraction;
pub use event::{Cause, Event, PoolReason, Whom};
pub use foresight::{Attempt, Fork, Juncture};
pub use gain::def::ItemId;
pub use game::{Game, Preview, Start};
pub use modifier::{Band, BandCheck, Ending, Lasts, ResistanceCheck, Role};
pub use number::{Fixed, InvalidNumber};
pub use odds::{Fact, Likelihood, Odds, Spread};
pub use refusal::{PackFault, Refusal};
pub use rules::Rules;
pub use seen::{Offer, Seen};
pub use simulation::Simulation;
pub use snapshot::{Snapshot, SnapshotError};
pub use stat::def::Rounding;
pub use stat::{Contribution, Operation, StatExplanation};

/// The definitions that rules are made of, for delvekit's own crates to build and describe.
/// They change as the pack format grows, and are no part of the stable interface.
#[doc(hidden)]
pub mod def {
    pub use crate::action::def::*;
    pub use crate::adventure::def::*;
    pub use crate::battle::def::*;
    pub use crate::campaign::def::*;
    pub use crate::catalog::{Catalog, Meta, Tag, Tags, Text};
    pub use crate::focus::{Absence, Focus, Part, Reach};
    pub use crate::foresight::{PoolRole, Sign, Unfolding};
    pub use crate::formula::{
        FUNCTIONS, Form, Formula, FormulaError, Level, Local, Locals, Mark, Problem, Read, Scope,
        Syntax, Who, Word,
    };
    pub use crate::gain::def::*;
    pub use crate::holder::Kind;
    pub use crate::measure::{MOST_MEASURES, Measure, Toll};
    pub use crate::minutes::{Census, Deed, Impact, Minutes};
    pub use crate::modifier::def::*;
    pub use crate::near_miss::near_miss;
    pub use crate::review::{DebuffUse, Doubt, Landing, Trial, doubts};
    pub use crate::rules::Definitions;
    pub use crate::sandbox::Sandbox;
    pub use crate::stat::Cycle;
    pub use crate::stat::def::*;
}
