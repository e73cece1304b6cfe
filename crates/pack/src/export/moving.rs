//! Moving a pack's own values from its TOML into sheets. The result is read back and compared with
//! the pack, and whatever would not be the same stays where it is.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use delvekit_dice::encoding::decode;

use super::alike::are_alike;
use super::{SheetFormat, grids, write};
use crate::edit::Rewrite;
use crate::edit::document::{Document, Fate};
use crate::edit::encoding::encode_like;
use crate::fault::Faults;
use crate::source::{SourceFile, sheet};
use crate::tree::sheet::chart::LOOKUP;
use crate::tree::sheet::subject::Subject;
use crate::tree::{self, Node, Origin, Table, Value};
use crate::{Diagnostic, Diagnostics, Pack, PackSource};

/// A map that is drawn needs letters of one width, and these go with it.
const OF_A_DRAWING: [&str; 4] = ["map", "grid", "legend", "places"];

/// The files of a pack whose values have moved into sheets.
#[derive(Clone, Debug)]
pub struct Move {
    /// New files, each named as the pack's others are. There are none if nothing can move.
    pub sheets: Vec<(String, Vec<u8>)>,
    pub rewrites: Vec<Rewrite>,
    /// The paths of the values that no cell could say exactly.
    pub stayed: Vec<String>,
}

/// A section, an id and a key.
type Place = [String; 3];

type Read<'r> = &'r dyn Fn(&str) -> Option<Vec<u8>>;

struct Mover<'p> {
    source: &'p PackSource,
    format: SheetFormat,
    read: Read<'p>,
    /// The pack as it is played, and what its own TOML says of it.
    whole: Node,
    own: Node,
    stayed: BTreeSet<Place>,
    /// The sections whose definitions keep their order only if the TOML goes on naming each.
    anchored: HashSet<String>,
}

impl Pack {
    /// What its own files become when all that a sheet can hold leaves its TOML. It writes nothing.
    /// `read` gives a file's present bytes by its name, if there is such a file.
    #[doc(hidden)]
    pub fn moved_to_sheets(&self, format: SheetFormat, read: Read) -> Result<Move, Diagnostics> {
        let source = &PackSource { overrides: Vec::new(), ..PackSource::clone(&self.source) };
        let (stayed, anchored) = Default::default();
        let own = tree::own_toml(source);
        let mut mover = Mover { source, format, read, whole: built(source), own, stayed, anchored };
        loop {
            let (after, sheets) = mover.attempt()?;
            if mover.is_faithful(&built(&after))? {
                let rewrites = mover.rewrites(&after)?;
                Self::load(after)?;
                let stayed = mover.stayed.iter().filter(|it| mover.is_own(it));
                return Ok(Move {
                    sheets,
                    rewrites,
                    stayed: stayed.map(|it| it.join(".")).collect(),
                });
            }
        }
    }
}

/// With whatever could be read, faults or none.
fn built(source: &PackSource) -> Node {
    let tree = tree::build(source, &mut Faults::new(source.files()));
    tree.map_or(Node::empty_table(Origin::default()), |it| it.root)
}

fn sections() -> impl Iterator<Item = &'static str> {
    Subject::ALL.into_iter().map(Subject::section).chain([LOOKUP])
}

fn table(entries: Table) -> Node {
    Node { value: Value::Table(entries), ..Node::empty_table(Origin::default()) }
}

/// Whether a sheet is the place for a key of a definition.
fn can_move(section: &str, definition: &Node, key: &str) -> bool {
    let is_drawn =
        || definition.get("map").and_then(Node::text).is_some_and(|it| it.contains('\n'));
    match section {
        "dungeon" => key == "cards",
        "table" => key == "dice" || key == "rows",
        _ => !(OF_A_DRAWING.contains(&key) && is_drawn()),
    }
}

/// Its name, and its bytes.
type NewFile = (String, Vec<u8>);

