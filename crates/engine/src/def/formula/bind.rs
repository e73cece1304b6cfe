//! Gives a formula's operators and names their meaning.

use std::ops::Range;

use strum::VariantNames;

use super::arithmetic::Operator;
use super::error::{FormulaError, Problem};
use super::expr::{Expr, Global, Term};
use super::scope::Scope;
use super::syntax::{Form, Syntax, Word};
use crate::base::Id;
use crate::def::action::List;
use crate::def::definitions::Definitions;
use crate::def::kind::Kind;
use crate::def::lasts::Ending;

/// Sums over lists are written out, and this bounds how far.
const MOST_TERMS: usize = 20_000;

pub(super) type Bound<T = Term> = Result<T, FormulaError>;

pub(super) struct Binder<'a> {
    pub(super) scope: &'a Scope,
    pub(super) definitions: &'a Definitions,
    /// Innermost last.
    pub(super) variables: Vec<(&'a str, Variable)>,
    errors: Vec<FormulaError>,
    terms: usize,
}

/// What the `x` of `x in …` stands for.
#[derive(Clone, Copy)]
pub(super) enum Variable {
    Holder(Kind),
    Word(Id<List>),
}

impl<'a> Binder<'a> {
    pub(super) fn new(scope: &'a Scope, definitions: &'a Definitions) -> Self {
        Self { scope, definitions, variables: Vec::new(), errors: Vec::new(), terms: 0 }
    }

    pub(super) fn finish(mut self, expr: Expr) -> Result<Expr, Vec<FormulaError>> {
        if self.terms > MOST_TERMS {
            self.errors.push(Problem::TooWide.at(&expr.span));
        }
        if self.errors.is_empty() { Ok(expr) } else { Err(self.errors) }
    }

    /// Notes any error and carries on, so that one pass finds them all.
    pub(super) fn bind(&mut self, syntax: &Syntax<'a>) -> Expr {
        let copies = self.summed().fold(1, |all: usize, it| all.saturating_mul(it.members.len()));
        self.terms = self.terms.saturating_add(copies);
        let is_given_up = self.terms > MOST_TERMS;
        let bound = if is_given_up { Ok(Term::Truth(false)) } else { self.term(syntax) };
        let term = bound.unwrap_or_else(|error| {
            if self.errors.iter().all(|known| known.span != error.span) {
                self.errors.push(error);
            }
            Term::Truth(false)
        });
        Expr { term, span: syntax.span.clone() }
    }

    fn term(&mut self, syntax @ Syntax { form, span }: &Syntax<'a>) -> Bound {
        match form {
            Form::Number(number) => Ok(Term::Number(*number)),
            Form::Dice(..) => self.roll(syntax),
            Form::Name(name) => self.name(name),
            Form::Field(owner, field)
                if matches!(owner.text, "event" | "skill")
                    && self.variable(owner.text).is_none() =>
            {
                self.name(&Word {
                    text: &format!("{}.{}", owner.text, field.text),
                    span: span.clone(),
                })
            }
            Form::Field(owner, field) => self.field(owner, field),
            Form::Call(function, arguments) => self.call(function, arguments, span),
            Form::Each { .. } => Err(Problem::Expected("a value").at(span)),
            Form::Not(operand) => Ok(Term::Not(self.bind(operand).into())),
            Form::Negative(operand) => Ok(Term::Negative(self.bind(operand).into())),
            Form::Chain(level, first, rest) => {
                Ok(self.identity(first, rest).unwrap_or_else(|| {
                    let first = self.bind(first).into();
                    Term::Chain(
                        *level,
                        first,
                        rest.iter().map(|it| (it.0, self.bind(&it.1))).collect(),
                    )
                }))
            }
        }
    }

    pub(super) fn roll(&mut self, dice: &Syntax<'a>) -> Bound {
        self.may_roll(&dice.span)?;
        Ok(Term::Roll(self.dice(dice)?.into()))
    }

    pub(super) fn may_roll(&self, span: &Range<usize>) -> Bound<()> {
        if self.scope.rolls { Ok(()) } else { Err(Problem::NoDice.at(span)) }
    }

