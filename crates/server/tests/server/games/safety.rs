//! Who may reach the games, and what they may ask.

use std::net::Ipv4Addr;

use axum::http::Request;
use serde_json::json;

use super::client::{Client, YARD, pack, request, strike};

/// The method and path of each route that reaches a game.
fn game_routes(id: &str) -> [(&'static str, String); 6] {
    [
        ("GET", "/api/games".into()),
        ("POST", "/api/games".into()),
        ("POST", "/api/saves".into()),
        ("GET", format!("/api/games/{id}/save")),
        ("POST", format!("/api/games/{id}")),
        ("DELETE", format!("/api/games/{id}")),
    ]
}

#[tokio::test]
async fn no_game_route_answers_another_host_or_origin() {
    let client = Client::new();
    let id = client.create().await;
    for (method, path) in game_routes(&id).into_iter().chain([("OPTIONS", "/api/games".into())]) {
        for (name, value) in [
            ("host", "games.example:7420"),
            ("host", "localhost.example"),
            ("host", "127.0.0.1.example"),
            ("host", ""),
            ("origin", "http://games.example"),
            ("origin", "http://127.0.0.1:7421"),
            ("origin", "null"),
        ] {
            let mut request = request(method, &path);
            request.headers_mut().unwrap().insert(name, value.parse().unwrap());
            let reply = client.send(request, strike("jab", 0).to_string()).await;
            assert_eq!(reply.refusal(), (403, "forbidden"), "{method} {path} {name}: {value}");
            assert!(!reply.headers.contains_key("access-control-allow-origin"));
        }
    }
    assert_eq!(client.damage(&id).await, 0);
}

#[tokio::test]
async fn the_page_is_answered_under_every_name_for_loopback() {
    let client = Client::new();
    for host in ["localhost:7420", "127.0.0.1:9", "[::1]:7420", "localhost"] {
        let request = Request::get("/api/games").header("host", host);
        let reply = client.send(request.header("origin", format!("http://{host}")), "").await;
        assert_eq!(reply.status, 200, "{host}");
    }
}

#[tokio::test]
async fn a_post_needs_the_content_type_of_json() {
    let client = Client::new();
    let path = format!("/api/games/{}", client.create().await);
    for (content_type, status) in [
        ("text/plain", 415),
        ("text/plain; application/json", 415),
        ("application/json; charset=utf-8", 200),
    ] {
        let request = Request::post(&path).header("host", "localhost");
        let request = request.header("content-type", content_type);
        assert_eq!(client.send(request, strike("jab", 0).to_string()).await.status, status);
    }
}

#[tokio::test]
async fn a_player_cannot_replace_reveal_or_host_a_game() {
    let client = Client::new();
    let id = client.create().await;
    let save = client.save(&id).await;
    for request in [
        json!({ "request": "load", "save": save, "revision": 0 }),
        json!({ "request": "start", "start": save["start"], "seed": "1", "revision": 0 }),
        json!({ "request": "act", "action": { "do": "heal", "amount": 1 }, "revision": 0 }),
        json!({ "request": "save" }),
        json!({ "request": "lineup" }),
    ] {
        assert_eq!(client.ask(&id, request).await.refusal(), (403, "forbidden"));
    }
    assert_eq!(client.save(&id).await, save);
}

#[tokio::test]
async fn the_ids_of_twin_games_have_little_in_common() {
    let [one, other] = [Client::new().create().await, Client::new().create().await];
    let same = one.chars().zip(other.chars()).filter(|(one, other)| one == other);
    // Two random ids agree in 16 of their 32 places once in 10^11 times.
    assert!(one.len() == 32 && same.count() < 16, "{one} {other}");
}

#[tokio::test]
async fn beyond_loopback_there_is_the_page_and_no_games() {
    let client = Client::with(Ipv4Addr::UNSPECIFIED, |config| config.pack(pack(YARD)));
    assert_eq!(client.get("/").await.status, 200);
    assert_eq!(
        client.get("/api/about").await.json,
        json!({ "games": false, "workbench": false, "packs": [] })
    );
    for (method, path) in game_routes("1") {
        assert_eq!(client.send(request(method, &path), "{}").await.refusal(), (403, "forbidden"));
    }
    assert!(!client.file().exists());
}

#[tokio::test]
async fn every_answer_carries_the_policy() {
    let client = Client::new();
    for path in ["/", "/js/app.js", "/api/about", "/nowhere"] {
        let headers = client.get(path).await.headers;
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"), "{path}");
        assert_eq!(headers["x-content-type-options"], "nosniff");
        assert_eq!(headers["x-frame-options"], "DENY");
    }
    assert_eq!(client.get("/api/games").await.headers["cache-control"], "no-store");
}
