use super::{About, GameSystem};
pub(super) struct DungeonsAndDragons5;
impl GameSystem for DungeonsAndDragons5 {
    fn about(&self) -> About {
        About { id: "DungeonsAndDragons5", ..super::Common.about() }
    }
}
