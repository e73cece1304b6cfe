//! A formula as a definition holds it, and what is known of it without running it.

use std::fmt;
use std::sync::Arc;

use super::arithmetic::Function;
use super::bind::Binder;
use super::call::MOST_NESTED;
use super::error::FormulaError;
use super::expr::{Expr, Global, Over, Referent, Speller, Tense, Term};
use super::local::Local;
use super::scope::{NamedLocal, Scope};
use super::syntax::{Level, Syntax, parse};
use super::who::Who;
use crate::base::Fixed;
use crate::def::definitions::Definitions;
use crate::def::kind::Kind;
use crate::def::stat::Quantity;

/// A condition is a formula whose value is read as true unless it is 0.
#[derive(Clone)]
pub struct Formula {
    constant: Option<Fixed>,
    /// Where the rules keep its compiled form.
    number: Option<u32>,
    contents: Arc<Contents>,
}

struct Contents {
    text: String,
    expr: Expr,
    reads: Vec<Read>,
    locals: Vec<NamedLocal>,
    reads_only_the_round: bool,
}

/// A stat or pool that a formula reads.
#[derive(Clone, Copy, Debug)]
pub struct Read {
    pub who: Who,
    pub kind: Kind,
    pub quantity: Quantity,
    pub(crate) spelling: Spelling,
}

/// How the name of a [`Read`] comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Written,
    /// It is one of those that a sum over a list goes through.
    Summed,
    /// It is meant when this parameter has this value.
    Passed(Local, Fixed),
}

impl Formula {
    pub fn bind(
        text: &str,
        scope: &Scope,
        definitions: &Definitions,
    ) -> Result<Self, Vec<FormulaError>> {
        Self::bind_with(text, Binder::new(scope, definitions), |binder, it| Ok(binder.bind(it)))
    }

    /// Dice for a parameter to hold. Its value is the [packed](Handful::packed) handful.
    pub fn bind_dice(
        text: &str,
        scope: &Scope,
        definitions: &Definitions,
    ) -> Result<Self, Vec<FormulaError>> {
        Self::bind_with(text, Binder::new(scope, definitions), Binder::dice)
    }

