//! Binding what is read from holders: `user.might`, `has(target, burning)` and the like.

use super::bind::{Binder, Bound, Variable};
use super::error::Problem;
use super::expr::{Expr, Mark, Property, Referent, SkillMark, Speller, Term};
use super::scope::NamedLocal;
use super::syntax::Word;
use super::who::Who;
use crate::base::{Id, Tag};
use crate::def::action::List;
use crate::def::definitions::Definitions;
use crate::def::kind::Kind;
use crate::def::stat::{Quantity, SheetDef};

/// Makes of a stat or a pool the quantity that a function such as `base` reads.
pub(super) type Convert = fn(Quantity) -> Option<Quantity>;

impl Binder<'_> {
    pub(super) fn referent(&self, name: &Word) -> Bound<Referent> {
        if let Some((depth, Variable::Holder(kind))) = self.variable(name.text) {
            return Ok(Referent { who: Who::Each(depth), kind, written: Who::Each(depth) });
        }
        let (who, kind) = self.scope.subject(name.text).map_err(|it| it.at(&name.span))?;
        Ok(Referent { who, kind, written: if name.text == "card" { Who::Card } else { who } })
    }

    pub(super) fn field(&self, owner: &Word, field: &Word) -> Bound {
        let of = self.referent(owner)?;
        self.quantity(of, field, false, Some).or_else(|unknown| {
            if let (Kind::Unit | Kind::Party, Some(pile)) =
                (of.kind, self.definitions.piles.find(field.text))
            {
                return self.beyond_a_sheet(field).map(|()| Term::PileSize(of, pile));
            }
            let mut properties = Property::of(of.kind).iter();
            let (tile_stats, is_placed) =
                (&self.definitions.tile_stats, matches!(of.kind, Kind::Unit | Kind::Cell));
            let term = match properties.find(|&it| <&str>::from(it) == field.text) {
                Some(&property) => Term::Property(of, property),
                None if !is_placed => return Err(unknown),
                None => Term::TileStat(
                    of,
                    tile_stats
                        .find(field.text)
                        .ok_or_else(|| unknown.or_among(tile_stats.keys()))?,
                ),
            };
            self.beyond_a_sheet(field).map(|()| term)
        })
    }

    /// A name with no holder. Nothing, unless the formula works out a sheet.
    pub(super) fn own_quantity(&self, name: &Word, convert: Convert) -> Option<Bound> {
        let of = Referent { who: Who::Bearer, kind: self.scope.own?, written: Who::Bearer };
        Some(self.quantity(of, name, true, convert))
    }

    pub(super) fn quantity(
        &self,
        of: Referent,
        name: &Word,
        is_bare: bool,
        convert: Convert,
    ) -> Bound {
        let SheetDef { stats, pools } = &self.definitions.sheets[of.kind];
        self.spelled(name, |text| {
            let found =
                stats.find(text).map(Quantity::Stat).or(pools.find(text).map(Quantity::Pool));
            let quantity = found.and_then(convert).ok_or_else(|| {
                let properties = Property::of(of.kind).iter().map(<&str>::from);
                let known = stats.keys().chain(pools.keys()).map(|key| &**key);
                Problem::unknown(
                    of.kind.stat_noun(),
                    text,
                    known.chain(properties.map(|it| it as &str)),
                )
            })?;
            Ok(Term::Quantity { of, quantity, is_bare })
        })
    }

    pub(super) fn has(&self, of: Referent, name: &Word) -> Bound {
        let Definitions { modifiers, tags, .. } = self.definitions;
        if modifiers.find(name.text).is_none()
            && tags.find(name.text).is_none()
            && self.list_of(name.text).is_some()
        {
            return self
                .has(of, &Word { text: &format!("{{{}}}", name.text), span: name.span.clone() });
        }
        self.spelled(name, |text| {
            let mark = modifiers.find(text).map(Mark::Modifier).or(tags.find(text).map(Mark::Tag));
            let mark = self.copy_of(of, text).or(mark);
            let known = modifiers.keys().chain(tags.keys()).map(|key| &**key);
            Ok(Term::Has(of, mark.ok_or_else(|| Problem::unknown("modifier or tag", text, known))?))
        })
    }

    /// The skill that a card is asked to be, unless the name is also a tag or a card's modifier.
    fn copy_of(&self, of: Referent, name: &str) -> Option<Mark> {
        let Definitions { modifiers, tags, skills, piles, .. } = self.definitions;
        let is_borne =
            modifiers.find(name).is_some_and(|it| modifiers[it].bearer.kind() == of.kind);
        let is_tag = tags.find(name).is_some_and(|tag| {
            skills.metas().iter().any(|it| it.tags.contains(&tag)) || self.marks_the_dungeon(tag)
        });
        let may_be = of.kind == Kind::Card && !piles.is_empty() && !is_borne && !is_tag;
        skills.find(name).filter(|_| may_be).map(Mark::Skill)
    }

    fn marks_the_dungeon(&self, tag: Id<Tag>) -> bool {
        let Definitions { terrains, happenings, encounters, .. } = self.definitions;
        let metas = [terrains.metas(), happenings.metas(), encounters.metas()];
        metas.into_iter().flatten().any(|it| it.tags.contains(&tag))
    }

    /// The list that a variable or a parameter stands for a member of.
    pub(super) fn list_of(&self, name: &str) -> Option<Id<List>> {
        match self.variable(name) {
            Some((_, Variable::Word(list))) => Some(list),
            _ => self.scope.list_of(name),
        }
    }

    pub(super) fn skill_mark(&self, name: &Word) -> Bound<SkillMark> {
        let Definitions { skills, tags, .. } = self.definitions;
        let mark = skills
            .find(name.text)
            .map(SkillMark::Skill)
            .or(tags.find(name.text).map(SkillMark::Tag));
        let known = skills.keys().chain(tags.keys()).map(|key| &**key);
        mark.ok_or_else(|| Problem::unknown("skill or tag", name.text, known).at(&name.span))
    }

    /// Binds a name. One such as `{element}_resist` is bound in each of its spellings.
    fn spelled(&self, name: &Word, bind: impl Fn(&str) -> Result<Term, Problem>) -> Bound {
        let fault = |problem: Problem| problem.at(&name.span);
        let Some((before, rest)) = name.text.split_once('{') else {
            return bind(name.text).map_err(fault);
        };
        let (placeholder, after) =
            rest.split_once('}').ok_or(Problem::Expected("`}`")).map_err(fault)?;
        let (by, list) = self.speller(placeholder).map_err(fault)?;
        let spellings = list.members.iter().map(|member| {
            let term = bind(&[before, member, after].concat()).map_err(fault)?;
            Ok(Expr { term, span: name.span.clone() })
        });
        Ok(Term::Spelled {
            name: name.text.into(),
            by,
            spellings: spellings.collect::<Bound<_>>()?,
        })
    }

    fn speller(&self, placeholder: &str) -> Result<(Speller, &List), Problem> {
        match (self.variable(placeholder), self.scope.local(placeholder)) {
            (Some((depth, Variable::Word(list))), _) => {
                Ok((Speller::Variable(depth), &self.definitions.lists[list]))
            }
            (_, Some(it @ &NamedLocal { list: Some(list), .. })) => {
                Ok((Speller::Parameter(it.clone()), &self.definitions.lists[list]))
            }
            _ => {
                let known = self.scope.locals.iter().filter(|it| it.list.is_some());
                Err(Problem::unknown("list parameter", placeholder, known.map(|it| &*it.name)))
            }
        }
    }
}
