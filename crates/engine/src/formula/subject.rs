//! Reading from holders: `user.might`, `has(target, burning)` and the like.

use std::ops::Range;

use super::bind::{Binder, Bound, Variable};
use super::code::Code;
use super::syntax::{Form, Syntax, Word};
use super::{FormulaError, Frame, Origin, Problem, Read, Who};
use crate::def::{Figure, Focus, Kind, ModifierId, Tag};
use crate::holder::{Holder, Subject};
use crate::world::World;
use crate::{Fixed, Id};

/// What `has` looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Modifier(ModifierId),
    Tag(Id<Tag>),
}

type Builtin = fn(&World, Holder) -> Fixed;

const COLUMN: Builtin = |world, holder| {
    let depth =
        |cell| Some(world.rules.battle.board?.depth(cell, holder.unit().map(|it| it.side())));
    Fixed::new(world.state.cell_of(holder).and_then(depth).unwrap_or(0))
};
const ROW: Builtin =
    |world, holder| u32::from(world.state.cell_of(holder).map_or(0, |cell| cell.row())).into();

/// What can be read of a holder besides its sheet.
const BUILTINS: [(Kind, &str, Builtin); 8] = [
    (Kind::Unit, "standing", |world, holder| world.state.standing_unit(holder).is_some().into()),
    (Kind::Unit, "column", COLUMN),
    (Kind::Unit, "row", ROW),
    (Kind::Cell, "column", COLUMN),
    (Kind::Cell, "row", ROW),
    (Kind::Cell, "occupied", |world, holder| {
        world.state.cell_of(holder).and_then(|cell| world.state.unit_at(cell)).is_some().into()
    }),
    (Kind::Card, "spent", |world, holder| world.is_spent(holder).into()),
    (Kind::Card, "hidden", |world, holder| world.is_face_down(holder).into()),
];

impl World<'_> {
    #[inline]
    pub(crate) fn subject(&self, who: Who, frame: &Frame) -> Subject {
        let holder = match who {
            _ if let Some(seat) = who.seat() => return frame.seats[seat],
            Who::Card => return self.state.current_card(),
            Who::Occupant => match frame.origin {
                Origin::Modifier(modifier, _) => self.occupant(frame.bearer().holder, modifier),
                _ => Holder::Nobody,
            },
            Who::Unit(unit) => self.state.find_unit(unit).map(|_| unit).into(),
            Who::Guild => Holder::Guild,
            _ => Holder::Party,
        };
        self.state.subject(holder)
    }

    /// A stat is read from the subject's sheet, which may be a copy; a pool is always live.
    #[inline]
    pub(crate) fn figure(&self, subject: Subject, kind: Kind, figure: Figure) -> Fixed {
        let sheet = match (figure, subject.holder) {
            (Figure::Pool(_), Holder::Unit(unit)) => self.state[unit].sheet,
            _ => subject.sheet,
        };
        self.state.sheets.get(sheet, self.rules.sheets[kind].slot(figure))
    }
}

impl<'a> Binder<'a> {
    pub(super) fn subject(&mut self, name: &Word) -> Result<(Who, Kind), FormulaError> {
        let (who, kind) = match self.variable(name.text) {
            Some(Variable::Holder(who, kind)) => (who, kind),
            _ => self.scope.subject(name.text).map_err(|problem| problem.at(&name.span))?,
        };
        self.facts.subjects.push(who);
        Ok((who, kind))
    }

