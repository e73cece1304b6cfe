//! Where a pack's own pictures are sent.

use delvekit_engine::Start;
use delvekit_pack::{Pack, PackSource};
use delvekit_protocol::{Save, Session};
use delvekit_text::Language;
use serde_json::{Value, json};

const PACK: &str = r#"
    pack = { id = "cellar", format = 1, icon = "rat.svg" }
    battle.vital = "life"
    pool.life.max = 10
    creature = { rat.icon = "rat.svg", cat.icon = "wolf" }
    encounter.chase = { left = ["cat"], right = ["rat"] }
"#;

#[test]
fn a_saved_game_gives_its_pictures_in_the_glossary_but_not_in_each_view() {
    let files = [("pack.toml".into(), PACK.into()), ("rat.svg".into(), "<svg/>".into())];
    let pack = Pack::load(PackSource::from_files(files).unwrap()).unwrap();
    let (first, _) = Session::new(pack, Start::Encounter("chase".into()), 1, Language::En).unwrap();
    let save = Save::from_json(first.save().to_json().unwrap()).unwrap();
    let mut session = Session::open(save, Language::En).unwrap();
    let [glossary, view] = ["glossary", "view"].map(|request| {
        let answer = session.handle_json(json!({ "request": request }).to_string());
        serde_json::from_str::<Value>(&answer).unwrap()
    });
    let url = "data:image/svg+xml;base64,PHN2Zy8+";
    assert_eq!(glossary["pack"]["icon"], url);
    assert_eq!(glossary["names"]["creature"]["rat"]["icon"], url);
    assert_eq!(view["names"]["creature"]["rat"], json!({ "name": "Rat" }));
    assert_eq!(view["names"]["creature"]["cat"]["icon"], "wolf");
}
