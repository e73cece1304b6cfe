//! The rules of delvekit: stats, modifiers, grid battles and card dungeons, all driven by data.
//!
//! A [`Game`] takes [`Command`]s and answers with [`Event`]s. It is played under [`Rules`], which
//! the `delvekit-pack` crate loads from TOML; its documentation opens with a whole example.

// Each of these rooms imports only from those listed before it.

mod base;

#[doc(hidden)]
pub mod def;

mod state;

mod query;

mod play;

mod game;

pub use base::{
    Aim, Cell, Fixed, Grid, Id, InvalidNumber, Key, Outcome, PackFault, Refusal, Side, Throw,
    UnitId, Unknown, Whom,
};
pub use def::{Ending, ItemId, Lasts, Operation, Role, Rounding, SkillId, Start};
pub use delvekit_dice::Grade;
pub use delvekit_dice::odds::Fraction;
pub use game::{
    Attempt, Fact, Fork, Game, Juncture, Likelihood, Odds, Offer, Preview, Prospect, Rules, Seen,
    Simulation, Snapshot, SnapshotError, Spread,
};
pub use play::{CardName, Cause, DamageStep, Event, PoolReason, PutReason, TriedChance};
pub use query::{Band, BandCheck, Contribution, Reading, ResistanceCheck, StatExplanation};
pub use state::{Command, Decision, Naming, Tally};

/// A game as plain data for a screen. It holds nothing that the player may not see.
pub mod view {
    pub use crate::def::Stance;
    pub use crate::def::{Bearer, Condition, Destination};
    pub use crate::game::FactionView;
    pub use crate::game::{
        AdventureView, AimingView, BattleView, CampaignView, Candidate, CardKind, CardView,
        CellView, Charge, ChargeKind, ChoiceView, HeldCardView, IntentView, ItemView, Makeup,
        MakeupRow, ModifierView, MovementView, OfferView, OrderView, PileView, PoolView, Purpose,
        QuestionView, SaleView, SheetView, SkillView, UnitView, View, WaitsFor,
    };
    pub use crate::query::{
        CardFace, Figure, MapView, PlaceRole, PlaceView, Route, Survey, TileView,
    };
}

/// Battles for a host game that keeps its own units. It gives a [`Lineup`](host::Lineup) to
/// [`Start::Battle`], and has one back from [`Seen::lineup`].
pub mod host {
    pub use crate::def::{Borne, Carried, HeldCard, Lineup, Party, Profile};
    pub use crate::game::Intervention;
}

/// Ways into a game for delvekit's own tests, lints, bots and lab. They are no part of the stable
/// interface.
#[doc(hidden)]
pub mod tools {
    pub use crate::game::{
        Absence, Appraisal, Glimpse, Landing, PoolRole, Sandbox, Sign, Trial, Unfolding,
    };
    pub use crate::play::{Census, Deed, Impact, Post, Trace};
    pub use crate::query::Cycle;
    pub use crate::state::Toll;
}
