//! A TOML document whose values remember their file and place, so that `like` can merge two.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::{SystemFault, SystemFile, lookalike, unknown};

pub(super) type Read<T> = Result<T, SystemFault>;

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) kind: Kind,
    file: Arc<SystemFile>,
    span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Text(Arc<str>),
    Number(i64),
    Truth(bool),
    List(Arc<[Node]>),
    Table(Arc<Vec<Entry>>),
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) name: Arc<str>,
    pub(super) key: Node,
    pub(super) value: Node,
}

impl Node {
    pub(super) fn parse(file: &Arc<SystemFile>) -> Read<Self> {
        let table = DeTable::parse(&file.text).map_err(|error| {
            let span = error.span().unwrap_or(0..0);
            let hint = file.text.get(span.start..).and_then(lookalike).unwrap_or_default();
            SystemFault::new(file, span, format!("{}{hint}", error.message()))
        })?;
        Self::of(file, Spanned::new(0..0, DeValue::Table(table.into_inner())))
    }

    fn of(file: &Arc<SystemFile>, value: Spanned<DeValue>) -> Read<Self> {
        let node = |kind, span| Self { kind, file: Arc::clone(file), span };
        let span = value.span();
        let not_whole = || SystemFault::new(file, span.clone(), "expected a whole number".into());
        let kind = match value.into_inner() {
            DeValue::String(text) => Kind::Text(text.into()),
            DeValue::Boolean(truth) => Kind::Truth(truth),
            DeValue::Integer(it) => {
                Kind::Number(i64::from_str_radix(it.as_str(), it.radix()).map_err(|_| not_whole())?)
            }
            DeValue::Float(_) | DeValue::Datetime(_) => return Err(not_whole()),
            DeValue::Array(items) => {
                Kind::List(items.into_iter().map(|it| Self::of(file, it)).collect::<Read<_>>()?)
            }
            DeValue::Table(table) => {
                let entries = table.into_iter().map(|(key, value)| {
                    let name: Arc<str> = key.get_ref().as_ref().into();
                    let key = node(Kind::Text(Arc::clone(&name)), key.span());
                    Ok(Entry { name, key, value: Self::of(file, value)? })
                });
                Kind::Table(Arc::new(entries.collect::<Read<_>>()?))
            }
        };
        Ok(node(kind, span))
    }

    pub(super) fn fault(&self, message: impl Into<String>) -> SystemFault {
        SystemFault::new(&self.file, self.span.clone(), message.into())
    }

    /// A fault at the bytes `within` of this string. If it has escapes, it is marked whole.
    pub(super) fn fault_within(&self, within: Range<usize>, message: String) -> SystemFault {
        let written = self.file.text.get(self.span.clone()).unwrap_or_default();
        let start = self.text().ok().filter(|it| !it.is_empty()).and_then(|it| written.find(it));
        let span = start.map_or(self.span.clone(), |start| {
            self.span.start + start + within.start..self.span.start + start + within.end
        });
        SystemFault::new(&self.file, span, message)
    }

    pub(super) fn text(&self) -> Read<&str> {
        match &self.kind {
            Kind::Text(text) => Ok(text),
            _ => Err(self.fault("expected a string")),
        }
    }

    pub(super) fn truth(&self) -> Read<bool> {
        match self.kind {
            Kind::Truth(truth) => Ok(truth),
            _ => Err(self.fault("expected `true` or `false`")),
        }
    }

    pub(super) fn number(&self, least: u32, most: u32) -> Read<u32> {
        match self.kind {
            Kind::Number(number) if (least.into()..=most.into()).contains(&number) => {
                Ok(number as u32)
            }
            _ => Err(self.fault(format!("expected a number from {least} to {most}"))),
        }
    }

    /// The meaning of the one of `words` that this is.
    pub(super) fn one_of<T: Copy>(&self, words: &[(&str, T)]) -> Read<T> {
        let text = self.text()?;
        words.iter().find(|(word, _)| *word == text).map(|&(_, it)| it).ok_or_else(|| {
            let words: Vec<_> = words.iter().map(|(word, _)| format!("`{word}`")).collect();
            self.fault(format!("expected one of {}", words.join(", ")))
        })
    }

    /// A lone value is a list of one.
    pub(super) fn items(&self) -> &[Self] {
        match &self.kind {
            Kind::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub(super) fn entries(&self) -> Read<&[Entry]> {
        match &self.kind {
            Kind::Table(entries) => Ok(entries),
            _ => Err(self.fault("expected a table")),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        self.entries_or_none().iter().find(|entry| &*entry.name == key).map(|entry| &entry.value)
    }

    /// What `read` makes of the value of `key`, if there is one.
    pub(super) fn optional<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Self) -> Read<T>,
    ) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(super) fn required(&self, key: &str) -> Read<&Self> {
        self.get(key).ok_or_else(|| self.fault(format!("`{key}` is missing")))
    }

    /// The entries of the table under `key`, if there is one.
    pub(super) fn section(&self, key: &str) -> Read<&[Entry]> {
        self.get(key).map_or(Ok(&[]), Self::entries)
    }

    /// This, if it is a table with no keys but `known` ones.
    pub(super) fn with_keys(&self, known: &[&str]) -> Read<&Self> {
        match self.entries()?.iter().find(|entry| !known.contains(&&*entry.name)) {
            Some(odd) => Err(odd.key.fault(unknown("key", &odd.name, known.iter().copied()))),
            None => Ok(self),
        }
    }

    fn entries_or_none(&self) -> &[Entry] {
        if let Kind::Table(entries) = &self.kind { entries } else { &[] }
    }

    pub(super) fn without(&self, keys: &[&str]) -> Self {
        let kept = self.entries_or_none().iter().filter(|entry| !keys.contains(&&*entry.name));
        self.holding(Kind::Table(Arc::new(kept.cloned().collect())))
    }

    /// This, with whatever it lacks taken from `base`.
    pub(super) fn over(&self, base: &Self) -> Self {
        let (Kind::Table(own), Kind::Table(inherited)) = (&self.kind, &base.kind) else {
            return self.clone();
        };
        // Half of one text and half of another would be neither.
        if inherited.iter().all(|entry| ["when", "text", "ja", "en"].contains(&&*entry.name)) {
            return self.clone();
        }
        let mut entries = Vec::clone(inherited);
        for entry in own.iter() {
            match entries.iter_mut().find(|it| it.name == entry.name) {
                Some(old) => *old = Entry { value: entry.value.over(&old.value), ..entry.clone() },
                None => entries.push(entry.clone()),
            }
        }
        self.holding(Kind::Table(Arc::new(entries)))
    }

    /// Another value, whose faults are shown at this one.
    pub(super) fn holding(&self, kind: Kind) -> Self {
        Self { kind, file: Arc::clone(&self.file), span: self.span.clone() }
    }

    pub(super) fn holding_text(&self, text: &str) -> Self {
        self.holding(Kind::Text(text.into()))
    }

    pub(super) fn holding_table<const N: usize>(&self, entries: [(&str, Self); N]) -> Self {
        let entry = |(name, value): (&str, _)| Entry {
            name: name.into(),
            key: self.holding_text(name),
            value,
        };
        self.holding(Kind::Table(Arc::new(entries.map(entry).into())))
    }
}
