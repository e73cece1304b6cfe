//! What a server serves, and to whom.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::middleware::map_response;
use delvekit_dice::Systems;
use delvekit_pack::Pack;

use crate::dice::{self, HouseTables};
use crate::games::{self, Games};
use crate::heavy::Heavy;
use crate::routes::Routes;
use crate::web::{self, Files};
use crate::workbench::{self, Founder, Location, Workshop};
use crate::{StartError, guard, lab, openapi};

/// What a server serves.
#[derive(Clone, Debug)]
pub struct Config {
    data: PathBuf,
    packs: Vec<Pack>,
    tables: HouseTables,
    systems: Systems,
    web: Option<PathBuf>,
    workbench: Option<Location>,
    workshop: Option<Workshop>,
}

impl Config {
    /// Keeps saved games in the folder `data`, which is made if need be.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            packs: Vec::new(),
            tables: HouseTables::default(),
            systems: Systems::default(),
            web: None,
            workbench: None,
            workshop: None,
        }
    }

    /// Offers a pack, unless it has nothing to play or the id of one that is offered already.
    #[must_use]
    pub fn pack(mut self, pack: Pack) -> Self {
        let is_new = self.packs.iter().all(|it| it.rules().id() != pack.rules().id());
        if is_new && pack.rules().starts().next().is_some() {
            self.packs.push(pack);
        }
        self
    }

    /// Puts a pack on the Workbench, which loads it again whenever it is saved. It is
    /// offered first, once it has loaded.
    #[must_use]
    pub fn workbench(mut self, location: Location) -> Self {
        self.workbench = Some(location);
        self
    }

    /// Lets the page put any pack in `folder` on the Workbench, and have `founder` make new ones there.
    #[must_use]
    pub fn workshop(mut self, folder: impl Into<PathBuf>, founder: impl Founder) -> Self {
        self.workshop = Some(Workshop { folder: folder.into(), founder: Arc::new(founder) });
        self
    }

    /// Lets a group's own tables be rolled by name, in any game system.
    #[must_use]
    pub fn tables(mut self, tables: HouseTables) -> Self {
        self.tables = tables;
        self
    }

    /// Offers a group's own game systems beside the bundled ones.
    #[must_use]
    pub fn systems(mut self, systems: Systems) -> Self {
        self.systems = systems;
        self
    }

    /// Serves the web app from a folder, in place of the embedded copy.
    #[must_use]
    pub fn web(mut self, folder: impl Into<PathBuf>) -> Self {
        self.web = Some(folder.into());
        self
    }

    /// The routes of a server that listens on `host`. Beyond loopback they leave games out, since
    /// there are no accounts to keep players apart.
    pub fn router(&self, host: IpAddr) -> Result<Router, StartError> {
        let page = Router::new().fallback(web::serve).with_state(self.files()?);
        Ok(page.merge(self.routes(host)?.into_router()).layer(map_response(guard::harden)))
    }

    /// Derives the OpenAPI document of that [router](Self::router). The one that is served is that
    /// of a server on loopback, with a Workbench.
    #[cfg(feature = "schema")]
    pub fn derive_openapi(&self, host: IpAddr) -> Result<serde_json::Value, StartError> {
        Ok(openapi::derive::document(self.routes(host)?.entries()))
    }

    fn routes(&self, host: IpAddr) -> Result<Routes, StartError> {
        let heavy = Heavy::default();
        let games = if host.is_loopback() {
            guard::local(self.local_routes(&heavy)?)
        } else {
            games::withheld()
        };
        let dice = dice::routes(self.tables.clone(), self.systems.clone(), heavy);
        Ok(games.merge(dice).merge(openapi::routes()))
    }

    fn local_routes(&self, heavy: &Heavy) -> Result<Routes, StartError> {
        let games = Arc::new(Games::open(&self.data, &self.packs)?);
        let has_workbench = self.workbench.is_some() || self.workshop.is_some();
        let routes = games::routes(games.clone(), heavy.clone(), has_workbench)
            .merge(lab::routes(games.clone(), heavy.clone()));
        if !has_workbench {
            return Ok(routes);
        }
        let (location, workshop) = (self.workbench.clone(), self.workshop.clone());
        Ok(routes.merge(workbench::routes(location, workshop, games, heavy.clone())?))
    }

    fn files(&self) -> Result<Files, StartError> {
        let Some(folder) = &self.web else { return Ok(Files::Embedded) };
        folder.canonicalize().map(Files::Folder).map_err(|it| StartError::unusable(folder, it))
    }
}
