//! What users have stored in format 1, which every later version must open. `format_1/` is from
//! the first release, and `format_1_additions/` has what the second added. Neither is ever changed.

use std::fs;
use std::path::PathBuf;

use delvekit::bot::BotKind;
use delvekit::protocol::{Save, Session};
use delvekit::text::Language;
use delvekit::{Pack, PackSource, Start};
use serde_json::{Value, json};

fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", name].iter().collect()
}

fn text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

fn load(name: &str) -> Pack {
    Pack::load(PackSource::open(sample(name).to_str().unwrap()).unwrap()).unwrap()
}

/// Whether all that is in `old` is still in `new`, which may have gained fields.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, it)| is_kept(it, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

fn open_whole(name: &str) -> Session {
    let text = text(&format!("{name}.json"));
    let session = Session::open(Save::from_json(&text).unwrap(), Language::En).unwrap();
    assert!(is_kept(&text.parse().unwrap(), &json!(session.save())), "{name}");
    session
}

fn play_to_its_end(mut session: Session) {
    assert_eq!(session.game().outcome(), None);
    while session.game().outcome().is_none() {
        session.apply(&session.hint(BotKind::Rules).unwrap().command).unwrap();
    }
}

#[test]
fn the_pack_loads_and_passes_its_tests() {
    let pack = load("format_1/pack");
    let failures: Vec<_> = pack.run_tests().map(|it| it.failure().cloned()).collect();
    assert_eq!(failures, [None, None, None]);
}

#[test]
fn each_save_opens_whole_and_plays_to_its_end() {
    for name in ["battle", "campaign", "hosted", "saga"] {
        play_to_its_end(open_whole(&format!("format_1/{name}")));
    }
}

#[test]
fn each_save_from_the_middle_of_a_decision_opens_at_that_decision() {
    let volley = json!({ "do": "use", "unit": "right1", "skill": "volley", "at": "left2" });
    for (name, answer, facts) in [
        (
            "cards",
            json!({ "do": "select", "card": 2 }),
            json!({ "battle": { "waits_for": "cards" } }),
        ),
        (
            "deployment",
            json!({ "do": "arrange", "unit": "left1", "to": [0, 1] }),
            json!({ "battle": { "waits_for": "deployment" }, "map": { "columns": 4, "rows": 2 } }),
        ),
        (
            "hosted_orders",
            volley,
            json!({
                "battle": { "waits_for": "target" },
                "units": [
                    { "own_id": "hero", "name": "Wren" }, {}, { "reserve": true },
                    { "own_id": "foe-7", "name": "影の射手" }, {},
                ],
            }),
        ),
        (
            "reaction",
            json!({ "do": "react" }),
            json!({ "battle": { "waits_for": "reaction", "question": { "unit": "left2" } } }),
        ),
        (
            "sale",
            json!({ "do": "sell", "item": "pelt" }),
            json!({ "party": { "pools": [{ "id": "gold", "value": 5 }] } }),
        ),
    ] {
        let mut session = open_whole(&format!("format_1_additions/{name}"));
        let view = json!(session.screen().view);
        assert!(is_kept(&facts, &view), "{name}: {view}");
        session.apply(&serde_json::from_value(answer).unwrap()).unwrap();
        play_to_its_end(session);
    }
}

#[test]
fn the_bundle_opens_whole_and_each_of_its_maps_plays() {
    let name = "format_1_additions/keep.delvepack";
    let (pack, stored) = (load(name), text(name).lines().nth(1).unwrap().parse().unwrap());
    assert!(is_kept(&stored, &json!(pack.source())));
    for id in ["yard", "hall"] {
        let start = Start::Encounter(id.into());
        play_to_its_end(Session::new(pack.clone(), start, 1, Language::En).unwrap().0);
    }
}

#[test]
fn each_database_gives_back_its_games() {
    assert_database_has("format_1", ["campaign", "battle"]);
    // Its `sale` is on a Workbench.
    assert_database_has("format_1_additions", ["sale", "cards"]);
}

fn assert_database_has(samples: &str, saves: [&str; 2]) {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample(samples).join("games.sqlite"), folder.path().join("games.sqlite")).unwrap();
    let config = delvekit_server::Config::new(folder.path());
    let server = delvekit_server::Server::bind(([127, 0, 0, 1], 0).into(), &config).unwrap();
    let url = server.url();
    std::thread::spawn(|| server.run());
    let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
    let get = |path: &str| -> Value {
        let mut answer = agent.get(format!("{url}api/{path}")).call().unwrap();
        answer.body_mut().read_to_string().unwrap().parse().unwrap()
    };
    let games = get("games");
    assert_eq!(games.as_array().unwrap().len(), 2);
    for (game, name) in games.as_array().unwrap().iter().zip(saves) {
        let stored = text(&format!("{samples}/{name}.json")).parse().unwrap();
        assert!(is_kept(&stored, &get(&format!("games/{}/save", game["id"].as_str().unwrap()))));
    }
}
