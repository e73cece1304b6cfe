//! Reading plain values: numbers, words, formulas and ids.

use delvekit_engine::def::*;
use delvekit_engine::{Fixed, Id};

use super::Reader;
use super::survey::SAMPLE;
use crate::schema::Shape;
use crate::tree::{Node, Origin, Value};

/// Something that a value of the tree can be read as. A fault is reported and gives `None`.
pub(super) trait Decode: Sized {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self>;
}

impl Reader<'_, '_> {
    pub(super) fn expected<T>(&mut self, node: &Node, wanted: &str) -> Option<T> {
        let found = match &node.value {
            Value::Table(_) => "a table".to_owned(),
            Value::List(_) => "a list".to_owned(),
            Value::Text(_) => "text".to_owned(),
            Value::Number(digits) => digits.clone(),
            Value::Truth(truth) => truth.to_string(),
        };
        let meaning = Some(self.meaning).filter(|it| !it.is_empty());
        self.faults.add(node.origin, format!("expected {wanted}, found {found}")).hint =
            meaning.map(|it| format!("this is {it}"));
        None
    }

    /// A fault whose likely mend is to write `rewritten`.
    pub(super) fn rewrite<T>(&mut self, node: &Node, wanted: &str, rewritten: &str) -> Option<T> {
        self.faults
            .add(node.origin, format!("expected {wanted}"))
            .suggest(format!("write `{rewritten}`"));
        None
    }

    pub(super) fn refuse<T>(&mut self, node: &Node, message: impl Into<String>) -> Option<T> {
        self.faults.add(node.origin, message);
        None
    }

    pub(super) fn text<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        self.unless_surveying(|_| Shape::Text)?;
        node.text().or_else(|| self.expected(node, "text in quotes"))
    }

    pub(super) fn icon(&mut self, node: &Node) -> Option<String> {
        let written = self.text(node)?;
        match self.icons.resolve(written, node.origin.file) {
            Ok(icon) => Some(icon),
            Err(fault) => self.refuse(node, fault.to_string()),
        }
    }

    pub(super) fn word<T: Copy>(
        &mut self,
        node: &Node,
        what: &str,
        words: &[(&str, T)],
    ) -> Option<T> {
        self.unless_surveying(|_| match words {
            // They come from the pack.
            [] => Shape::Text,
            _ => Shape::Word(words.iter().map(|&(word, _)| word.to_owned()).collect()),
        })?;
        let text = self.text(node)?;
        let found = words.iter().find(|(word, _)| *word == text).map(|&(_, value)| value);
        if found.is_none() {
            self.faults.unknown(
                self.inside_quotes(node),
                what,
                text,
                words.iter().map(|(word, _)| word),
            );
        }
        found
    }

    pub(super) fn whole<T: TryFrom<i64>>(
        &mut self,
        node: &Node,
        lowest: i64,
        highest: i64,
    ) -> Option<T> {
        self.unless_surveying(|_| Shape::Whole(lowest, highest))?;
        let number = Fixed::decode(self, node)?;
        let fitting = Some(number.whole())
            .filter(|whole| number.is_whole() && (lowest..=highest).contains(whole));
        let fitting = fitting.and_then(|whole| whole.try_into().ok());
        fitting
            .or_else(|| self.expected(node, &format!("a whole number from {lowest} to {highest}")))
    }

    /// Reads each item of a list, leaving out the faulty ones.
    pub(super) fn list<T>(
        &mut self,
        node: &Node,
        mut decode: impl FnMut(&mut Self, &Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.unless_surveying(|it| Shape::List(it.shapes(&mut decode)))?;
        Some(node.items().iter().filter_map(|item| decode(self, item)).collect())
    }

    /// Reads each entry of a table whose keys the pack chooses, leaving out the faulty ones.
    pub(super) fn entries<T>(
        &mut self,
        node: &Node,
        mut decode: impl FnMut(&mut Self, &str, &Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.unless_surveying(|it| Shape::Entries(it.shapes(|it, node| decode(it, SAMPLE, node))))?;
        node.table().or_else(|| self.expected(node, "a table"))?;
        Some(node.entries().filter_map(|(key, value)| decode(self, key, value)).collect())
    }

    /// The definition that a value names.
    pub(super) fn id<T>(
        &mut self,
        node: &Node,
        what: &'static str,
        catalog: impl Fn(&Definitions) -> &Catalog<T>,
    ) -> Option<Id<T>> {
        self.unless_surveying(|_| Shape::Id(what))?;
        let name = self.text(node)?;
        self.named(name, |it| it.inside_quotes(node), what, catalog)
    }

    /// The definition that a value or a key names. Its place is worked out only for a fault.
    pub(super) fn named<T>(
        &mut self,
        name: &str,
        at: impl FnOnce(&Self) -> Origin,
        what: &'static str,
        catalog: impl Fn(&Definitions) -> &Catalog<T>,
    ) -> Option<Id<T>> {
        let catalog = catalog(&self.defs);
        let found = catalog.find(name).filter(|_| !name.contains('.'));
        if found.is_none() {
            let at = at(self);
            self.faults.unknown(at, what, name, catalog.keys().map(|key| &**key));
        }
        found
    }

    pub(super) fn inside_quotes(&self, node: &Node) -> Origin {
        node.text().map_or(node.origin, |text| self.faults.within(node.origin, text, 0..text.len()))
    }

    /// Takes in a formula that has been bound, or reports why it could not be.
    pub(super) fn bound(
        &mut self,
        node: &Node,
        formula: Result<Formula, Vec<FormulaError>>,
    ) -> Option<Formula> {
        match formula {
            Ok(formula) => {
                self.note_formula(&formula, node);
                Some(if self.defs.is_sealed() { formula } else { self.defs.enrol(formula) })
            }
            Err(errors) => {
                errors.into_iter().for_each(|error| self.report(node, error));
                None
            }
        }
    }

    /// Reports what the engine found wrong with some bytes of a string.
    pub(super) fn report(&mut self, node: &Node, FormulaError { span, problem }: FormulaError) {
        let text = node.text().unwrap_or_default();
        let follows_digit =
            text.get(..span.start).is_some_and(|it| it.ends_with(|it: char| it.is_ascii_digit()));
        let at = self.faults.within(node.origin, text, span);
        match problem {
            Problem::Unknown { name, .. }
                if name.strip_prefix(['d', 'D']).is_some_and(|it| it.parse::<u32>().is_ok()) =>
            {
                self.faults.add(at, "dice need their count").suggest(format!("write `1{name}`"));
            }
            Problem::Spelling { wrong, .. } if wrong == "!" && follows_digit => {
                self.faults.add(at, "dice do not explode in a formula");
            }
            Problem::Stray('%') => {
                let hint =
                    "a percentage is a plain number out of 100, and a remainder is `mod(a, b)`";
                self.faults.add(at, problem.to_string()).suggest(hint);
            }
            Problem::Unknown { what, name, known } => {
                drop(self.faults.unknown(at, what, &name, known))
            }
            problem => drop(self.faults.add(at, problem.to_string())),
        }
    }
}

impl Decode for String {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.text(node).map(str::to_owned)
    }
}

