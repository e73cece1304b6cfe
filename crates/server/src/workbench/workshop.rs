//! The folder in which the page can start packs, and from which it can put one on the Workbench.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use delvekit_text::Language;
use serde::{Deserialize, Serialize};

use super::{Bench, Location};
use crate::error::ApiError;
use crate::extract::{JsonBody, Lang, Unread, read_body};
use crate::heavy::blocking;
use crate::lock;
use crate::openapi::Doc;
use crate::routes::Area;

/// An RPG Maker project's database comes in the request.
const MOST_BYTES: usize = 64 << 20;
const LONGEST_NAME: usize = 64;

/// What makes a new pack's files.
pub trait Founder: Debug + Send + Sync + 'static {
    /// What the page has to send of an RPG Maker project, by the paths from its folder.
    fn rpgmaker_files(&self) -> &'static [&'static str];

    /// Fills `folder`, which only for an import may be there already. It gives what the designer
    /// should know of the result, or why there is none, in `language`.
    fn found(&self, folder: &Path, stock: Stock, language: Language)
    -> Result<Vec<String>, String>;
}

/// What a new pack starts from.
#[derive(Clone, Copy, Debug)]
pub enum Stock<'a> {
    /// One duel, with its own stats and attack.
    Blank,
    /// The files of the bundled pack with this id.
    Bundled(&'a str),
    /// The texts of an RPG Maker project's files, by their paths.
    RpgMaker(&'a BTreeMap<String, String>),
}

#[derive(Clone, Debug)]
pub(crate) struct Workshop {
    pub(crate) folder: PathBuf,
    pub(crate) founder: Arc<dyn Founder>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Packs {
    /// Where they are, and where a new one is made.
    folder: String,
    /// The folders there that have a `pack.toml`.
    names: Vec<String>,
    /// What an import reads of an RPG Maker project, by the paths from its folder.
    rpgmaker_files: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Opening {
    /// The name of the pack's folder.
    name: String,
    /// What to make it from, if it is new.
    from: Option<Beginning>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Beginning {
    Blank,
    Bundled(String),
    /// The texts of a project's `rpgmaker_files`, by those paths. It can renew an earlier import.
    Rpgmaker(BTreeMap<String, String>),
}

pub(super) fn routes(area: Area<Bench>) -> Area<Bench> {
    area.get(
        "/api/workbench/packs",
        list,
        Doc::new("listOwnPacks", "The packs that can be put on the Workbench")
            .gives("Their folder, and their names in it."),
    )
    .post(
        "/api/workbench/packs",
        open,
        Doc::new("openPack", "Put a pack on the Workbench, making it first if need be")
            .note("The body is at most 64 MiB.")
            .example(r#"{"name": "quest", "from": "blank"}"#)
            .gives("The summary of an import, in paragraphs."),
    )
}

impl Bench {
    fn workshop(&self) -> Result<Workshop, ApiError> {
        self.workshop.clone().ok_or_else(|| ApiError::not_found("this server makes no packs"))
    }
}

async fn list(State(bench): State<Bench>) -> Result<Json<Packs>, ApiError> {
    let Workshop { folder, founder } = bench.workshop()?;
    let work = move || {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let packs = entries.filter(|it| it.path().join("pack.toml").is_file());
        let mut names = Vec::from_iter(packs.filter_map(|it| it.file_name().into_string().ok()));
        names.retain(|name| is_plain(name));
        names.sort();
        let rpgmaker_files = founder.rpgmaker_files().iter().map(|&it| it.into()).collect();
        Packs { folder: folder.display().to_string(), names, rpgmaker_files }
    };
    blocking(work).await.map(Json)
}

async fn open(
    State(bench): State<Bench>,
    Lang(language): Lang,
    request: Unread<JsonBody<Opening>>,
) -> Result<Json<Vec<String>>, ApiError> {
    let (workshop, body) = (bench.workshop()?, read_body(request.into_body(), MOST_BYTES).await?);
    let work = move || {
        let Opening { name, from } = serde_json::from_slice(&body).map_err(ApiError::invalid)?;
        let (mut watcher, folder) = (lock(&bench.watcher), workshop.folder.join(&name));
        let refusal =
            |code, message| ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, code, message);
        let notes = match &from {
            _ if !is_plain(&name) => {
                return Err(refusal("bad_name", format!("`{name}` cannot name a folder")));
            }
            Some(from)
                if folder.symlink_metadata().is_ok_and(|it| !(it.is_dir() && from.renews())) =>
            {
                return Err(refusal(
                    "name_taken",
                    format!("`{}` is there already", folder.display()),
                ));
            }
            Some(from) => workshop
                .founder
                .found(&folder, from.stock(), language)
                .map_err(|it| refusal("not_made", it))?,
            None if folder.join("pack.toml").is_file() => Vec::new(),
            None => return Err(ApiError::not_found(format!("there is no pack `{name}`"))),
        };
        let location = Location::new(folder.to_string_lossy());
        (lock(&bench.table).bench, *lock(&bench.history)) = (location.id(), Default::default());
        watcher.turn_to(location);
        Ok(notes)
    };
    blocking(work).await?.map(Json)
}

impl Beginning {
    fn stock(&self) -> Stock<'_> {
        match self {
            Self::Blank => Stock::Blank,
            Self::Bundled(id) => Stock::Bundled(id),
            Self::Rpgmaker(files) => Stock::RpgMaker(files),
        }
    }

    /// Whether it can be made again in the same folder.
    fn renews(&self) -> bool {
        matches!(self, Self::Rpgmaker(_))
    }
}

/// One visible file or folder, on every platform.
fn is_plain(name: &str) -> bool {
    let is_letter = |it: char| it.is_alphanumeric() || it == '_';
    name.chars().count() <= LONGEST_NAME
        && name.starts_with(is_letter)
        && name.ends_with(is_letter)
        && name.chars().all(|it| is_letter(it) || " -.".contains(it))
}
