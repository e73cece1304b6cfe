//! Formulas in words: "Strength × 2", "the target has Poison".

mod condition;
mod name;
mod value;

use delvekit_engine::def::{Formula, Level, Syntax};

use super::Describer;
use crate::names::printable;

/// One formula, being put into words.
struct Wording<'a> {
    describer: Describer<'a>,
    formula: &'a Formula,
}

impl Describer<'_> {
    /// A number that stands by itself.
    pub(super) fn value(&self, formula: &Formula) -> String {
        self.number(formula, Level::Sum)
    }

    /// A number within a sentence, where a sum needs brackets.
    pub(super) fn amount(&self, formula: &Formula) -> String {
        self.number(formula, Level::Product)
    }

    /// A number beside a sign such as `%`, where a product needs brackets too.
    pub(super) fn factor(&self, formula: &Formula) -> String {
        self.number(formula, Level::Operand)
    }

    /// Whether it is written as a loss, and its size.
    pub(super) fn signed(&self, formula: &Formula) -> (bool, String) {
        let amount = self.amount(formula);
        match amount.strip_prefix('-') {
            Some(size) => (true, size.into()),
            None => (false, amount),
        }
    }

    /// "+2", "-amount".
    pub(super) fn with_sign(&self, formula: &Formula) -> String {
        let (is_loss, size) = self.signed(formula);
        format!("{}{size}", if is_loss { '-' } else { '+' })
    }

    /// A clause that is true when the formula holds.
    pub(super) fn condition(&self, formula: &Formula) -> String {
        self.worded(formula, |wording, term| wording.clause(term, true))
    }

    /// A clause that is true when the formula does not hold.
    pub(super) fn opposite(&self, formula: &Formula) -> String {
        self.worded(formula, |wording, term| wording.clause(term, false))
    }

    fn number(&self, formula: &Formula, loosest: Level) -> String {
        match formula.as_constant() {
            Some(constant) => constant.to_string(),
            None => self.worded(formula, |wording, term| wording.operand(term, loosest)),
        }
    }

    fn worded(&self, formula: &Formula, word: impl Fn(&Wording, &Syntax) -> String) -> String {
        match formula.syntax() {
            Some(term) => word(&Wording { describer: self.clone(), formula }, &term),
            None => printable(formula.text()),
        }
    }
}
