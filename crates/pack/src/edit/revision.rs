//! From edits to the new contents of the files that hold their values.

use std::collections::BTreeMap;

use delvekit_dice::encoding::decode;

use super::cells::Cells;
use super::document::{Document, Miss};
use super::encoding::encode_like;
use super::{Edit, Manuscript, Refusal, head, no_such_place, value};
use crate::source::SourceFile;
use crate::tree::{BESIDE_THE_RULES, Node, is_id};

const LONGEST_PATH: usize = 32;

/// One file, as it is and as it is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub file: String,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

/// The files that some edits have changed so far, by their numbers in the source.
pub(super) struct Revision<'m> {
    pub(super) manuscript: &'m Manuscript,
    pub(super) read: &'m dyn Fn(&str) -> Option<Vec<u8>>,
    pub(super) documents: BTreeMap<usize, Document>,
    /// Each with its name and the bytes that it was read from.
    pub(super) sheets: BTreeMap<usize, (&'m str, Vec<u8>, Cells)>,
}

/// What is done at a path.
#[derive(Clone, Copy)]
pub(super) enum Deed<'n> {
    Set(&'n Node),
    Remove,
    Swap([usize; 2]),
}

impl Deed<'_> {
    /// A copy of `node`, with this done at `path` in it.
    pub(super) fn done_to(self, node: &Node, path: &[String]) -> Option<Node> {
        let mut node = node.clone();
        match self {
            Self::Set(value) => value::put(&mut node, path, value.clone()),
            Self::Remove => value::take(&mut node, path).map(drop),
            Self::Swap(places) => value::swap(&mut node, path, places),
        }?;
        Some(node)
    }
}

