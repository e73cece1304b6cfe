//! The requests that need no game, and their answers.

use std::collections::BTreeMap;
use std::path::PathBuf;

use delvekit_dice::api::{Rolled, TableRolled};
use delvekit_pack::{Override, PackSource, ReadFiles};
use serde::Serialize;
use serde_json::Value;

use super::origin::{FileContents, Files};
use crate::declare::requests;
use crate::form::{Digits, Like, Opaque, Optional};
use crate::{Contents, Response};

requests! {
    /// A request that the bindings answer, with a game or without one.
    pub(crate) enum HostRequest {
        /// Loads a pack from one of `bundled`, `delvepack`, `files`, `path`, `read` and `source`,
        /// and ends any game.
        "pack" => Pack {
            /// The id of a pack that comes with delvekit.
            bundled: Option<String> as Optional,
            /// The contents of a `.delvepack` file.
            delvepack: Option<FileContents> as Optional,
            /// Each file, by its path within the pack.
            files: Option<Files> as Optional,
            /// With `files`, those of each pack that it extends, by its name in `extends`.
            parents: BTreeMap<String, Files> as Optional,
            /// A folder or a file, where there is a file system.
            path: Option<String> as Optional,
            /// With `path`, other folders that its `extends` may lead into.
            allow: Vec<PathBuf> as Optional,
            /// What the npm package's `sheets.wasm` made of `files` and `parents`.
            read: Option<Box<ReadFiles>> as Optional<Like<Opaque>>,
            /// What a `source` request gave.
            source: Option<PackSource> as Optional<Like<Opaque>>,
            /// Each `PATH=VALUE`.
            set: Vec<Override> as Optional<Like<Vec<String>>>,
        },
        /// Gives the pack as a save holds it.
        "source" => Source,
        /// Rolls a dice command.
        "roll" => Roll {
            command: String,
            /// A game system's id.
            system: Option<String> as Optional,
            /// The faces to use, in place of rolling.
            dice: Option<Vec<u32>> as Optional,
            seed: Option<u64> as Optional<Digits>,
        },
        /// Works out the exact odds of a dice command.
        "odds" => Odds {
            command: String,
            /// A game system's id.
            system: Option<String> as Optional,
        },
        /// Lists the game systems, with their help.
        "systems" => Systems {
            /// The id of the only one to list.
            system: Option<String> as Optional,
        },
        /// Rolls one of the tables of a file.
        "table" => Table {
            contents: FileContents,
            /// The file's name, whose extension gives its format.
            file: Option<String> as Optional,
            /// The table's name, if the file has several.
            name: Option<String> as Optional,
            /// The faces to use, in place of rolling.
            dice: Option<Vec<u32>> as Optional,
            seed: Option<u64> as Optional<Digits>,
        },
    }
}

/// The answer to the `HostRequest` of the same name.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "response", rename_all = "snake_case")]
pub(crate) enum HostResponse {
    Pack {
        pack: Contents,
    },
    Source {
        #[cfg_attr(feature = "schema", schemars(with = "Opaque"))]
        source: PackSource,
        /// A warning in words for each sheet that is left out because nothing is read from it.
        unread: Vec<String>,
    },
    Roll {
        #[serde(flatten)]
        roll: Rolled,
        /// Its number in digits, if it has one.
        value: Option<String>,
    },
    Odds {
        #[serde(flatten)]
        #[cfg_attr(feature = "schema", schemars(with = "crate::schema::DiceOdds"))]
        odds: Value,
    },
    Systems {
        /// In the order of their sort keys.
        systems: Vec<GameSystem>,
    },
    #[cfg_attr(not(feature = "sheets"), expect(dead_code))]
    Table {
        #[serde(flatten)]
        roll: TableRolled,
        /// The number rolled.
        value: i64,
        /// The text of the row alone.
        entry: String,
    },
}

/// A game system of the dice.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct GameSystem {
    pub(super) id: &'static str,
    pub(super) name: &'static str,
    /// A list of its own commands.
    pub(super) help: &'static str,
    /// Whether the game has commands or table texts that it lacks.
    pub(super) partial: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Host(HostResponse),
    Game(Response),
}
