//! What a list of actions belongs to.

use super::modifiers::InstanceId;
use crate::def::{HappeningId, ModifierId, SkillId};

/// Whose actions are running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Rules,
    Skill(SkillId),
    Modifier(ModifierId, InstanceId),
    Happening(HappeningId),
}
