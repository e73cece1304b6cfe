//! Binding the functions that a formula can call.

use std::ops::Range;

use strum::VariantNames;

use super::arithmetic::{Combine, Function};
use super::bind::{Binder, Bound, Variable};
use super::error::Problem;
use super::expr::{Aggregate, Expr, Group, Over, Referent, Term};
use super::holder::Convert;
use super::syntax::{Form, Syntax, Word};
use super::who::Who;
use crate::base::{Catalog, Id};
use crate::def::definitions::Definitions;
use crate::def::lookup::{Axis, Lookup};
use crate::def::modifier::Role;
use crate::def::stat::Quantity;

/// How deep `count`, `sum`, `product`, `highest` and `lowest` may nest.
pub(super) const MOST_NESTED: usize = 2;

/// How each is called.
pub const FUNCTIONS: [&str; 36] = [
    "if(condition, then, otherwise)",
    "min(a, b, …)",
    "max(a, b, …)",
    "clamp(value, lowest, highest)",
    "floor(value)",
    "ceil(value)",
    "round(value)",
    "trunc(value)",
    "abs(value)",
    "mod(value, divisor)",
    "pow(value, power)",
    "sqrt(value)",
    "random(lowest, highest)",
    "roll(dice)",
    "base(user.stat)",
    "capacity(user.pool)",
    "has(target, modifier or tag)",
    "kinds(target, buff or debuff)",
    "amount(target, modifier)",
    "turns(target, modifier)",
    "uses(target, modifier)",
    "held(target, item)",
    "equipped(target, item)",
    "knows(target, skill)",
    "last_used(target, skill or tag)",
    "intends(target, skill or tag)",
    "distance(user, target)",
    "sees(user, target)",
    "cover(user, target)",
    "cleared(dungeon)",
    "attempts(dungeon)",
    "count(x in group where condition)",
    "sum(x in group, value)",
    "product(x in group, value)",
    "highest(x in group, value)",
    "lowest(x in group, value)",
];

fn function_name(usage: &str) -> &str {
    usage.split_once('(').map_or(usage, |(name, _)| name)
}

/// How the function `name` is called, if there is one.
pub fn usage_of(name: &str) -> Option<&'static str> {
    FUNCTIONS.into_iter().find(|usage| function_name(usage) == name)
}

fn find<T>(what: &'static str, catalog: &Catalog<T>, name: &Word) -> Bound<Id<T>> {
    let unknown = || Problem::unknown(what, name.text, catalog.keys().map(|key| &**key));
    catalog.find(name.text).ok_or_else(|| unknown().at(&name.span))
}

