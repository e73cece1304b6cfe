//! Definitions of one kind, found by name when a pack loads and by number in play.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The id that a pack gives a definition, such as `thorn_wall`.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Key(Arc<str>);

impl Deref for Key {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Key {
    fn borrow(&self) -> &str {
        self
    }
}

impl From<&str> for Key {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A definition's number. It means something only under the rules that it came from.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

// Deriving these would demand the same traits of `T`.
impl<T> Copy for Id<T> {}

impl<T> Eq for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Default for Id<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> std::hash::Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A label that definitions can share, and formulas and triggers can ask for.
#[derive(Clone, Debug, Default)]
pub struct Tag;

pub type Tags = Vec<Id<Tag>>;

/// Words that the pack wrote, by language.
pub type Text = delvekit_dice::Localized<Option<String>>;

/// What every definition has.
#[derive(Clone, Debug, Default)]
pub struct Meta {
    pub key: Key,
    pub name: Text,
    pub about: Text,
    pub icon: Option<String>,
    pub tags: Tags,
    /// What it leaves out, for a report to say.
    pub caveats: Vec<Text>,
    /// Where it is edited, if that is in another tool.
    pub origin: Option<String>,
}

impl Meta {
    /// Whether it belongs to another definition, as `chest.force` does, and so is in no list.
    pub fn is_nested(&self) -> bool {
        self.key.contains('.')
    }
}

#[derive(Clone, Debug)]
pub struct Catalog<T> {
    items: Vec<T>,
    metas: Vec<Meta>,
    by_key: HashMap<Key, Id<T>>,
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self { items: Vec::new(), metas: Vec::new(), by_key: HashMap::new() }
    }
}

impl<T: Default> Catalog<T> {
    /// The id for `key`, with a blank definition behind it if it is new. Declaring every name
    /// first lets definitions refer to each other in any order.
    pub fn declare(&mut self, key: &str) -> Id<T> {
        self.find(key).unwrap_or_else(|| {
            let (id, key) = (Id::new(self.items.len()), Key::from(key));
            self.items.push(T::default());
            self.metas.push(Meta { key: key.clone(), ..Meta::default() });
            self.by_key.insert(key, id);
            id
        })
    }
}

impl<T> Catalog<T> {
    pub fn find(&self, key: &str) -> Option<Id<T>> {
        self.by_key.get(key).copied()
    }

    pub fn meta(&self, id: Id<T>) -> &Meta {
        &self.metas[id.index()]
    }

    pub fn metas(&self) -> &[Meta] {
        &self.metas
    }

    pub fn meta_mut(&mut self, id: Id<T>) -> &mut Meta {
        &mut self.metas[id.index()]
    }

    pub fn key(&self, id: Id<T>) -> Key {
        self.meta(id).key.clone()
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Every definition, in the order declared.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        self.items.iter().enumerate().map(|(index, item)| (Id::new(index), item))
    }

    /// Something for each definition, to be found by the same ids.
    pub(crate) fn map<U>(&self, make: impl FnMut((Id<T>, &T)) -> U) -> ById<T, U> {
        ById(self.iter().map(make).collect(), PhantomData)
    }

    /// The keys that a pack can refer to.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.metas.iter().filter(|meta| !meta.is_nested()).map(|meta| &meta.key)
    }

    pub(crate) fn is_tagged(&self, id: Id<T>, tag: Id<Tag>) -> bool {
        self.meta(id).tags.contains(&tag)
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.items[id.index()]
    }
}

impl<T> IndexMut<Id<T>> for Catalog<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.items[id.index()]
    }
}

/// A `U` for each definition of a catalogue.
pub(crate) struct ById<T, U>(Box<[U]>, PhantomData<Id<T>>);

impl<T, U> Index<Id<T>> for ById<T, U> {
    type Output = U;

    #[inline]
    fn index(&self, id: Id<T>) -> &U {
        &self.0[id.index()]
    }
}

impl<T, U> Default for ById<T, U> {
    fn default() -> Self {
        Self(Box::default(), PhantomData)
    }
}
