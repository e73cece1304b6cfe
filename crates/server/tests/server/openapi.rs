//! The OpenAPI document is true of the server that gives it out.

use std::collections::BTreeSet;
use std::net::Ipv4Addr;
use std::path::Path;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use delvekit_pack::edit::copy_of_bundled;
use delvekit_server::{Config, Founder, Location, Stock};
use delvekit_text::Language;
use serde_json::Value;
use tempfile::TempDir;
use tower::ServiceExt;

struct Api {
    router: Router,
    _data: TempDir,
}

fn with_every_route(data: &TempDir) -> Config {
    let arena = data.path().join("arena");
    Arena.found(&arena, Stock::Blank, Language::En).unwrap();
    let config = Config::new(data.path()).workshop(data.path(), Arena);
    config.workbench(Location::new(arena.to_str().unwrap()))
}

#[derive(Debug)]
struct Arena;

impl Founder for Arena {
    fn rpgmaker_files(&self) -> &'static [&'static str] {
        &[]
    }

    fn found(&self, folder: &Path, _: Stock, _: Language) -> Result<Vec<String>, String> {
        std::fs::create_dir(folder).unwrap();
        for (name, text) in copy_of_bundled("arena", "arena").unwrap() {
            std::fs::write(folder.join(name), text).unwrap();
        }
        Ok(Vec::new())
    }
}

fn derived(host: Ipv4Addr) -> Value {
    with_every_route(&tempfile::tempdir().unwrap()).derive_openapi(host.into()).unwrap()
}

/// Each with its path.
fn operations(document: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let paths = document["paths"].as_object().unwrap().iter();
    paths.flat_map(|(path, item)| item.as_object().unwrap().values().map(move |it| (path, it)))
}

impl Api {
    fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let router = with_every_route(&data).router(Ipv4Addr::LOCALHOST.into());
        Self { router: router.unwrap(), _data: data }
    }

    /// Sends the first of a request body's examples, or else `spare`.
    async fn send(
        &self,
        method: &str,
        url: &str,
        operation: &Value,
        spare: &Value,
    ) -> (u16, Value) {
        let mut request = Request::builder().method(method).uri(url).header("host", "localhost");
        let mut body = String::new();
        let content = operation["requestBody"]["content"].as_object();
        if let Some((media_type, media)) = content.and_then(|it| it.iter().next()) {
            request = request.header("content-type", media_type);
            body = plain(media.get("example").unwrap_or(spare));
        }
        let answer = self.router.clone().oneshot(request.body(Body::from(body)).unwrap());
        let (head, body) = answer.await.unwrap().into_parts();
        let body = to_bytes(body, usize::MAX).await.unwrap();
        (head.status.as_u16(), serde_json::from_slice(&body).unwrap_or_default())
    }

    async fn get(&self, url: &str) -> Value {
        self.send("GET", url, &Value::Null, &Value::Null).await.1
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The URL of an operation, with its parameters' examples.
fn url(path: &str, operation: &Value) -> String {
    let mut url = format!("{path}?");
    for parameter in operation["parameters"].as_array().into_iter().flatten() {
        let Some(example) = parameter.get("example").map(plain) else { continue };
        let name = plain(&parameter["name"]);
        url = if parameter["in"] == "path" {
            url.replace(&format!("{{{name}}}"), &example)
        } else {
            format!("{url}{name}={example}&")
        };
    }
    url
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(fields) => {
            let own = fields.get("$ref").and_then(Value::as_str);
            fields.values().flat_map(references).chain(own).collect()
        }
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_document_is_that_of_the_routes() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.json");
    let document = format!("{:#}\n", derived(Ipv4Addr::LOCALHOST));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(file, &document).unwrap();
    }
    let is_current = std::fs::read_to_string(file).unwrap() == document;
    assert!(is_current, "run `BLESS=1 cargo test --test server of_the_routes`");
}

#[test]
fn a_server_beyond_loopback_has_no_route_that_the_document_lacks() {
    let ids = |host| {
        let named = |(path, it): (&String, &Value)| (path.clone(), plain(&it["operationId"]));
        operations(&derived(host)).map(named).collect::<BTreeSet<_>>()
    };
    let (open, local) = (ids(Ipv4Addr::UNSPECIFIED), ids(Ipv4Addr::LOCALHOST));
    assert!(!open.is_empty() && open.is_subset(&local));
}

#[test]
fn each_operation_has_its_own_id_words_for_its_answers_and_the_parameters_of_its_path() {
    let mut ids = BTreeSet::new();
    for (path, operation) in operations(&derived(Ipv4Addr::LOCALHOST)) {
        assert!(ids.insert(plain(&operation["operationId"])), "{path}");
        let responses = operation["responses"].as_object().unwrap();
        assert_eq!(responses.len(), 2, "{path} has one success, and a failure");
        assert!(responses.values().all(|it| it["description"] != ""), "{path} lacks `gives`");
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let given = parameters.filter(|it| it["in"] == "path").map(|it| plain(&it["name"]));
        let open = path.split(['{', '}']).skip(1).step_by(2);
        assert_eq!(given.collect::<Vec<_>>(), open.collect::<Vec<_>>());
    }
}

#[tokio::test]
async fn each_operation_succeeds_on_its_own_examples() {
    let api = Api::new();
    let document = api.get("/api/openapi.json").await;
    let create = &document["paths"]["/api/games"]["post"];
    let job = plain(
        &api.send("POST", "/api/lab", &document["paths"]["/api/lab"]["post"], &Value::Null).await.1
            ["id"],
    );
    while api.get(&format!("/api/lab/{job}")).await["state"] == "running" {
        std::thread::yield_now();
    }
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let game = plain(&api.send("POST", "/api/games", create, &Value::Null).await.1["id"]);
            let save = api.get(&format!("/api/games/{game}/save")).await;
            let url = url(path, operation).replace("{game}", &game).replace("{job}", &job);
            let (status, body) = api.send(&method.to_uppercase(), &url, operation, &save).await;
            let response = operation["responses"].get(status.to_string());
            let response = response.unwrap_or_else(|| panic!("{method} {url}: {status} {body}"));
            assert_eq!(response["content"].is_null(), body.is_null(), "{method} {url}");
        }
    }
}

#[tokio::test]
async fn each_reference_leads_to_something_that_is_served() {
    let api = Api::new();
    let document = api.get("/api/openapi.json").await;
    let protocol = api.get("/api/protocol.schema.json").await;
    for reference in references(&document) {
        let target = match reference.strip_prefix("protocol.schema.json#") {
            Some(pointer) => protocol.pointer(pointer),
            None => document.pointer(&reference[1..]),
        };
        assert!(target.is_some(), "{reference}");
    }
}
