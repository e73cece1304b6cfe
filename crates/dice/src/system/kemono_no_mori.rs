use super::{About, GameSystem};
pub(super) struct KemonoNoMori;
impl GameSystem for KemonoNoMori {
    fn about(&self) -> About {
        About { id: "KemonoNoMori", ..super::Common.about() }
    }
}
