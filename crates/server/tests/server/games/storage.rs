//! What is kept, and what survives.

use futures_util::future::join_all;
use serde_json::json;

use super::client::{Client, strike, undo};

fn rows(client: &Client) -> [u32; 3] {
    let count = |table| format!("SELECT count(*) FROM {table}");
    let database = client.database();
    ["packs", "games", "steps"]
        .map(|it| database.query_row(&count(it), [], |row| row.get(0)).unwrap())
}

#[tokio::test]
async fn a_restart_changes_no_roll_and_needs_no_pack() {
    let client = Client::new();
    let (unbroken, resumed) = (client.create().await, client.create().await);
    client.play(&unbroken, &["swing"; 6]).await;
    client.play(&resumed, &["swing"; 3]).await;
    let expected = client.save(&unbroken).await;
    let client = client.restart();
    client.play(&resumed, &["swing"; 3]).await;
    assert_eq!(client.save(&resumed).await, expected);
}

#[tokio::test]
async fn an_exported_game_goes_on_elsewhere() {
    let (here, there) = (Client::new(), Client::new().restart());
    let id = here.create().await;
    here.play(&id, &["swing", "jab"]).await;
    let copy = there.post("/api/saves", here.save(&id).await).await.id();
    let there = there.restart();
    here.play(&id, &["swing"]).await;
    there.play(&copy, &["swing"]).await;
    assert_eq!(there.save(&copy).await, here.save(&id).await);
}

#[tokio::test]
async fn a_pack_is_stored_once_and_goes_with_its_last_game() {
    let client = Client::new();
    let first = client.create().await;
    client.play(&first, &["jab", "jab"]).await;
    let second = client.post("/api/saves", client.save(&first).await).await.id();
    assert_eq!(rows(&client), [1, 2, 4]);
    assert_eq!((client.delete(&first).await.status, rows(&client)), (204, [1, 1, 2]));
    assert_eq!((client.delete(&second).await.status, rows(&client)), (204, [0, 0, 0]));
    assert_eq!(client.delete(&second).await.refusal(), (404, "not_found"));
}

#[tokio::test]
async fn a_failed_commit_leaves_the_game_as_it_was() {
    let client = Client::new();
    let id = client.create().await;
    client.play(&id, &["jab"]).await;
    let before = client.save(&id).await;
    // This is the last write of a command, so there is something to roll back.
    let jam = "CREATE TRIGGER jam AFTER INSERT ON steps BEGIN SELECT raise(FAIL, 'jammed'); END";
    client.database().execute(jam, []).unwrap();
    assert_eq!(client.ask(&id, strike("swing", 1)).await.refusal(), (500, "storage"));
    assert_eq!(client.save(&id).await, before);
    assert_eq!(client.another().save(&id).await, before);
    assert_eq!(client.ask(&id, undo(1)).await.json["revision"], 2);
}

#[tokio::test]
async fn a_game_pushed_out_of_memory_loses_only_its_undo() {
    let client = Client::new();
    let id = client.create().await;
    client.play(&id, &["jab"]).await;
    for (newer_games, can_undo) in [(255, true), (256, false)] {
        for _ in 0..newer_games {
            client.create().await;
        }
        assert_eq!(client.view(&id).await.json["can_undo"], can_undo);
    }
    client.play(&id, &["jab"]).await;
    assert_eq!(client.damage(&id).await, 6);
}

#[tokio::test]
async fn two_servers_on_one_folder_play_one_game() {
    let one = Client::new();
    let (id, other) = (one.create().await, one.another());
    for revision in 0..20 {
        let racing = [&one, &other].map(|client| client.ask(&id, strike("jab", revision)));
        let mut statuses: Vec<_> = join_all(racing).await.iter().map(|it| it.status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409]);
    }
    assert_eq!([one.damage(&id).await, other.damage(&id).await], [60, 60]);
    assert_eq!(rows(&one), [1, 1, 20]);
    other.delete(&id).await;
    assert_eq!(one.view(&id).await.refusal(), (404, "not_found"));
    assert_eq!(one.get("/api/games").await.json, json!([]));
}
