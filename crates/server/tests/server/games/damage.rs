//! Databases and saves that are damaged, or too new.

use std::fs;
use std::net::Ipv4Addr;

use delvekit_server::{Config, StartError};
use rusqlite::Connection;

use super::client::Client;

/// Spoils the file of a stopped server, and checks that the next one leaves it so.
async fn refusal_after(spoil: impl FnOnce(&std::path::Path)) -> StartError {
    let client = Client::new();
    client.create().await;
    let (folder, file) = (client.folder.clone(), client.file());
    drop(client);
    spoil(&file);
    let spoiled = fs::read(&file).unwrap();
    let error = Config::new(folder.path()).router(Ipv4Addr::LOCALHOST.into()).unwrap_err();
    assert!(fs::read(&file).unwrap() == spoiled, "the file was changed");
    assert!(error.to_string().contains(file.to_str().unwrap()), "{error}");
    error
}

#[tokio::test]
async fn a_newer_database_is_refused_and_left_as_it_is() {
    let newer = |file: &_| Connection::open(file).unwrap().pragma_update(None, "user_version", 2);
    let error = refusal_after(|file| newer(file).unwrap()).await;
    assert!(matches!(error, StartError::DatabaseTooNew(_)), "{error}");
}

#[tokio::test]
async fn a_damaged_database_is_refused_and_left_as_it_is() {
    let spoilers: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..16].fill(b'x'),
        |bytes| bytes[4096..].fill(0xAA),
        |bytes| bytes.truncate(6000),
    ];
    for spoil in spoilers {
        let error = refusal_after(|file| {
            let mut bytes = fs::read(file).unwrap();
            spoil(&mut bytes);
            fs::write(file, bytes).unwrap();
        });
        assert!(matches!(error.await, StartError::DatabaseDamaged(_)));
    }
}

#[tokio::test]
async fn another_programs_database_is_refused_and_left_as_it_is() {
    let error = refusal_after(|file| {
        fs::remove_file(file).unwrap();
        Connection::open(file).unwrap().execute("CREATE TABLE recipes (name)", []).unwrap();
    });
    assert!(matches!(error.await, StartError::DatabaseDamaged(_)));
}

#[tokio::test]
async fn a_spoiled_game_is_listed_explains_itself_and_can_be_deleted() {
    for (spoil, code) in [
        ("UPDATE games SET checkpoint = json_set(checkpoint, '$.format', 99)", "save_too_new"),
        ("UPDATE games SET checkpoint = substr(checkpoint, 1, 40), labels = '{'", "save_cut_short"),
        ("UPDATE games SET checkpoint = CAST(x'ff' AS TEXT)", "save_invalid"),
        ("UPDATE games SET checkpoint = replace(checkpoint, 'boxer', 'baker')", "unknown_ids"),
        ("UPDATE packs SET source = replace(source, 'amount = 3', 'amount = 4')", "save_invalid"),
        ("DELETE FROM steps WHERE number = 0", "save_invalid"),
    ] {
        let client = Client::new();
        let id = client.create().await;
        client.play(&id, &["jab", "jab"]).await;
        client.database().execute(spoil, []).unwrap();
        let client = client.restart();
        assert_eq!(client.get("/api/games").await.json[0]["id"], *id, "{spoil}");
        assert_eq!(client.view(&id).await.refusal(), (422, code), "{spoil}");
        assert_eq!(client.delete(&id).await.status, 204, "{spoil}");
    }
}

#[tokio::test]
async fn a_spoiled_import_explains_itself_and_is_not_stored() {
    let client = Client::new();
    let save = client.save(&client.create().await).await.to_string();
    for (document, code) in [
        (&*save.replacen("\"format\":1", "\"format\":99", 1), "save_too_new"),
        (&save.replace("vital", "vitla"), "pack_invalid"),
        (&save[..100], "save_cut_short"),
        ("a shopping list", "save_invalid"),
    ] {
        assert_eq!(client.post("/api/saves", document).await.refusal(), (422, code));
    }
    assert_eq!(client.get("/api/games").await.json.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn the_faults_of_an_import_and_of_a_question_are_in_the_language_asked_for() {
    let client = Client::new();
    let save = client.save(&client.create().await).await.to_string();
    let refused = client.post("/api/saves?lang=ja", save.replace("vital", "vitla")).await;
    assert!(refused.message().contains("`vitla` というキーはありません"), "{}", refused.text);
    let question = r#"{"question": "sim", "pack": "yard", "set": ["skill.zzz.cooldown=1"]}"#;
    let job = format!("/api/lab/{}", client.post("/api/lab?lang=ja", question).await.id());
    while client.get(&job).await.json["state"] == "running" {
        tokio::task::yield_now().await;
    }
    let failed = client.get(&job).await.text;
    assert!(failed.contains("`zzz` というスキルはありません"), "{failed}");
}
