//! Large bodies, and more heavy work than there is room for.

use std::convert::Infallible;

use axum::body::{Body, Bytes};
use futures_util::{FutureExt, stream};
use serde_json::json;

use super::client::{Client, request};

#[tokio::test]
async fn a_request_may_fill_64_kib_and_no_more() {
    let client = Client::new();
    let path = format!("/api/games/{}", client.create().await);
    let view = r#"{"request":"view"}"#;
    let padded = |length: usize| view.to_owned() + &" ".repeat(length - view.len());
    assert_eq!(client.post(&path, padded(65_536)).await.status, 200);
    let reply = client.post(&path, padded(65_537)).await;
    assert_eq!(reply.refusal(), (413, "too_large"));
    assert_eq!(reply.message(), "the body passes the limit of 64 KiB");
}

#[tokio::test]
async fn a_save_may_be_larger_but_is_cut_off_at_80_mib() {
    let client = Client::new();
    let save = client.save(&client.create().await).await.to_string();
    assert_eq!(client.post("/api/saves", save + &" ".repeat(3 << 20)).await.status, 201);
    let mebibyte = Ok::<_, Infallible>(Bytes::from(vec![b' '; 1 << 20]));
    let of_unstated_length = Body::from_stream(stream::iter(vec![mebibyte; 81]));
    let reply = client.send(request("POST", "/api/saves"), of_unstated_length).await;
    assert_eq!((reply.status, reply.message()), (413, "the body passes the limit of 80 MiB"));
}

#[tokio::test]
async fn a_full_queue_refuses_imports_and_replays_but_not_commands() {
    let client = Client::new();
    let id = client.create().await;
    let replay = json!({ "request": "replay", "step": 0 });
    let stalled = || Body::from_stream(stream::pending::<Result<Bytes, Infallible>>());
    let mut uploads = Vec::new();
    for _ in 0..20 {
        let mut upload = Box::pin(client.send(request("POST", "/api/saves"), stalled()));
        assert!(upload.as_mut().now_or_never().is_none());
        uploads.push(upload);
    }
    for reply in [client.post("/api/saves", "{}").await, client.ask(&id, replay.clone()).await] {
        assert_eq!(reply.refusal(), (503, "busy"));
        assert_eq!(reply.headers["retry-after"], "2");
    }
    client.play(&id, &["jab"]).await;
    drop(uploads);
    assert_eq!(client.ask(&id, replay).await.status, 200);
}
