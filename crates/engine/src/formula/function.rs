//! The functions that a formula can call.

use std::ops::Range;

use super::bind::{Binder, Bound};
use super::code::{Code, Combine};
use super::syntax::{Form, Syntax, Word};
use super::{FormulaError, Problem, Who};
use crate::adventure::Record;
use crate::def::{Catalog, Figure, Kind};
use crate::holder::Holder;
use crate::modifier::Instance;
use crate::number::MathError;
use crate::world::World;
use crate::{Fixed, Id, Role};

/// How each is called.
pub const FUNCTIONS: [&str; 27] = [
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
    "distance(user, target)",
    "cleared(dungeon)",
    "attempts(dungeon)",
    "count(x in group where condition)",
    "sum(x in group, value)",
    "highest(x in group, value)",
    "lowest(x in group, value)",
];

fn function_name(usage: &str) -> &str {
    usage.split_once('(').map_or(usage, |(name, _)| name)
}

impl<'a> Binder<'a> {
    pub(super) fn call(
        &mut self,
        name: &Word,
        arguments: &[Syntax<'a>],
        span: &Range<usize>,
    ) -> Bound {
        let Some(usage) = FUNCTIONS.iter().find(|usage| function_name(usage) == name.text) else {
            let known = FUNCTIONS.map(function_name);
            return Err(Problem::unknown("function", name.text, known).at(&name.span));
        };
        let bound = self.arithmetic(name.text, arguments).map(Ok);
        let bound = bound.or_else(|| self.inquiry(name.text, arguments));
        let bound = bound.or_else(|| self.aggregate(name.text, arguments));
        bound.unwrap_or_else(|| Err(Problem::Usage(usage).at(span)))
    }

    fn arithmetic(&mut self, name: &str, arguments: &[Syntax<'a>]) -> Option<Code> {
        Some(match (name, arguments) {
            ("if", [condition, then, otherwise]) => {
                self.bind(condition).branch(self.bind(then), self.bind(otherwise))
            }
            ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
                let combine = if name == "min" { Combine::Lowest } else { Combine::Highest };
                self.bind(first).fold(rest.iter().map(|next| (combine, self.bind(next))).collect())
            }
            ("clamp", [value, lowest, highest]) => self.bind(value).fold(vec![
                (Combine::Highest, self.bind(lowest)),
                (Combine::Lowest, self.bind(highest)),
            ]),
            ("floor", [value]) => self.bind(value).map(Fixed::floor),
            ("ceil", [value]) => self.bind(value).map(Fixed::ceil),
            ("round", [value]) => self.bind(value).map(|value| value.round(0)),
            ("trunc", [value]) => self.bind(value).map(|value| Ok(value.trunc())),
            ("abs", [value]) => self.bind(value).magnitude(),
            ("mod", [value, divisor]) => {
                self.bind(value).zip(self.bind(divisor), |value, divisor| {
                    let rest = value.millionths().checked_rem_euclid(divisor.millionths());
                    rest.map(Fixed::from_millionths).ok_or(MathError::DivisionByZero)
                })
            }
            _ => return None,
        })
    }

    /// The functions that ask something of a holder.
    fn inquiry(&mut self, name: &str, arguments: &[Syntax<'a>]) -> Option<Bound> {
        let forms: Vec<_> = arguments.iter().map(|argument| &argument.form).collect();
        Some(match (name, forms.as_slice()) {
            ("base", _) => self.related(arguments, |figure| match figure {
                Figure::Stat(stat) => Some(Figure::Base(stat)),
                _ => None,
            })?,
            ("capacity", _) => self.related(arguments, |figure| match figure {
                Figure::Pool(pool) => Some(Figure::PoolMax(pool)),
                _ => None,
            })?,
            ("distance", [Form::Name(from), Form::Name(to)]) => self.distance(from, to),
            ("held", [Form::Name(owner), Form::Name(item)]) => {
                self.gain(owner, ("item", &self.definitions.items, item), |world, holder, item| {
                    let held = world.state.gains.of(holder).filter(|it| it.item == item);
                    held.map(|it| it.count).sum::<u32>().into()
                })
            }
            ("equipped", [Form::Name(owner), Form::Name(item)]) => {
                self.gain(owner, ("item", &self.definitions.items, item), |world, holder, item| {
                    world.state.gains.wears(holder, item).into()
                })
            }
            ("knows", [Form::Name(owner), Form::Name(skill)]) => {
                self.gain(owner, ("skill", &self.definitions.skills, skill), |world, holder, it| {
                    holder.unit().is_some_and(|unit| world.knows(unit, it)).into()
                })
            }
            ("cleared", [Form::Name(dungeon)]) => {
                self.history(dungeon, |record| record.cleared.into())
            }
            ("attempts", [Form::Name(dungeon)]) => {
                self.history(dungeon, |record| record.attempts.into())
            }
            ("has", [Form::Name(owner), Form::Name(mark)]) => {
                self.bearer(owner).and_then(|who| self.has(who, mark))
            }
            ("kinds", [Form::Name(owner), Form::Name(role)]) => {
                let role = Role::NAMED.iter().find(|(name, _)| *name == role.text)?.1;
                self.tally(owner, move |world, holder| world.kinds(holder, role))
            }
            ("amount", [Form::Name(owner), Form::Name(modifier)]) => {
                self.stack(owner, modifier, Fixed::saturating_plus, |instance| instance.amount)
            }
            ("turns", [Form::Name(owner), Form::Name(modifier)]) => {
                self.stack(owner, modifier, Fixed::max, |it| it.lasts.turns().unwrap_or(0).into())
            }
            ("uses", [Form::Name(owner), Form::Name(modifier)]) => {
                self.stack(owner, modifier, Fixed::saturating_plus, |it| {
                    it.uses.unwrap_or(0).into()
                })
            }
            _ => return None,
        })
    }

    fn related(
        &mut self,
        arguments: &[Syntax<'a>],
        convert: fn(Figure) -> Option<Figure>,
    ) -> Option<Bound> {
        let [Syntax { form, span }] = arguments else { return None };
        let (subject, name) = match form {
            Form::Field(owner, name) => (self.subject(owner), name),
            Form::Name(name) => (Ok((Who::Bearer, self.scope.own?)), name),
            _ => return None,
        };
        Some(subject.and_then(|(who, kind)| self.figure(who, kind, name, span.clone(), convert)))
    }

    fn distance(&mut self, from: &Word, to: &Word) -> Bound {
        if self.scope.own.is_some() {
            return Err(Problem::NotOwn.at(&from.span));
        }
        let ends = [self.subject(from)?.0, self.subject(to)?.0];
        Ok(self.of_the_moment(move |world, frame| {
            let [from, to] = ends.map(|who| world.state.cell_of(world.subject(who, frame).holder));
            from.zip(to).map_or(0, |(from, to)| from.distance(to)).into()
        }))
    }

    /// Something about an item or a skill that a holder may have gained.
    fn gain<T: 'static>(
        &mut self,
        owner: &Word,
        (what, catalog, name): (&'static str, &Catalog<T>, &Word),
        read: fn(&World, Holder, Id<T>) -> Fixed,
    ) -> Bound {
        if self.scope.own.is_some() {
            return Err(Problem::NotOwn.at(&owner.span));
        }
        let (who, _) = self.subject(owner)?;
        let id = catalog.find(name.text).ok_or_else(|| {
            Problem::unknown(what, name.text, catalog.keys().map(|key| &**key)).at(&name.span)
        })?;
        Ok(self
            .of_the_moment(move |world, frame| read(world, world.subject(who, frame).holder, id)))
    }

    /// Something that earlier attempts at a dungeon came to.
    fn history(&mut self, name: &Word, read: fn(&Record) -> Fixed) -> Bound {
        let dungeons = &self.definitions.dungeons;
        let unknown = || Problem::unknown("dungeon", name.text, dungeons.keys().map(|key| &**key));
        let dungeon = if self.scope.own.is_some() {
            Err(Problem::NotOwn)
        } else {
            dungeons.find(name.text).ok_or_else(unknown)
        };
        let dungeon = dungeon.map_err(|problem| problem.at(&name.span))?;
        Ok(self.of_the_moment(move |world, _| read(&world.record(dungeon))))
    }

    /// A holder whose modifiers the formula asks about.
    fn bearer(&mut self, owner: &Word) -> Result<(Who, Kind), FormulaError> {
        let (who, kind) = self.subject(owner)?;
        if self.scope.own.is_some() && who != Who::Bearer {
            return Err(Problem::NotOwn.at(&owner.span));
        }
        self.facts.reads_modifiers = true;
        Ok((who, kind))
    }

    fn tally(
        &mut self,
        owner: &Word,
        read: impl Fn(&World, Holder) -> Fixed + Send + Sync + 'static,
    ) -> Bound {
        let (who, _) = self.bearer(owner)?;
        Ok(Code::new(move |world, frame| {
            let holder = world.subject(who, frame).holder;
            Ok(if world.may_see(holder)? { read(world, holder) } else { Fixed::ZERO })
        }))
    }

    /// One figure of the instances of `name` that are in force.
    fn stack(
        &mut self,
        owner: &Word,
        name: &Word,
        combine: fn(Fixed, Fixed) -> Fixed,
        read: fn(&Instance) -> Fixed,
    ) -> Bound {
        let modifiers = &self.definitions.modifiers;
        let modifier = modifiers.find(name.text).ok_or_else(|| {
            Problem::unknown("modifier", name.text, modifiers.keys().map(|key| &**key))
                .at(&name.span)
        })?;
        self.tally(owner, move |world, holder| {
            let stack = world.state.modifiers.on(holder).iter();
            stack
                .filter(|it| it.modifier == modifier && it.in_force)
                .map(read)
                .fold(Fixed::ZERO, combine)
        })
    }
}
