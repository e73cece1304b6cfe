//! The words of a formula.

use std::ops::Range;

use delvekit_dice::Dice;
use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{alt, opt, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::error::{FormulaError, Problem};
use crate::base::Fixed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Number(Fixed),
    Dice(Dice),
    /// A name or a keyword. It may hold a `{placeholder}`.
    Word(&'a str),
    Sign(&'static str),
    End,
}

const SIGNS: [&str; 14] =
    ["==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "(", ")", ",", "."];

/// Habits from other languages.
const SPELLINGS: [(&str, &str); 13] = [
    ("&&", "and"),
    ("||", "or"),
    ("===", "=="),
    ("!==", "!="),
    ("!", "not"),
    ("=", "=="),
    ("×", "*"),
    ("÷", "/"),
    ("−", "-"),
    ("–", "-"),
    ("**", "pow(a, b)"),
    ("^", "pow(a, b)"),
    ("?", "if(condition, a, b)"),
];

/// The tokens and their places, closed by [`Token::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<(Token<'_>, Range<usize>)>, FormulaError> {
    let mut tokens = Vec::new();
    let mut rest = text;
    loop {
        let _ = multispace0::<_, EmptyError>(&mut rest);
        let start = text.len() - rest.len();
        let token = next(&mut rest);
        let span = start..text.len() - rest.len();
        tokens.push((token.map_err(|problem| problem.at(&span))?, span));
        if let Some((Token::End, _)) = tokens.last() {
            return Ok(tokens);
        }
    }
}

fn next<'a>(rest: &mut &'a str) -> Result<Token<'a>, Problem> {
    let Some(first) = rest.chars().next() else { return Ok(Token::End) };
    if let Some(token) = attempt(literal, rest) {
        return token;
    }
    if let Some(word) = attempt(take_while(1.., is_word_part), rest) {
        return Ok(Token::Word(word));
    }
    let sign = SIGNS.into_iter().find(|&sign| rest.starts_with(sign)).unwrap_or_default();
    let is_meant = |wrong: &str| wrong.len() > sign.len() && rest.starts_with(wrong);
    if let Some((wrong, right)) = SPELLINGS.into_iter().find(|pair| is_meant(pair.0)) {
        *rest = &rest[wrong.len()..];
        return Err(Problem::Spelling { wrong: wrong.into(), right });
    } else if !sign.is_empty() {
        *rest = &rest[sign.len()..];
        return Ok(Token::Sign(sign));
    }
    *rest = &rest[first.len_utf8()..];
    Err(Problem::Stray(first))
}

fn attempt<'a, T>(parser: impl Parser<&'a str, T, EmptyError>, rest: &mut &'a str) -> Option<T> {
    opt(parser).parse_next(rest).ok().flatten()
}

fn literal<'a>(rest: &mut &'a str) -> Result<Result<Token<'a>, Problem>, EmptyError> {
    let dice = (digit1, one_of(['d', 'D']), digit1).take();
    let number = terminated(digit1, opt(('.', digit1))).take();
    alt((
        dice.map(|text: &str| text.parse().map(Token::Dice).map_err(Problem::Dice)),
        number.map(|text: &str| text.parse().map(Token::Number).map_err(Problem::Number)),
    ))
    .parse_next(rest)
}

fn is_word_part(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '{' | '}')
}
