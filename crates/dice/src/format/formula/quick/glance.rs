//! A value in one machine word.

use crate::format::formula::Value;

/// A number, or what little fits in its place of any other value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format::formula) struct Glance(pub(super) i64);

impl Glance {
    /// Only the full way can tell.
    pub(in crate::format::formula) const UNKNOWN: Self = Self(i64::MIN);
    /// A text or a list, with something in it.
    const FILLED: Self = Self(i64::MIN + 1);
    const EMPTY: Self = Self(i64::MIN + 2);
    pub(super) const NONE: Self = Self(i64::MIN + 3);

    #[inline(always)]
    pub(super) fn of_number(number: Option<i64>) -> Self {
        number.map(Self).filter(|it| it.is_number()).unwrap_or(Self::UNKNOWN)
    }

    #[inline(always)]
    pub(super) fn of(value: &Value) -> Self {
        match value {
            &Value::Number(number) => Self::of_number(Some(number)),
            Value::None => Self::NONE,
            _ if value.is_true() => Self::FILLED,
            _ => Self::EMPTY,
        }
    }

    #[inline(always)]
    pub(super) fn is_number(self) -> bool {
        self.0 > Self::NONE.0
    }

    /// If it is known to be a number or `none`.
    #[inline(always)]
    pub(in crate::format::formula) fn number(self) -> Option<Option<i64>> {
        if self.is_number() { Some(Some(self.0)) } else { (self == Self::NONE).then_some(None) }
    }

    #[inline(always)]
    pub(in crate::format::formula) fn truth(self) -> Option<bool> {
        match self {
            _ if self.is_number() => Some(self.0 != 0),
            Self::UNKNOWN => None,
            _ => Some(self == Self::FILLED),
        }
    }
}
