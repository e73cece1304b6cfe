//! Formulas of a pack, built up with no more brackets than they need.

use std::fmt;

use crate::document::fitted;

/// These keep well within a pack's limits, with room for what is put round a formula.
const MOST_BYTES: usize = 3000;
const MOST_BRACKETS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expr {
    text: String,
    binding: Binding,
    pub(super) range: Range,
    pub(crate) constant: Option<f64>,
}

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negative,
    Atom,
}

/// What is known of a value, which spares tests for a zero divisor or a negative root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Range {
    Truth,
    Positive,
    NotNegative,
    Any,
}

impl Range {
    fn either(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::Any, _) | (_, Self::Any) => Self::Any,
            _ => Self::NotNegative,
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl From<f64> for Expr {
    fn from(value: f64) -> Self {
        let value = fitted(value);
        let (binding, range) = match value {
            0.0 => (Binding::Atom, Range::NotNegative),
            ..0.0 => (Binding::Negative, Range::Any),
            _ => (Binding::Atom, Range::Positive),
        };
        Self { text: value.to_string(), binding, range, constant: Some(value) }
    }
}

impl From<bool> for Expr {
    fn from(truth: bool) -> Self {
        Self { range: Range::Truth, ..f64::from(truth).into() }
    }
}

impl Expr {
    /// A name or a call.
    pub(super) fn atom(text: String, range: Range) -> Self {
        Self { text, binding: Binding::Atom, range, constant: None }
    }

    pub(super) fn call(function: &str, arguments: &[&Self], range: Range) -> Self {
        let arguments: Vec<_> = arguments.iter().map(|it| it.text.as_str()).collect();
        Self::atom(format!("{function}({})", arguments.join(", ")), range)
    }

    /// Whether it holds, if that is known already.
    pub(super) fn holds(&self) -> Option<bool> {
        self.constant.map(|value| value != 0.0)
    }

    pub(super) fn is_too_large(&self) -> bool {
        let depths = self.text.chars().scan(0, |depth, letter| {
            *depth = *depth + usize::from(letter == '(') - usize::from(letter == ')');
            Some(*depth)
        });
        self.text.len() > MOST_BYTES || depths.max() > Some(MOST_BRACKETS)
    }

    /// `sign` is one of `+ - * /`.
    pub(super) fn arithmetic(&self, sign: &str, other: &Self) -> Self {
        let folded = self.constant.zip(other.constant).map(|(left, right)| match sign {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            _ => left / right,
        });
        // A share such as 1 / 3 is exact only as it is written.
        if let Some(value) = folded.filter(|&it| (fitted(it) - it).abs() < 1e-12 || it.abs() > 1e9)
        {
            return value.into();
        }
        let range = match (sign, self.range.either(other.range)) {
            ("-", _) | (_, Range::Any) => Range::Any,
            ("+", _) if [self.range, other.range].contains(&Range::Positive) => Range::Positive,
            // A quotient can be cut to 0.
            ("*", Range::Positive) => Range::Positive,
            _ => Range::NotNegative,
        };
        let binding = if matches!(sign, "+" | "-") { Binding::Sum } else { Binding::Product };
        self.joined(sign, other, binding, range)
    }

    pub(super) fn compared(&self, sign: &str, other: &Self) -> Self {
        match (self.constant, sign, other.constant) {
            (Some(left), _, Some(right)) => Self::from(match sign {
                "==" => left == right,
                "!=" => left != right,
                "<" => left < right,
                "<=" => left <= right,
                ">" => left > right,
                _ => left >= right,
            }),
            (_, "!=" | ">", Some(0.0)) if self.range == Range::Positive => true.into(),
            (_, ">=", Some(0.0)) if self.range != Range::Any => true.into(),
            _ => self.joined(sign, other, Binding::Comparison, Range::Truth),
        }
    }

    pub(super) fn negated(&self) -> Self {
        match self.constant {
            Some(value) => (-value).into(),
            None => self.prefixed("-", Binding::Negative, Range::Any),
        }
    }

    pub(super) fn not(&self) -> Self {
        self.holds()
            .map_or_else(|| self.prefixed("not ", Binding::Not, Range::Truth), |it| (!it).into())
    }

    /// `other` is worked out only if this holds.
    pub(super) fn and(&self, other: &Self) -> Self {
        self.connected(other, false)
    }

    pub(super) fn or(&self, other: &Self) -> Self {
        self.connected(other, true)
    }

    pub(super) fn choose(&self, then: &Self, otherwise: &Self) -> Self {
        match self.holds() {
            Some(false) => otherwise.clone(),
            None if then != otherwise => {
                Self::call("if", &[self, then, otherwise], then.range.either(otherwise.range))
            }
            _ => then.clone(),
        }
    }

    /// `and` or `or`, by the truth that settles it.
    fn connected(&self, other: &Self, decisive: bool) -> Self {
        let (word, binding) = if decisive { ("or", Binding::Or) } else { ("and", Binding::And) };
        match (self.holds(), other.holds()) {
            (left, right) if [left, right].contains(&Some(decisive)) => decisive.into(),
            (Some(_), _) => other.clone(),
            (_, right) if right.is_some() || self == other => self.clone(),
            _ => self.joined(word, other, binding, Range::Truth),
        }
    }

    fn joined(&self, sign: &str, other: &Self, binding: Binding, range: Range) -> Self {
        let chains = self.binding == binding && binding != Binding::Comparison;
        let left = if chains { self.text.clone() } else { self.within(binding) };
        let text = format!("{left} {sign} {}", other.within(binding));
        Self { text, binding, range, constant: None }
    }

    fn prefixed(&self, sign: &str, binding: Binding, range: Range) -> Self {
        Self { text: format!("{sign}{}", self.within(binding)), binding, range, constant: None }
    }

    fn within(&self, outer: Binding) -> String {
        if self.binding > outer { self.text.clone() } else { format!("({})", self.text) }
    }
}
