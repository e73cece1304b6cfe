use super::{About, GameSystem};
pub(super) struct Cthulhu;
impl GameSystem for Cthulhu {
    fn about(&self) -> About {
        About { id: "Cthulhu", ..super::Common.about() }
    }
}
