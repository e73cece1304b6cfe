//! Skills and items.

use serde::Deserialize;

use super::Id;

/// A skill or an item.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Usable {
    pub(crate) scope: Scope,
    pub(crate) occasion: Occasion,
    pub(crate) success_rate: f64,
    pub(crate) repeats: f64,
    pub(crate) hit_type: HitType,
    pub(crate) damage: Damage,
    pub(crate) effects: Vec<Effect>,
    #[serde(default)]
    pub(crate) speed: f64,
    #[serde(default)]
    pub(crate) tp_gain: f64,
    #[serde(default)]
    pub(crate) stype_id: Id,
    #[serde(default)]
    pub(crate) mp_cost: f64,
    #[serde(default)]
    pub(crate) tp_cost: f64,
    #[serde(default)]
    pub(crate) required_wtype_id1: Id,
    #[serde(default)]
    pub(crate) required_wtype_id2: Id,
    /// Only an item has it.
    pub(crate) consumable: Option<bool>,
}

impl Usable {
    pub(crate) fn works_in_battle(&self) -> bool {
        matches!(self.occasion, Occasion::Always | Occasion::Battle)
    }

    pub(crate) fn takes_hp(&self) -> bool {
        matches!(self.damage.kind, DamageType::HpDamage | DamageType::HpDrain)
    }

    pub(crate) fn required_weapons(&self) -> impl Iterator<Item = Id> + use<> {
        [self.required_wtype_id1, self.required_wtype_id2].into_iter().filter(|&id| id > 0)
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Damage {
    #[serde(rename = "type")]
    pub(crate) kind: DamageType,
    pub(crate) element_id: Id,
    pub(crate) formula: String,
    pub(crate) variance: f64,
    pub(crate) critical: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Effect {
    pub(crate) code: i64,
    pub(crate) data_id: Id,
    pub(crate) value1: f64,
    pub(crate) value2: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "i64")]
pub(crate) enum Scope {
    OneEnemy,
    AllEnemies,
    RandomEnemies(i64),
    OneAlly,
    AllAllies,
    OneFallenAlly,
    AllFallenAllies,
    User,
    OneAllyFallenOrNot,
    AllAlliesFallenOrNot,
    Everyone,
    #[default]
    Nobody,
}

impl From<i64> for Scope {
    fn from(code: i64) -> Self {
        match code {
            1 => Self::OneEnemy,
            2 => Self::AllEnemies,
            3..=6 => Self::RandomEnemies(code - 2),
            7 => Self::OneAlly,
            8 => Self::AllAllies,
            9 => Self::OneFallenAlly,
            10 => Self::AllFallenAllies,
            11 => Self::User,
            12 => Self::OneAllyFallenOrNot,
            13 => Self::AllAlliesFallenOrNot,
            14 => Self::Everyone,
            _ => Self::Nobody,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "i64")]
pub(crate) enum Occasion {
    Always,
    Menu,
    Never,
    #[default]
    Battle,
}

impl From<i64> for Occasion {
    fn from(code: i64) -> Self {
        match code {
            0 => Self::Always,
            2 => Self::Menu,
            3.. => Self::Never,
            _ => Self::Battle,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "i64")]
pub(crate) enum HitType {
    Physical,
    Magical,
    #[default]
    Certain,
}

impl From<i64> for HitType {
    fn from(code: i64) -> Self {
        match code {
            1 => Self::Physical,
            2 => Self::Magical,
            _ => Self::Certain,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "i64")]
pub(crate) enum DamageType {
    HpDamage,
    MpDamage,
    HpRecover,
    MpRecover,
    HpDrain,
    MpDrain,
    #[default]
    None,
}

impl From<i64> for DamageType {
    fn from(code: i64) -> Self {
        match code {
            1 => Self::HpDamage,
            2 => Self::MpDamage,
            3 => Self::HpRecover,
            4 => Self::MpRecover,
            5 => Self::HpDrain,
            6 => Self::MpDrain,
            _ => Self::None,
        }
    }
}
