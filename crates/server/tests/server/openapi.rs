//! The OpenAPI document is true of the server that gives it out.

use std::net::Ipv4Addr;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use delvekit_server::{Config, Location};
use serde_json::Value;
use tempfile::TempDir;
use tower::ServiceExt;

struct Api {
    router: Router,
    _data: TempDir,
}

impl Api {
    fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let arena = concat!(env!("CARGO_MANIFEST_DIR"), "/../pack/packs/arena");
        let config = Config::new(data.path()).workbench(Location::new(arena));
        let router = config.router(Ipv4Addr::LOCALHOST.into());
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
fn url(document: &Value, path: &str, operation: &Value) -> String {
    let mut url = format!("{path}?");
    for given in operation["parameters"].as_array().into_iter().flatten() {
        let parameter =
            given["$ref"].as_str().map_or(given, |it| document.pointer(&it[1..]).unwrap());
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
            let url =
                url(&document, path, operation).replace("{game}", &game).replace("{job}", &job);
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