    fn bind_with<'a>(
        text: &'a str,
        mut binder: Binder<'a>,
        bind: impl FnOnce(&mut Binder<'a>, &Syntax<'a>) -> Result<Expr, FormulaError>,
    ) -> Result<Self, Vec<FormulaError>> {
        let expr = parse(text).and_then(|syntax| bind(&mut binder, &syntax));
        let expr = expr.map_err(|error| vec![error])?;
        Ok(Self::new(text.trim_end(), binder.finish(expr)?))
    }

    pub fn constant(value: Fixed) -> Self {
        let text = value.to_string();
        Self::new(&text, Expr { term: Term::Number(value), span: 0..text.len() })
    }

    pub(super) fn new(text: &str, expr: Expr) -> Self {
        let (reads, locals) = (Vec::new(), Vec::new());
        let mut contents = Contents {
            text: text.into(),
            expr: Expr { term: Term::Truth(false), span: 0..0 },
            reads,
            locals,
            reads_only_the_round: !expr.has(&|it| {
                !matches!(it, Term::Number(_) | Term::Global(Global::Round) | Term::Chain(..))
            }),
        };
        contents.survey(&expr, [0; MOST_NESTED], Spelling::Written);
        let constant = expr.folded(&|_| None).constant();
        Self { constant, number: None, contents: Arc::new(Contents { expr, ..contents }) }
    }

    pub fn text(&self) -> &str {
        &self.contents.text
    }

    pub fn expr(&self) -> &Expr {
        &self.contents.expr
    }

    /// Its names and calls, each as a formula and before those within it.
    pub fn terms(&self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self.expr()]);
        while let Some(expr) = waiting.pop() {
            use Term::*;
            if !matches!(
                expr.term,
                Number(_) | Dice(..) | Roll(_) | Not(_) | Negative(_) | Chain(..)
            ) {
                found.push(Self::new(
                    self.text().get(expr.span.clone()).unwrap_or(""),
                    expr.clone(),
                ));
            }
            if !matches!(expr.term, Aggregate(_) | Spelled { .. }) {
                waiting.extend(expr.parts().into_iter().rev());
            }
        }
        found
    }

    /// What it looks up in a lookup or on the map, and the sums and products over that, but for
    /// those that roll dice.
    pub(crate) fn lookups(&self) -> Vec<Self> {
        let is_lookup =
            |it: &Term| matches!(it, Term::Lookup(..) | Term::Cover(_) | Term::TileStat(..));
        let looks_up = |it: &Self| it.expr().has(&is_lookup);
        let mut terms = if looks_up(self) { self.terms() } else { Vec::new() };
        terms.retain(|it| {
            (is_lookup(&it.expr().term) || matches!(it.expr().term, Term::Aggregate(_)))
                && looks_up(it)
                && !it.rolls()
        });
        terms
    }

    #[inline]
    pub fn as_constant(&self) -> Option<Fixed> {
        self.constant
    }

    #[inline]
    pub(crate) fn number(&self) -> Option<usize> {
        self.number.map(|it| it as usize)
    }

    pub fn reads(&self) -> &[Read] {
        &self.contents.reads
    }

    pub(crate) fn locals(&self) -> &[NamedLocal] {
        &self.contents.locals
    }

    pub fn reads_local(&self, local: Local) -> bool {
        self.locals().iter().any(|it| it.local == local)
    }

    pub fn rolls(&self) -> bool {
        self.expr().has(&|it| matches!(it, Term::Roll(_) | Term::Call(Function::Random, _)))
    }

    pub fn reads_what_is_known(&self) -> bool {
        self.expr().has(&|it| matches!(it, Term::Knows(..)))
    }

    pub fn reads_modifiers(&self) -> bool {
        self.expr().has(&|it| matches!(it, Term::Has(..) | Term::Kinds(..) | Term::Borne(..)))
    }

    /// Whether it asks about the game beyond sheets and modifiers: the round, a group, a place.
    pub fn reads_the_moment(&self) -> bool {
        self.expr().has(&|it| match it {
            Term::Aggregate(it) => it.over.among().is_some(),
            Term::Global(_) | Term::Property(..) | Term::PileSize(..) => true,
            _ if it.is_positional() => true,
            Term::Held(..) | Term::Equipped(..) | Term::Knows(..) | Term::Skill(..) => true,
            _ => matches!(it, Term::Cleared(_) | Term::Attempts(_)),
        })
    }

    /// Whether its value can change only when the round does.
    #[inline]
    pub(crate) fn reads_only_the_round(&self) -> bool {
        self.contents.reads_only_the_round
    }

    pub(crate) fn reads_the_clock(&self) -> bool {
        self.expr().has(&|it| matches!(it, Term::Global(Global::Round | Global::Turn)))
    }

    /// Whether working it out can neither roll a die nor meet a pack fault.
    pub(crate) fn is_harmless(&self) -> bool {
        !self.expr().has(&|it| match it {
            Term::Chain(level, ..) => *level >= Level::Sum,
            _ => matches!(
                it,
                Term::Roll(_) | Term::Negative(_) | Term::Call(..) | Term::Aggregate(_)
            ),
        })
    }

    /// The holders that it names.
    pub(crate) fn referents(&self) -> Vec<Who> {
        self.expr().all().flat_map(|it| it.term.referents()).map(|it| it.who).collect()
    }

    /// Whether it asks where `user` is.
    pub(crate) fn reads_users_position(&self) -> bool {
        self.expr()
            .has(&|it| it.is_positional() && it.referents().iter().any(|of| of.who == Who::User))
    }
}

impl Contents {
    /// Notes what `expr` reads, in the order that it would.
    fn survey(&mut self, expr: &Expr, mut places: [usize; MOST_NESTED], spelling: Spelling) {
        match &expr.term {
            Term::Local(local) => self.locals.push(local.clone()),
            &Term::Quantity { of: Referent { who, kind, .. }, quantity, .. } => {
                self.reads.push(Read { who, kind, quantity, spelling });
            }
            Term::Spelled { by: Speller::Variable(depth), spellings, .. } => {
                self.survey(&spellings[places[usize::from(*depth)]], places, Spelling::Summed);
            }
            Term::Spelled { by: Speller::Parameter(parameter), spellings, .. } => {
                self.locals.push(parameter.clone());
                for (it, place) in spellings.iter().zip(0_u32..) {
                    self.survey(it, places, Spelling::Passed(parameter.local, place.into()));
                }
            }
            Term::Aggregate(it) if let Over::List(_, length) = it.over => {
                for place in 0..length {
                    places[usize::from(it.depth)] = place;
                    expr.parts().into_iter().for_each(|part| self.survey(part, places, spelling));
                }
            }
            _ => expr.parts().into_iter().for_each(|part| self.survey(part, places, spelling)),
        }
    }
}

impl Definitions {
    /// Gives a formula of these definitions a number, so that it is compiled only once.
    pub fn enrol(&mut self, formula: Formula) -> Formula {
        self.formulas += 1;
        self.reads_last_use |=
            formula.expr().has(&|it| matches!(it, Term::Skill(_, Tense::LastUsed, _)));
        Formula { number: Some(self.formulas - 1), ..formula }
    }
}

impl Default for Formula {
    fn default() -> Self {
        Self::constant(Fixed::ZERO)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.text())
    }
}
