//! Working out beforehand all that can be: lists are written out, and constants are combined.

use super::arithmetic::{Combine, Function, Operator};
use super::call::MOST_NESTED;
use super::expr::{Aggregate, Expr, Over, Speller, Term};
use super::syntax::Level;
use crate::base::{Fixed, Handful, Ratio, raised, square_root};
use crate::def::kind::Kind;

/// Says what a stat, or whether a modifier is borne, comes to wherever that never changes.
pub(crate) type Settled<'a> = &'a dyn Fn(&Term) -> Option<Fixed>;

impl Expr {
    /// An expression of the same value. What would be a pack fault is left to be met in play.
    pub(crate) fn folded(&self, settled: Settled) -> Self {
        Folder { settled, places: [0; MOST_NESTED] }.fold(self)
    }
}

#[derive(Clone, Copy)]
struct Folder<'a> {
    settled: Settled<'a>,
    /// The word that each enclosing sum over a list has come to.
    places: [usize; MOST_NESTED],
}

impl Folder<'_> {
    fn fold(self, expr: &Expr) -> Expr {
        let at = |term| Expr { term, span: expr.span.clone() };
        let all = |parts: &[Expr]| parts.iter().map(|it| self.fold(it)).collect();
        reduce(at(match &expr.term {
            Term::Truth(truth) => Term::Number((*truth).into()),
            Term::Member(_, place) => Term::Number(Fixed::count(*place)),
            Term::Variable(_, depth) => Term::Number(Fixed::count(self.place(*depth))),
            Term::Ending(ending) => Term::Number(ending.number()),
            Term::Spelled { by: Speller::Variable(depth), spellings, .. } => {
                return self.fold(&spellings[self.place(*depth)]);
            }
            Term::Spelled { name, by, spellings } => {
                Term::Spelled { name: name.clone(), by: by.clone(), spellings: all(spellings) }
            }
            Term::Dice(both, sieve) => {
                Term::Dice(both.each_ref().map(|it| self.fold(it)).into(), *sieve)
            }
            Term::Roll(dice) => Term::Roll(self.fold(dice).into()),
            Term::Lookup(id, keys) => {
                Term::Lookup(*id, keys.iter().map(|(list, key)| (*list, self.fold(key))).collect())
            }
            Term::Not(operand) => Term::Not(self.fold(operand).into()),
            Term::Negative(operand) => Term::Negative(self.fold(operand).into()),
            Term::Chain(level, first, rest) => {
                let rest = rest.iter().map(|(operator, it)| (*operator, self.fold(it)));
                Term::Chain(*level, self.fold(first).into(), rest.collect())
            }
            Term::Call(function, arguments) => Term::Call(*function, all(arguments)),
            Term::Aggregate(aggregate) => self.aggregate(aggregate, at),
            term => (self.settled)(term).map_or_else(|| term.clone(), Term::Number),
        }))
    }

    fn place(self, depth: u8) -> usize {
        self.places[usize::from(depth)]
    }

    fn aggregate(mut self, aggregate: &Aggregate, at: impl Fn(Term) -> Expr) -> Term {
        let Aggregate { combine, over, depth, ref filter, ref value } = *aggregate;
        let Over::List(_, length) = over else {
            let [filter, value] = [filter, value].map(|it| it.as_ref().map(|it| self.fold(it)));
            if filter.as_ref().is_some_and(|it| it.constant() == Some(Fixed::ZERO)) {
                return Term::Number(combine.of_nothing());
            }
            return Term::Aggregate(Aggregate { combine, over, depth, filter, value }.into());
        };
        let number = |number| at(Term::Number(number));
        let terms = (0..length).map(|place| {
            self.places[usize::from(depth)] = place;
            [filter, value].map(|it| it.as_ref().map_or(number(Fixed::ONE), |it| self.fold(it)))
        });
        let terms = terms.filter(|[filter, _]| filter.constant() != Some(Fixed::ZERO));
        let (level, sign) = match combine {
            Combine::Add => (Level::Sum, Operator::Plus),
            Combine::Multiply => (Level::Product, Operator::Times),
            _ => return Term::Extreme(combine, terms.collect()),
        };
        let nothing = || number(combine.of_nothing());
        let mut terms = terms.map(|[filter, value]| {
            reduce(at(Term::Call(Function::If, vec![filter, value, nothing()])))
        });
        let first = terms.next().unwrap_or_else(nothing);
        Term::Chain(level, first.into(), terms.map(|it| (sign, it)).collect())
    }
}

