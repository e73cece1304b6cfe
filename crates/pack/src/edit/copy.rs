//! A bundled pack as files of one's own.

use super::document::Document;
use super::value;
use crate::PackSource;

/// The names and texts of the files of the bundled pack `original`, as a pack called `id`.
pub fn copy_of_bundled(original: &str, id: &str) -> Option<Vec<(String, String)>> {
    let own = PackSource::bundled(original).ok()?.layers.pop()?;
    let [id_at, name_at] = ["id", "name"].map(|key| value::path(&["pack", key]));
    let copy = |file: crate::source::SourceFile| {
        let mut document = Document(file.text);
        if document.reach(&id_at).ok()? == id_at.len() {
            document.set(&id_at, &value::text(id)).ok()?;
            // Two packs of one name could not be told apart on the Play page.
            document.remove(&name_at).ok()?;
        }
        Some((file.name.rsplit('/').next()?.to_owned(), document.0))
    };
    own.files.into_iter().map(copy).collect()
}
