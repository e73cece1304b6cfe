//! A heading as a path through the schema, such as `cost.ap` or `actions.0.amount`. So a new key
//! needs no new column.

use std::sync::LazyLock;

use super::cell::Kind;
use super::column::Column;
use super::ids::{Ids, fold, words};
use crate::schema::{Form, Outline, Shape};

/// The keys of these tables are no ids, and are taken exactly as they are written.
pub(super) const OWN_NAMES: [&str; 3] = ["let", "legend", "places"];
const MOST_STEPS: usize = 32;
const MOST_WORDS_IN_A_KEY: usize = 4;

static OUTLINE: LazyLock<Outline> = LazyLock::new(crate::read::outline);

/// The column that a heading makes among definitions of `section`. If there is no such key, the
/// error's path leads to one that reading the pack will report.
pub(super) fn follow(section: &str, heading: &str, names: &Ids) -> Result<Column, Column> {
    let column = Column::new([""; 0], Kind::Any);
    let forms = Vec::from_iter(OUTLINE.forms.get(section));
    let mut walk = Walk {
        heading,
        is_dotted: heading.contains('.'),
        at: 0,
        column,
        forms,
        shapes: Vec::new(),
    };
    while let Some(rest) = walk.rest() {
        let is_taken = walk.column.path.len() < MOST_STEPS
            && (walk.place(rest) || walk.key(rest) || walk.name(rest, names));
        if !is_taken {
            return Err(walk.stray(rest));
        }
    }
    if walk.shapes.contains(&&Shape::Table("translations")) {
        walk.take("en".to_owned(), 0, vec![&Shape::Text]);
    } else if walk.column.path.is_empty() {
        return Err(walk.stray(heading));
    }
    Ok(Column { kind: kind(&walk.shapes), ..walk.column })
}

/// Where a key comes among those of a definition.
#[cfg(feature = "export")]
pub(crate) fn rank(section: &str, key: &str) -> Option<usize> {
    OUTLINE.forms.get(section)?.keys().position(|it| it.name == key)
}

struct Walk<'h> {
    heading: &'h str,
    /// Then dots part its steps. Otherwise any sign or space may.
    is_dotted: bool,
    /// The bytes that have been followed.
    at: usize,
    column: Column,
    /// What the value that they lead to can be, and the tables among those.
    shapes: Vec<&'static Shape>,
    forms: Vec<&'static Form>,
}

impl<'h> Walk<'h> {
    /// Moves on to the next step, if there is one.
    fn rest(&mut self) -> Option<&'h str> {
        let rest = &self.heading[self.at..];
        let rest = match rest.strip_prefix('.') {
            Some(after_dot) => after_dot.trim_start(),
            None => rest.trim_start_matches(|letter: char| !letter.is_alphanumeric()),
        };
        self.at = self.heading.len() - rest.len();
        (!rest.is_empty()).then_some(rest)
    }

    fn take(&mut self, step: String, length: usize, shapes: Vec<&'static Shape>) -> bool {
        let form = |shape: &&Shape| {
            if let Shape::Table(name) = shape { OUTLINE.forms.get(name) } else { None }
        };
        self.forms = shapes.iter().filter_map(form).collect();
        self.shapes = shapes;
        self.column.path.push(step);
        self.column.last_step = None;
        self.at += length;
        true
    }

    /// What is in the lists or the tables among its shapes.
    fn inner(&self, of: fn(&'static Shape) -> &'static [Shape]) -> Vec<&'static Shape> {
        let mut inner = Vec::new();
        self.shapes.iter().flat_map(|it| of(it)).for_each(|it| add(&mut inner, it));
        inner
    }

    /// A place in a list. After a dot, none stands for the first.
    fn place(&mut self, rest: &str) -> bool {
        let items = self.inner(|it| if let Shape::List(items) = it { items } else { &[] });
        let digits = &rest[..rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len())];
        let (place, length) = match digits.parse::<u16>() {
            _ if items.is_empty() => return false,
            Ok(place) => (place, digits.len()),
            Err(_) if self.is_dotted => (0, 0),
            Err(_) => return false,
        };
        self.column.lists.push(self.column.path.len());
        self.take(place.to_string(), length, items)
    }

    /// The longest key that `rest` starts with.
    fn key(&mut self, rest: &str) -> bool {
        let is_end =
            |it: char| if self.is_dotted { ".[".contains(it) } else { !it.is_alphanumeric() };
        let mut ends =
            Vec::from_iter(rest.match_indices(is_end).map(|it| it.0).take(MOST_WORDS_IN_A_KEY));
        ends.push(rest.len());
        for end in ends.into_iter().rev() {
            let (word, mut shapes) = (fold(&rest[..end]), Vec::new());
            let keys = self.forms.iter().flat_map(|form| form.keys());
            let keys = Vec::from_iter(
                keys.filter(|it| it.name.bytes().filter(|&it| it != b'_').eq(word.bytes())),
            );
            keys.iter().flat_map(|it| &it.shapes).for_each(|it| add(&mut shapes, it));
            if let Some(key) = keys.first() {
                let length = rest[..end].trim_end_matches(|it: char| !it.is_alphanumeric()).len();
                return self.take(key.name.to_owned(), length, shapes);
            }
        }
        false
    }

    /// A key that the pack chooses: a stat, a pool, a parameter.
    fn name(&mut self, rest: &str, names: &Ids) -> bool {
        let mut values =
            self.inner(|it| if let Shape::Entries(values) = it { values } else { &[] });
        values.extend(self.forms.iter().any(|it| it.takes_others()).then_some(&Shape::Formula));
        let is_exact = self.column.path.last().is_some_and(|it| OWN_NAMES.contains(&it.as_str()));
        let step = rest.split('.').next().unwrap_or(rest);
        let step = if is_exact {
            rest
        } else {
            step.trim_end_matches(|it: char| !it.is_alphanumeric() && it != '_')
        };
        if values.is_empty() || step.is_empty() {
            return false;
        }
        let name =
            if !is_exact && names.has(step) { names.matching(step) } else { step.to_owned() };
        let bytes = self.at..self.at + step.len();
        self.take(name, step.len(), values);
        self.column.last_step = Some(bytes);
        true
    }

    fn stray(mut self, rest: &str) -> Column {
        if !self.is_dotted || self.forms.is_empty() {
            return Column::new([words(self.heading).join("_")], Kind::Any);
        }
        let step = rest.split('.').next().unwrap_or(rest);
        self.take(words(step).join("_"), 0, Vec::new());
        self.column
    }
}

fn add(shapes: &mut Vec<&'static Shape>, shape: &'static Shape) {
    if !shapes.contains(&shape) {
        shapes.push(shape);
    }
}

fn kind(shapes: &[&Shape]) -> Kind {
    let is_word = |it: &Shape| matches!(it, Shape::Text | Shape::Word(_) | Shape::Id(_));
    let kind = |shape: &&Shape| match shape {
        Shape::Truth => Kind::Truth,
        Shape::Number | Shape::Whole(..) | Shape::Formula => Kind::Figure,
        Shape::List(items)
            if items.iter().all(|it| is_word(it) || matches!(it, Shape::Table(_))) =>
        {
            Kind::List
        }
        _ if is_word(shape) => Kind::Text,
        _ => Kind::Any,
    };
    let common = |one, other| if one == other { one } else { Kind::Any };
    shapes.iter().map(kind).reduce(common).unwrap_or(Kind::Any)
}
