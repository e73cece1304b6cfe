//! Reading from a condition who has to get where.

use super::arithmetic::Operator;
use super::bound::Formula;
use super::expr::{Aggregate, Expr, Term};
use super::syntax::Level;
use super::who::Who;
use crate::base::Fixed;
use crate::def::map::{FAR, PlaceId};
use crate::def::target::Among;

/// A count or a sum that depends on how near its units are to a place.
pub(crate) struct Objective {
    pub(crate) place: PlaceId,
    pub(crate) among: Among,
    /// What `concerns` calls the unit.
    pub(crate) who: Who,
    /// Whether it makes a difference that this unit gets there.
    pub(crate) concerns: Formula,
}

impl Formula {
    /// The places that it names.
    pub fn places(&self) -> impl Iterator<Item = PlaceId> {
        self.expr().all().filter_map(|it| match it.term {
            Term::Remoteness(_, place) => Some(place),
            _ => None,
        })
    }

    pub(crate) fn objectives(&self) -> Vec<Objective> {
        let mut found = Vec::new();
        for expr in self.expr().all() {
            let Term::Aggregate(aggregate) = &expr.term else { continue };
            let (Some(among), who) = (aggregate.over.among(), Who::Each(aggregate.depth)) else {
                continue;
            };
            found.extend(expr.all().filter_map(|it| match it.term {
                Term::Remoteness(of, place) if of.who == who => {
                    Some(Objective { place, among, who, concerns: self.concerns(aggregate, place) })
                }
                _ => None,
            }));
        }
        found
    }

    /// The filter or, if that asks about the place, whether it is any different on it or beside it.
    fn concerns(&self, aggregate: &Aggregate, place: PlaceId) -> Self {
        let Some(filter) = &aggregate.filter else { return Self::constant(Fixed::ONE) };
        let is_asked = |term: &Term| matches!(*term, Term::Remoteness(_, it) if it == place);
        if !filter.has(&is_asked) {
            return Self::new(self.text(), filter.clone());
        }
        let at = |distance: u32| filter.folded(&|term| is_asked(term).then_some(distance.into()));
        let join = |level, one: Expr, operator, other| Expr {
            term: Term::Chain(level, one.into(), vec![(operator, other)]),
            span: filter.span.clone(),
        };
        let [on, beside] =
            [0, 1].map(|it| join(Level::Comparison, at(it), Operator::Unequal, at(FAR)));
        Self::new(self.text(), join(Level::Or, on, Operator::Or, beside))
    }
}
