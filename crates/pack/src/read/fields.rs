//! Reading the keys of one table. Each key is declared once, by the call that reads it, with
//! its type and its meaning. Whatever no call asks for is a fault, and the schema is a survey of
//! the same calls.

use delvekit_engine::def::{Kind, Meta, Scope};

use super::survey::Sketch;
use super::{Context, Decode, Reader};
use crate::Diagnostic;
use crate::schema::Key;
use crate::tree::{Node, Value};

pub(super) struct Fields<'r, 'f, 's, 'n> {
    pub(super) reader: &'r mut Reader<'f, 's>,
    pub(super) node: &'n Node,
    known: Vec<&'static str>,
    /// Keys that the pack itself declares, such as an attack's parameters.
    declared: Vec<String>,
    missing: Vec<(String, &'static str)>,
    abandoned: bool,
    /// Only in a survey.
    sketch: Option<Box<Sketch>>,
}

impl<'f, 's> Reader<'f, 's> {
    /// Reads a table of the kind that the schema calls `name`.
    pub(super) fn fields<T>(
        &mut self,
        node: &Node,
        name: &'static str,
        mut read: impl FnMut(&mut Fields<'_, 'f, 's, '_>) -> T,
    ) -> Option<T> {
        self.unless_surveying(|it| it.survey_table(name, &mut read))?;
        if node.table().is_none() {
            return match (name, &node.value) {
                ("stat", Value::Number(it)) => {
                    self.rewrite(node, "a table", &format!("{{ default = {it} }}"))
                }
                ("pool", Value::Number(it)) => {
                    self.rewrite(node, "a table", &format!("{{ max = {it} }}"))
                }
                ("card" | "entrance or exit", Value::Text(id)) => {
                    let key = if self.defs.encounters.find(id).is_some() {
                        "battle"
                    } else {
                        "happening"
                    };
                    self.rewrite(node, "a card", &format!("{{ {key} = \"{id}\" }}"))
                }
                _ => self.expected(node, "a table"),
            };
        }
        let context = self.context.clone();
        let mut fields = Fields::new(self, node);
        let value = read(&mut fields);
        fields.finish();
        self.context = context;
        Some(value)
    }

    /// What `read` asks of a table.
    pub(super) fn sketch<T>(
        &mut self,
        node: &Node,
        read: impl FnOnce(&mut Fields<'_, 'f, 's, '_>) -> T,
    ) -> Sketch {
        let context = self.context.clone();
        let mut fields = Fields { sketch: Some(Box::default()), ..Fields::new(self, node) };
        read(&mut fields);
        let sketch = fields.sketch.unwrap_or_default();
        self.context = context;
        *sketch
    }
}

impl<'r, 'f, 's, 'n> Fields<'r, 'f, 's, 'n> {
    fn new(reader: &'r mut Reader<'f, 's>, node: &'n Node) -> Self {
        let (known, declared, missing) = Default::default();
        Self { reader, node, known, declared, missing, abandoned: false, sketch: None }
    }

    pub(super) fn optional<T: Decode>(
        &mut self,
        key: &'static str,
        meaning: &'static str,
    ) -> Option<T> {
        self.optional_with(key, meaning, T::decode)
    }

    pub(super) fn required<T: Decode>(
        &mut self,
        key: &'static str,
        meaning: &'static str,
    ) -> Option<T> {
        self.required_with(key, meaning, T::decode)
    }

    /// An absent list is empty, an absent switch is off, and so on.
    pub(super) fn or_default<T: Decode + Default>(
        &mut self,
        key: &'static str,
        meaning: &'static str,
    ) -> T {
        self.optional(key, meaning).unwrap_or_default()
    }

    pub(super) fn optional_with<T>(
        &mut self,
        key: &'static str,
        meaning: &'static str,
        decode: impl FnMut(&mut Reader<'f, 's>, &Node) -> Option<T>,
    ) -> Option<T> {
        self.read_key(key, meaning, false, decode)
    }

    pub(super) fn required_with<T>(
        &mut self,
        key: &'static str,
        meaning: &'static str,
        decode: impl FnMut(&mut Reader<'f, 's>, &Node) -> Option<T>,
    ) -> Option<T> {
        self.require(key, meaning);
        self.read_key(key, meaning, true, decode)
    }

    fn read_key<T>(
        &mut self,
        name: &'static str,
        meaning: &'static str,
        is_required: bool,
        mut decode: impl FnMut(&mut Reader<'f, 's>, &Node) -> Option<T>,
    ) -> Option<T> {
        self.known.push(name);
        if let Some(sketch) = &mut self.sketch {
            let shapes = self.reader.shapes(&mut decode);
            sketch.keys.push(Key { name, meaning, shapes, is_required });
        }
        self.decode(name, meaning, decode)
    }

