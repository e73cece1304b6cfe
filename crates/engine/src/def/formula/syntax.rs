//! The shape of a formula, before its names mean anything.

use std::ops::Range;

use super::arithmetic::Operator;
use super::call::usage_of;
use super::error::{FormulaError, Problem};
use super::token::{Token, tokens};
use crate::base::{Fixed, Sieve};

pub(super) const LONGEST: usize = 4096;

pub(super) const DEEPEST: usize = 64;

/// How tightly operators bind, from the loosest. `not` binds just tighter than `and`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Operand,
}

impl Level {
    pub fn tighter(self) -> Self {
        match self {
            Self::Or => Self::And,
            Self::And => Self::Comparison,
            Self::Comparison => Self::Sum,
            Self::Sum => Self::Product,
            Self::Product | Self::Operand => Self::Operand,
        }
    }

    fn operators(self) -> &'static [Operator] {
        use Operator::*;
        match self {
            Self::Or => &[Or],
            Self::And => &[And],
            Self::Comparison => &[Equal, Unequal, Below, AtMost, Above, AtLeast],
            Self::Sum => &[Plus, Minus],
            Self::Product => &[Times, Over],
            Self::Operand => &[],
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Syntax<'a> {
    pub(super) form: Form<'a>,
    pub(super) span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Form<'a> {
    Number(Fixed),
    /// The count and the sides.
    Dice(Box<[Syntax<'a>; 2]>, Option<Sieve>),
    Name(Word<'a>),
    /// `user.might`
    Field(Word<'a>, Word<'a>),
    Call(Word<'a>, Vec<Syntax<'a>>),
    /// `foe in enemies where …`, as an argument.
    Each {
        variable: Word<'a>,
        group: Word<'a>,
        filter: Option<Box<Syntax<'a>>>,
    },
    Not(Box<Syntax<'a>>),
    Negative(Box<Syntax<'a>>),
    Chain(Level, Box<Syntax<'a>>, Vec<(Operator, Syntax<'a>)>),
}

#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

type Parsed<'a> = Result<Syntax<'a>, FormulaError>;

pub(super) fn parse(text: &str) -> Parsed<'_> {
    if text.len() > LONGEST {
        return Err(Problem::TooLong.at(&(0..0)));
    }
    let mut parser = Parser { tokens: tokens(text)?, next: 0, depth: 0 };
    let syntax = parser.level(Level::Or)?;
    match parser.peek() {
        Token::End => Ok(syntax),
        _ => Err(parser.expected("an operator or the end of the formula")),
    }
}

struct Parser<'a> {
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn level(&mut self, level: Level) -> Parsed<'a> {
        if level == Level::Operand {
            return self.operand();
        }
        let start = self.span().start;
        if level == Level::Comparison && self.eat("not") {
            let operand = self.nested(|parser| parser.level(Level::Comparison))?;
            return Ok(self.since(start, Form::Not(Box::new(operand))));
        }
        let first = self.level(level.tighter())?;
        let mut rest = Vec::new();
        while let Some(&operator) = level.operators().iter().find(|it| self.is_at(it.sign())) {
            if level == Level::Comparison && !rest.is_empty() {
                return Err(self.expected("`and` between two comparisons"));
            }
            self.next += 1;
            rest.push((operator, self.level(level.tighter())?));
        }
        Ok(if rest.is_empty() {
            first
        } else {
            self.since(start, Form::Chain(level, first.into(), rest))
        })
    }

    fn operand(&mut self) -> Parsed<'a> {
        let start = self.span().start;
        let form = match self.peek() {
            Token::Word(_) => self.named()?,
            Token::Number(number) => {
                self.next += 1;
                self.unless_dice(self.since(start, Form::Number(number)))?
            }
            Token::Dice(dice) => {
                self.next += 1;
                let both = [dice.count(), dice.sides()];
                Form::Dice(
                    both.map(|it| self.since(start, Form::Number(it.into()))).into(),
                    self.sieve(),
                )
            }
            _ if self.eat("-") => Form::Negative(Box::new(self.nested(Self::operand)?)),
            _ if self.eat("+") => self.nested(Self::operand)?.form,
            _ if self.eat("(") => {
                let inner = self.bracketed()?;
                self.unless_dice(inner)?
            }
            _ => return Err(self.expected("a number, a name or `(`")),
        };
        Ok(self.since(start, form))
    }

    /// What follows a `(`.
    fn bracketed(&mut self) -> Parsed<'a> {
        let inner = self.nested(|parser| parser.level(Level::Or))?;
        self.close().map(|()| inner)
    }