impl Mover<'_> {
    fn is_own(&self, [section, id, key]: &Place) -> bool {
        let definition = self.own.get(section).and_then(|it| it.get(id));
        definition.is_some_and(|it| it.get(key).is_some() && can_move(section, it, key))
    }

    /// What is to move of one section. A definition with no keys goes only where others do.
    fn load_of(&self, section: &'static str) -> Option<(String, Node)> {
        let has_rows = Subject::ALL.iter().any(|it| it.section() == section && it.list().is_none());
        let part = |(id, definition): (&str, &Node)| {
            let goes = |key: &str| {
                can_move(section, definition, key)
                    && !self.stayed.contains(&[section, id, key].map(str::to_owned))
            };
            let keys = definition.entries().filter(|it| goes(it.0));
            let keys: Table = keys.map(|(key, it)| (key.to_owned(), it.clone())).collect();
            let is_bare = has_rows && definition.entries().next().is_none();
            (is_bare || !keys.is_empty()).then(|| (id.to_owned(), table(keys)))
        };
        let parts: Table = self.own.get(section)?.entries().filter_map(part).collect();
        let has_keys = parts.values().any(|it| it.entries().next().is_some());
        has_keys.then(|| (section.to_owned(), table(parts)))
    }

    /// A name for a new file beside the pack's others.
    fn free_name(&self, name: &str) -> String {
        let folder = self.source.layers.last().and_then(|it| it.folder.as_deref());
        let numbered = |number| {
            if number == 1 { name.to_owned() } else { name.replace('.', &format!("_{number}.")) }
        };
        let in_folder =
            |name| Path::new(folder.unwrap_or_default()).join(name).display().to_string();
        (1..).map(numbered).map(in_folder).find(|it| (self.read)(it).is_none()).unwrap_or_default()
    }

    /// The source as it would be, and the new files in it.
    fn attempt(&self) -> Result<(PackSource, Vec<NewFile>), Diagnostics> {
        let load = table(sections().filter_map(|it| self.load_of(it)).collect());
        let grids = grids(&load, &self.whole);
        let files = write(&grids, self.format)?.into_iter();
        let files = Vec::from_iter(files.map(|(name, bytes)| (self.free_name(&name), bytes)));
        let homes = HashMap::<_, _>::from_iter(grids.iter().map(|grid| {
            let file = self.free_name(&grid.file_name(self.format));
            (grid.section, file.rsplit(['/', '\\']).next().unwrap_or_default().to_owned())
        }));
        let (mut after, mut named) = (self.source.clone(), HashSet::new());
        let Some(layer) = after.layers.last_mut() else { return Ok((after, files)) };
        for file in &mut layer.files {
            let mut fate = |path: &[&str]| self.fate(path, &load, &homes, &mut named);
            let rest = Document(file.text.clone()).without(&mut fate);
            file.text = rest.map_err(|_| changed(&file.name))?;
        }
        for (name, bytes) in &files {
            layer.sheets.extend(sheet::read(name, bytes)?);
        }
        // As a folder is read.
        layer.sheets.sort_by(|one, other| Path::new(&one.file).cmp(Path::new(&other.file)));
        Ok((after, files))
    }

    /// `named` has the definitions that have been left a name in the TOML so far.
    fn fate<'h>(
        &self,
        path: &[&str],
        load: &Node,
        homes: &'h HashMap<&str, String>,
        named: &mut HashSet<[String; 2]>,
    ) -> Fate<'h> {
        let going = path.iter().take(3).try_fold(load, |node, step| node.get(step));
        let Some(home) = going.and_then(|_| homes.get(path[0])) else { return Fate::Stays };
        let [section, id, within @ ..] = path else { return Fate::Parted };
        let count = |root: &Node| Some(root.get(section)?.get(id)?.table()?.len());
        let goes_whole = count(load) == count(&self.own);
        let is_anchored = goes_whole && self.anchored.contains(*section);
        if is_anchored && named.insert([section, id].map(|it| (*it).to_owned())) {
            Fate::LeavesName
        } else if goes_whole || !within.is_empty() {
            Fate::Goes(home)
        } else {
            Fate::Parted
        }
    }

    /// If `after` is not the same pack, it notes what to do otherwise next time.
    fn is_faithful(&mut self, after: &Node) -> Result<bool, Diagnostics> {
        let (mut unlike, mut reordered) = (BTreeSet::new(), HashSet::new());
        for section in sections() {
            let [old, new] = [&self.whole, after].map(|root| root.get(section));
            let [old_ids, new_ids] =
                [old, new].map(|it| it.into_iter().flat_map(Node::entries).map(|it| it.0));
            reordered.extend((!old_ids.eq(new_ids)).then(|| section.to_owned()));
            for (id, old) in old.into_iter().flat_map(Node::entries) {
                let new = new.and_then(|it| it.get(id));
                let keys =
                    old.entries().chain(new.into_iter().flat_map(Node::entries)).map(|it| it.0);
                let keys = keys
                    .filter(|key| !are_alike(key, old.get(key), new.and_then(|it| it.get(key))));
                let lost_like = new.is_none().then_some("like");
                unlike
                    .extend(keys.chain(lost_like).map(|key| [section, id, key].map(str::to_owned)));
            }
        }
        if !unlike.is_subset(&self.stayed) {
            self.stayed.extend(unlike);
        } else if !reordered.is_subset(&self.anchored) {
            self.anchored.extend(reordered);
        } else if let Some(path) =
            unlike.first().map(|it| it.join(".")).or(reordered.into_iter().min())
        {
            let mut fault =
                Diagnostic::unlocated(format!("moving into sheets would change `{path}`"));
            fault.suggest("nothing was moved; write each definition in one file, and try again");
            return Err(fault.into());
        } else {
            return Ok(true);
        }
        Ok(false)
    }

    fn rewrites(&self, after: &PackSource) -> Result<Vec<Rewrite>, Diagnostics> {
        let [old, new] =
            [self.source, after].map(|it| it.layers.last().into_iter().flat_map(|it| &it.files));
        let rewrite = |(old, new): (&SourceFile, &SourceFile)| {
            let before =
                (self.read)(&old.name).filter(|it| decode(it).is_ok_and(|it| it == old.text));
            let before = before.ok_or_else(|| changed(&old.name))?;
            Ok(Rewrite { file: old.name.clone(), after: encode_like(&before, &new.text), before })
        };
        old.zip(new).filter(|(old, new)| old != new).map(rewrite).collect()
    }
}

fn changed(file: &str) -> Diagnostics {
    Diagnostic::unlocated(format!("`{file}` has been changed meanwhile")).into()
}
