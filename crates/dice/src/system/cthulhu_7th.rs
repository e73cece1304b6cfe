use super::{About, GameSystem};
pub(super) struct Cthulhu7th;
impl GameSystem for Cthulhu7th {
    fn about(&self) -> About {
        About { id: "Cthulhu7th", ..super::Common.about() }
    }
}
