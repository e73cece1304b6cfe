//! The editor's routes, and what they may do to a pack's files.

use std::fs;
use std::path::PathBuf;

use delvekit_server::Location;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::client::{Client, Reply, YARD, request};

const JAB: [&str; 5] = ["skill", "jab", "actions", "0", "amount"];

struct Editor {
    client: Client,
    home: TempDir,
}

impl Editor {
    fn new() -> Self {
        Self::prepared(|file| fs::write(file, YARD).unwrap())
    }

    fn prepared(prepare: impl FnOnce(PathBuf)) -> Self {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("yard")).unwrap();
        prepare(home.path().join("yard/pack.toml"));
        let location = Location::new(home.path().join("yard").to_str().unwrap());
        let location = location.allow(vec![home.path().into()]);
        Self { client: Client::new().beside(|it| it.workbench(location)), home }
    }

    fn file(&self) -> PathBuf {
        self.home.path().join("yard/pack.toml")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    async fn post(&self, route: &str, body: Value) -> Reply {
        self.client.post(&format!("/api/workbench/{route}"), body).await
    }

    async fn stamp(&self) -> Value {
        self.post("page", json!({ "path": JAB })).await.json["stamp"].take()
    }

    async fn set_jab(&self, amount: u32, stamp: &Value) -> Reply {
        let edit = json!({ "do": "set", "path": JAB, "value": amount });
        self.post("edits", json!({ "edits": [edit], "seen": [[JAB[..2], stamp]] })).await
    }
}

#[tokio::test]
async fn an_edit_is_in_the_file_and_the_rules_when_it_is_answered_and_can_be_taken_back() {
    let editor = Editor::new();
    assert_eq!(editor.set_jab(41, &editor.stamp().await).await.status, 200);
    let edited = YARD.replace("amount = 3", "amount = 41");
    assert_eq!(editor.text(), edited);
    assert!(
        editor.post("page", json!({ "path": JAB })).await.json["text"].to_string().contains("41")
    );
    for (route, text) in [("undo", YARD), ("redo", &edited), ("undo", YARD)] {
        assert_eq!((editor.post(route, json!({})).await.status, &*editor.text()), (200, text));
    }
    assert_eq!(editor.post("undo", json!({})).await.status, 404);
}

#[tokio::test]
async fn an_edit_never_overwrites_one_from_another_tab_or_editor() {
    let editor = Editor::new();
    let stamp = editor.stamp().await;
    let stamps = editor.set_jab(5, &stamp).await.json["stamps"].take();
    assert_eq!(editor.set_jab(6, &stamp).await.refusal(), (409, "changed"));

    let elsewhere = |text: &str| format!("{text}\n# A thought.\n");
    fs::write(editor.file(), elsewhere(&editor.text())).unwrap();
    assert_eq!(editor.post("undo", json!({})).await.refusal(), (409, "changed"));
    let stamps = editor.set_jab(7, &stamps[0]).await.json["stamps"].take();
    assert_eq!(editor.text(), elsewhere(&YARD.replace("amount = 3", "amount = 7")));

    let theirs = YARD.replace("amount = 3", "amount = 80");
    fs::write(editor.file(), &theirs).unwrap();
    assert_eq!(editor.set_jab(9, &stamps[0]).await.refusal(), (409, "changed"));
    assert_eq!(editor.text(), theirs);
}

#[cfg(unix)]
#[tokio::test]
async fn an_edit_reaches_nothing_outside_the_folder_by_a_link_of_either_kind() {
    let links: [fn(PathBuf, PathBuf) -> _; 2] = [std::os::unix::fs::symlink, fs::hard_link];
    for link in links {
        let editor = Editor::prepared(|file| {
            let outside = file.parent().unwrap().with_file_name("outside.toml");
            fs::write(&outside, YARD).unwrap();
            link(outside, file).unwrap();
        });
        assert_eq!(editor.set_jab(5, &editor.stamp().await).await.refusal(), (409, "unwritten"));
        assert_eq!(editor.text(), YARD);
        assert_eq!(fs::read_to_string(editor.home.path().join("outside.toml")).unwrap(), YARD);
    }
}

#[tokio::test]
async fn another_site_cannot_edit() {
    let editor = Editor::new();
    let body = json!({ "edits": [{ "do": "remove", "path": ["skill", "jab"] }], "seen": [] });
    let foreign = request("POST", "/api/workbench/edits").header("origin", "http://example.com");
    assert_eq!(editor.client.send(foreign, body.to_string()).await.status, 403);
    assert_eq!(editor.text(), YARD);
}

#[tokio::test]
async fn a_path_that_leads_nowhere_is_refused() {
    let editor = Editor::new();
    for path in
        [&[][..], &["skill"], &["skill", "jab", "actions", "7"], &["pack", "id", "x"], &["x"; 40]]
    {
        let edits = json!([{ "do": "set", "path": path, "value": 1 }]);
        let reply = editor.post("edits", json!({ "edits": edits, "seen": [] })).await;
        assert_eq!(reply.refusal(), (422, "not_edited"), "{path:?}");
        for (route, more) in
            [("page", json!({})), ("uses", json!({})), ("choices", json!({ "of": "keys" }))]
        {
            let mut body = more;
            body["path"] = json!(path);
            assert!(editor.post(route, body).await.status < 500, "{route} {path:?}");
        }
    }
    assert_eq!(editor.text(), YARD);
}
