//! Reading a call of a function or a definition.

use std::ops::RangeInclusive;

use super::Parser;
use crate::format::fault::{SystemFault, unknown};
use crate::format::formula::{Fold, Formula, Function, Operation, Slot, Value};
use crate::format::tree::Read;
use crate::notation::Rounding;

const FOLDS: [(&str, Fold); 6] = [
    ("sum", Fold::Sum),
    ("count", Fold::Count),
    ("any", Fold::Any),
    ("all", Fold::All),
    ("filter", Fold::Filter),
    ("map", Fold::Map),
];
const SPECIAL: [&str; 9] =
    ["die", "roll", "explode", "again", "ceil", "round", "typed", "row", "title"];

impl Parser<'_> {
    /// Reads what follows `name(`.
    pub(super) fn call(
        &mut self,
        name: &str,
        fault: &dyn Fn(String) -> SystemFault,
    ) -> Read<Formula> {
        let counted = |arguments: Vec<Formula>, wanted: RangeInclusive<usize>| {
            let takes = match (*wanted.start(), *wanted.end()) {
                _ if wanted.contains(&arguments.len()) => return Ok(arguments),
                (1, 1) => "1 argument".to_owned(),
                (least, most) if least == most => format!("{least} arguments"),
                (least, most) => format!("{least} to {most} arguments"),
            };
            Err(fault(format!("`{name}` takes {takes}")))
        };
        if let Some(arity) = self.names.arity(name).filter(|&arity| arity > 0) {
            let arguments = counted(self.arguments(")")?, arity..=arity)?;
            return self.names.call(name, arguments, fault);
        }
        if let Some(&(_, fold)) = FOLDS.iter().find(|(it, _)| *it == name) {
            return self.fold(fold);
        }
        let (operation, arguments) = match name {
            "again" | "explode" => return self.repetition(name == "explode"),
            "typed" => {
                let hole = self.word();
                let typed = self.names.typed(hole).ok_or_else(|| self.expected("a hole's name"))?;
                self.at += hole.len();
                return self.expect(")").map(|()| typed);
            }
            "die" => (Operation::Die, counted(self.arguments(")")?, 1..=1)?),
            "roll" => (Operation::Roll, counted(self.arguments(")")?, 2..=2)?),
            "ceil" | "round" => {
                let rounding = if name == "ceil" { Rounding::Ceiling } else { Rounding::Nearest };
                let quotient = counted(self.arguments(")")?, 1..=1)?.remove(0);
                let Operation::Call(Function::Divide(_)) = quotient.operation else {
                    return Err(fault(format!("`{name}` takes a division, as in `{name}(a / b)`")));
                };
                (Operation::Call(Function::Divide(rounding)), quotient.arguments.to_vec())
            }
            "row" | "title" => {
                let wanted = if name == "row" { 2..=2 } else { 1..=1 };
                let arguments = counted(self.arguments(")")?, wanted)?;
                let key = match &arguments[0].operation {
                    Operation::Constant(key) => key.as_text(),
                    _ => None,
                };
                (Operation::Row(self.names.tables(key).map_err(fault)?), arguments)
            }
            _ => match Function::NAMED.into_iter().find(|(it, ..)| *it == name) {
                Some((_, function, wanted)) => {
                    (Operation::Call(function), counted(self.arguments(")")?, wanted)?)
                }
                None => {
                    let named = Function::NAMED.map(|it| it.0).into_iter();
                    let known = named.chain(FOLDS.map(|it| it.0)).chain(SPECIAL);
                    return Err(fault(unknown("function", name, known)));
                }
            },
        };
        self.build(operation, arguments)
    }

    fn fold(&mut self, fold: Fold) -> Read<Formula> {
        let list = self.expression(0)?;
        if fold == Fold::Sum && self.eat(")") {
            return self.build(Operation::Call(Function::Sum), vec![list]);
        }
        self.expect(",")?;
        let (start, slot) = (self.at, self.names.item_slot());
        let rule = self.rule(slot, false)?;
        let maps = matches!(fold, Fold::Map | Fold::Sum);
        if !maps && rule.rolls {
            return Err(self.fault_from(start, "only the rule of `map` or `sum` may roll dice"));
        }
        if !maps && !rule.items.contains(&slot) {
            return Err(self.fault_from(start, "expected a rule about `it`, such as `it == 6`"));
        }
        self.expect(")")?;
        if fold == Fold::Sum && rule.rolls {
            let each = self.build(Operation::Each(Fold::Map, slot), vec![list, rule])?;
            return self.build(Operation::Call(Function::Sum), vec![each]);
        }
        self.build(Operation::Each(fold, slot), vec![list, rule])
    }

    fn repetition(&mut self, explodes: bool) -> Read<Formula> {
        let mut arguments = Vec::new();
        for _ in 0..if explodes { 2 } else { 1 } {
            arguments.push(self.expression(0)?);
            self.expect(",")?;
        }
        let (start, slot) = (self.at, self.names.item_slot());
        if !explodes {
            // The next one is for `before`.
            self.names.item_slot();
        }
        let rule = self.rule(slot, !explodes)?;
        let most = if self.eat(",") { self.expression(0)? } else { Formula::constant(Value::None) };
        if rule.rolls || most.rolls {
            return Err(self.fault_from(start, "this cannot roll dice; name them in a `let`"));
        }
        self.expect(")")?;
        arguments.extend([rule, most]);
        self.build(
            if explodes { Operation::Explode(slot) } else { Operation::Again(slot) },
            arguments,
        )
    }

    fn rule(&mut self, slot: Slot, knows_before: bool) -> Read<Formula> {
        let (name, outer) = (self.word(), self.items.len());
        let is_named = self.text[self.at + name.len()..].trim_start().starts_with("=>");
        if is_named {
            self.at += name.len();
            self.expect("=>")?;
        }
        self.items.push((if is_named { name } else { "it" }, slot));
        self.items.extend(knows_before.then_some(("before", slot + 1)));
        let rule = self.expression(0);
        self.items.truncate(outer);
        rule
    }
}
