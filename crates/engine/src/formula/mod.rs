//! Formulas: text is parsed (`token`, `syntax`), its names are bound in a [`Scope`] (`bind`), and
//! the result is closures (`code`) that run against a [`Frame`].

mod bind;
mod code;
mod error;
mod frame;
mod function;
mod group;
mod scope;
mod share;
mod subject;
mod syntax;
mod token;

use std::fmt;
use std::ops::Range;

pub use error::{FormulaError, Problem};
pub(crate) use frame::{Frame, Origin};
pub use frame::{Local, Who};
pub use function::FUNCTIONS;
pub use scope::{Locals, Scope};
pub use subject::Mark;
pub use syntax::{Form, Level, Syntax, Word};

use crate::Fixed;
use crate::def::{Definitions, Figure, Kind};
use crate::ratio::Ratio;
use crate::refusal::Flow;
use crate::world::World;
use code::Code;
use scope::NamedLocal;
use share::Recurs;

/// A compiled formula. A condition is one whose value is read as true unless it is 0.
pub struct Formula {
    code: Code,
    /// The form of `code` that gives six decimals, which is the one most often run.
    cut: Code,
    facts: Box<Facts>,
}

/// What is known of a formula without running it.
#[derive(Debug, Default)]
struct Facts {
    text: String,
    reads: Vec<Read>,
    locals: Vec<NamedLocal>,
    subjects: Vec<Who>,
    reads_modifiers: bool,
    /// It asks about the game beyond sheets and modifiers: the round, a group, a place, an item.
    reads_the_moment: bool,
    /// It reads `round` or `turn`.
    reads_the_clock: bool,
    rolls: bool,
    /// It does arithmetic or calls a function, either of which might fail.
    computes: bool,
}

/// A stat or pool that a formula reads.
#[derive(Clone, Debug)]
pub struct Read {
    pub who: Who,
    pub kind: Kind,
    pub figure: Figure,
    /// Where its name is written, unless that name has a `{placeholder}`.
    pub span: Option<Range<usize>>,
    /// For a name that a parameter fills in, the parameter and the value that gives this one.
    pub(crate) spelling: Option<(Local, Fixed)>,
}

impl Formula {
    pub fn compile(
        text: &str,
        scope: &Scope,
        definitions: &Definitions,
    ) -> Result<Self, Vec<FormulaError>> {
        let syntax = syntax::parse(text).map_err(|error| vec![error])?;
        bind::Binder::new(text, scope, definitions).finish(&syntax)
    }

    pub fn constant(value: Fixed) -> Self {
        let facts = Box::new(Facts { text: value.to_string(), ..Facts::default() });
        Self { code: Code::Constant(value), cut: Code::Constant(value), facts }
    }

    pub fn text(&self) -> &str {
        &self.facts.text
    }

    /// Its shape, read again from the text since only closures are kept.
    pub fn syntax(&self) -> Option<Syntax<'_>> {
        syntax::parse(self.text()).ok()
    }

    /// Its names and calls, each before those within it.
    pub fn terms(&self) -> Vec<&str> {
        let mut spans = Vec::new();
        self.syntax().iter().for_each(|syntax| syntax.find_terms(&mut spans));
        spans.into_iter().filter_map(|span| self.text().get(span)).collect()
    }

    pub fn as_constant(&self) -> Option<Fixed> {
        self.cut.as_constant()
    }

    pub fn reads(&self) -> &[Read] {
        &self.facts.reads
    }

    pub fn reads_local(&self, local: Local) -> bool {
        self.locals().iter().any(|it| it.local == local)
    }

    pub(crate) fn locals(&self) -> &[NamedLocal] {
        &self.facts.locals
    }

    /// Whether it reads any named number, even just to fill in a name.
    #[inline]
    pub(crate) fn reads_locals(&self) -> bool {
        !self.facts.locals.is_empty()
    }

    pub fn rolls(&self) -> bool {
        self.facts.rolls
    }

    /// Whether working it out can neither roll a die nor meet a pack fault.
    pub(crate) fn is_harmless(&self) -> bool {
        self.as_constant().is_some() || !(self.facts.rolls || self.facts.computes)
    }

    pub(crate) fn subjects(&self) -> &[Who] {
        &self.facts.subjects
    }

    pub(crate) fn reads_the_moment(&self) -> bool {
        self.facts.reads_the_moment
    }

    pub(crate) fn reads_the_clock(&self) -> bool {
        self.facts.reads_the_clock
    }

    pub(crate) fn reads_modifiers(&self) -> bool {
        self.facts.reads_modifiers
    }

    #[inline(always)]
    pub(crate) fn value(&self, world: &World, frame: &Frame) -> Flow<Fixed> {
        self.cut.run(world, frame).map_err(|snag| snag.at(self.text()))
    }

    /// Its value as a fraction, for arithmetic that is to go on.
    #[inline]
    pub(crate) fn exact(&self, world: &World, frame: &Frame) -> Flow<Ratio> {
        self.code.exact(world, frame).map_err(|snag| snag.at(self.text()))
    }

    /// Works it out in `frame`, and makes it a named number of `inner` with no decimal lost.
    #[inline(always)]
    pub(crate) fn pass(&self, world: &World, frame: &Frame, inner: &mut Frame, to: Local) -> Flow {
        let (value, denominator) = match self.code.recurs() {
            Recurs::Never => (self.value(world, frame)?, None),
            _ => {
                let ratio = self.exact(world, frame)?;
                (ratio.value().map_err(|it| it.at(self.text()))?, ratio.recurring_denominator())
            }
        };
        inner.set(to, value, denominator);
        Ok(())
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
