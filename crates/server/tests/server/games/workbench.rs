//! The Workbench's game and files, through edits and restarts.

use std::fs;
use std::path::PathBuf;

use delvekit_server::Location;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::client::{Client, YARD, strike};

const HARDER: (&str, &str) = ("amount = 3", "amount = 4");
const NO_JAB: (&str, &str) = (r#"["jab", "swing"]"#, r#"["swing"]"#);

struct Bench {
    client: Client,
    home: TempDir,
}

impl Bench {
    fn new() -> Self {
        let bench = Self { client: Client::new(), home: TempDir::new().unwrap() };
        bench.write("yard", YARD);
        bench.restart()
    }

    fn restart(self) -> Self {
        let location = Location::new(self.path("yard").to_str().unwrap());
        let client = self.client.beside(|it| it.workbench(location));
        Self { client, ..self }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write(&self, folder: &str, rules: &str) {
        fs::create_dir_all(self.path(folder)).unwrap();
        fs::write(self.path("saving"), rules).unwrap();
        fs::rename(self.path("saving"), self.path(folder).join("pack.toml")).unwrap();
    }

    /// Changes the files, and waits until the server has loaded them.
    async fn change(&self, change: impl FnOnce()) {
        let draft = async |seen: &Value| {
            self.client.get(&format!("/api/workbench/drafts/{seen}")).await.json
        };
        let mut last = draft(&json!(0)).await;
        change();
        loop {
            let next = draft(&last["number"]).await;
            assert_ne!(next["number"], last["number"], "the change was not noticed");
            if next["faults"]["count"] == 0 {
                return;
            }
            last = next;
        }
    }

    /// Saves the first rules with one edit, and catches up with them.
    async fn edit(&self, (old, new): (&str, &str)) -> Value {
        self.change(|| self.write("yard", &YARD.replace(old, new))).await;
        self.seat(json!({})).await
    }

    async fn seat(&self, wanted: Value) -> Value {
        let reply = self.client.post("/api/workbench/game", wanted).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.json
    }

    async fn start(&self, skills: &[&str]) -> String {
        let id = id(&self.seat(json!({ "start": { "encounter": "drill" }, "seed": "7" })).await);
        self.client.play(&id, skills).await;
        id
    }

    /// How many steps each saved game has, the latest first, once the page has been drawn again.
    async fn saved(&self) -> Vec<u64> {
        self.seat(json!({})).await;
        let games = self.client.get("/api/games").await.json;
        games.as_array().unwrap().iter().map(|it| it["steps"].as_u64().unwrap()).collect()
    }
}

fn id(seated: &Value) -> String {
    seated["id"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_replay_is_saved_by_its_first_move_in_place_of_the_game_that_it_repeats() {
    let bench = Bench::new();
    bench.start(&["jab", "jab"]).await;
    let replay = id(&bench.edit(HARDER).await);
    assert_eq!((bench.saved().await, id(&bench.seat(json!({})).await)), (vec![2], replay.clone()));
    bench.client.play(&replay, &["jab", "jab"]).await;
    let bench = bench.restart();
    assert_eq!((bench.saved().await, bench.client.damage(&replay).await), (vec![4], 16));
}

#[tokio::test]
async fn a_game_that_went_on_after_it_was_replayed_is_kept() {
    let bench = Bench::new();
    let game = bench.start(&["jab"]).await;
    let replay = id(&bench.edit(HARDER).await);
    bench.client.play(&game, &["jab"; 3]).await;
    bench.client.play(&replay, &["jab"]).await;
    assert_eq!(bench.saved().await, [2, 4]);
}

#[tokio::test]
async fn a_game_that_was_played_on_the_play_page_is_kept() {
    let bench = Bench::new();
    let (game, mut request) = (bench.start(&[]).await, strike("jab", 0));
    request["keep"] = json!(true);
    assert_eq!(bench.client.ask(&game, request).await.status, 200);
    bench.client.play(&id(&bench.edit(HARDER).await), &["jab"]).await;
    assert_eq!(bench.saved().await, [2, 1]);
}

#[tokio::test]
async fn a_game_that_was_begun_elsewhere_is_kept_even_with_no_moves() {
    let bench = Bench::new();
    bench.seat(json!({ "game": bench.client.create().await })).await;
    bench.client.play(&id(&bench.edit(HARDER).await), &["jab"]).await;
    assert_eq!(bench.saved().await, [1, 0]);
}

#[tokio::test]
async fn a_game_is_kept_when_an_edit_refuses_any_of_its_steps() {
    for (skills, kept) in [(["jab", "swing", "swing"], 0), (["swing", "jab", "swing"], 1)] {
        let bench = Bench::new();
        bench.start(&skills).await;
        let seated = bench.edit(NO_JAB).await;
        assert_eq!(seated["replayed"]["kept"], kept);
        let heal = json!({ "action": r#"{ do = "heal", to = "left1", amount = 1 }"# });
        assert_eq!(bench.client.post("/api/workbench/act", heal).await.status, 204);
        assert_eq!(bench.saved().await, [kept + 1, 3]);
    }
}

#[tokio::test]
async fn the_game_outlives_restarts_and_gains_no_twin() {
    let mut bench = Bench::new();
    let game = bench.start(&["jab"]).await;
    bench = bench.restart();
    assert_eq!(
        bench.seat(json!({})).await,
        json!({ "id": game, "replayed": null, "failure": null })
    );
    bench.edit(HARDER).await;
    for _ in 0..3 {
        bench = bench.restart();
        assert_eq!(bench.client.damage(&id(&bench.seat(json!({})).await)).await, 4);
        assert_eq!(bench.saved().await, [1]);
    }
}

#[tokio::test]
async fn a_game_that_is_left_goes_only_if_it_was_never_played() {
    let mut bench = Bench::new();
    for skills in [&["jab"][..], &[], &[]] {
        bench.start(skills).await;
        bench = bench.restart();
    }
    assert_eq!(bench.saved().await, [0, 1]);
}

#[tokio::test]
async fn a_deleted_or_damaged_game_leaves_the_table_free() {
    for spoil in ["DELETE FROM games", "UPDATE games SET checkpoint = '{'"] {
        let bench = Bench::new();
        bench.start(&["jab"]).await;
        bench.client.database().execute(spoil, []).unwrap();
        assert_eq!(bench.restart().seat(json!({})).await["id"], Value::Null);
    }
}

#[tokio::test]
async fn other_life_totals_are_another_result_and_other_names_are_not() {
    let bench = Bench::new();
    bench.start(&["jab"]).await;
    let before = ["Boxer: Life 100000/100000.", "Post: Life 100000/100000."];
    let after = ["Boxer: Life 50/50.", "Post: Life 50/50."];
    assert_eq!(
        bench.edit(("100000", "50")).await["replayed"]["divergence"],
        json!({ "step": 0, "label": null, "before": before, "after": after })
    );
    assert_eq!(
        bench.edit(("[creature.post]", "[creature.post]\nname = 'Dummy'")).await["replayed"],
        json!({ "steps": 1, "kept": 1, "refusal": null, "divergence": null })
    );
}

#[tokio::test]
async fn saves_are_still_noticed_after_the_folder_is_replaced() {
    let bench = Bench::new();
    bench.start(&["jab"]).await;
    for amount in [5, 6] {
        bench.write("next", &fs::read_to_string(bench.path("yard/pack.toml")).unwrap());
        fs::rename(bench.path("yard"), bench.path(&format!("old{amount}"))).unwrap();
        fs::rename(bench.path("next"), bench.path("yard")).unwrap();
        // The move itself may be heard, and must not pass for the save.
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        let seated = bench.edit(("amount = 3", &format!("amount = {amount}"))).await;
        assert_eq!(bench.client.damage(&id(&seated)).await, amount);
    }
}

#[tokio::test]
async fn a_tiled_map_is_read_again_when_it_or_its_tileset_is_saved() {
    let bench = Bench::new();
    let save = |name: &str, text: &str| fs::write(bench.path("yard").join(name), text).unwrap();
    let tileset = |id| format!("<tileset tilewidth='8'><tile id='{id}' type='mud'/></tileset>");
    let map = |numbers: [u8; 3]| {
        let tilesets = json!([{ "firstgid": 1, "source": "a.tsx" }]);
        let layers = json!([{ "type": "tilelayer", "data": numbers }]);
        json!({ "orientation": "orthogonal", "width": 3, "height": 1, "tilesets": tilesets, "layers": layers })
    };
    let cells = async || {
        let id = id(&bench.seat(json!({ "start": { "encounter": "drill" } })).await);
        let reply =
            bench.client.post(&format!("/api/games/{id}"), json!({ "request": "view" })).await;
        reply.json["view"]["map"]["cells"].clone()
    };
    save("a.tsx", &tileset(1));
    save("a.json", &map([1, 2, 1]).to_string());
    bench.change(|| save("more.toml", "tile.mud = {}\n[encounter.drill]\nmap = 'a.json'")).await;
    assert_eq!(cells().await, json!([0, 1, 0]));
    bench.change(|| save("a.tsx", &tileset(0))).await;
    assert_eq!(cells().await, json!([1, 0, 1]));
    bench.change(|| save("a.json", &map([1, 1, 2]).to_string())).await;
    assert_eq!(cells().await, json!([1, 1, 0]));
}
