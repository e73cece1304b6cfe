//! Choice: picks from a list. `choice[left,right]`, `choice2(A-F)`, `choice tea coffee`.

use std::convert::identity;

use num_traits::{Signed, ToPrimitive};

use super::input::{after, is_space, leading_count, narrow, narrowed};
use super::{Cursor, Rounding};
use crate::command::{Notice, Parsed, Rollable, Rolled, matched};
use crate::outcome::Outcome;
use crate::roller::Roller;
use crate::words::{Page, say};
use crate::{BigInt, Refusal};

const MOST_ITEMS: usize = 100;

pub(crate) struct Choice {
    pub(crate) items: Vec<String>,
    pub(crate) picks: usize,
    /// Absent where spaces part the items.
    brackets: Option<(char, char)>,
    comment_bytes: usize,
}

pub(super) fn parse(input: &str) -> Parsed {
    let Some(rest) = after(input, "choice") else { return Ok(None) };
    let (picks, rest) = leading_count(rest);
    let picks = picks.unwrap_or(1);
    let mut characters = rest.chars();
    let brackets = match characters.next().map(narrow) {
        Some('[') => Some(('[', ']')),
        Some('(') => Some(('(', ')')),
        Some(opener) if is_space(opener) => None,
        _ => return Ok(None),
    };
    // Full-width punctuation belongs to the items, unless without it there is no list.
    let list = [identity, narrow].into_iter().find_map(|fold| {
        let (items, comment) = split(characters.as_str(), brackets, fold)?;
        Some((List::of(&items).filter(|list| (1..=list.len()).contains(&picks))?, comment.len()))
    });
    let Some((list, comment_bytes)) = list else { return Ok(None) };
    match list {
        _ if list.len() > MOST_ITEMS => matched(Notice(|page: &mut Page| {
            say!(page, "選択肢は{MOST_ITEMS}個までです", "A choice has at most {MOST_ITEMS} items");
        })),
        // A few bytes would otherwise spell out megabytes.
        List::Numbers { first, .. } if first.bits() > 128 => Err(Refusal::too_large()),
        _ => matched(Choice { items: list.spelled_out(), picks, brackets, comment_bytes }),
    }
}

/// The items and the comment. Punctuation is looked for through `fold`. A comma parts items even
/// beyond a closing bracket.
fn split(
    text: &str,
    brackets: Option<(char, char)>,
    fold: fn(char) -> char,
) -> Option<(Vec<&str>, &str)> {
    let is_blank = |character| is_space(fold(character));
    let mut items: Vec<_> = match brackets {
        Some(_) => text.split(|character| fold(character) == ',').collect(),
        None => text.split(is_blank).collect(),
    };
    let mut comment = "";
    if let Some((_, closer)) = brackets {
        let last = items.last_mut()?;
        (*last, comment) = last.split_once(|character| fold(character) == closer)?;
    }
    let trimmed = items.into_iter().map(|item| item.trim_matches(is_blank));
    Some((trimmed.filter(|item| !item.is_empty()).collect(), comment))
}

/// A range is measured before it is spelled out.
enum List {
    Items(Vec<String>),
    Numbers { first: BigInt, count: usize },
}

impl List {
    fn of(items: &[&str]) -> Option<Self> {
        match items {
            [sole] => Self::range(&narrowed(sole)),
            _ => Some(Self::Items(items.iter().map(ToString::to_string).collect())),
        }
    }

    fn range(text: &str) -> Option<Self> {
        if let &[first @ b'a'..=b'z', b'-', last @ b'a'..=b'z']
        | &[first @ b'A'..=b'Z', b'-', last @ b'A'..=b'Z'] = text.as_bytes()
        {
            return Some(Self::Items((first..=last).map(|code| char::from(code).into()).collect()));
        }
        let ends = Cursor::new(text, Rounding::Floor)
            .read(|at| Some((at.digits()?, at.marked("-", Cursor::digits)?)));
        let (first, last) = ends.ok()?;
        let count: BigInt = last - &first + 1;
        count
            .is_positive()
            .then(|| Self::Numbers { first, count: count.to_usize().unwrap_or(usize::MAX) })
    }

    fn len(&self) -> usize {
        match self {
            Self::Items(items) => items.len(),
            Self::Numbers { count, .. } => *count,
        }
    }

    fn spelled_out(self) -> Vec<String> {
        match self {
            Self::Items(items) => items,
            Self::Numbers { first, count } => {
                (0..count).map(|step| (&first + step).to_string()).collect()
            }
        }
    }
}

impl Rollable for Choice {
    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let mut left: Vec<_> = self.items.iter().collect();
        let mut picked = Vec::new();
        for _ in 0..self.picks {
            let face = roller.single(left.len() as u32)?;
            picked.push(left.remove(face as usize - 1));
        }
        Ok(Outcome::new(move |page| {
            page.push("(choice");
            if self.picks > 1 {
                write!(page, "{}", self.picks);
            }
            match self.brackets {
                Some((opener, closer)) => write!(page, "{opener}{}{closer})", self.items.join(",")),
                None => write!(page, " {})", self.items.join(" ")),
            }
            page.then().list(&picked, if self.brackets.is_some() { ", " } else { " " });
        }))
    }

    fn comment_bytes(&self) -> usize {
        self.comment_bytes
    }
}
