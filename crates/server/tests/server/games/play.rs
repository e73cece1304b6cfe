//! Starting, playing, listing and deleting games.

use std::net::Ipv4Addr;

use futures_util::future::join_all;
use serde_json::json;

use super::client::{Client, YARD, pack, strike, undo};

#[tokio::test]
async fn packs_are_listed_in_order_once_each_and_only_with_something_to_play() {
    let (rules_only, _) = YARD.split_once("[encounter").unwrap();
    let packs = [&YARD.replace("\"yard\"", "\"zoo\""), rules_only, YARD, YARD].map(pack);
    let client = Client::with(Ipv4Addr::LOCALHOST, |config| {
        packs.into_iter().fold(config, |config, pack| config.pack(pack))
    });
    let starts = json!([{ "start": { "encounter": "drill" }, "name": "稽古" }]);
    let packs = ["zoo", "yard"].map(|id| json!({ "id": id, "name": "中庭", "starts": starts }));
    let about = client.get("/api/about?lang=ja").await.json;
    assert_eq!(about, json!({ "games": true, "workbench": false, "packs": packs }));
}

#[tokio::test]
async fn a_request_sent_eight_times_at_once_is_applied_once() {
    let client = Client::new();
    let id = client.create().await;
    let replies = join_all((0..8).map(|_| client.ask(&id, strike("jab", 0)))).await;
    let stale = replies.iter().filter(|reply| reply.refusal() == (409, "stale"));
    assert_eq!((stale.count(), client.damage(&id).await), (7, 3));
}

#[tokio::test]
async fn an_old_revision_stays_stale_after_an_undo_and_a_restart() {
    let client = Client::new();
    let id = client.create().await;
    client.play(&id, &["jab", "jab"]).await;
    assert_eq!(client.ask(&id, undo(2)).await.json["revision"], 3);
    assert_eq!(client.ask(&id, undo(2)).await.refusal(), (409, "stale"));
    let client = client.restart();
    for revision in [0, 1, 2, 4] {
        assert_eq!(client.ask(&id, strike("jab", revision)).await.refusal(), (409, "stale"));
    }
    assert_eq!(client.damage(&id).await, 3);
    assert_eq!(client.save(&id).await["commands"], json!([strike("jab", 0)["command"]]));
}

#[tokio::test]
async fn only_a_change_needs_a_revision_and_only_a_change_raises_it() {
    let client = Client::new();
    let id = client.create().await;
    let unnumbered = client.ask(&id, json!({ "request": "undo" })).await;
    assert_eq!(unnumbered.refusal(), (400, "invalid_request"));
    assert_eq!(client.ask(&id, strike("kick", 0)).await.refusal(), (422, "refused"));
    let hint = client.ask(&id, json!({ "id": "a", "request": "hint" })).await.json;
    assert_eq!(json!([hint["id"], hint["response"], hint["revision"]]), json!(["a", "hint", 0]));
}

#[tokio::test]
async fn each_answer_is_in_the_language_that_it_was_asked_in() {
    let client = Client::new();
    let id = client.create().await;
    let describe = json!({ "request": "describe", "kind": "skill", "key": "jab" });
    for (query, name) in [("?lang=ja", "ジャブ"), ("", "Jab"), ("?lang=ja", "ジャブ")] {
        assert_eq!(client.ask(&format!("{id}{query}"), describe.clone()).await.json["name"], name);
    }
    assert_eq!(client.get("/api/games?lang=xx").await.refusal(), (400, "invalid_request"));
}

#[tokio::test]
async fn a_wrong_id_or_method_is_refused_in_json() {
    let client = Client::new();
    assert_eq!(client.view("nobody").await.refusal(), (404, "not_found"));
    assert_eq!(client.view("%ff").await.refusal(), (400, "invalid_request"));
    assert_eq!(client.get("/api/saves").await.refusal(), (405, "invalid_request"));
}

#[tokio::test]
async fn a_replay_shows_an_earlier_step_and_changes_nothing() {
    let client = Client::new();
    let id = client.create().await;
    let opening = client.view(&id).await.json;
    client.play(&id, &["jab", "jab"]).await;
    let replay = client.ask(&id, json!({ "request": "replay", "step": 0 })).await.json;
    assert_eq!(replay["screen"]["view"], opening["view"]);
    assert_eq!(json!([replay["steps"], replay["revision"]]), json!([2, 2]));
    assert_eq!(client.damage(&id).await, 6);
}

#[tokio::test]
async fn a_game_with_no_seed_gets_one_of_its_own() {
    let client = Client::new();
    let game = json!({ "pack": "yard", "start": { "encounter": "drill" } });
    let seed = async || {
        let id = client.post("/api/games", &game).await.id();
        client.save(&id).await["seed"].take()
    };
    assert_ne!(seed().await, seed().await);
    assert_eq!(client.save(&client.create().await).await["seed"], "7");
}

#[tokio::test]
async fn a_game_that_cannot_start_says_why_and_is_not_stored() {
    let client = Client::new();
    let drill = json!({ "encounter": "drill" });
    for (game, status, word) in [
        (json!({ "pack": "yurt", "start": drill }), 404, "`yurt`"),
        (json!({ "pack": "yard", "start": { "dungeon": "pit" } }), 422, "`pit`"),
        (json!({ "pack": "yard", "start": drill, "seed": "-1" }), 400, "`seed`"),
        (json!({ "pack": "yard", "start": drill, "sead": "1" }), 400, "`sead`"),
    ] {
        let reply = client.post("/api/games", game).await;
        assert!(reply.status == status && reply.message().contains(word), "{}", reply.text);
    }
    assert_eq!(client.post("/api/games", "{").await.refusal(), (400, "invalid_json"));
    assert_eq!(client.get("/api/games").await.json, json!([]));
}

#[tokio::test]
async fn the_game_played_last_is_listed_first() {
    let client = Client::new();
    let (first, second) = (client.create().await, client.create().await);
    client.database().execute("UPDATE games SET updated = 60", []).unwrap();
    let concede = json!({ "request": "apply", "command": { "do": "concede" }, "revision": 0 });
    client.ask(&first, concede).await;
    let list = client.get("/api/games?lang=ja").await.json;
    assert_eq!(
        json!([list[0]["id"], list[0]["steps"], list[0]["outcome"]]),
        json!([first, 1, "defeat"])
    );
    let untouched = json!({
        "id": second, "pack": "中庭", "title": "稽古", "steps": 0, "outcome": null, "updated": 60,
    });
    assert_eq!(list[1], untouched);
}
