//! Gives a formula's operators and bare names their meaning.

use delvekit_dice::Dice;

use super::code::{Code, Combine};
use super::syntax::{Form, Level, Syntax, Word};
use super::{Facts, Formula, FormulaError, Frame, Problem, Scope, Who};
use crate::def::{Definitions, Kind, List};
use crate::state::State;
use crate::world::World;
use crate::{Ending, Fixed, Outcome};

/// Sums over lists are written out, and this bounds how far.
const MOST_NODES: usize = 20_000;

type Global = fn(&State, &Definitions) -> Fixed;

const GLOBALS: [(&str, Global); 13] = [
    ("round", |state, _| state.battle.map_or(0, |battle| battle.round).into()),
    ("in_battle", |state, _| state.battle.is_some().into()),
    ("turn", |state, _| state.adventure.map_or(0, |adventure| adventure.turn).into()),
    ("progress", |state, _| state.adventure.map_or(Fixed::ZERO, |adventure| adventure.progress)),
    ("goal", |state, rules| {
        state.adventure.map_or(Fixed::ZERO, |it| rules.dungeons[it.dungeon].goal)
    }),
    ("reward", |state, _| state.adventure.map_or(Fixed::ZERO, |adventure| adventure.reward)),
    ("pending", |state, _| state.adventure.is_some_and(|adventure| adventure.pending).into()),
    ("exit_offered", |state, _| state.adventure.is_some_and(|it| it.exit_offered).into()),
    ("won", |state, _| (state.last_outcome() == Some(Outcome::Victory)).into()),
    ("over", |state, _| state.last_outcome().is_some().into()),
    ("campaign_turn", |state, _| state.guild.venture.map_or(0, |venture| venture.turn).into()),
    ("outings", |state, _| state.guild.venture.map_or(0, |venture| venture.outings).into()),
    ("recruits", |state, _| Fixed::count(state.guild.recruits.len())),
];

pub(super) type Bound = Result<Code, FormulaError>;

pub(super) struct Binder<'a> {
    pub(super) scope: &'a Scope,
    pub(super) definitions: &'a Definitions,
    pub(super) facts: Facts,
    /// Innermost last.
    pub(super) variables: Vec<(&'a str, Variable<'a>)>,
    errors: Vec<FormulaError>,
    nodes: usize,
}

/// What the `x` of `x in …` stands for.
#[derive(Clone, Copy)]
pub(super) enum Variable<'a> {
    Holder(Who, Kind),
    Member(&'a List, usize),
}

impl<'a> Binder<'a> {
    pub(super) fn new(text: &str, scope: &'a Scope, definitions: &'a Definitions) -> Self {
        let facts = Facts { text: text.trim_end().to_owned(), ..Facts::default() };
        Self { scope, definitions, facts, variables: Vec::new(), errors: Vec::new(), nodes: 0 }
    }

    pub(super) fn finish(mut self, syntax: &Syntax<'a>) -> Result<Formula, Vec<FormulaError>> {
        let code = self.bind(syntax);
        if self.is_too_wide() {
            self.errors.push(Problem::TooWide.at(&syntax.span));
        }
        if self.errors.is_empty() {
            Ok(Formula { cut: code.cut(), code, facts: Box::new(self.facts) })
        } else {
            Err(self.errors)
        }
    }

    /// Notes any error and carries on, so that one pass finds them all.
    pub(super) fn bind(&mut self, syntax: &Syntax<'a>) -> Code {
        self.nodes += 1;
        self.try_bind(syntax).unwrap_or_else(|error| {
            if self.errors.iter().all(|known| known.span != error.span) {
                self.errors.push(error);
            }
            Code::Constant(Fixed::ZERO)
        })
    }

    pub(super) fn is_too_wide(&self) -> bool {
        self.nodes > MOST_NODES
    }

    fn try_bind(&mut self, syntax: &Syntax<'a>) -> Bound {
        self.facts.computes |= match &syntax.form {
            Form::Call(..) | Form::Negative(_) => true,
            Form::Chain(level, ..) => *level >= Level::Sum,
            _ => false,
        };
        match &syntax.form {
            Form::Number(number) => Ok(Code::Constant(*number)),
            Form::Dice(_) if !self.scope.rolls => Err(Problem::NoDice.at(&syntax.span)),
            Form::Dice(dice) => Ok(self.dice(*dice)),
            Form::Name(name) => self.name(name),
            Form::Field(owner, field) if owner.text == "event" => self
                .name(&Word { text: &format!("event.{}", field.text), span: syntax.span.clone() }),
            Form::Field(owner, field) => self.field(owner, field),
            Form::Call(function, arguments) => self.call(function, arguments, &syntax.span),
            Form::Each { .. } => Err(Problem::Expected("a value").at(&syntax.span)),
            Form::Not(operand) => Ok(self.bind(operand).map(|value| Ok((!value.is_true()).into()))),
            Form::Negative(operand) => Ok(self.bind(operand).negated()),
            Form::Chain(level, first, rest) => Ok(self.chain(*level, first, rest)),
        }
    }

