//! Formulas that stand for conditions. A `not` is carried inward, so that each clause reads plainly.

use delvekit_engine::Fixed;
use delvekit_engine::def::{
    Aggregate, Expr, Level, Mark, Operator, Over, PlaceId, Referent, SkillMark, Tense, Term, Who,
};

use super::Wording;
use super::name::{Messages, of_global, of_property};

impl Wording<'_, '_> {
    /// Says that `expr` holds, or that it does not.
    pub(super) fn clause(&self, expr: &Expr, holds: bool) -> String {
        self.statement(expr, holds).unwrap_or_else(|| {
            self.comparison(self.value(expr), Operator::Unequal, "0".into(), holds)
        })
    }

    /// The same, unless `expr` is a number rather than a yes or no.
    pub(super) fn statement(&self, expr: &Expr, holds: bool) -> Option<String> {
        let (describer, rules) = (self.0, self.0.rules);
        let either = |yes, no| if holds { yes } else { no };
        let about = |id, of, name: String| say!(describer, id, who = self.holder(of), name = name);
        Some(match &expr.term {
            Term::Not(inner) => self.clause(inner, !holds),
            _ if let Some((of, place)) = arrival(expr) => {
                about(either("flag-at", "flag-not-at"), of, describer.name(&rules.places, place))
            }
            _ if let Some((over, place)) = first_arrival(expr) => say!(
                describer,
                either("flag-any-at", "flag-none-at"),
                group = self.range(over),
                name = describer.name(&rules.places, place)
            ),
            Term::Sees([one, other]) => {
                about(either("flag-sees", "flag-not-sees"), one, self.holder(other))
            }
            Term::Chain(Level::Comparison, left, rest) => {
                let (operator, right) = rest.first()?;
                self.comparison(self.value(left), *operator, self.value(right), holds)
            }
            Term::Same([left, right], is_equal) => self.comparison(
                self.holder(left),
                Operator::Equal,
                self.holder(right),
                holds == *is_equal,
            ),
            Term::Chain(level @ (Level::Or | Level::And), first, rest) => {
                let id = if (*level == Level::Or) == holds { "logic-or" } else { "logic-and" };
                let parts = [&**first].into_iter().chain(rest.iter().map(|(_, part)| part));
                let parts = parts.map(|part| match self.clause(part, holds) {
                    clause if is_compound(part) => say!(describer, "term-bracketed", term = clause),
                    clause => clause,
                });
                parts.reduce(|left, right| say!(describer, id, left = left, right = right))?
            }
            Term::Truth(truth) => {
                say!(describer, if *truth == holds { "flag-true" } else { "flag-false" })
            }
            Term::Local(local) if &*local.name == "event.critical" => {
                say!(describer, either("flag-critical", "flag-not-critical"))
            }
            Term::Global(it) if let Messages::Truth(yes, no) = of_global(*it) => {
                say!(describer, either(yes, no))
            }
            Term::Property(of, it) if let Messages::Truth(yes, no) = of_property(*it) => {
                say!(describer, either(yes, no), who = self.holder(of))
            }
            Term::Has(of, mark @ Mark::Modifier(_)) => {
                about(either("has-modifier", "lacks-modifier"), of, self.mark(*mark))
            }
            Term::Has(of, mark @ Mark::Skill(_)) => {
                about(either("flag-is-card", "flag-not-card"), of, self.mark(*mark))
            }
            Term::Has(of, tag) => about(either("has-tag", "lacks-tag"), of, self.mark(*tag)),
            Term::Spelled { name, spellings, .. }
                if let Term::Has(of, _) = &spellings.first()?.term =>
            {
                about(either("has-tag", "lacks-tag"), of, describer.pack_word(name))
            }
            Term::Equipped(of, item) => about(
                either("flag-wears", "flag-not-wears"),
                of,
                describer.name(&rules.items, *item),
            ),
            Term::Knows(of, skill) => about(
                either("flag-knows", "flag-not-knows"),
                of,
                describer.name(&rules.skills, *skill),
            ),
            Term::Skill(of, tense, mark) => {
                let id = match tense {
                    Tense::LastUsed => either("flag-last-used", "flag-not-last-used"),
                    Tense::Intends => either("flag-intends", "flag-not-intends"),
                };
                about(
                    id,
                    of,
                    match *mark {
                        SkillMark::Skill(skill) => describer.name(&rules.skills, skill),
                        SkillMark::Tag(tag) => {
                            say!(describer, "term-tagged-skill", name = describer.tag(tag))
                        }
                    },
                )
            }
            Term::Cleared(dungeon) => {
                let dungeon = describer.name(&rules.dungeons, *dungeon);
                say!(describer, either("flag-cleared", "flag-uncleared"), dungeon = dungeon)
            }
            _ => return None,
        })
    }

    fn comparison(&self, left: String, operator: Operator, right: String, holds: bool) -> String {
        let (yes, no) = match operator {
            Operator::Equal => ("is-equal", "is-unequal"),
            Operator::Unequal => ("is-unequal", "is-equal"),
            Operator::Below => ("is-below", "is-at-least"),
            Operator::AtMost => ("is-at-most", "is-above"),
            Operator::Above => ("is-above", "is-at-most"),
            _ => ("is-at-least", "is-below"),
        };
        say!(self.0, if holds { yes } else { no }, left = left, right = right)
    }
}

/// Whether it is joined by `and` or `or`, and so needs brackets within another such.
fn is_compound(expr: &Expr) -> bool {
    match &expr.term {
        Term::Not(inner) => is_compound(inner),
        Term::Chain(level, ..) => *level < Level::Comparison,
        _ => false,
    }
}

/// What is compared with 0 by `operator`.
fn against_zero(expr: &Expr, operator: Operator) -> Option<&Term> {
    let Term::Chain(Level::Comparison, left, rest) = &expr.term else { return None };
    let is_meant =
        matches!(rest[..], [(it, Expr { term: Term::Number(Fixed::ZERO), .. })] if it == operator);
    is_meant.then_some(&left.term)
}

/// `distance(x, place) == 0`.
fn arrival(expr: &Expr) -> Option<(&Referent, PlaceId)> {
    let Term::Remoteness(of, place) = against_zero(expr, Operator::Equal)? else { return None };
    Some((of, *place))
}

/// `count(x in group where distance(x, place) == 0) > 0`.
fn first_arrival(expr: &Expr) -> Option<(Over, PlaceId)> {
    let Term::Aggregate(count) = against_zero(expr, Operator::Above)? else { return None };
    let Aggregate { over, filter: Some(filter), value: None, depth, .. } = &**count else {
        return None;
    };
    arrival(filter).filter(|(of, _)| of.who == Who::Each(*depth)).map(|(_, place)| (*over, place))
}
