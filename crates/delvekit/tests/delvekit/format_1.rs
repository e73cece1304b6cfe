//! What users have stored in format 1, which every later version must open. The files in
//! `format_1/` are never changed.

use std::fs;
use std::path::PathBuf;

use delvekit::bot::BotKind;
use delvekit::protocol::{Save, Session};
use delvekit::text::Language;
use delvekit::{Pack, PackSource};
use serde_json::{Value, json};

fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/format_1", name].iter().collect()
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

#[test]
fn the_pack_loads_and_passes_its_tests() {
    let pack = Pack::load(PackSource::open(sample("pack").to_str().unwrap()).unwrap()).unwrap();
    let failures: Vec<_> = pack.run_tests().map(|it| it.failure().cloned()).collect();
    assert_eq!(failures, [None, None, None]);
}

#[test]
fn each_save_opens_whole_and_plays_to_its_end() {
    for name in ["battle", "campaign", "hosted", "saga"] {
        let text = fs::read_to_string(sample(&format!("{name}.json"))).unwrap();
        let mut session = Session::open(Save::from_json(&text).unwrap(), Language::En).unwrap();
        assert!(is_kept(&text.parse().unwrap(), &json!(session.save())), "{name}");
        assert_eq!(session.game().outcome(), None);
        while session.game().outcome().is_none() {
            session.apply(&session.hint(BotKind::Rules).unwrap().command).unwrap();
        }
    }
}

#[test]
fn the_database_gives_back_its_games() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("games.sqlite"), folder.path().join("games.sqlite")).unwrap();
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
    for (game, name) in games.as_array().unwrap().iter().zip(["campaign", "battle"]) {
        let stored = fs::read_to_string(sample(&format!("{name}.json"))).unwrap().parse().unwrap();
        assert!(is_kept(&stored, &get(&format!("games/{}/save", game["id"].as_str().unwrap()))));
    }
}