    /// A value that the course of the game decides.
    pub(super) fn of_the_moment(
        &mut self,
        read: impl Fn(&World, &Frame) -> Fixed + Send + Sync + 'static,
    ) -> Code {
        self.facts.reads_the_moment = true;
        Code::new(move |world, frame| Ok(read(world, frame)))
    }

    fn dice(&mut self, dice: Dice) -> Code {
        self.facts.rolls = true;
        Code::new(move |world, _| world.roll(dice).map(Fixed::from))
    }

    fn chain(
        &mut self,
        level: Level,
        first: &Syntax<'a>,
        rest: &[(&'static str, Syntax<'a>)],
    ) -> Code {
        let (operator, second) = &rest[0];
        if let Some(code) = self.identity(first, operator, second) {
            return code;
        }
        let first = self.bind(first);
        let mut rest = rest.iter().map(|(operator, operand)| (*operator, self.bind(operand)));
        match level {
            Level::Or | Level::And => {
                let operands = [first].into_iter().chain(rest.map(|(_, operand)| operand));
                Code::logic(operands, level == Level::Or)
            }
            Level::Sum => {
                let combine = |sign| if sign == "+" { Combine::Add } else { Combine::Subtract };
                first.fold(rest.map(|(sign, term)| (combine(sign), term)).collect())
            }
            Level::Product => {
                let factors = rest.map(|(sign, factor)| (sign == "/", factor));
                Code::product([(false, first)].into_iter().chain(factors).collect())
            }
            _ => rest
                .next()
                .into_iter()
                .fold(first, |left, (sign, right)| compare(left, sign, right)),
        }
    }

    fn name(&mut self, name: &Word) -> Bound {
        if let Some(local) = self.scope.local(name.text) {
            self.facts.locals.push(local.clone());
            return Ok(Code::local(local.local));
        }
        if let Some(kind) = self.scope.own
            && let Ok(code) = self.figure(Who::Bearer, kind, name, name.span.clone(), Some)
        {
            return Ok(code);
        }
        if let Some(value) = self.constant(name.text) {
            return Ok(Code::Constant(value));
        }
        self.facts.reads_the_clock |= matches!(name.text, "round" | "turn");
        match GLOBALS.iter().find(|(known, _)| *known == name.text) {
            Some(_) if self.scope.own.is_some() => Err(Problem::NotOwn.at(&name.span)),
            Some(&(_, read)) => {
                Ok(self.of_the_moment(move |world, _| read(world.state, world.rules)))
            }
            None => Err(self.unknown_name(name.text).at(&name.span)),
        }
    }

    /// `true`, a way that a modifier ends, or a member of a list in scope.
    fn constant(&self, name: &str) -> Option<Fixed> {
        if let Some(Variable::Member(_, index)) = self.variable(name) {
            return Some(Fixed::count(index));
        }
        if let Ok(truth) = name.parse::<bool>() {
            return Some(truth.into());
        }
        let ending = Ending::HOOKED.iter().position(|(known, _)| *known == name);
        let member =
            || self.lists().find_map(|list| list.members.iter().position(|it| &**it == name));
        ending.filter(|_| self.scope.local("ending").is_some()).or_else(member).map(Fixed::count)
    }

    fn lists(&self) -> impl Iterator<Item = &'a List> {
        let parameters = self.scope.locals.iter().filter_map(|local| local.list);
        let summed = self.variables.iter().filter_map(|(_, variable)| match variable {
            Variable::Member(list, _) => Some(*list),
            Variable::Holder(..) => None,
        });
        summed.chain(parameters.map(|list| &self.definitions.lists[list]))
    }

    pub(super) fn variable(&self, name: &str) -> Option<Variable<'a>> {
        self.variables.iter().rfind(|(known, _)| *known == name).map(|&(_, variable)| variable)
    }

    fn unknown_name(&self, name: &str) -> Problem {
        let sheet = &self.definitions.sheets[self.scope.own.unwrap_or_default()];
        let figures = sheet.stats.keys().chain(sheet.pools.keys()).map(|key| &**key);
        let locals = self.scope.locals.iter().map(|local| &*local.name);
        if self.scope.own.is_some() {
            Problem::unknown("stat", name, figures.chain(locals))
        } else if figures.into_iter().any(|figure| figure == name) {
            Problem::Whose(name.to_owned())
        } else {
            let members = self.lists().flat_map(|list| &list.members).map(|member| &**member);
            Problem::unknown(
                "name",
                name,
                locals.chain(members).chain(GLOBALS.map(|(name, _)| name)),
            )
        }
    }
}

fn compare(left: Code, sign: &str, right: Code) -> Code {
    match sign {
        "==" => left.zip(right, |left, right| Ok((left == right).into())),
        "!=" => left.zip(right, |left, right| Ok((left != right).into())),
        "<" => left.zip(right, |left, right| Ok((left < right).into())),
        "<=" => left.zip(right, |left, right| Ok((left <= right).into())),
        ">" => left.zip(right, |left, right| Ok((left > right).into())),
        _ => left.zip(right, |left, right| Ok((left >= right).into())),
    }
}
