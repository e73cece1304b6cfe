//! Finding out what the reader takes by watching it read samples, so that the schema has no list
//! of keys of its own to fall behind.

use std::collections::VecDeque;

use indexmap::IndexMap;

use super::{Fields, Reader, Shelves};
use crate::fault::Faults;
use crate::schema::{Form, Key, Outline, Shape};
use crate::tree::{self, Node, Origin, Table, Value};

/// The id of every definition in the specimen.
pub(super) const SAMPLE: &str = "x";

/// One of each definition that decides which keys there are somewhere else.
const SPECIMEN: &str = "
    battle = {}
    adventure = {}
    stat.x = {}
    card_stat.x = {}
    pile.x = {}
    modifier.x = {}
    happening.x = {}
    attack.x = {}
    routine.x.parameters.x = 0
    table.x.parameters.x = 0
";

#[derive(Default)]
pub(super) struct Survey {
    forms: IndexMap<&'static str, Form>,
    /// What the value in hand has been asked to be.
    heard: Vec<Shape>,
}

/// What one reading of a table asked for.
#[derive(Default)]
pub(super) struct Sketch {
    pub(super) keys: Vec<Key>,
    /// Keys that are read only if they are there.
    pub(super) awaited: Vec<&'static str>,
    pub(super) others: Option<&'static str>,
    pub(super) summary: &'static str,
}

pub(crate) fn outline() -> Outline {
    let mut faults = Faults::of_text("specimen", SPECIMEN);
    let specimen = tree::parse(SPECIMEN, 0, &mut faults);
    let mut reader = Reader::new(Shelves::default(), &mut faults);
    reader.read_sections(&specimen);
    reader.survey = Some(Box::default());
    let sections = reader.survey_sections(&specimen);
    Outline { sections, forms: reader.survey.map(|it| it.forms).unwrap_or_default() }
}

fn sample(value: Value) -> Node {
    Node { value, origin: Origin::default(), key: Origin::default() }
}

impl<'f, 's> Reader<'f, 's> {
    /// In a survey, notes what a value is asked to be and gives nothing, in place of reading it.
    pub(super) fn unless_surveying(
        &mut self,
        shape: impl FnOnce(&mut Self) -> Shape,
    ) -> Option<()> {
        if self.survey.is_none() {
            return Some(());
        }
        let shape = shape(self);
        self.survey.as_mut()?.heard.push(shape);
        None
    }

    /// Every shape that `decode` asks for, given a value of each kind.
    pub(super) fn shapes<T>(
        &mut self,
        mut decode: impl FnMut(&mut Self, &Node) -> T,
    ) -> Vec<Shape> {
        let outer = self.swap_heard(Vec::new());
        let (text, number) = (Value::Text(SAMPLE.into()), Value::Number("1".into()));
        for value in [text, number, Value::List(Vec::new()), Value::Table(Table::new())] {
            decode(self, &sample(value));
        }
        let mut shapes = Vec::new();
        for shape in self.swap_heard(outer) {
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes
    }

    fn swap_heard(&mut self, heard: Vec<Shape>) -> Vec<Shape> {
        self.survey.as_mut().map(|it| std::mem::replace(&mut it.heard, heard)).unwrap_or_default()
    }

    /// Reads an empty table, then one with each key that was asked for, in case that brings more.
    pub(super) fn survey_table<T>(
        &mut self,
        name: &'static str,
        mut read: impl FnMut(&mut Fields<'_, 'f, 's, '_>) -> T,
    ) -> Shape {
        let Some(survey) = self.survey.as_mut().filter(|it| !it.forms.contains_key(name)) else {
            return Shape::Table(name);
        };
        // A table may hold others like it, which then need no survey of their own.
        survey.forms.insert(name, Form::default());
        let (outer, mut form) = (self.swap_heard(Vec::new()), Form::default());
        let mut waiting = VecDeque::from([(Table::new(), None::<String>)]);
        while let Some((given, case)) = waiting.pop_front() {
            let node = sample(Value::Table(given.clone()));
            let sketch = self.sketch(&node, &mut read);
            let mut try_with = |key: &str, value, case| {
                let mut given = given.clone();
                given.insert(key.to_owned(), sample(value));
                waiting.push_back((given, case));
            };
            for key in sketch.awaited.iter().filter(|_| given.is_empty()) {
                try_with(key, Value::Text(SAMPLE.into()), None);
            }
            let is_bare = given.len() == usize::from(case.is_some()) && sketch.awaited.is_empty();
            for key in sketch.keys {
                if form.has(key.name, case.as_deref()) {
                    continue;
                }
                match &key.shapes[..] {
                    [Shape::Word(words)] if key.is_required && case.is_none() => {
                        form.switch = key.name;
                        for word in words {
                            try_with(key.name, Value::Text(word.clone()), Some(word.clone()));
                        }
                    }
                    [Shape::Truth] => try_with(key.name, Value::Truth(true), case.clone()),
                    _ => try_with(key.name, Value::Text(SAMPLE.into()), case.clone()),
                }
                let is_required = key.is_required && is_bare;
                form.part(case.as_deref()).keys.push(Key { is_required, ..key });
            }
            let part = form.part(case.as_deref());
            part.others = part.others.or(sketch.others);
            part.summary = sketch.summary;
        }
        self.swap_heard(outer);
        form.share_common_keys();
        self.survey.iter_mut().for_each(|it| it.forms[name] = std::mem::take(&mut form));
        Shape::Table(name)
    }
}
