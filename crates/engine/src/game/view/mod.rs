//! All that a screen shows of a game.

mod adventure;
mod build;
mod decision;
mod guild;
mod parts;
mod piles;
mod skill;

pub use adventure::{AdventureView, Candidate, CardView, Makeup, MakeupRow};
pub use decision::{AimingView, OrderView, QuestionView, WaitsFor};
pub use guild::{CampaignView, OfferView};
pub use parts::{
    BattleView, CellView, FactionView, IntentView, ItemView, ModifierView, PoolView, SaleView,
    SheetView, UnitView, View,
};
pub use piles::{CardKind, ChoiceView, HeldCardView, PileView, Purpose};
pub use skill::{Charge, ChargeKind, MovementView, SkillView};