impl Manuscript {
    /// What `edits` make of the pack's own files. `read` gives a file's present bytes by its name,
    /// and one that is no longer what was loaded is refused as changed.
    pub fn revise(
        &self,
        edits: &[Edit],
        read: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Vec<Rewrite>, Refusal> {
        self.tree()?;
        let (documents, sheets) = Default::default();
        let mut revision = Revision { manuscript: self, read, documents, sheets };
        edits.iter().try_for_each(|edit| revision.apply(edit))?;
        revision.finish()
    }

    /// The pack's own TOML files, with their numbers.
    pub(super) fn own_files(&self) -> impl Iterator<Item = (usize, &SourceFile)> {
        let first = self.tree.as_ref().map_or(0, |tree| tree.first_own_file);
        (first..).zip(self.source.layers.last().into_iter().flat_map(|layer| &layer.files))
    }

    /// The file for a new definition: the one with most of its kind, or else with most of any.
    fn home(&self, section: &str) -> Option<usize> {
        let mut counts = BTreeMap::from_iter(self.own_files().map(|(file, _)| (file, [0; 2])));
        for (kind, definitions) in self.tree.as_ref()?.root.entries() {
            for (_, definition) in definitions.entries() {
                if let Some([alike, all]) = counts.get_mut(&definition.origin.file) {
                    *alike += usize::from(kind == section);
                    *all += usize::from(!BESIDE_THE_RULES.contains(&kind));
                }
            }
        }
        counts.into_iter().rev().max_by_key(|&(_, counts)| counts).map(|(file, _)| file)
    }
}

impl Revision<'_> {
    fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let path = edit.path();
        let is_of_a_value =
            matches!(edit, Edit::Set { .. } | Edit::Remove { .. } | Edit::Swap { .. });
        if path.len() < 2 || path.len() > LONGEST_PATH || !is_of_a_value && head(path) != path {
            return Err(no_such_place(path));
        }
        let node = |json| value::from_json(json).ok_or_else(|| no_such_place(path));
        match edit {
            Edit::Set { value, .. } => self.set(path, &node(value)?),
            Edit::Remove { .. } => self.change(path, Deed::Remove),
            Edit::Swap { places, .. } => self.change(path, Deed::Swap(*places)),
            Edit::Create { value, .. } => self.create(&path[0], &path[1], &node(value)?),
            Edit::Copy { to, .. } => {
                let mut copy = self.manuscript.as_written(path)?;
                value::take(&mut copy, &value::path(&["name"]));
                self.create(&path[0], to, &copy)
            }
            Edit::Rename { to, .. } => self.rename(path, to),
            Edit::Cook { recipe, using, .. } => self.cook(path, recipe, using),
        }
    }

    pub(super) fn require_free(&self, section: &str, id: &str) -> Result<(), Refusal> {
        if !is_id(id) {
            return Err(Refusal::NotAnId(id.to_owned()));
        }
        let taken = self.manuscript.get(&value::path(&[section, id]));
        taken.map_or(Ok(()), |_| Err(Refusal::Taken(id.to_owned())))
    }

    pub(super) fn create(&mut self, section: &str, id: &str, value: &Node) -> Result<(), Refusal> {
        self.require_free(section, id)?;
        self.change(&value::path(&[section, id]), Deed::Set(value))
    }

    /// Of a table that is there already, only the keys that differ are written.
    pub(super) fn set(&mut self, path: &[String], new: &Node) -> Result<(), Refusal> {
        let old = self.manuscript.get(path).filter(|old| old.table().and(new.table()).is_some());
        let Some(old) = old.filter(|_| self.cell_on(path).is_none()) else {
            return self.change(path, Deed::Set(new));
        };
        let within = |key: &str| [path, &[key.to_owned()]].concat();
        for (key, value) in new.entries() {
            if old.get(key).is_none_or(|old| !value::same(old, value)) {
                self.set(&within(key), value)?;
            }
        }
        let mut dropped = old.entries().filter(|(key, _)| new.get(key).is_none());
        dropped.try_for_each(|(key, _)| self.change(&within(key), Deed::Remove))
    }

    fn change(&mut self, path: &[String], deed: Deed) -> Result<(), Refusal> {
        let manuscript = self.manuscript;
        let mut along =
            (1..=path.len()).map_while(|end| Some((end, manuscript.get(&path[..end])?)));
        let is_overridden =
            |it: &(usize, &Node)| it.1.table().is_none() && manuscript.file(it.1.origin).is_none();
        if let Some((end, _)) = along.clone().find(is_overridden) {
            return Err(Refusal::Overridden(path[..end].join(".")));
        }
        let was_in_a_sheet = self.change_in_sheet(path, deed)?;
        if was_in_a_sheet && (head(path) != path || !matches!(deed, Deed::Remove)) {
            return Ok(());
        }
        let holders = self.holders(path)?;
        let reach = holders.iter().map(|it| it.0).max().unwrap_or(0);
        // A list is inherited whole or not at all.
        let is_inside = |end: usize| end < path.len() || matches!(deed, Deed::Swap(_));
        if let Some((end, list)) = along.find(|&(end, it)| value::is_list(it) && is_inside(end))
            && reach < end
        {
            let list = deed.done_to(list, &path[end..]).ok_or_else(|| no_such_place(path))?;
            return self.change(&path[..end], Deed::Set(&list));
        }
        let mut nearest = holders.iter().filter(|it| it.0 == reach).map(|it| it.1);
        match deed {
            Deed::Remove if reach < path.len() && was_in_a_sheet => Ok(()),
            Deed::Remove if reach < path.len() => {
                Err(manuscript.require(path).err().unwrap_or(Refusal::Inherited(path.join("."))))
            }
            Deed::Remove => nearest.try_for_each(|file| self.remove_from(file, path)),
            Deed::Swap(places) => {
                let file = nearest.next().ok_or_else(|| no_such_place(path))?;
                self.edit(file, path, |it| it.swap(path, places))
            }
            Deed::Set(value) => {
                let file = nearest.next().or_else(|| manuscript.home(&path[0]));
                // A table can be spread over files, and a plain value cannot.
                for other in nearest.filter(|_| reach == path.len()) {
                    self.remove_from(other, path)?;
                }
                self.edit(file.ok_or(Refusal::Unreadable)?, path, |it| it.set(path, value))
            }
        }
    }

    /// An override with nothing left in it goes too.
    fn remove_from(&mut self, file: usize, path: &[String]) -> Result<(), Refusal> {
        let manuscript = self.manuscript;
        self.edit(file, path, |document| {
            document.remove(path)?;
            for end in (head(path).len()..path.len()).rev() {
                let parent = &path[..end];
                let is_override =
                    manuscript.get(parent).is_some_and(|it| !manuscript.is_own(it.key))
                        || end > 2 && manuscript.in_model(parent).is_some();
                let is_empty = |it: Node| it.table().is_some_and(|it| it.is_empty());
                if is_override && document.get(parent).is_some_and(is_empty) {
                    document.remove(parent)?;
                }
            }
            Ok(())
        })
    }

    /// The files that have something of the definition, each after how far along `path` it goes.
    fn holders(&mut self, path: &[String]) -> Result<Vec<(usize, usize)>, Refusal> {
        let (head, mut holders) = (head(path), Vec::new());
        for (file, own) in self.manuscript.own_files() {
            let text = self.documents.get(&file).map_or(&own.text, |it| &it.0);
            if head.iter().all(|step| text.contains(step.as_str())) {
                let reach = self.edit(file, path, |it| it.reach(path))?;
                holders.extend((reach >= head.len()).then_some((reach, file)));
            }
        }
        Ok(holders)
    }

    pub(super) fn edit<T>(
        &mut self,
        file: usize,
        path: &[String],
        edit: impl FnOnce(&mut Document) -> Result<T, Miss>,
    ) -> Result<T, Refusal> {
        let own = self.manuscript.own_files().find(|it| it.0 == file);
        let (_, SourceFile { name, text }) =
            own.ok_or_else(|| Refusal::Inherited(path.join(".")))?;
        let document = self.documents.entry(file).or_insert_with(|| Document(text.clone()));
        edit(document).map_err(|miss| match miss {
            Miss::NotToml => Refusal::NotToml(name.clone()),
            Miss::NoSuchPlace => no_such_place(path),
        })
    }

    fn finish(mut self) -> Result<Vec<Rewrite>, Refusal> {
        let mut rewrites = Vec::new();
        let mut add = |name: &str, before: Vec<u8>, text: &str| {
            let after = encode_like(&before, text);
            rewrites.extend((after != before).then(|| Rewrite {
                file: name.into(),
                before,
                after,
            }));
        };
        for (file, SourceFile { name, text }) in self.manuscript.own_files() {
            if let Some(Document(new)) = self.documents.remove(&file).filter(|it| it.0 != *text) {
                let bytes = (self.read)(name).filter(|it| decode(it).is_ok_and(|it| it == *text));
                add(name, bytes.ok_or_else(|| Refusal::Changed(name.clone()))?, &new);
            }
        }
        self.sheets.into_values().for_each(|(name, bytes, cells)| add(name, bytes, &cells.text));
        Ok(rewrites)
    }
}
