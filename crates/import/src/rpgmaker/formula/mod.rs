//! Damage formulas. They are JavaScript, which is parsed and followed through with symbols in
//! place of numbers. It is never run.

mod builtins;
mod expr;
mod number;
mod syntax;

use std::collections::BTreeMap;

use oxc_allocator::Allocator;
use oxc_parser::Parser;
use oxc_span::{SourceType, Span};
use serde_json::{Map, Value, json};

use super::omission::Cause;
use super::translate::Translator;
use crate::document::merged;
use expr::{Expr, Range};
use number::Number;

/// The parser recurses, so this bounds its nesting too.
const MOST_BYTES: usize = 2000;
/// Enough for a formula that nests at every byte.
pub(super) const STACK_BYTES: usize = 64 << 20;
/// A routine has room for no more.
const MOST_NAMED: usize = 10;

/// A formula in a pack's terms.
#[derive(Debug, Default)]
pub(super) struct Script {
    /// What has to be worked out first and once: dice, and whatever a side effect could change.
    pub(super) named: Map<String, Value>,
    pub(super) side_effects: Vec<Value>,
    pub(super) result: Value,
}

pub(super) fn translate(source: &str, translator: &mut Translator) -> Script {
    let outcome = parse(source, translator);
    outcome.unwrap_or_else(|cause| {
        translator.leave_out(cause, source);
        Script { result: json!(0), ..Script::default() }
    })
}

fn parse(source: &str, translator: &mut Translator) -> Result<Script, Cause> {
    if source.len() > MOST_BYTES {
        return Err(Cause::Formula);
    }
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::script()).parse();
    if !parsed.diagnostics.is_empty() {
        return Err(Cause::BrokenFormula);
    }
    let mut follow = |has_side_effects| {
        let mut reader = Reader {
            source,
            translator: &mut *translator,
            script: Script::default(),
            locals: BTreeMap::new(),
            path: true.into(),
            survives: true.into(),
            untranslated: Vec::new(),
            has_side_effects,
            is_too_large: !parsed.program.directives.is_empty(),
        };
        let last = reader.statements(&parsed.program.body).unwrap_or_else(Number::nan);
        let result = Number::from(last.or_zero());
        let result =
            reader.bounded(Number { is_valid: reader.survives.clone(), ..result }).or_zero();
        for span in &reader.untranslated {
            reader.translator.leave_out(Cause::Formula, span.source_text(source));
        }
        let fits = !reader.is_too_large && reader.script.named.len() <= MOST_NAMED;
        let result = result.constant.map_or_else(|| json!(result.to_string()), |it| json!(it));
        fits.then_some(Script { result, ..reader.script }).ok_or(Cause::Formula)
    };
    let script = follow(false)?;
    if script.side_effects.is_empty() { Ok(script) } else { follow(true) }
}

struct Reader<'a, 'p> {
    source: &'a str,
    translator: &'a mut Translator<'p>,
    script: Script,
    locals: BTreeMap<String, Number>,
    /// The condition on which the code being read is reached.
    path: Expr,
    /// The condition on which nothing has thrown so far.
    survives: Expr,
    untranslated: Vec<Span>,
    has_side_effects: bool,
    is_too_large: bool,
}

impl Reader<'_, '_> {
    /// Substitution can double a formula at each step, so each step is checked.
    fn bounded(&mut self, number: Number) -> Number {
        let parts = [&number.value, &number.is_valid, &self.path, &self.survives];
        self.is_too_large |= parts.iter().any(|part| part.is_too_large());
        if self.is_too_large { Number::nan() } else { number }
    }

    fn worked_out_once(&mut self, value: String, range: Range) -> Expr {
        let name = format!("value_{}", self.script.named.len() + 1);
        self.script.named.insert(name.clone(), value.into());
        Expr::atom(name, range)
    }

    /// A value as it is now, whatever side effects follow.
    fn frozen(&mut self, value: Expr) -> Expr {
        let is_settled =
            value.constant.is_some() || self.script.named.contains_key(&value.to_string());
        match self.has_side_effects && !is_settled {
            true => self.worked_out_once(value.to_string(), value.range),
            false => value,
        }
    }

    fn assign(&mut self, name: &str, number: &Number) -> Number {
        let number = match self.has_side_effects {
            true => Number {
                value: self.frozen(number.or_zero()),
                is_valid: self.frozen(number.is_valid.clone()),
            },
            false => number.clone(),
        };
        self.locals.insert(name.to_owned(), number.clone());
        number
    }

    /// Reads both ways that a test can go, and joins what they give and what they assign.
    fn branch(&mut self, test: &Number, mut way: impl FnMut(&mut Self, bool) -> Number) -> Number {
        let test = self.frozen(test.is_truthy());
        if let Some(truth) = test.holds() {
            return way(self, truth);
        }
        let (path, before) = (self.path.clone(), self.locals.clone());
        self.path = path.and(&test);
        let then = way(self, true);
        let then_locals = std::mem::replace(&mut self.locals, before);
        self.path = path.and(&test.not());
        let otherwise = way(self, false);
        self.path = path;
        let (else_locals, nan) = (std::mem::take(&mut self.locals), Number::nan());
        for name in then_locals.keys().chain(else_locals.keys()) {
            let [then, otherwise] =
                [&then_locals, &else_locals].map(|it| it.get(name).unwrap_or(&nan));
            let joined = self.bounded(Number::choose(&test, then, otherwise));
            self.locals.insert(name.clone(), joined);
        }
        self.bounded(Number::choose(&test, &then, &otherwise))
    }

    /// Has `action` done to `holder` if the code being read is reached, and `is_valid` holds.
    fn perform(&mut self, action: Value, holder: &str, is_valid: &Expr) {
        let when = self.path.and(&self.survives).and(is_valid);
        self.is_too_large |= when.is_too_large();
        // An action's `target` is whom it is done to, so any other holder is reached from within.
        let action = merged(action, json!({ "to": (holder != "target").then_some(holder) }));
        self.script.side_effects.extend(match when.holds() {
            Some(holds) => holds.then_some(action),
            None => Some(json!({ "do": "branch", "if": when.to_string(), "then": [action] })),
        });
    }

    /// Something of the game's that has no counterpart here.
    fn unknown(&mut self, span: Span) -> Number {
        self.untranslated.retain(|&part| !span.contains_inclusive(part));
        self.untranslated.push(span);
        Number::nan()
    }

    /// Something after which the result cannot be told, or that throws without its plugin.
    fn throw(&mut self, span: Span) -> Number {
        self.survives = self.survives.and(&self.path.not());
        self.unknown(span)
    }
}
