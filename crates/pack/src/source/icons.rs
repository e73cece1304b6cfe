//! The pictures that a pack brings: finding those that it names, and making `data:` URLs of them.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::{Layer, PackSource};
use crate::Diagnostics;
use crate::fault::Faults;
use crate::tree;

pub(super) const MOST_ICON_BYTES: usize = 256 << 10;
/// A glossary repeats a picture for each definition that shows it, so each use counts.
const MOST_SHOWN_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug)]
pub(super) enum Format {
    Svg,
    Png,
}

impl Format {
    pub(super) fn of(path: &str) -> Option<Self> {
        match path.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    fn media_type(self) -> &'static str {
        match self {
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
        }
    }

    fn fits(self, bytes: &[u8]) -> bool {
        match self {
            Self::Svg => str::from_utf8(bytes).is_ok_and(|text| text.contains("<svg")),
            Self::Png => bytes.starts_with(b"\x89PNG\r\n\x1a\n"),
        }
    }
}

/// Whether the value of an `icon` is a built-in picture's name, and not a path.
pub(crate) fn is_icon_name(icon: &str) -> bool {
    !icon.contains(['.', '/', '\\', ':'])
}

/// Whether a path only goes down from where it starts, on every platform.
pub(super) fn descends(path: &str) -> bool {
    path.split('/').all(|part| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']))
}

impl Layer {
    /// Takes in the pictures that its files name. Whatever is amiss is for loading to report.
    pub(super) fn with_icons(
        mut self,
        mut fetch: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Diagnostics> {
        let mut size = self.size();
        for path in self.icon_paths() {
            let Some(bytes) = fetch(&path) else { continue };
            // One byte too many is enough to tell that it is too large.
            let encoded = BASE64.encode(bytes.get(..=MOST_ICON_BYTES).unwrap_or(&bytes));
            size += encoded.len();
            self.icons.insert(path, encoded);
            super::check_limits(self.count(), size)?;
        }
        Ok(self)
    }

    pub(super) fn icon_paths(&self) -> BTreeSet<String> {
        let names_a_picture = |text: String| text.contains(".svg") || text.contains(".png");
        let files = self.files.iter().filter(|it| names_a_picture(it.text.to_ascii_lowercase()));
        let mut paths = BTreeSet::new();
        for file in files {
            let root = tree::parse(&file.text, 0, &mut Faults::new(Vec::new()));
            let icons = root.descendants().filter_map(|it| it.get("icon")?.text());
            paths.extend(icons.map(str::to_owned));
        }
        let cells = self.sheets.iter().flat_map(|sheet| &sheet.cells).map(|cell| &cell.text);
        paths.extend(cells.filter(|text| Format::of(text).is_some()).cloned());
        paths.retain(|path| Format::of(path).is_some() && descends(path));
        paths
    }
}

/// Why the value of an `icon` is of no use.
#[derive(Debug, thiserror::Error)]
pub(crate) enum IconFault {
    #[error("an icon is the name of a built-in picture, or the path of a `.svg` or `.png` file")]
    Neither,
    #[error("an icon's path goes down from the pack's folder, as `icons/rat.svg` does")]
    Outside,
    #[error("the pack has no such file, and links that lead out of its folder are not followed")]
    Missing,
    #[error("the icon is over the limit of 256 KiB")]
    TooLarge,
    #[error("the file is not a picture of the type that its name says")]
    WrongType,
    #[error("the icons are over the limit of 32 MiB, counting each as often as it is used")]
    TooMany,
}

/// The pictures of a source, which may have come from anyone's save.
#[derive(Default)]
pub(crate) struct Icons<'s> {
    /// The layer that each file is in.
    layers: Vec<&'s Layer>,
    shown_bytes: usize,
}

impl<'s> Icons<'s> {
    pub(crate) fn of(source: &'s PackSource) -> Self {
        Self { layers: source.layer_of_each_file(), shown_bytes: 0 }
    }

    /// What an `icon` written in `file` stands for: a built-in picture's name, or a `data:` URL.
    pub(crate) fn resolve(&mut self, icon: &str, file: usize) -> Result<String, IconFault> {
        if is_icon_name(icon) {
            return Ok(icon.to_owned());
        }
        let format = Format::of(icon).ok_or(IconFault::Neither)?;
        if !descends(icon) {
            return Err(IconFault::Outside);
        }
        // Overrides come after the files, and count as the pack's own.
        let layer = self.layers.get(file).or(self.layers.last());
        let encoded = layer.and_then(|layer| layer.icons.get(icon)).ok_or(IconFault::Missing)?;
        self.shown_bytes = self.shown_bytes.saturating_add(encoded.len());
        if self.shown_bytes > MOST_SHOWN_BYTES {
            return Err(IconFault::TooMany);
        }
        match BASE64.decode(encoded) {
            Ok(bytes) if bytes.len() > MOST_ICON_BYTES => Err(IconFault::TooLarge),
            Ok(bytes) if format.fits(&bytes) => {
                Ok(format!("data:{};base64,{encoded}", format.media_type()))
            }
            _ => Err(IconFault::WrongType),
        }
    }
}