/// Simplifies an expression whose parts are folded.
fn reduce(Expr { term, span }: Expr) -> Expr {
    let term = match (value_of(&term), term) {
        (Some(share), term) if share.value().is_err() => term,
        (Some(share), _) if !share.fits_six_decimals() => Term::Share(share),
        (Some(number), term) => number.value().map_or(term, Term::Number),
        (None, Term::Call(Function::If, mut parts)) => match chosen_branch(&parts) {
            Some(place) => return parts.swap_remove(place),
            None => Term::Call(Function::If, parts),
        },
        (None, term) => term,
    };
    Expr { term, span }
}

fn chosen_branch(parts: &[Expr]) -> Option<usize> {
    let [condition, then, otherwise] = parts else { return None };
    let is_plain = matches!(condition.term, Term::Quantity { of, .. } if of.kind != Kind::Card);
    let is_moot = is_plain && then.known().is_some() && then.known() == otherwise.known();
    let holds = condition.constant().map(Fixed::is_true).or(is_moot.then_some(true))?;
    Some(if holds { 1 } else { 2 })
}

fn value_of(term: &Term) -> Option<Ratio> {
    let total = |first: &Expr, rest: &mut dyn Iterator<Item = (Combine, &Expr)>| {
        let join = |so_far: Option<Ratio>, (how, it): (Combine, &Expr)| {
            how.apply_exactly(so_far?, it.known()?).ok()
        };
        rest.fold(first.known(), join)
    };
    match term {
        Term::Not(operand) => Some(Fixed::from(!operand.constant()?.is_true()).into()),
        Term::Negative(operand) => Some(operand.known()?.negated()),
        Term::Dice(both, sieve) => Some(
            Handful::new(both[0].constant()?, both[1].constant()?, *sieve).ok()?.packed().into(),
        ),
        Term::Chain(level @ (Level::Or | Level::And), first, rest) => {
            let decisive = *level == Level::Or;
            let mut operands = [&**first].into_iter().chain(rest.iter().map(|(_, it)| it));
            let telling =
                operands.find(|it| it.constant().is_none_or(|it| it.is_true() == decisive));
            let truth = telling.map_or(Some(!decisive), |it| it.constant().map(|_| decisive))?;
            Some(Fixed::from(truth).into())
        }
        Term::Chain(Level::Comparison, left, rest) => {
            let (operator, right) = rest.first()?;
            Some(operator.comparer()(left.constant()?, right.constant()?).into())
        }
        Term::Chain(Level::Sum, first, rest) => {
            total(first, &mut rest.iter().map(|(operator, it)| (operator.combine(), it)))
        }
        Term::Chain(_, first, rest) => rest
            .iter()
            .try_fold(first.known()?, |so_far, (how, it)| how.include(so_far, it.known()?).ok()),
        Term::Call(function, arguments) => match (function, &arguments[..]) {
            (Function::If | Function::Random, _) => None,
            (Function::Pow, [base, exponent]) => raised(base.known()?, exponent.known()?).ok(),
            (Function::Sqrt, [value]) => Some(square_root(value.constant()?).ok()?.into()),
            (Function::Abs, [value]) => Some(value.known()?.magnitude()),
            (Function::Mod, [value, by]) => {
                Some(value.constant()?.modulo(by.constant()?).ok()?.into())
            }
            (_, [value]) => Some(function.rounding()?.apply(value.constant()?).ok()?.into()),
            _ => total(arguments.first()?, &mut function.combines().zip(&arguments[1..])),
        },
        _ => None,
    }
}
