//! Where a definition is named. The loader is asked: under another id, each place that means it
//! is a fault, and no other place is.

use std::collections::{BTreeSet, HashSet};

use super::document::Document;
use super::{Manuscript, Path, Refusal, head, value};
use crate::fault::{Faults, File};
use crate::tree::{self, Node, Origin, SELF_TAGGED, Tree};
use crate::{Diagnostics, PackSource, read};

#[derive(Debug, Default)]
pub(super) struct Mentions {
    /// The bytes of its id, wherever that is written.
    pub(super) spots: BTreeSet<Origin>,
    /// What depends on it without spelling its id out, as `{element}_resist` does.
    pub(super) indirect: Vec<Origin>,
}

/// A copy of the source in which the id is being overwritten, with one as long so that nothing moves.
struct Disguise<'a> {
    source: PackSource,
    id: &'a str,
    alias: String,
    /// The faults that it had anyway.
    known: HashSet<Origin>,
}

impl Manuscript {
    /// The other definitions and settings that name the one at `path`.
    pub fn uses(&self, path: &[String]) -> Result<Vec<Path>, Refusal> {
        let Mentions { spots, indirect } = self.mentions(path)?;
        let mut uses: Vec<_> =
            self.paths_at(spots.into_iter().chain(indirect)).into_values().collect();
        uses.retain(|it| head(it) != path);
        uses.dedup();
        Ok(uses)
    }

    pub(super) fn mentions(&self, path: &[String]) -> Result<Mentions, Refusal> {
        self.require(path)?;
        let [section, id] = path else { return Ok(Mentions::default()) };
        let declared = self.declarations(section, id)?;
        // A formula takes a modifier or a skill before a tag of the same name, and so would go
        // over to the tag in silence. The tag is hidden, and what meant it is sorted out afterwards.
        let has_rival = ["modifier", "skill"].contains(&section.as_str()) && self.is_tag(path);
        let mut spots = declared.clone();
        let mut disguise = Disguise::new(self, id, &spots);
        let indirect = loop {
            let (named, others) = disguise.faults(has_rival);
            if named.is_empty() {
                break others;
            }
            disguise.overwrite(&named);
            spots.extend(named);
        };
        if !has_rival {
            return Ok(Mentions { spots, indirect });
        }
        let (_, meant_the_tag) = Disguise::new(self, id, &spots).faults(false);
        spots.retain(|spot| {
            declared.contains(spot) || !meant_the_tag.iter().any(|it| it.covers(*spot))
        });
        let (_, indirect) = Disguise::new(self, id, &spots).faults(false);
        Ok(Mentions { spots, indirect })
    }

    /// Whether something other than the definition at `path` makes its id a tag.
    pub(super) fn is_tag(&self, path: &[String]) -> bool {
        let is_namesake =
            |it: &&str| *it != path[0] && self.get(&value::path(&[it, &path[1]])).is_some();
        SELF_TAGGED.iter().any(is_namesake) || !self.texts_declaring("word", &path[1]).is_empty()
    }

    /// Every place that makes the id known.
    fn declarations(&self, section: &str, id: &str) -> Result<BTreeSet<Origin>, Refusal> {
        let mut spots = self.texts_declaring(section, id);
        spots.push(self.require(&value::path(&[section, id]))?.key);
        for (file, own) in self.own_files().filter(|it| it.1.text.contains(id)) {
            let keys = Document(own.text.clone()).keys_named(id);
            for (before, span) in keys.map_err(|_| Refusal::NotToml(own.name.clone()))? {
                if before == [section]
                    || section == "place" && before.get(2..) == Some(&["places".into()])
                {
                    spots.push(Origin { file, cell: 0, start: span.start, end: span.end });
                }
            }
        }
        // A row's id is in no tree where the TOML has the same definition.
        let files = self.source.files();
        let ids = (0..files.len()).filter_map(|file| self.row_of(&files, file, section, id));
        spots.extend(ids);
        Ok(spots.into_iter().filter_map(|it| spelling_of(id, it, &files[it.file])).collect())
    }

    fn row_of(&self, files: &[File], file: usize, section: &str, id: &str) -> Option<Origin> {
        let File::Sheet(sheet) = &files[file] else { return None };
        sheet.cells.iter().find(|cell| cell.text == id)?;
        let known = tree::sheet::ids::Known { earlier: &[&self.tree.as_ref()?.root], later: &[] };
        let read = tree::sheet::read(sheet, file, known, &mut Faults::new(self.source.files()));
        Some(read.get(section)?.get(id)?.key)
    }

