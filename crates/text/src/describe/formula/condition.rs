//! Formulas that stand for conditions. A `not` is carried inward, so that each clause reads plainly.

use delvekit_engine::def::{Form, Level, Syntax};

use super::Wording;
use crate::Noun;

impl Wording<'_> {
    /// Says that `term` holds, or that it does not.
    pub(super) fn clause(&self, term: &Syntax, holds: bool) -> String {
        self.statement(term, holds).unwrap_or_else(|| {
            let id = if holds { "is-unequal" } else { "is-equal" };
            say!(self.describer, id, left = self.value(term), right = 0)
        })
    }

    /// The same, unless `term` is a number rather than a yes or no.
    pub(super) fn statement(&self, term: &Syntax, holds: bool) -> Option<String> {
        let describer = &self.describer;
        match &term.form {
            Form::Not(inner) => Some(self.clause(inner, !holds)),
            Form::Chain(Level::Comparison, left, rest) => {
                rest.first().map(|(sign, right)| self.comparison(left, sign, right, holds))
            }
            Form::Chain(level @ (Level::Or | Level::And), first, rest) => {
                let id = if (*level == Level::Or) == holds { "logic-or" } else { "logic-and" };
                let parts = [&**first].into_iter().chain(rest.iter().map(|(_, part)| part));
                let parts = parts.map(|part| match self.clause(part, holds) {
                    clause if is_compound(part) => say!(describer, "term-bracketed", term = clause),
                    clause => clause,
                });
                parts.reduce(|left, right| say!(describer, id, left = left, right = right))
            }
            Form::Call(function, arguments) => self.question(function.text, arguments, holds),
            Form::Name(name) if self.figure(name.span.start).is_none() => {
                self.flag(None, name.text, holds)
            }
            Form::Field(owner, field) if self.figure(owner.span.start).is_none() => {
                self.flag(Some(owner.text), field.text, holds)
            }
            _ => None,
        }
    }

    /// A call, if it answers yes or no.
    fn question(&self, function: &str, arguments: &[Syntax], holds: bool) -> Option<String> {
        let describer = &self.describer;
        let either = |yes, no| if holds { yes } else { no };
        match function {
            "has" => {
                let (owner, mark) = (arguments.first()?.word()?, arguments.get(1)?.word()?);
                let id = match describer.rules.modifiers.find(mark) {
                    Some(_) => either("has-modifier", "lacks-modifier"),
                    None => either("has-tag", "lacks-tag"),
                };
                Some(say!(describer, id, who = self.owner(owner), name = self.mark(mark)))
            }
            "equipped" | "knows" => {
                let (owner, key) = (arguments.first()?.word()?, arguments.get(1)?.word()?);
                let (id, noun) = match function {
                    "equipped" => (either("flag-wears", "flag-not-wears"), Noun::Item),
                    _ => (either("flag-knows", "flag-not-knows"), Noun::Skill),
                };
                Some(say!(
                    describer,
                    id,
                    who = self.owner(owner),
                    name = describer.narrator.name(noun, key)
                ))
            }
            "cleared" => {
                let dungeon = self.dungeon(arguments.first()?.word()?);
                Some(say!(describer, either("flag-cleared", "flag-uncleared"), dungeon = dungeon))
            }
            _ => None,
        }
    }

    /// A name, if it is a yes or no.
    fn flag(&self, owner: Option<&str>, word: &str, holds: bool) -> Option<String> {
        let either = |yes, no| if holds { yes } else { no };
        let id = match (owner, word) {
            (None, "true") => either("flag-true", "flag-false"),
            (None, "false") => either("flag-false", "flag-true"),
            (None, "in_battle") => either("flag-in-battle", "flag-outside-battle"),
            (None, "pending") => either("flag-pending", "flag-not-pending"),
            (None, "exit_offered") => either("flag-exit", "flag-no-exit"),
            (None, "won") => either("flag-won", "flag-not-won"),
            (None, "over") => either("flag-over", "flag-not-over"),
            (Some(_), "spent") => either("flag-spent", "flag-unspent"),
            (Some("event"), "critical") => either("flag-critical", "flag-not-critical"),
            (Some(_), "standing") => either("flag-standing", "flag-down"),
            (Some(_), "occupied") => either("flag-occupied", "flag-free"),
            (Some(_), "hidden") => either("flag-hidden", "flag-shown"),
            _ => return None,
        };
        Some(say!(self.describer, id, who = self.owner(owner.unwrap_or_default())))
    }

    fn comparison(&self, left: &Syntax, sign: &str, right: &Syntax, holds: bool) -> String {
        let (yes, no) = match sign {
            "==" => ("is-equal", "is-unequal"),
            "!=" => ("is-unequal", "is-equal"),
            "<" => ("is-below", "is-at-least"),
            "<=" => ("is-at-most", "is-above"),
            ">" => ("is-above", "is-at-most"),
            _ => ("is-at-least", "is-below"),
        };
        let [left, right] = [left, right].map(|term| {
            let ending = match term.word() {
                Some("ending") => Some("ending-cause"),
                Some("expiry") => Some("ending-expiry"),
                Some("dispel") => Some("ending-dispel"),
                Some("last_use") => Some("ending-last-use"),
                Some("death") if left.word() == Some("ending") => Some("ending-death"),
                _ => None,
            };
            let named = ending.map(|id| say!(self.describer, id));
            named.or_else(|| self.holder(term.word()?)).unwrap_or_else(|| self.value(term))
        });
        say!(self.describer, if holds { yes } else { no }, left = left, right = right)
    }
}

/// Whether it is joined by `and` or `or`, and so needs brackets within another such.
fn is_compound(term: &Syntax) -> bool {
    match &term.form {
        Form::Not(inner) => is_compound(inner),
        Form::Chain(level, ..) => *level < Level::Comparison,
        _ => false,
    }
}
