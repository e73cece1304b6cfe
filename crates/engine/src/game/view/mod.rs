//! All that a screen shows of a game.

mod build;
mod decision;
mod guild;
mod parts;
mod piles;

pub use decision::{AimingView, OrderView, QuestionView, WaitsFor};
pub use guild::{CampaignView, Makeup, MakeupRow, OfferView};
pub use parts::{
    AdventureView, BattleView, Candidate, CardView, CellView, Charge, ChargeKind, FactionView,
    IntentView, ItemView, ModifierView, MovementView, PoolView, SaleView, SheetView, SkillView,
    UnitView, View,
};
pub use piles::{CardKind, ChoiceView, HeldCardView, PileView, Purpose};
