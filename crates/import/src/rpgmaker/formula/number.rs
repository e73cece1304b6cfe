//! JavaScript's numbers, among which are NaN and `undefined`.

use super::expr::{Expr, Range};

/// `value` may be worked out only where `is_valid` holds. Elsewhere the number is NaN.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Number {
    pub(super) value: Expr,
    pub(super) is_valid: Expr,
}

impl From<Expr> for Number {
    fn from(value: Expr) -> Self {
        Self { value, is_valid: true.into() }
    }
}

impl From<f64> for Number {
    fn from(value: f64) -> Self {
        if value.is_nan() { Self::nan() } else { Expr::from(value).into() }
    }
}

impl Number {
    pub(super) fn nan() -> Self {
        Self { value: 0.0.into(), is_valid: false.into() }
    }

    pub(super) fn constant(&self) -> Option<f64> {
        self.value.constant.filter(|_| self.is_valid.holds() == Some(true))
    }

    pub(super) fn is_truthy(&self) -> Expr {
        self.is_valid.and(&self.value)
    }

    pub(super) fn or_zero(&self) -> Expr {
        self.is_valid.choose(&self.value, &0.0.into())
    }

    pub(super) fn provided(self, condition: &Expr) -> Self {
        Self { is_valid: self.is_valid.and(condition), ..self }
    }

    pub(super) fn map(&self, change: impl FnOnce(&Expr) -> Expr) -> Self {
        Self { value: change(&self.value), is_valid: self.is_valid.clone() }
    }

    pub(super) fn zip(&self, other: &Self, join: impl FnOnce(&Expr, &Expr) -> Expr) -> Self {
        self.map(|value| join(value, &other.value)).provided(&other.is_valid)
    }

    /// Infinity counts as NaN, which is what the game's variance makes of it.
    pub(super) fn arithmetic(&self, sign: &str, other: &Self) -> Self {
        let result = self.zip(other, |left, right| left.arithmetic(sign, right));
        if sign == "/" { result.provided(&other.value.compared("!=", &0.0.into())) } else { result }
    }

    /// It has the sign of the dividend.
    pub(super) fn remainder(&self, divisor: &Self) -> Self {
        let times = self.arithmetic("/", divisor).rounded("trunc");
        times.map(|times| self.value.arithmetic("-", &times.arithmetic("*", &divisor.value)))
    }

    pub(super) fn power(&self, exponent: &Self) -> Self {
        if let Some((base, exponent)) = self.constant().zip(exponent.constant()) {
            return base.powf(exponent).into();
        }
        let (base, power, zero) = (&self.value, &exponent.value, &Expr::from(0.0));
        let is_whole = power.compared("==", &exponent.rounded("floor").value);
        let is_real = base.compared(">=", zero).or(&is_whole);
        let is_finite = base.compared("!=", zero).or(&power.compared(">=", zero));
        let range = if base.range == Range::Any { Range::Any } else { Range::NotNegative };
        let result = self.zip(exponent, |base, power| Expr::call("pow", &[base, power], range));
        result.provided(&is_real).provided(&is_finite)
    }

    /// `function` is `floor`, `ceil` or `trunc`.
    pub(super) fn rounded(&self, function: &str) -> Self {
        self.map(|value| match value.constant {
            Some(whole) if whole.fract() == 0.0 => value.clone(),
            _ if value.range == Range::Any => Expr::call(function, &[value], Range::Any),
            _ => Expr::call(function, &[value], Range::NotNegative),
        })
    }

    /// `function` is `min` or `max`.
    pub(super) fn extreme(&self, function: &str, other: &Self) -> Self {
        self.zip(other, |left, right| {
            let is_positive =
                function == "max" && [left.range, right.range].contains(&Range::Positive);
            Expr::call(
                function,
                &[left, right],
                if is_positive { Range::Positive } else { Range::Any },
            )
        })
    }

    /// NaN differs from everything, and is neither more nor less.
    pub(super) fn compared(&self, sign: &str, other: &Self) -> Self {
        let Self { value, is_valid } = self.zip(other, |left, right| left.compared(sign, right));
        if sign == "!=" { is_valid.not().or(&value) } else { is_valid.and(&value) }.into()
    }

    pub(super) fn choose(test: &Expr, then: &Self, otherwise: &Self) -> Self {
        let is_truth =
            |it: &Self| it.value.range == Range::Truth && it.is_valid.holds() == Some(true);
        let value = match (then.is_valid.holds(), otherwise.is_valid.holds()) {
            (Some(false), _) => otherwise.value.clone(),
            (_, Some(false)) => then.value.clone(),
            // `||` and `&&` of truths need not repeat their left side.
            _ if is_truth(then) && is_truth(otherwise) && *test == then.value => {
                test.or(&otherwise.value)
            }
            _ if is_truth(then) && is_truth(otherwise) && *test == otherwise.value => {
                test.and(&then.value)
            }
            _ => test.choose(&then.value, &otherwise.value),
        };
        Self { value, is_valid: test.choose(&then.is_valid, &otherwise.is_valid) }
    }
}
