use super::{About, GameSystem};
pub(super) struct SwordWorld;
impl GameSystem for SwordWorld {
    fn about(&self) -> About {
        About { id: "SwordWorld", ..super::Common.about() }
    }
}
pub(super) struct SwordWorld20;
impl GameSystem for SwordWorld20 {
    fn about(&self) -> About {
        About { id: "SwordWorld20", ..super::Common.about() }
    }
}
pub(super) struct SwordWorld25;
impl GameSystem for SwordWorld25 {
    fn about(&self) -> About {
        About { id: "SwordWorld25", ..super::Common.about() }
    }
}
