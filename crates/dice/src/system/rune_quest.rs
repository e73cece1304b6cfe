use super::{About, GameSystem};
pub(super) struct RuneQuest;
impl GameSystem for RuneQuest {
    fn about(&self) -> About {
        About { id: "RuneQuest", ..super::Common.about() }
    }
}