    /// The first of `keys` that the table has, where that decides how it is read.
    pub(super) fn first_of(&mut self, keys: &[&'static str]) -> Option<&'static str> {
        self.sketch.iter_mut().for_each(|sketch| sketch.awaited.extend(keys));
        keys.iter().copied().find(|key| self.has(key))
    }

    /// Tells the schema what a table with these keys does.
    pub(super) fn summarise(&mut self, summary: &'static str) {
        self.sketch.iter_mut().for_each(|sketch| sketch.summary = summary);
    }

    /// Reads a key whose name comes from the pack.
    pub(super) fn declared<T>(
        &mut self,
        key: &str,
        meaning: &'static str,
        decode: impl FnMut(&mut Reader<'f, 's>, &Node) -> Option<T>,
    ) -> Option<T> {
        self.declared.push(key.to_owned());
        self.sketch.iter_mut().for_each(|sketch| sketch.others = Some(meaning));
        self.decode(key, meaning, decode)
    }

    /// The keys that have not been asked for, in a table that takes any.
    pub(super) fn other_keys(&mut self, meaning: &'static str) -> Vec<&'n str> {
        self.sketch.iter_mut().for_each(|sketch| sketch.others = Some(meaning));
        self.node.entries().map(|(key, _)| key).filter(|key| !self.known.contains(key)).collect()
    }

    pub(super) fn require(&mut self, key: &str, meaning: &'static str) {
        if !self.has(key) {
            self.missing.push((key.to_owned(), meaning));
        }
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.node.get(key).is_some()
    }

    /// Reports keys that rule each other out.
    pub(super) fn at_most_one_of(&mut self, keys: &[&str]) {
        let given: Vec<_> = keys.iter().filter(|key| self.has(key)).collect();
        if let [first, second, ..] = given[..] {
            self.fault(second, format!("`{first}` and `{second}` cannot both be given"));
        }
    }

    /// Reports each stat that stands as a key of its own, and belongs in the table `home`. All
    /// other keys must have been read.
    pub(super) fn refuse_loose_stats(&mut self, home: &str) {
        let stats = &self.reader.defs.sheets[Kind::Unit].stats;
        for (key, node) in self.node.entries() {
            if !self.known.contains(&key) && stats.find(key).is_some() {
                self.declared.push(key.to_owned());
                let fault =
                    self.reader.faults.add(node.key, format!("`{key}` is a stat, not a key"));
                fault.suggest(format!("write `{}`", [home, key].join(".")));
            }
        }
    }

    /// A fault in the value of `key`, or in the table if it has no such key.
    pub(super) fn fault(&mut self, key: &str, message: impl Into<String>) -> &mut Diagnostic {
        self.reader
            .faults
            .add(self.node.get(key).map_or(self.node.key, |node| node.origin), message)
    }

    /// Stops looking for unknown keys, when a fault leaves it unclear which are known.
    pub(super) fn abandon(&mut self) {
        self.abandoned = true;
    }

    /// Sets the scope of the formulas in the keys that are read next.
    pub(super) fn scope(&mut self, scope: Scope) {
        self.reader.context.scope = scope;
    }

    pub(super) fn widen_scope(&mut self, widen: impl FnOnce(Scope) -> Scope) {
        self.reader.context.scope = widen(std::mem::take(&mut self.reader.context.scope));
    }

    pub(super) fn context(&mut self) -> &mut Context {
        &mut self.reader.context
    }

    /// Reads what anything that is shown to a player can have.
    pub(super) fn labels(&mut self, meta: &mut Meta) {
        meta.name = self.or_default("name", "what players call it: text, or `{ en = …, ja = … }`");
        meta.about =
            self.or_default("about", "a line of description: text, or `{ en = …, ja = … }`");
        meta.icon = self.optional_with(
            "icon",
            "its picture: a built-in one's name, or a file of the pack",
            Reader::icon,
        );
    }

    fn decode<T>(
        &mut self,
        key: &str,
        meaning: &'static str,
        decode: impl FnOnce(&mut Reader<'f, 's>, &Node) -> Option<T>,
    ) -> Option<T> {
        let node = self.node.get(key)?;
        let outer = std::mem::replace(&mut self.reader.meaning, meaning);
        // A survey needs the values of its samples too, since they decide which keys come next.
        let survey = self.reader.survey.take();
        let value = decode(self.reader, node);
        (self.reader.meaning, self.reader.survey) = (outer, survey);
        value
    }

    fn finish(mut self) {
        let known = || self.known.iter().copied().chain(self.declared.iter().map(String::as_str));
        for (key, node) in self.node.entries().filter(|_| !self.abandoned) {
            if !known().any(|known| known == key) {
                // A misspelt key is one mistake, not also a missing one.
                let meant = self.reader.faults.unknown(node.key, "key", key, known());
                self.missing.retain(|(missing, _)| Some(missing) != meant.as_ref());
            }
        }
        for (key, meaning) in self.missing {
            self.reader
                .faults
                .add(self.node.key, format!("`{key}` is missing"))
                .suggest(format!("add `{key}`: {meaning}"));
        }
    }
}
