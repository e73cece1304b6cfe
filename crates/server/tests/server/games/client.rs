//! A server in a folder of its own, and requests as the page sends them.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::request::Builder;
use axum::http::{HeaderMap, Request};
use delvekit_pack::{Pack, PackSource};
use delvekit_server::Config;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use tower::ServiceExt;

pub(crate) const YARD: &str = include_str!("yard.toml");

#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) folder: Arc<TempDir>,
    router: Router,
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
    /// Null, unless the text is JSON.
    pub(crate) json: Value,
}

impl Reply {
    pub(crate) fn refusal(&self) -> (u16, &str) {
        (self.status, self.json["error"]["code"].as_str().unwrap_or_default())
    }

    pub(crate) fn message(&self) -> &str {
        self.json["error"]["message"].as_str().unwrap()
    }

    pub(crate) fn id(&self) -> String {
        assert_eq!(self.status, 201, "{}", self.text);
        self.json["id"].as_str().unwrap().to_owned()
    }
}

pub(crate) fn pack(text: &str) -> Pack {
    Pack::load(PackSource::from_files([("pack.toml".into(), text.into())]).unwrap()).unwrap()
}

pub(crate) fn request(method: &str, path: &str) -> Builder {
    let request = Request::builder().method(method).uri(path);
    request.header("host", "127.0.0.1:7420").header("content-type", "application/json")
}

pub(crate) fn strike(skill: &str, revision: u64) -> Value {
    let command = json!({ "do": "use", "unit": "left1", "skill": skill, "at": "right1" });
    json!({ "request": "apply", "command": command, "revision": revision })
}

pub(crate) fn undo(revision: u64) -> Value {
    json!({ "request": "undo", "revision": revision })
}

impl Client {
    pub(crate) fn new() -> Self {
        Self::with(Ipv4Addr::LOCALHOST, |config| config.pack(pack(YARD)))
    }

    pub(crate) fn with(host: Ipv4Addr, configure: impl FnOnce(Config) -> Config) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        Self { router: configure(Config::new(folder.path())).router(host.into()).unwrap(), folder }
    }

    /// A second server on the same folder. It offers no pack, so it has only what was stored.
    pub(crate) fn another(&self) -> Self {
        self.beside(|config| config)
    }

    pub(crate) fn beside(&self, configure: impl FnOnce(Config) -> Config) -> Self {
        let config = configure(Config::new(self.folder.path()));
        let router = config.router(Ipv4Addr::LOCALHOST.into()).unwrap();
        Self { folder: self.folder.clone(), router }
    }

    pub(crate) fn restart(self) -> Self {
        let Self { folder, router } = self;
        drop(router);
        Self { folder, router: Router::new() }.another()
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.folder.path().join("games.sqlite")
    }

    pub(crate) fn database(&self) -> Connection {
        Connection::open(self.file()).unwrap()
    }

    pub(crate) async fn send(&self, request: Builder, body: impl Into<Body>) -> Reply {
        let response = self.router.clone().oneshot(request.body(body.into()).unwrap()).await;
        let (head, body) = response.unwrap().into_parts();
        let text = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
        let json = serde_json::from_str(&text).unwrap_or_default();
        Reply { status: head.status.as_u16(), headers: head.headers, text, json }
    }

    pub(crate) async fn get(&self, path: &str) -> Reply {
        self.send(request("GET", path), "").await
    }

    pub(crate) async fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send(request("POST", path), body.to_string()).await
    }

    pub(crate) async fn delete(&self, id: &str) -> Reply {
        self.send(request("DELETE", &format!("/api/games/{id}")), "").await
    }

    pub(crate) async fn create(&self) -> String {
        let game = json!({ "pack": "yard", "start": { "encounter": "drill" }, "seed": "7" });
        self.post("/api/games", game).await.id()
    }

    pub(crate) async fn ask(&self, id: &str, request: Value) -> Reply {
        self.post(&format!("/api/games/{id}"), request).await
    }

    /// Strikes with each skill in turn.
    pub(crate) async fn play(&self, id: &str, skills: &[&str]) {
        for skill in skills {
            let revision = self.view(id).await.json["revision"].as_u64().unwrap();
            let reply = self.ask(id, strike(skill, revision)).await;
            assert_eq!(reply.json["revision"], revision + 1, "{}", reply.text);
        }
    }

    pub(crate) async fn view(&self, id: &str) -> Reply {
        self.ask(id, json!({ "request": "view" })).await
    }

    /// The life that the post has lost.
    pub(crate) async fn damage(&self, id: &str) -> u64 {
        let view = self.view(id).await.json;
        100_000 - view["view"]["units"][1]["pools"][0]["value"].as_u64().unwrap()
    }

    pub(crate) async fn save(&self, id: &str) -> Value {
        let reply = self.get(&format!("/api/games/{id}/save")).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.json
    }
}
