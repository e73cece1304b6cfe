//! What of a source leaves the author's computer, in a save, a shard or a site.

use std::collections::BTreeSet;

use super::icons::descends;
use super::{Layer, Override, PackSource, Sheet, SourceFile};
use crate::tree;

impl PackSource {
    /// The same rules, with only the cells, pictures and maps that are read, and with each file named
    /// from its pack's folder. Doing it twice changes nothing more.
    #[must_use]
    pub fn portable(&self) -> Self {
        let layers = self.layers.iter().map(|layer| layer.portable(&self.overrides));
        Self { layers: layers.collect(), overrides: self.overrides.clone() }
    }
}

impl Layer {
    fn portable(&self, overrides: &[Override]) -> Self {
        let folder = self.folder.as_deref().map_or_else(|| self.likely_folder(), with_slashes);
        let relative = |name: &str| {
            let name = with_slashes(name);
            name.strip_prefix(&folder).unwrap_or(&name).trim_start_matches('/').to_owned()
        };
        let file = |it: &SourceFile| SourceFile { name: relative(&it.name), text: it.text.clone() };
        let sheet = |it: &Sheet| Some(Sheet { file: relative(&it.file), ..tree::sheet::trim(it)? });
        let mut layer = Self {
            files: self.files.iter().map(file).collect(),
            sheets: self.sheets.iter().filter_map(sheet).collect(),
            icons: self.icons.clone(),
            maps: self.used_maps(overrides),
            ..Self::default()
        };
        let named = if layer.icons.is_empty() { BTreeSet::new() } else { layer.icon_paths() };
        let is_set = |path: &str| overrides.iter().any(|change| change.value.contains(path));
        layer.icons.retain(|path, _| named.contains(path) || is_set(path));
        layer
    }

    /// An older save has whole paths, and does not say where in them its pack starts.
    fn likely_folder(&self) -> String {
        let sheets = self.sheets.iter().map(|sheet| &sheet.file);
        let names = self.files.iter().map(|file| &file.name).chain(sheets);
        if names.clone().all(|name| descends(name)) {
            return String::new();
        }
        let paths: Vec<_> = names.map(|name| with_slashes(name)).collect();
        let first = paths.first().map_or("", String::as_str);
        let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
        let shared = folders.find(|folder| paths.iter().all(|path| path.starts_with(folder)));
        shared.unwrap_or_default().to_owned()
    }
}

fn with_slashes(path: &str) -> String {
    path.replace('\\', "/")
}
