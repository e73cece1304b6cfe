use super::{About, GameSystem};
pub(super) struct MetalHead;
impl GameSystem for MetalHead {
    fn about(&self) -> About {
        About { id: "MetalHead", ..super::Common.about() }
    }
}