impl<'a> Binder<'a> {
    pub(super) fn call(
        &mut self,
        name: &Word,
        arguments: &[Syntax<'a>],
        span: &Range<usize>,
    ) -> Bound {
        let lookups = &self.definitions.lookups;
        let Some(usage) = usage_of(name.text) else {
            if let Some(lookup) = lookups.find(name.text) {
                return self.look_up(lookup, arguments, span);
            }
            let known = lookups.keys().map(|key| &**key).chain(FUNCTIONS.map(function_name));
            return Err(Problem::unknown("function", name.text, known).at(&name.span));
        };
        let term = match name.text.parse::<Function>() {
            _ if let ("roll", [dice]) = (name.text, arguments) => Some(self.roll(dice)?),
            Ok(function) if function.takes(arguments.len()) => {
                if function == Function::Random {
                    self.may_roll(span)?;
                }
                Some(Term::Call(function, arguments.iter().map(|it| self.bind(it)).collect()))
            }
            _ => match self.inquiry(name.text, arguments)? {
                None => self.aggregate(name.text, arguments)?,
                term => term,
            },
        };
        term.ok_or_else(|| Problem::Usage(usage).at(span))
    }

    /// The functions that ask something of a holder or a dungeon.
    fn inquiry(&self, name: &str, arguments: &[Syntax<'a>]) -> Bound<Option<Term>> {
        let Definitions { items, skills, dungeons, modifiers, places, .. } = self.definitions;
        let outsider = |owner| self.beyond_a_sheet(owner).and_then(|()| self.referent(owner));
        let dungeon = |id| self.beyond_a_sheet(id).and_then(|()| find("dungeon", dungeons, id));
        let forms: Vec<_> = arguments.iter().map(|argument| &argument.form).collect();
        Ok(Some(match (name, &forms[..]) {
            ("base" | "capacity", [form]) => return self.related(name == "base", form).transpose(),
            ("cleared", [Form::Name(id)]) => Term::Cleared(dungeon(id)?),
            ("attempts", [Form::Name(id)]) => Term::Attempts(dungeon(id)?),
            (_, [Form::Name(owner), Form::Name(id)]) => match (name, name.parse()) {
                ("distance", _) => {
                    match (self.referent(id), places.find(id.text), places.find(owner.text)) {
                        (Err(_), Some(place), _) => Term::Remoteness(outsider(owner)?, place),
                        (Ok(_), _, Some(place)) if self.referent(owner).is_err() => {
                            Term::Remoteness(outsider(id)?, place)
                        }
                        (to, ..) => Term::Distance([
                            outsider(owner)?,
                            to.map_err(|it| it.or_among(places.keys()))?,
                        ]),
                    }
                }
                ("sees", _) => Term::Sees([outsider(owner)?, self.referent(id)?]),
                ("cover", _) => Term::Cover([outsider(owner)?, self.referent(id)?]),
                ("held", _) => Term::Held(outsider(owner)?, find("item", items, id)?),
                ("equipped", _) => Term::Equipped(outsider(owner)?, find("item", items, id)?),
                ("knows", _) => Term::Knows(outsider(owner)?, find("skill", skills, id)?),
                _ if let Ok(tense) = name.parse() => {
                    Term::Skill(outsider(owner)?, tense, self.skill_mark(id)?)
                }
                ("has", _) => self.has(self.bearer(owner)?, id)?,
                ("kinds", _) => match Role::NAMED.iter().find(|(name, _)| *name == id.text) {
                    Some(&(_, role)) => Term::Kinds(self.bearer(owner)?, role),
                    None => return Ok(None),
                },
                (_, Ok(facet)) => {
                    let modifier = find("modifier", modifiers, id)?;
                    Term::Borne(self.bearer(owner)?, modifier, facet)
                }
                _ => return Ok(None),
            },
            _ => return Ok(None),
        }))
    }

    fn look_up(&mut self, id: Id<Lookup>, keys: &[Syntax<'a>], span: &Range<usize>) -> Bound {
        let Definitions { lookups, lists, .. } = self.definitions;
        let axes = &lookups[id].axes;
        if keys.len() != axes.len() {
            return Err(
                Problem::Keys { name: lookups.key(id).to_string(), keys: axes.len() }.at(span)
            );
        }
        let bind = |(key, axis): (&Syntax<'a>, &Axis)| {
            let word = if let Form::Name(name) = &key.form { name.text } else { "" };
            match (axis, self.list_of(word)) {
                (Axis::Numbers, None) => Ok((None, self.bind(key))),
                (Axis::Numbers, Some(_)) => Err(Problem::Expected("a number").at(&key.span)),
                (Axis::Members, Some(list)) => Ok((Some(list), self.bind(key))),
                (Axis::Members, None) if word.is_empty() => {
                    Err(Problem::Expected("a member of a list").at(&key.span))
                }
                (Axis::Members, None) => {
                    let members = lists.iter().flat_map(|(_, it)| &it.members).map(|it| &**it);
                    let unknown =
                        || Problem::unknown("member of a list", word, members).at(&key.span);
                    let (list, place) = self.definitions.find_member(word).ok_or_else(unknown)?;
                    Ok((
                        Some(list),
                        Expr { term: Term::Member(word.into(), place), span: key.span.clone() },
                    ))
                }
            }
        };
        Ok(Term::Lookup(id, keys.iter().zip(axes).map(bind).collect::<Bound<_>>()?))
    }

    /// The base of a stat, or else the maximum of a pool.
    fn related(&self, is_base: bool, form: &Form) -> Option<Bound> {
        let convert: Convert = match is_base {
            true => |it| if let Quantity::Stat(it) = it { Some(Quantity::Base(it)) } else { None },
            false => {
                |it| if let Quantity::Pool(it) = it { Some(Quantity::PoolMax(it)) } else { None }
            }
        };
        match form {
            Form::Field(owner, name) => {
                Some(self.referent(owner).and_then(|of| self.quantity(of, name, false, convert)))
            }
            Form::Name(name) => self.own_quantity(name, convert),
            _ => None,
        }
    }

    /// A holder whose modifiers the formula asks about.
    fn bearer(&self, owner: &Word) -> Bound<Referent> {
        let of = self.referent(owner)?;
        if of.who == Who::Bearer { Ok(of) } else { self.beyond_a_sheet(owner).map(|()| of) }
    }

    fn aggregate(&mut self, name: &str, arguments: &[Syntax<'a>]) -> Bound<Option<Term>> {
        let (combine, over, value) = match (name, arguments) {
            ("count", [over]) => (Combine::Add, over, None),
            ("sum", [over, value]) => (Combine::Add, over, Some(value)),
            ("product", [over, value]) => (Combine::Multiply, over, Some(value)),
            ("highest", [over, value]) => (Combine::Highest, over, Some(value)),
            ("lowest", [over, value]) => (Combine::Lowest, over, Some(value)),
            _ => return Ok(None),
        };
        let (variable, group, filter) = match &over.form {
            Form::Each { variable, group, filter } => (variable.text, group, filter.as_deref()),
            Form::Name(group) if value.is_none() => ("", group, None),
            _ => return Ok(None),
        };
        let (depth, (over, meaning)) = (self.variables.len() as u8, self.over(group)?);
        self.variables.push((variable, meaning));
        let [filter, value] = [filter, value].map(|it| it.map(|it| self.bind(it)));
        self.variables.pop();
        Ok(Some(Term::Aggregate(Aggregate { combine, over, depth, filter, value }.into())))
    }

    fn over(&self, name: &Word) -> Bound<(Over, Variable)> {
        let Definitions { lists, factions, .. } = self.definitions;
        if self.variables.len() == MOST_NESTED {
            return Err(Problem::NestedGroups.at(&name.span));
        }
        if let Some(id) = lists.find(name.text) {
            return Ok((Over::List(id, lists[id].members.len()), Variable::Word(id)));
        }
        let piles = &self.definitions.piles;
        let group =
            piles.find(name.text).map(Group::Pile).or(name.text.parse().ok()).map(Over::Group);
        let over = group.or(factions.find(name.text).map(Over::Faction)).ok_or_else(|| {
            let own =
                lists.keys().chain(piles.keys()).chain(factions.keys().skip(2)).map(|key| &**key);
            let groups = Group::VARIANTS.iter().copied().filter(|it| it.parse::<Group>().is_ok());
            let known = own.chain(groups);
            Problem::unknown("group or list", name.text, known).at(&name.span)
        })?;
        self.beyond_a_sheet(name)?;
        Ok((over, Variable::Holder(over.among().unwrap_or_default().kind())))
    }
}
