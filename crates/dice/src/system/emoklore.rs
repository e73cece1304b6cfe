use super::{About, GameSystem};
pub(super) struct Emoklore;
impl GameSystem for Emoklore {
    fn about(&self) -> About {
        About { id: "Emoklore", ..super::Common.about() }
    }
}
