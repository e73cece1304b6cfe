//! The requests that need no game, and their answers.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use delvekit_dice::api::Rolled;
use delvekit_pack::{Override, Pack, PackSource};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::invalid;
use crate::{Contents, Error, Response, json};

/// A request that the bindings answer, with a game or without one.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "request", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum HostRequest {
    /// Loads a pack, and ends any game.
    Pack(Origin),
    /// Gives the pack as a save holds it.
    Source {},
    /// Rolls a dice command.
    Roll {
        command: String,
        /// A game system's id.
        system: Option<String>,
        /// The faces to use, in place of rolling.
        dice: Option<Vec<u32>>,
        seed: Option<Digits>,
    },
    /// Works out the exact odds of a dice command.
    Odds { command: String, system: Option<String> },
}

impl HostRequest {
    pub(super) fn read(mut request: Value) -> Result<Self, Error> {
        json::make_whole(&mut request);
        Self::deserialize(request).map_err(|cause| invalid(&cause.to_string()))
    }
}

/// A seed, as a string of digits.
#[derive(Debug, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "crate::schema::Seed", inline)
)]
#[serde(try_from = "String")]
pub(crate) struct Digits(pub(super) u64);

impl TryFrom<String> for Digits {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "a seed is a string of digits, below 2^64")
    }
}

/// One of `bundled`, `files`, `path` and `source`.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Origin {
    /// The id of a pack that comes with delvekit.
    bundled: Option<String>,
    /// Each file, by its path within the pack.
    files: Option<Files>,
    /// With `files`, those of each pack that it extends, by the name that `extends` has for it.
    parents: BTreeMap<String, Files>,
    /// A folder or a file, where there is a file system.
    path: Option<String>,
    /// With `path`, other folders that its `extends` may lead into.
    #[cfg_attr(not(feature = "folders"), allow(dead_code))]
    allow: Vec<std::path::PathBuf>,
    /// What a `source` request gave.
    #[cfg_attr(feature = "schema", schemars(with = "Option<crate::schema::Opaque>"))]
    source: Option<PackSource>,
    /// Each `PATH=VALUE`.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    set: Vec<Override>,
}

type Files = BTreeMap<String, FileContents>;

/// A file's text, or its bytes.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a file is its text, or `{\"base64\": …}`")]
enum FileContents {
    Text(String),
    Bytes { base64: String },
}

impl Origin {
    pub(super) fn load(self) -> Result<Pack, Error> {
        let source = match (self.bundled, self.files, self.path, self.source) {
            (None, None, None, Some(source)) => Ok(source),
            (Some(id), None, None, None) => PackSource::bundled(&id),
            (None, Some(files), None, None) => {
                let parents = self.parents.into_iter().map(|(name, it)| Ok((name, decoded(it)?)));
                PackSource::from_files_extending(
                    decoded(files)?,
                    parents.collect::<Result<Vec<_>, Error>>()?,
                )
            }
            #[cfg(feature = "folders")]
            (None, None, Some(path), None) => PackSource::open_allowing(&path, &self.allow),
            #[cfg(not(feature = "folders"))]
            (None, None, Some(_), None) => {
                return Err(invalid("there is no file system here; send `files`").at("path"));
            }
            _ => return Err(invalid("give one of `bundled`, `files`, `path` and `source`")),
        };
        let loaded = source.and_then(|mut source| {
            self.set.into_iter().for_each(|change| source.set(change));
            Pack::load(source)
        });
        loaded.map_err(Error::from)
    }
}

fn decoded(files: Files) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let decode = |(name, contents)| match contents {
        FileContents::Text(text) => Ok((name, text.into_bytes())),
        FileContents::Bytes { base64 } => match BASE64.decode(base64) {
            Ok(bytes) => Ok((name, bytes)),
            Err(cause) => Err(invalid(&format!("`{name}` is not base64: {cause}")).at("files")),
        },
    };
    files.into_iter().map(decode).collect()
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
        #[cfg_attr(feature = "schema", schemars(with = "crate::schema::Opaque"))]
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
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Host(HostResponse),
    Game(Response),
}
