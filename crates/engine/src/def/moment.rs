//! The moments that set triggers off.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumCount)]
pub enum Moment {
    #[default]
    BattleStart,
    BattleEnd,
    RoundStart,
    RoundEnd,
    TurnStart,
    TurnEnd,
    SwitchOut,
    SwitchIn,
    Act,
    ActedOn,
    Hit,
    WasHit,
    Avoided,
    Healed,
    Applied,
    Kill,
    Death,
    Revived,
    PoolChange,
    Grow,
    Enter,
    PushBlocked,
    Draw,
    Pick,
    Shuffle,
    CardDrawn,
    CardPlayed,
    CardMoved,
    PileShuffled,
    BeforeDamage,
    BeforeAttack,
    BeforeLeave,
    BeforeHeal,
    BeforeApply,
    BeforePush,
    BeforeDeath,
}

impl Moment {
    /// Whether it happens to everyone at once.
    pub fn is_general(self) -> bool {
        use Moment::*;
        matches!(self, BattleStart | BattleEnd | RoundStart | RoundEnd | Draw | Pick | Shuffle)
    }

    /// Whether `other` is a unit's card.
    pub fn is_of_a_card(self) -> bool {
        matches!(self, Self::CardDrawn | Self::CardPlayed | Self::CardMoved)
    }

    pub fn is_before(self) -> bool {
        self as u8 >= Self::BeforeDamage as u8
    }
}

/// A set of moments.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moments(u64);

const _: () = assert!(<Moment as strum::EnumCount>::COUNT <= u64::BITS as usize);

impl Moments {
    #[inline]
    pub(crate) fn contains(self, moment: Moment) -> bool {
        self.0 & 1 << moment as u32 != 0
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Moment> for Moments {
    fn from_iter<I: IntoIterator<Item = Moment>>(moments: I) -> Self {
        Self(moments.into_iter().fold(0, |bits, moment| bits | 1 << moment as u32))
    }
}