    /// `count` itself, or that many dice if `d6` or `d(…)` is joined to it.
    fn unless_dice(&mut self, count: Syntax<'a>) -> Result<Form<'a>, FormulaError> {
        let Some(rest) = self.joined_word().and_then(|it| it.strip_prefix(['d', 'D'])) else {
            return Ok(count.form);
        };
        let span = self.taking(self.span());
        if rest.is_empty() && self.eat("(") {
            return Ok(Form::Dice([count, self.bracketed()?].into(), self.sieve()));
        }
        let suffix = rest.trim_start_matches(|it: char| it.is_ascii_digit());
        let (sides, sieve) = (rest[..rest.len() - suffix.len()].parse(), Sieve::read(suffix));
        match sides.map(Form::Number) {
            Ok(form) if sieve.is_some() || suffix.is_empty() => {
                Ok(Form::Dice([count, Syntax { form, span }].into(), sieve))
            }
            _ => Err(Problem::Expected("sides, as in `d6` or `d(user.might)`").at(&span)),
        }
    }

    fn sieve(&mut self) -> Option<Sieve> {
        Sieve::read(self.joined_word()?).map(|it| self.taking(it))
    }

    /// The next token, if it is a word with no space before it.
    fn joined_word(&self) -> Option<&'a str> {
        let Token::Word(word) = self.peek() else { return None };
        (self.tokens[self.next - 1].1.end == self.span().start).then_some(word)
    }

    fn named(&mut self) -> Result<Form<'a>, FormulaError> {
        let name = self.word()?;
        if self.eat(".") {
            let field = self.word()?;
            return match usage_of(field.text).filter(|_| name.text.eq_ignore_ascii_case("math")) {
                Some(right) => {
                    let wrong = format!("{}.{}", name.text, field.text);
                    Err(Problem::Spelling { wrong, right }.at(&(name.span.start..field.span.end)))
                }
                None => Ok(Form::Field(name, field)),
            };
        }
        if !self.eat("(") {
            return Ok(Form::Name(name));
        }
        let mut arguments = Vec::new();
        while !self.is_at(")") && (arguments.is_empty() || self.eat(",")) {
            arguments.push(self.nested(Self::argument)?);
        }
        self.close()?;
        Ok(Form::Call(name, arguments))
    }

    fn argument(&mut self) -> Parsed<'a> {
        if !matches!(self.tokens.get(self.next + 1), Some((Token::Word("in"), _))) {
            return self.level(Level::Or);
        }
        let variable = self.word()?;
        self.next += 1;
        let group = self.word()?;
        let filter = self.eat("where").then(|| self.level(Level::Or)).transpose()?.map(Box::new);
        Ok(self.since(variable.span.start, Form::Each { variable, group, filter }))
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<'a>) -> Parsed<'a> {
        if self.depth == DEEPEST {
            return Err(Problem::TooDeep.at(&self.span()));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn word(&mut self) -> Result<Word<'a>, FormulaError> {
        match self.peek() {
            Token::Word(text) => Ok(self.taking(Word { text, span: self.span() })),
            _ => Err(self.expected("a name")),
        }
    }

    fn close(&mut self) -> Result<(), FormulaError> {
        if self.eat(")") { Ok(()) } else { Err(self.expected("`)`")) }
    }

    fn taking<T>(&mut self, value: T) -> T {
        self.next += 1;
        value
    }

    fn eat(&mut self, text: &str) -> bool {
        self.is_at(text) && self.taking(true)
    }

    fn is_at(&self, text: &str) -> bool {
        matches!(self.peek(), Token::Sign(found) | Token::Word(found) if found == text)
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    fn span(&self) -> Range<usize> {
        self.tokens[self.next].1.clone()
    }

    fn since(&self, start: usize, form: Form<'a>) -> Syntax<'a> {
        Syntax { form, span: start..self.tokens[self.next - 1].1.end }
    }

    fn expected(&self, what: &'static str) -> FormulaError {
        Problem::Expected(what).at(&self.span())
    }
}
