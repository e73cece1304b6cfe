use super::{About, GameSystem};
pub(super) struct Glorantha;
impl GameSystem for Glorantha {
    fn about(&self) -> About {
        About { id: "Glorantha", ..super::Common.about() }
    }
}
