//! `count`, `sum`, `highest` and `lowest`, over holders or over the words of a list.

use super::bind::{Binder, Bound, Variable};
use super::code::{Code, Combine};
use super::share::Recurs;
use super::syntax::{Form, Syntax, Word};
use super::{Problem, Who};
use crate::def::{Among, List, Team, Zone};
use crate::holder::Holders;
use crate::number::MathError;
use crate::ratio::Ratio;
use crate::{Fixed, Side};

const fn standing(team: Team) -> Among {
    Among::Units { team, fallen: false, objects: false }
}

const fn fallen(team: Team) -> Among {
    Among::Units { team, fallen: true, objects: false }
}

const GROUPS: [(&str, Among); 13] = [
    ("allies", standing(Team::Ally)),
    ("enemies", standing(Team::Enemy)),
    ("units", standing(Team::Any)),
    ("party", standing(Team::Party)),
    ("left", standing(Team::Side(Side::Left))),
    ("right", standing(Team::Side(Side::Right))),
    ("fallen_allies", fallen(Team::Ally)),
    ("fallen_enemies", fallen(Team::Enemy)),
    ("cells", Among::Cells { team: Team::Any, free: false }),
    ("offered", Among::Cards(Zone::Offered)),
    ("deck", Among::Cards(Zone::Deck)),
    ("discards", Among::Cards(Zone::Discards)),
    ("unresolved", Among::Cards(Zone::Unresolved)),
];

/// One call, taken apart.
struct Aggregate<'s, 'a> {
    combine: Combine,
    variable: &'a str,
    filter: Option<&'s Syntax<'a>>,
    /// 1 if absent, which counts.
    value: Option<&'s Syntax<'a>>,
}

impl<'a> Binder<'a> {
    pub(super) fn aggregate(&mut self, name: &str, arguments: &[Syntax<'a>]) -> Option<Bound> {
        let (combine, over, value) = match (name, arguments) {
            ("count", [over]) => (Combine::Add, over, None),
            ("sum", [over, value]) => (Combine::Add, over, Some(value)),
            ("highest", [over, value]) => (Combine::Highest, over, Some(value)),
            ("lowest", [over, value]) => (Combine::Lowest, over, Some(value)),
            _ => return None,
        };
        let (variable, group, filter) = match &over.form {
            Form::Each { variable, group, filter } => (variable.text, group, filter.as_deref()),
            Form::Name(group) if value.is_none() => ("", group, None),
            _ => return None,
        };
        Some(self.over(group, &Aggregate { combine, variable, filter, value }))
    }

    fn over(&mut self, group: &Word, call: &Aggregate<'_, 'a>) -> Bound {
        let lists = &self.definitions.lists;
        if self.variables.len() == 2 {
            return Err(Problem::NestedGroups.at(&group.span));
        }
        if let Some(list) = lists.find(group.text) {
            return Ok(self.over_list(&lists[list], call));
        }
        match GROUPS.iter().find(|(name, _)| *name == group.text) {
            Some(_) if self.scope.own.is_some() => Err(Problem::NotOwn.at(&group.span)),
            Some(&(_, among)) => Ok(self.over_holders(among, call)),
            None => {
                let known = lists.keys().map(|key| &**key).chain(GROUPS.map(|(name, _)| name));
                Err(Problem::unknown("group or list", group.text, known).at(&group.span))
            }
        }
    }

    /// The filter and the value, with the variable standing for `meaning`.
    fn term(&mut self, call: &Aggregate<'_, 'a>, meaning: Variable<'a>) -> (Code, Code) {
        self.variables.push((call.variable, meaning));
        let [filter, value] = [call.filter, call.value]
            .map(|syntax| syntax.map_or(Code::Constant(Fixed::ONE), |syntax| self.bind(syntax)));
        self.variables.pop();
        (filter.cut(), value)
    }

    fn over_list(&mut self, list: &'a List, call: &Aggregate<'_, 'a>) -> Code {
        let mut terms = Vec::new();
        while terms.len() < list.members.len() && !self.is_too_wide() {
            terms.push(self.term(call, Variable::Member(list, terms.len())));
        }
        let combine = call.combine;
        terms.retain(|(filter, _)| filter.as_constant() != Some(Fixed::ZERO));
        if combine == Combine::Add {
            let mut terms = terms
                .into_iter()
                .map(|(filter, value)| filter.branch(value, Code::Constant(Fixed::ZERO)));
            let first = terms.next().unwrap_or(Code::Constant(Fixed::ZERO));
            return first.fold(terms.map(|term| (combine, term)).collect());
        }
        let recurs = terms.iter().map(|(_, value)| value.recurs()).max().unwrap_or(Recurs::Never);
        Code::of_exact(recurs, move |world, frame| {
            let mut total = Total(combine, None);
            for (filter, value) in &terms {
                if filter.run(world, frame)?.is_true() {
                    total.include(value.exact(world, frame)?)?;
                }
            }
            Ok(total.value())
        })
    }

    fn over_holders(&mut self, among: Among, call: &Aggregate<'_, 'a>) -> Code {
        let each = Who::Each(self.variables.len() as u8);
        let (filter, value) = self.term(call, Variable::Holder(each, among.kind()));
        let combine = call.combine;
        self.facts.reads_the_moment = true;
        Code::of_exact(value.recurs(), move |world, frame| {
            let (mut total, mut frame, mut group) = (Total(combine, None), *frame, Holders::new());
            world.gather(among, frame.user().holder, &mut group);
            for &holder in &group {
                frame.seat(each, world.state.subject(holder));
                if filter.run(world, &frame)?.is_true() {
                    total.include(value.exact(world, &frame)?)?;
                }
            }
            Ok(total.value())
        })
    }
}

/// A running sum or extreme, which is 0 of nothing.
struct Total(Combine, Option<Ratio>);

impl Total {
    #[inline]
    fn include(&mut self, value: Ratio) -> Result<(), MathError> {
        self.1 = Some(self.1.map_or(Ok(value), |so_far| self.0.apply_exactly(so_far, value))?);
        Ok(())
    }

    fn value(&self) -> Ratio {
        self.1.unwrap_or(Ratio::ZERO)
    }
}
