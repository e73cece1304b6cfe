//! The fronts: games, simulations, what a player sees, snapshots, hosting and odds.

mod absence;
mod advice;
mod appraisal;
mod dice_falls;
mod fact;
mod foresight;
mod guess;
mod hand;
mod intervention;
mod lineup;
mod naming;
mod odds;
mod offer;
mod playthrough;
mod preview;
mod rules;
mod sandbox;
mod scouting;
mod seen;
mod simulation;
mod snapshot;
mod trial;
mod view;

pub use absence::Absence;
pub use advice::Prospect;
pub use appraisal::Appraisal;
pub use fact::Fact;
pub use foresight::{Attempt, Fork, Juncture, PoolRole, Sign, Unfolding};
pub use intervention::Intervention;
pub use odds::{Likelihood, Odds, Spread};
pub use offer::{Glimpse, Offer};
pub use playthrough::Game;
pub use preview::Preview;
pub use rules::Rules;
pub use sandbox::Sandbox;
pub use seen::Seen;
pub use simulation::Simulation;
pub use snapshot::{Snapshot, SnapshotError};
pub use trial::{Landing, Trial};
pub use view::{
    AdventureView, AimingView, BattleView, CampaignView, Candidate, CardKind, CardView, CellView,
    Charge, ChargeKind, ChoiceView, FactionView, HeldCardView, IntentView, ItemView, Makeup,
    MakeupRow, ModifierView, MovementView, OfferView, OrderView, PileView, PoolView, Purpose,
    QuestionView, SaleView, SheetView, SkillView, UnitView, View, WaitsFor,
};