    /// Sheets are worked out as they always are, since the focus was read off one.
    fn focus(&self) -> Option<&'a Focus> {
        self.definitions.focus.as_ref().filter(|_| self.scope.own.is_none())
    }

    /// `user == target`, where both sides name holders.
    pub(super) fn identity(
        &mut self,
        left: &Syntax,
        operator: &str,
        right: &Syntax,
    ) -> Option<Code> {
        let (Form::Name(left), Form::Name(right), "==" | "!=") =
            (&left.form, &right.form, operator)
        else {
            return None;
        };
        let (left, right) = (self.subject(left).ok()?.0, self.subject(right).ok()?.0);
        let wanted = operator == "==";
        Some(Code::new(move |world, frame| {
            let same = world.subject(left, frame).holder == world.subject(right, frame).holder;
            Ok((same == wanted).into())
        }))
    }

    pub(super) fn field(&mut self, owner: &Word, field: &Word) -> Bound {
        let (who, kind) = self.subject(owner)?;
        let figure = self.figure(who, kind, field, owner.span.start..field.span.end, Some);
        match BUILTINS
            .iter()
            .find(|&&(of, name, _)| figure.is_err() && (of, name) == (kind, field.text))
        {
            Some(_) if self.scope.own.is_some() => Err(Problem::NotOwn.at(&field.span)),
            Some(&(.., read)) => Ok(self
                .of_the_moment(move |world, frame| read(world, world.subject(who, frame).holder))),
            None => figure,
        }
    }

    /// A stat or pool by name, or the related figure that `convert` makes of it.
    pub(super) fn figure(
        &mut self,
        who: Who,
        kind: Kind,
        name: &Word,
        span: Range<usize>,
        convert: fn(Figure) -> Option<Figure>,
    ) -> Bound {
        let mut read = |binder: &mut Self, text: &str| {
            let sheet = &binder.definitions.sheets[kind];
            let stat = sheet.stats.find(text).map(Figure::Stat);
            let figure =
                stat.or_else(|| sheet.pools.find(text).map(Figure::Pool)).and_then(convert);
            let Some(figure) = figure else {
                let builtins = BUILTINS.iter().filter(|it| it.0 == kind).map(|it| it.1);
                let known = sheet.stats.keys().chain(sheet.pools.keys()).map(|key| &**key);
                return Err(
                    Problem::unknown(kind.stat_noun(), text, known.chain(builtins)).at(&name.span)
                );
            };
            let span = (text == name.text).then(|| span.clone());
            binder.facts.reads.push(Read { who, kind, figure, span, spelling: None });
            let settled = match (kind, figure) {
                (Kind::Unit, Figure::Stat(stat)) => binder.focus().and_then(|it| it.settled(stat)),
                _ => None,
            };
            Ok(settled.map_or_else(|| load(who, kind, figure, sheet.slot(figure)), Code::Constant))
        };
        self.spelled(name, &mut read)
    }

    /// Fills in a name such as `{element}_resist`. A parameter's value is not known until the
    /// formula runs, so then every spelling is bound and one is picked.
    pub(super) fn spelled(
        &mut self,
        name: &Word,
        bind: &mut dyn FnMut(&mut Self, &str) -> Bound,
    ) -> Bound {
        let Some((before, rest)) = name.text.split_once('{') else { return bind(self, name.text) };
        let (placeholder, after) =
            rest.split_once('}').ok_or_else(|| Problem::Expected("`}`").at(&name.span))?;
        let mut with =
            |binder: &mut Self, member: &str| bind(binder, &[before, member, after].concat());
        if let Some(Variable::Member(list, index)) = self.variable(placeholder) {
            return with(self, &list.members[index]);
        }
        let parameter = self.scope.local(placeholder).and_then(|it| Some((it, it.list?)));
        let Some((parameter, list)) = parameter else {
            let known = self.scope.locals.iter().filter(|it| it.list.is_some()).map(|it| &*it.name);
            return Err(Problem::unknown("list parameter", placeholder, known).at(&name.span));
        };
        let local = parameter.local;
        self.facts.locals.push(parameter.clone());
        let mut spellings = Vec::new();
        for (member, place) in self.definitions.lists[list].members.iter().zip(0_u32..) {
            let known = self.facts.reads.len();
            spellings.push(with(self, member)?);
            self.facts.reads[known..]
                .iter_mut()
                .for_each(|read| read.spelling = Some((local, place.into())));
        }
        Ok(Code::new(move |world, frame| {
            let spelling = spellings.get(frame[local].to_count() as usize);
            spelling.map_or(Ok(Fixed::ZERO), |code| code.run(world, frame))
        }))
    }

    pub(super) fn has(&mut self, (who, kind): (Who, Kind), name: &Word) -> Bound {
        self.spelled(name, &mut |binder, text| {
            let (modifiers, tags) = (&binder.definitions.modifiers, &binder.definitions.tags);
            let mark = modifiers.find(text).map(Mark::Modifier).or(tags.find(text).map(Mark::Tag));
            let known = modifiers.keys().chain(tags.keys()).map(|key| &**key);
            let mark = mark
                .ok_or_else(|| Problem::unknown("modifier or tag", text, known).at(&name.span))?;
            if kind == Kind::Unit && binder.focus().is_some_and(|focus| focus.rules_out(mark)) {
                return Ok(Code::Constant(Fixed::ZERO));
            }
            Ok(Code::new(move |world, frame| {
                let holder = world.subject(who, frame).holder;
                Ok(world.has(holder, mark, world.may_see(holder)?).into())
            }))
        })
    }
}

fn load(who: Who, kind: Kind, figure: Figure, slot: usize) -> Code {
    match (who.seat(), kind, figure) {
        (_, Kind::Card, _) => Code::new(move |world, frame| {
            let card = world.subject(who, frame);
            let is_known = !world.is_secret(card.holder, figure) || world.peek()?;
            Ok(if is_known { world.figure(card, kind, figure) } else { Fixed::ZERO })
        }),
        (Some(seat), _, Figure::Stat(_) | Figure::Base(_)) => {
            Code::Stat { seat: seat as u8, slot: slot as u32 }
        }
        _ => {
            Code::new(move |world, frame| Ok(world.figure(world.subject(who, frame), kind, figure)))
        }
    }
}