    /// Dice that are not rolled yet: written out, or held by a parameter.
    pub(super) fn dice(&mut self, Syntax { form, span }: &Syntax<'a>) -> Bound<Expr> {
        let term = match form {
            Form::Dice(both, sieve) => {
                if let (Form::Number(count), Some(sieve)) = (&both[0].form, sieve) {
                    let (rolled, named) = (count.whole(), i64::from(sieve.count));
                    let kept = if sieve.keeps { named } else { (rolled - named).max(0) };
                    if !(1..=rolled).contains(&kept) {
                        return Err(Problem::Kept { kept, rolled }.at(span));
                    }
                }
                Term::Dice(both.each_ref().map(|it| self.bind(it)).into(), *sieve)
            }
            Form::Name(name)
                if let Some(it) = self.scope.local(name.text).filter(|it| it.is_dice) =>
            {
                Term::Local(it.clone())
            }
            _ => return Err(Problem::Expected("dice alone, such as `1d8`").at(span)),
        };
        Ok(Expr { term, span: span.clone() })
    }

    /// `user == target`, where both sides name holders.
    fn identity(&self, left: &Syntax, rest: &[(Operator, Syntax)]) -> Option<Term> {
        let [(operator @ (Operator::Equal | Operator::Unequal), right)] = rest else { return None };
        let [left, right] = [left, right].map(|it| match &it.form {
            Form::Name(name) => self.referent(name).ok(),
            _ => None,
        });
        Some(Term::Same([left?, right?], *operator == Operator::Equal))
    }

    fn name(&self, name: &Word) -> Bound {
        if let Some(local) = self.scope.local(name.text) {
            let unrolled = || Problem::Unrolled(name.text.into()).at(&name.span);
            return if local.is_dice { Err(unrolled()) } else { Ok(Term::Local(local.clone())) };
        }
        if let Some(term) = self.own_quantity(name, Some).and_then(Result::ok) {
            return Ok(term);
        }
        if let Some(term) = self.constant(name.text) {
            return Ok(term);
        }
        let global = name.text.parse().map_err(|_| self.unknown_name(name.text).at(&name.span))?;
        self.beyond_a_sheet(name).map(|()| Term::Global(global))
    }

    /// Refuses what a formula that works out a sheet may not read.
    pub(super) fn beyond_a_sheet(&self, word: &Word) -> Bound<()> {
        if self.scope.own.is_some() { Err(Problem::NotOwn.at(&word.span)) } else { Ok(()) }
    }

    /// `true`, a way that a modifier ends, or a word of a list in scope.
    fn constant(&self, name: &str) -> Option<Term> {
        if let Some((depth, Variable::Word(_))) = self.variable(name) {
            return Some(Term::Variable(name.into(), depth));
        }
        let ending = Ending::HOOKED.iter().find(|(known, _)| *known == name);
        let ending = ending.filter(|_| self.scope.local("ending").is_some());
        let member = || {
            let place = self.lists().find_map(|it| it.members.iter().position(|it| &**it == name));
            Some(Term::Member(name.into(), place?))
        };
        name.parse().ok().map(Term::Truth).or(ending.map(|it| Term::Ending(it.1))).or_else(member)
    }

    fn summed(&self) -> impl Iterator<Item = &'a List> {
        self.variables.iter().filter_map(|(_, variable)| match variable {
            Variable::Word(list) => Some(&self.definitions.lists[*list]),
            Variable::Holder(_) => None,
        })
    }

    fn lists(&self) -> impl Iterator<Item = &'a List> {
        let parameters = self.scope.locals.iter().filter_map(|local| local.list);
        self.summed().chain(parameters.map(|list| &self.definitions.lists[list]))
    }

    /// It comes with how deeply its sum is nested.
    pub(super) fn variable(&self, name: &str) -> Option<(u8, Variable)> {
        let depth = self.variables.iter().rposition(|(known, _)| *known == name)?;
        Some((depth as u8, self.variables[depth].1))
    }

    fn unknown_name(&self, name: &str) -> Problem {
        let sheet = &self.definitions.sheets[self.scope.own.unwrap_or_default()];
        let quantities = sheet.stats.keys().chain(sheet.pools.keys()).map(|key| &**key);
        let locals = self.scope.locals.iter().map(|local| &*local.name);
        if self.scope.own.is_some() {
            Problem::unknown("stat", name, quantities.chain(locals))
        } else if quantities.into_iter().any(|it| it == name) {
            Problem::Whose(name.to_owned())
        } else {
            let members = self.lists().flat_map(|list| &list.members).map(|member| &**member);
            let globals = Global::VARIANTS.iter().copied();
            Problem::unknown("name", name, locals.chain(members).chain(globals))
        }
    }
}
