use super::{About, GameSystem};
pub(super) struct BattleTech;
impl GameSystem for BattleTech {
    fn about(&self) -> About {
        About { id: "BattleTech", ..super::Common.about() }
    }
}
