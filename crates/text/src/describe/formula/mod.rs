//! Formulas in words: "Strength × 2", "the target has Poison".

mod condition;
mod name;
mod value;

use delvekit_engine::def::{Formula, Level};

use super::Describer;

/// The expressions of a formula, being put into words.
struct Wording<'a, 'r>(&'a Describer<'r>);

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
        if formula.as_constant().or_else(|| self.present_value(formula)).is_none()
            && let Some(size) = Wording(self).total_loss(formula.expr())
        {
            return (true, size);
        }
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
        Wording(self).clause(formula.expr(), true)
    }

    /// A clause that is true when the formula does not hold.
    pub(super) fn opposite(&self, formula: &Formula) -> String {
        Wording(self).clause(formula.expr(), false)
    }

    fn number(&self, formula: &Formula, loosest: Level) -> String {
        match formula.as_constant().or_else(|| self.present_value(formula)) {
            Some(constant) => constant.to_string(),
            None => Wording(self).operand(formula.expr(), loosest),
        }
    }
}