impl Decode for bool {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.unless_surveying(|_| Shape::Truth)?;
        if let Value::Truth(truth) = node.value {
            Some(truth)
        } else {
            reader.expected(node, "`true` or `false`")
        }
    }
}

impl Decode for Fixed {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.unless_surveying(|_| Shape::Number)?;
        // A number in quotes can mean only one thing.
        if let Some(number) = node.text().and_then(|text| text.trim().parse().ok()) {
            return Some(number);
        }
        let Value::Number(digits) = &node.value else { return reader.expected(node, "a number") };
        digits.parse().map_or_else(|error| reader.refuse(node, format!("{error}")), Some)
    }
}

impl Decode for u32 {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.whole(node, 0, 1_000_000)
    }
}

impl Decode for std::num::NonZeroU32 {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.whole(node, 1, 1_000_000).and_then(Self::new)
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.list(node, T::decode)
    }
}

impl Decode for [u8; 2] {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.unless_surveying(|_| Shape::Cell)?;
        let [column, row] = node.items() else {
            return reader.expected(node, "a column and a row, as in `[0, 2]`");
        };
        Some([reader.whole(column, 0, 127)?, reader.whole(row, 0, 127)?])
    }
}

impl Decode for Text {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        match node.text() {
            Some(_) => Some(Self { en: Some(String::decode(reader, node)?), ja: None }),
            None => reader.fields(node, "translations", |it| Self {
                en: it.optional("en", "in English"),
                ja: it.optional("ja", "in Japanese"),
            }),
        }
    }
}

impl Decode for Formula {
    fn decode(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.unless_surveying(|_| Shape::Formula)?;
        let text = match &node.value {
            Value::Text(text) => text,
            Value::Truth(truth) => return Some(Self::constant((*truth).into())),
            Value::Number(_) => return Fixed::decode(reader, node).map(Self::constant),
            _ => return reader.expected(node, "a number or a formula"),
        };
        reader.bound(node, Self::bind(text, &reader.context.scope, &reader.defs))
    }
}