    /// Some sections only put a name to a word that its uses declare.
    fn texts_declaring(&self, section: &str, id: &str) -> Vec<Origin> {
        let mut found = Vec::new();
        let declares = |path: &[String]| match section {
            "slot" => path.last().is_some_and(|key| key == "slot"),
            "chance" => path.last().is_some_and(|key| key == "as"),
            _ => path[0] == "list" || path.iter().rev().take(2).any(|key| key == "tags"),
        };
        if let ("slot" | "chance" | "word", Some(tree)) = (section, &self.tree) {
            value::walk(&tree.root, &mut Vec::new(), &mut |path, node| {
                found.extend((node.text() == Some(id) && declares(path)).then_some(node.origin));
                true
            });
        }
        found
    }
}

/// The bytes of `id` in the key or value at `at`, if that is the id or starts with it, as the
/// option `chest.force` does. A sheet's heading may be `Max life`.
fn spelling_of(id: &str, at: Origin, file: &File) -> Option<Origin> {
    let written = file.text(at).get(at.start..at.end)?;
    let bare = written.trim_matches(['"', '\'']);
    let start = at.end - written.trim_start_matches(['"', '\'']).len();
    let is_heading = matches!(file, File::Sheet(_)) && bare.to_lowercase().replace(' ', "_") == id;
    let is_named =
        bare.strip_prefix(id).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    let length = if is_heading { bare.len() } else { id.len() };
    (is_heading || is_named).then_some(Origin { start, end: start + length, ..at })
}

impl<'a> Disguise<'a> {
    fn new(manuscript: &Manuscript, id: &'a str, spots: &BTreeSet<Origin>) -> Self {
        let source = PackSource::clone(&manuscript.source);
        let texts = || source.layers.iter().flat_map(|it| &it.files).map(|it| &it.text);
        let is_in_use = |alias: &String| {
            texts().any(|it| it.split(|it: char| !it.is_alphanumeric()).any(|word| word == alias))
        };
        let mut aliases = ('e'..='z').rev().map(|letter| letter.to_string().repeat(id.len()));
        let alias = aliases.find(|it| !is_in_use(it)).unwrap_or_else(|| "_".repeat(id.len()));
        let known = manuscript.loaded.as_ref().err().into_iter().flat_map(origins).collect();
        let mut disguise = Self { source, id, alias, known };
        disguise.overwrite(spots);
        disguise
    }

    fn overwrite(&mut self, spots: &BTreeSet<Origin>) {
        let mut first = 0;
        for layer in &mut self.source.layers {
            let (texts, all) = (layer.files.len(), layer.files.len() + layer.sheets.len());
            for spot in spots.iter().filter(|it| (first..first + all).contains(&it.file)) {
                let text = match (spot.file - first).checked_sub(texts) {
                    Some(sheet) => &mut layer.sheets[sheet].cells[spot.cell].text,
                    None => &mut layer.files[spot.file - first].text,
                };
                text.replace_range(spot.start..spot.end, &self.alias);
            }
            first += all;
        }
    }

    /// The new faults: the spellings of the id that are at fault, and the others.
    fn faults(&self, hides_tag: bool) -> (BTreeSet<Origin>, Vec<Origin>) {
        let (files, mut faults) = (self.source.files(), Faults::new(self.source.files()));
        if let Some(mut tree) = tree::build(&self.source, &mut faults) {
            if hides_tag {
                hide_tag(&mut tree, self.id);
            }
            read::read(&tree, &self.source, &mut faults);
        }
        let (mut named, mut others) = (BTreeSet::new(), Vec::new());
        let written = files.len() - self.source.overrides.len();
        for at in origins(&faults.into_diagnostics()).filter(|it| !self.known.contains(it)) {
            match spelling_of(self.id, at, &files[at.file]).filter(|_| at.file < written) {
                Some(spot) => drop(named.insert(spot)),
                None => others.push(at),
            }
        }
        (named, others)
    }
}

fn origins(faults: &Diagnostics) -> impl Iterator<Item = Origin> {
    faults.0.iter().filter_map(|fault| Some(fault.location.as_ref()?.origin))
}

fn hide_tag(tree: &mut Tree, tag: &str) {
    let without = |words: &mut Node| {
        *words = value::list(
            words.items().iter().filter(|it| it.text() != Some(tag)).cloned().collect(),
        );
    };
    for (section, definitions) in tree.root.table_mut().into_iter().flatten() {
        let Some(definitions) = definitions.table_mut() else { continue };
        definitions.retain(|id, _| id != tag || !SELF_TAGGED.contains(&section.as_str()));
        for definition in definitions.values_mut() {
            match definition.table_mut() {
                Some(keys) => keys
                    .iter_mut()
                    .filter(|it| it.0 == "tags" || it.0 == "is")
                    .for_each(|it| without(it.1)),
                None if section == "list" => without(definition),
                None => {}
            }
        }
    }
}

impl Origin {
    pub(super) fn covers(self, other: Self) -> bool {
        (self.file, self.cell) == (other.file, other.cell)
            && self.start <= other.start
            && other.end <= self.end
    }
}
