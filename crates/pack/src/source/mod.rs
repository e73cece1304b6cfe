//! The text, pictures and maps of a pack and of everything that it extends.

mod bundle;
mod change;
#[cfg(feature = "folders")]
mod folder;
mod gather;
mod icons;
mod portable;
pub(crate) mod sheet;
mod text;
pub(crate) mod tiled;

use std::collections::BTreeMap;

use delvekit_engine::def::near_miss;
use serde::{Deserialize, Serialize};

use crate::fault::File;
use crate::{Diagnostic, Diagnostics};
pub use change::{InvalidOverride, Override};
use gather::Address;
pub use gather::ReadFiles;
pub(crate) use icons::{Icons, is_icon_name};
pub(crate) use sheet::{Cell, Content, Extent, Sheet};

const MOST_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 10_000;
/// Two bytes of a file make a cell, which takes a hundred in memory.
const MOST_CELLS: usize = 4_000_000;

/// All that is needed to load a pack again, anywhere. A save holds its [`portable`](Self::portable)
/// form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackSource {
    /// Each pack comes after those it extends.
    pub(crate) layers: Vec<Layer>,
    pub(crate) overrides: Vec<Override>,
}

/// One pack's own files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    pub(crate) files: Vec<SourceFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) sheets: Vec<Sheet>,
    /// In base64, by their paths from the pack's folder.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    icons: BTreeMap<String, String>,
    /// The same for Tiled maps.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    maps: BTreeMap<String, tiled::Reading>,
    /// What the names of its files start with, if they were read from a file system.
    #[serde(skip)]
    pub(crate) folder: Option<String>,
    #[serde(skip)]
    notes: Notes,
}

/// How its files were read. That is no part of what a pack says, so a source equals its copy from
/// a save.
#[derive(Clone, Debug, Default, Eq)]
struct Notes {
    /// The files that were not Unicode, and what each was read as.
    guesses: Vec<(String, &'static str)>,
    /// The maps, tilesets and templates that were looked for.
    consulted: Vec<String>,
}

impl PartialEq for Notes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SourceFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl PackSource {
    /// One of the packs that come with delvekit.
    pub fn bundled(id: &str) -> Result<Self, Diagnostics> {
        match Self::bundled_ids().find(|&known| known == id) {
            Some(id) => gather::gather(Address::Bundled(id).read()?, Address::Bundled(id)),
            None => Err(no_such_pack(id).into()),
        }
    }

    /// The ids of the packs that come with delvekit.
    pub fn bundled_ids() -> impl Iterator<Item = &'static str> {
        gather::bundled_ids()
    }

    /// A pack made of named TOML files and spreadsheets, and of pictures and Tiled's files by their
    /// paths from its folder. It may extend bundled packs.
    pub fn from_files(
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self, Diagnostics> {
        Self::from_files_extending(files, [])
    }

    /// As [`from_files`](Self::from_files), with the files of the other packs that it extends, each
    /// by the name that `extends` has for it.
    pub fn from_files_extending(
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
        parents: impl IntoIterator<Item = (String, Vec<(String, Vec<u8>)>)>,
    ) -> Result<Self, Diagnostics> {
        ReadFiles::of(files, parents)?.gather()
    }

    /// The pack in a folder, a TOML file or a `.delvepack` or, if there is no such pack, the
    /// bundled one of that id.
    #[cfg(feature = "folders")]
    pub fn open(path_or_id: &str) -> Result<Self, Diagnostics> {
        Self::open_allowing(path_or_id, &[])
    }

    /// As [`open`](Self::open), where `extends` and links may also lead into the `allowed` folders.
    /// Otherwise a stranger's pack could take the user's files into a save.
    #[cfg(feature = "folders")]
    pub fn open_allowing(
        path_or_id: &str,
        allowed: &[std::path::PathBuf],
    ) -> Result<Self, Diagnostics> {
        match folder::locate(path_or_id.as_ref(), allowed)? {
            Some(Address::Path(path)) if path.is_bundle() => path.read_bundle(),
            Some(address) => gather::gather(address.read()?, address),
            None => Self::bundled(path_or_id),
        }
    }

    /// Changes one value, as if the pack itself said so.
    pub fn set(&mut self, change: Override) {
        self.overrides.push(change);
    }

    /// Whether the two are one pack, wherever each was kept.
    pub fn reads_as(&self, other: &Self) -> bool {
        fn texts(source: &PackSource) -> impl Iterator<Item = &str> {
            source.layers.iter().flat_map(|layer| &layer.files).map(|file| file.text.as_str())
        }
        fn cells(source: &PackSource) -> impl Iterator<Item = &[Cell]> {
            source.layers.iter().flat_map(|layer| &layer.sheets).map(|sheet| &sheet.cells[..])
        }
        fn maps(source: &PackSource) -> impl Iterator<Item = impl PartialEq> {
            source.layers.iter().map(|layer| layer.used_maps(&source.overrides))
        }
        self.overrides == other.overrides
            && texts(self).eq(texts(other))
            && cells(self).eq(cells(other))
            && maps(self).eq(maps(other))
    }

    /// The names of its TOML files, those of the packs that it extends included.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().flat_map(|layer| &layer.files).map(|file| file.name.as_str())
    }

