use super::{About, GameSystem};
pub(super) struct DoubleCross;
impl GameSystem for DoubleCross {
    fn about(&self) -> About {
        About { id: "DoubleCross", ..super::Common.about() }
    }
}
