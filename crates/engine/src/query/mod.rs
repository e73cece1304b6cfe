//! Every question about a game that changes nothing. They are asked of a [`World`].

mod adventure;
mod belongings;
mod candidates;
mod card_face;
mod code;
mod cost;
mod derivation;
mod explain;
mod faction;
mod frame;
mod guild;
mod intent;
mod legal;
mod map;
mod measure;
mod modifier;

mod range;
mod reading;
mod resistance;
mod rulebook;
mod secrets;
mod skill;
mod specialisation;
mod stat;
mod tactics;
mod target;
mod turn;
mod world;

pub(crate) use candidates::Candidates;
pub use card_face::{CardFace, Figure};
pub(crate) use code::{Code, Compiler, Evaluate};
pub(crate) use cost::{Price, Prices, payer};
pub use derivation::Cycle;
pub use explain::{Contribution, StatExplanation};
pub(crate) use frame::{Frame, Origin};
pub use map::{MapView, PlaceRole, PlaceView, Route, Survey, TileView};
pub use reading::Reading;
pub(crate) use resistance::Contest;
pub use resistance::{Band, BandCheck, ResistanceCheck};
pub(crate) use rulebook::Rulebook;
pub(crate) use skill::Terms;
pub(crate) use specialisation::Specialisation;
pub(crate) use tactics::{BestUse, Tactic};
pub(crate) use target::{Reach, Targeting};
pub(crate) use world::World;
