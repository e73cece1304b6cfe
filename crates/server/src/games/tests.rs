//! What cannot be arranged or seen from outside.

use axum::response::IntoResponse;
use delvekit_pack::PackSource;
use tempfile::TempDir;

use super::*;
use crate::extract::read_body;

fn guild_game(folder: &TempDir) -> (Games, String) {
    let pack = Pack::load(PackSource::bundled("guild").unwrap()).unwrap();
    let start = Start::Dungeon(pack.rules().dungeon_ids().next().unwrap().clone());
    let games = Games::open(folder.path(), &[pack]).unwrap();
    let id = games.create("guild", start, 7).unwrap();
    (games, id)
}

fn session(games: &Games, id: &str) -> Session {
    games.copy(id, Language::En).unwrap().0
}

#[tokio::test]
async fn a_full_disk_says_so_and_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let (games, id) = guild_game(&folder);
    let limit = |pages: u32| {
        let writer = &games.store.writer;
        writer.commit(move |it| it.pragma_update(None, "max_page_count", pages).map(|()| true))
    };
    let play = || {
        let (before, revision) = games.copy(&id, Language::En).unwrap();
        let command = before.hint(Default::default()).unwrap().command;
        let played = games.change(&id, Language::En, Request::Apply(command), revision);
        played.err().map(|error| (before.save(), error))
    };
    // SQLite raises the limit to the size that the file has already.
    limit(1).unwrap();
    let (before, error) = (0..500).find_map(|_| play()).unwrap();

    let response = error.into_response();
    assert_eq!(response.status(), 507);
    let body = read_body(response.into_body(), 1000).await.unwrap();
    assert!(String::from_utf8(body).unwrap().contains("the disk is full"));
    assert!(session(&games, &id).save() == before && games.store.read(&id).unwrap().0 == before);
    limit(100_000).unwrap();
    assert!(play().is_none());
}

#[test]
fn games_share_a_pack_that_is_no_longer_offered() {
    let folder = TempDir::new().unwrap();
    let (_, first) = guild_game(&folder);
    let (_, second) = guild_game(&folder);
    let games = Games::open(folder.path(), &[]).unwrap();
    let rules = |id| session(&games, id).pack().rules().clone();
    assert!(Arc::ptr_eq(&rules(&first), &rules(&second)));
}

#[test]
fn the_store_refuses_a_change_to_a_game_that_has_moved_on() {
    let folder = TempDir::new().unwrap();
    let (games, id) = guild_game(&folder);
    let advance = || games.store.advance(&id, 0, 0, &session(&games, &id));
    advance().unwrap();
    assert_eq!(advance().unwrap_err().into_response().status(), 409);
}

#[test]
fn each_connection_syncs_through_the_drives_cache() {
    let folder = TempDir::new().unwrap();
    for connection in database::open(folder.path()).unwrap() {
        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
        assert_eq!([pragma("fullfsync"), pragma("synchronous")], [Ok(1), Ok(2)]);
    }
}
