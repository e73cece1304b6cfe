//! The systems that there are to choose from.

use std::sync::Arc;

use super::System;
#[cfg(feature = "systems")]
use super::library;

/// The languages that BCDice's ids name.
const TRANSLATIONS: [&str; 4] = ["English", "Korean", "ChineseTraditional", "SimplifiedChinese"];

/// The bundled systems, and by default no others.
#[derive(Clone, Debug, Default)]
pub struct Systems {
    /// They take the place of bundled ones with their ids.
    own: Arc<[System]>,
}

impl Systems {
    /// The JSON Schema of a system's file.
    pub const SCHEMA: &str = include_str!("../../system.schema.json");

    /// The bundled systems and those of `files`, each a path and its text. A system's id is its
    /// file's name. Their cases are run, and what is read stays in memory until the program ends.
    ///
    /// ```
    /// let coin = r#"
    ///     name = "Coin"
    ///     table.FLIP = { dice = "1D2", rows = ["Heads", "Tails"] }
    /// "#;
    /// let systems = delvekit_dice::Systems::with_files([("house/Coin.toml".into(), coin.into())]);
    /// assert!(systems.is_ok_and(|systems| systems.find("Coin").is_some()));
    /// ```
    #[cfg(feature = "systems")]
    pub fn with_files(
        files: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, Vec<crate::SystemFault>> {
        Ok(Self { own: library::own(files)?.into() })
    }

    /// The system with the id `id`, which may name a translation, as `Cthulhu:English` does.
    pub fn find(&self, id: &str) -> Option<System> {
        let (id, translation) = match id.split_once(':') {
            Some((id, name)) => (id, Some(TRANSLATIONS.into_iter().find(|&it| it == name)?)),
            None => (id, None),
        };
        let found = self.own.iter().copied().chain([System::common()]).find(|it| it.id() == id);
        #[cfg(feature = "systems")]
        let found = found.or_else(|| library::bundled(id));
        Some(System { translation, ..found? })
    }

    /// The id of every system in byte order, without reading any.
    pub fn ids(&self) -> Vec<&'static str> {
        let mut ids = Vec::from_iter(self.own.iter().chain([&System::common()]).map(|it| it.id()));
        #[cfg(feature = "systems")]
        ids.extend(library::ids());
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Every system, in the order of their sort keys.
    pub fn all(&self) -> Vec<System> {
        let mut all = Vec::from_iter(self.ids().into_iter().filter_map(|id| self.find(id)));
        all.sort_by_key(|system| system.sort_key());
        all
    }
}
