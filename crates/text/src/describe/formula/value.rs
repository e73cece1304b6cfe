//! Formulas that stand for numbers.

use delvekit_engine::def::{Form, Level, Syntax};

use super::Wording;
use crate::Noun;

impl Wording<'_> {
    /// A value, in brackets if its operators are looser than `loosest`.
    pub(super) fn operand(&self, term: &Syntax, loosest: Level) -> String {
        match &term.form {
            Form::Chain(level, ..) if (Level::Sum..loosest).contains(level) => {
                say!(self.describer, "term-bracketed", term = self.value(term))
            }
            _ => self.value(term),
        }
    }

    pub(super) fn value(&self, term: &Syntax) -> String {
        let describer = &self.describer;
        if let Some(condition) = self.statement(term, true) {
            return say!(describer, "term-if", condition = condition, then = 1, otherwise = 0);
        }
        match &term.form {
            Form::Number(number) => number.to_string(),
            Form::Dice(dice) => dice.to_string(),
            Form::Name(name) => self.name(None, name.text, name.span.start),
            Form::Field(owner, field) => self.name(Some(owner.text), field.text, owner.span.start),
            Form::Call(function, arguments) => {
                self.call(function.text, arguments).unwrap_or_else(|| {
                    let arguments = arguments.iter().map(|it| self.value(it));
                    describer.noted(describer.pack_word(function.text), arguments)
                })
            }
            Form::Each { group, .. } => self.group(group.text),
            Form::Not(_) => self.clause(term, true),
            Form::Negative(inner) => format!("-{}", self.operand(inner, Level::Product)),
            Form::Chain(level, first, rest) => {
                rest.iter().fold(self.operand(first, *level), |left, (sign, right)| {
                    let sign = match *sign {
                        "*" => "×",
                        "/" => "÷",
                        sign => sign,
                    };
                    let right = self.operand(right, level.tighter());
                    say!(describer, "term-operation", left = left, sign = sign, right = right)
                })
            }
        }
    }

    fn call(&self, function: &str, arguments: &[Syntax]) -> Option<String> {
        let describer = &self.describer;
        let of = |id, term| say!(describer, id, value = self.operand(term, Level::Product));
        let among = |id| {
            say!(
                describer,
                id,
                values = describer.narrator.list(arguments.iter().map(|it| self.value(it)))
            )
        };
        let held = |id, owner: &Syntax, mark: &Syntax| {
            Some(say!(
                describer,
                id,
                who = self.owner(owner.word()?),
                name = self.mark(mark.word()?)
            ))
        };
        Some(match (function, arguments) {
            ("if", [condition, then, otherwise]) => say!(
                describer,
                "term-if",
                condition = self.clause(condition, true),
                then = self.value(then),
                otherwise = self.value(otherwise),
            ),
            ("min", _) => among("term-min"),
            ("max", _) => among("term-max"),
            ("clamp", [value, min, max]) => {
                let [value, min, max] =
                    [value, min, max].map(|it| self.operand(it, Level::Product));
                say!(describer, "term-clamp", value = value, min = min, max = max)
            }
            ("floor", [value]) => of("term-floor", value),
            ("ceil", [value]) => of("term-ceil", value),
            ("round", [value]) => of("term-round", value),
            ("trunc", [value]) => of("term-trunc", value),
            ("abs", [value]) => of("term-abs", value),
            ("mod", [value, by]) => {
                let [value, by] = [value, by].map(|it| self.operand(it, Level::Operand));
                say!(describer, "term-mod", value = value, by = by)
            }
            // The formula's own reads already tell a base or a maximum from the plain figure.
            ("base" | "capacity", [figure]) => self.value(figure),
            ("kinds", [owner, role]) => {
                let id = if role.word()? == "buff" { "term-buffs" } else { "term-debuffs" };
                say!(describer, id, who = self.owner(owner.word()?))
            }
            ("amount", [owner, modifier]) => held("term-amount", owner, modifier)?,
            ("turns", [owner, modifier]) => held("term-turns", owner, modifier)?,
            ("uses", [owner, modifier]) => held("term-uses", owner, modifier)?,
            ("held", [owner, item]) => {
                let name = describer.narrator.name(Noun::Item, item.word()?);
                say!(describer, "term-held", who = self.owner(owner.word()?), name = name)
            }
            ("distance", [from, to]) => {
                let (from, to) = (self.owner(from.word()?), self.owner(to.word()?));
                say!(describer, "term-distance", from = from, to = to)
            }
            ("attempts", [dungeon]) => {
                say!(describer, "term-attempts", dungeon = self.dungeon(dungeon.word()?))
            }
            ("count", [over]) => self.aggregate("term-count", over, None)?,
            ("sum", [over, value]) => self.aggregate("term-sum", over, Some(value))?,
            ("highest", [over, value]) => self.aggregate("term-highest", over, Some(value))?,
            ("lowest", [over, value]) => self.aggregate("term-lowest", over, Some(value))?,
            _ => return None,
        })
    }

    fn aggregate(&self, id: &str, over: &Syntax, value: Option<&Syntax>) -> Option<String> {
        let (variable, group, filter) = match &over.form {
            Form::Each { variable, group, filter } => {
                (variable.text, group.text, filter.as_deref())
            }
            _ => ("", over.word()?, None),
        };
        let mut inner = Self { describer: self.describer.clone(), formula: self.formula };
        inner.describer.variables.push(variable.into());
        let filter = filter.map(|it| inner.clause(it, true));
        let filter = filter.map(|it| say!(self.describer, "rule-filter", condition = it));
        let group = self.describer.noted(self.group(group), filter);
        let value = value.map(|it| inner.operand(it, Level::Operand)).unwrap_or_default();
        Some(say!(self.describer, id, group = group, value = value))
    }
}
