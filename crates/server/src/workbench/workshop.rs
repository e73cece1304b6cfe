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
    /// Fills `folder`, which is not there yet. It gives what the designer should know of the
    /// result, or why there is none, in `language`.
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
    /// The RPG Maker project in this folder.
    RpgMaker(&'a Path),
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
    /// The texts of a project's `data/*.json` and `js/plugins.js`, by their names.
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
            .gives("What an import left out."),
    )
}

impl Bench {
    fn workshop(&self) -> Result<Workshop, ApiError> {
        self.workshop.clone().ok_or_else(|| ApiError::not_found("this server makes no packs"))
    }
}

async fn list(State(bench): State<Bench>) -> Result<Json<Packs>, ApiError> {
    let Workshop { folder, .. } = bench.workshop()?;
    let work = move || {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let packs = entries.filter(|it| it.path().join("pack.toml").is_file());
        let mut names = Vec::from_iter(packs.filter_map(|it| it.file_name().into_string().ok()));
        names.retain(|name| is_plain(name));
        names.sort();
        Packs { folder: folder.display().to_string(), names }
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
        let notes = match from {
            _ if !is_plain(&name) => {
                return Err(refusal("bad_name", format!("`{name}` cannot name a folder")));
            }
            Some(_) if folder.symlink_metadata().is_ok() => {
                return Err(refusal(
                    "name_taken",
                    format!("`{}` is there already", folder.display()),
                ));
            }
            Some(from) => {
                workshop.found(&folder, &from, language).map_err(|it| refusal("not_made", it))?
            }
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

impl Workshop {
    fn found(
        &self,
        folder: &Path,
        from: &Beginning,
        language: Language,
    ) -> Result<Vec<String>, String> {
        match from {
            Beginning::Blank => self.founder.found(folder, Stock::Blank, language),
            Beginning::Bundled(id) => self.founder.found(folder, Stock::Bundled(id), language),
            Beginning::Rpgmaker(files) => {
                let project = lay_out(files).map_err(|cause| cause.to_string())?;
                self.founder.found(folder, Stock::RpgMaker(project.path()), language)
            }
        }
    }
}

/// The files of a project, where RPG Maker has them.
fn lay_out(files: &BTreeMap<String, String>) -> std::io::Result<tempfile::TempDir> {
    let project = tempfile::tempdir()?;
    for (name, text) in files.iter().filter(|it| is_plain(it.0)) {
        let folder = project.path().join(if name == "plugins.js" { "js" } else { "data" });
        std::fs::create_dir_all(&folder)?;
        std::fs::write(folder.join(name), text)?;
    }
    Ok(project)
}

/// One visible file or folder, on every platform.
fn is_plain(name: &str) -> bool {
    let is_letter = |it: char| it.is_alphanumeric() || it == '_';
    name.chars().count() <= LONGEST_NAME
        && name.starts_with(is_letter)
        && name.ends_with(is_letter)
        && name.chars().all(|it| is_letter(it) || " -.".contains(it))
}