    /// The paths of the Tiled files that were looked for on the file system, found or not.
    pub fn map_files(&self) -> impl Iterator<Item = std::path::PathBuf> {
        self.layers.iter().flat_map(|layer| {
            let folders = layer.folder.iter().map(std::path::Path::new);
            folders.flat_map(|folder| layer.notes.consulted.iter().map(|path| folder.join(path)))
        })
    }

    /// Each file that was not Unicode, and the encoding that it was read as.
    pub fn guessed_encodings(&self) -> impl Iterator<Item = (&str, &'static str)> {
        let guesses = self.layers.iter().flat_map(|layer| &layer.notes.guesses);
        guesses.map(|(file, encoding)| (file.as_str(), *encoding))
    }

    /// Every file in order, then every override.
    pub(crate) fn files(&self) -> Vec<File<'_>> {
        let overrides =
            self.overrides.iter().map(|it| File::Text(File::OVERRIDE, it.to_string().into()));
        self.layers.iter().flat_map(Layer::files).chain(overrides).collect()
    }

    fn layer_of_each_file(&self) -> Vec<&Layer> {
        self.layers.iter().flat_map(|layer| layer.files().map(move |_| layer)).collect()
    }

    pub(crate) fn check_size(&self) -> Result<(), Diagnostics> {
        if self.layers.is_empty() || self.layers.iter().any(|layer| layer.files.is_empty()) {
            return Err(Diagnostic::unlocated("a pack needs at least one TOML file").into());
        }
        self.layers.iter().try_for_each(|layer| check_limits(layer.count(), layer.size()))
    }
}

impl Layer {
    pub(crate) fn files(&self) -> impl Iterator<Item = File<'_>> {
        let texts = self.files.iter().map(|it| File::Text(&it.name, it.text.as_str().into()));
        texts.chain(self.sheets.iter().map(File::Sheet))
    }

    fn count(&self) -> usize {
        self.files.len() + self.sheets.len() + self.icons.len() + self.maps.len()
    }

    fn size(&self) -> usize {
        let texts = self.files.iter().map(|file| &file.text).chain(self.icons.values());
        let maps = self.maps.values().flatten().map(tiled::TiledMap::size);
        texts.map(String::len).chain(self.sheets.iter().map(Sheet::size)).chain(maps).sum()
    }

    fn of(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, Diagnostics> {
        let is_attached =
            |name: &str| icons::Format::of(name).is_some() || tiled::is_of_tiled(name);
        let (attached, texts): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|it| is_attached(&it.0));
        let attached: BTreeMap<_, _> = attached.into_iter().collect();
        let fetch = |path: &str| attached.get(path).cloned();
        let maps = attached.keys().filter(|name| tiled::is_map(name)).cloned();
        Self::decode(texts)?.with_icons(fetch)?.with_maps(maps, fetch)
    }

    fn decode(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, Diagnostics> {
        let (mut layer, mut size, mut cells) = (Self::default(), 0, 0);
        for (name, bytes) in files {
            check_limits(layer.count() + 1, size + bytes.len())?;
            let is_text = if sheet::is_spreadsheet(&name) {
                let sheets = sheet::read(&name, &bytes)?;
                cells += sheets.iter().map(|it| it.cells.len()).sum::<usize>();
                check_cells(cells)?;
                let is_text = sheets.iter().any(|sheet| sheet.tab.is_none());
                size += sheets.iter().map(Sheet::size).sum::<usize>();
                layer.sheets.extend(sheets);
                is_text
            } else {
                size += bytes.len();
                let text = text::decode(&name, &bytes)?;
                layer.files.push(SourceFile { text, name: name.clone() });
                true
            };
            let guess = is_text.then(|| text::guessed(&bytes)).flatten();
            layer.notes.guesses.extend(guess.map(|encoding| (name, encoding)));
        }
        Ok(layer)
    }
}

fn check_limits(files: usize, bytes: usize) -> Result<(), Diagnostics> {
    let limit = match (files, bytes) {
        (..=MOST_FILES, ..=MOST_BYTES) => return Ok(()),
        (..=MOST_FILES, _) => "64 MiB",
        _ => "10,000 files",
    };
    Err(over(limit))
}

fn check_cells(count: usize) -> Result<(), Diagnostics> {
    if count > MOST_CELLS { Err(over("4,000,000 cells")) } else { Ok(()) }
}

fn over(limit: &str) -> Diagnostics {
    Diagnostic::unlocated(format!("the pack is over the limit of {limit}")).into()
}

fn no_such_pack(name: &str) -> Diagnostic {
    let mut diagnostic = Diagnostic::unlocated(format!("there is no pack `{name}`"));
    let ids: Vec<_> = PackSource::bundled_ids().map(|id| format!("`{id}`")).collect();
    diagnostic.suggest(match near_miss(name, PackSource::bundled_ids()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("give a folder of TOML files, one such file, or one of {}", ids.join(", ")),
    });
    diagnostic
}
