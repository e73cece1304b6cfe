//! What is written reads as if a person had.

use delvekit_pack::edit::Refusal;
use serde_json::json;

use super::{Files, RULES, path};

const HEIR: &str = "[pack]\nid = \"heir\"\nformat = 1\nextends = [\"cookbook\"]\n";

#[test]
fn a_new_definition_follows_its_kind_in_their_style() {
    let mut files = Files::duel("");
    files.set("skill.rest", json!({})).set("skill.rest.cooldown", json!(2));
    files.set("skill.rest.name", json!("Rest")).set("stat.luck", json!({ "default": 1 }));
    files
        .assert_has("1d6\" }]\n\n[skill.rest]\nname = \"Rest\"\ncooldown = 2\n\n[creature.knight]");
    files.assert_has("# what a blow adds\nluck = { default = 1 }\n\n[pool]").assert_loads();
}

#[test]
fn a_second_action_puts_each_on_a_line() {
    let mut files = Files::duel("");
    files.set("skill.strike.actions.1", json!({ "do": "skip_turn" }));
    files.set("skill.strike.actions.2", json!({ "do": "heal", "amount": 1 }));
    files
        .edit(json!({ "do": "swap", "path": path("skill.strike.actions"), "places": [2, 1] }))
        .unwrap();
    files.assert_has(
        r#"actions = [
    { do = "damage", attack = "blow", amount = "user.might + 1d6" },
    { do = "heal", amount = 1 },
    { do = "skip_turn" },
]
"#,
    );
}

#[test]
fn a_deleted_definition_takes_its_comment_and_its_gap() {
    let mut files = Files::duel("");
    files.remove("skill.strike").unwrap().assert_has("damage = \"amount\"\n\n[creature.knight]");
}

#[test]
fn a_value_that_like_gives_is_overridden_and_not_changed() {
    let mut files = Files::duel("");
    files
        .set("creature.squire.stats.might", json!(2))
        .set("creature.squire.skills.1", json!("strike"));
    files.assert_has(
        "like = \"knight\"\nstats = { might = 2 }\nskills = [\"strike\", \"strike\"]\n",
    );
    files.assert_has("stats = { max_life = 36, might = 4 }\nskills = [\"strike\"]\n");
    let refusal = files.remove("creature.squire.stats.max_life").unwrap_err();
    assert_eq!(refusal, Refusal::Inherited("creature.squire.stats.max_life".into()));
    files.remove("creature.squire.stats.might").unwrap().remove("creature.squire.skills").unwrap();
    assert_eq!(files.text("rules.toml"), RULES);
}

#[test]
fn an_inherited_list_is_overridden_whole_and_comes_back_when_that_goes() {
    let mut files = Files::of([("pack.toml", HEIR)]);
    files.set("skill.strike.actions.0.amount", json!(9)).assert_loads();
    files.assert_has(
        "\n\n[skill.strike]\nactions = [{ do = \"damage\", attack = \"hit\", amount = 9 }]\n",
    );
    assert_eq!(files.remove("skill.strike.actions").unwrap().text("pack.toml"), HEIR);
}

#[test]
fn a_value_goes_to_the_file_that_has_its_definition() {
    let more = "[creature.knight]\nicon = \"warden\"\n\n[item.rope]\n";
    let mut files = Files::of([("a.toml", more), ("rules.toml", RULES)]);
    files.set("creature.knight.icon", json!("mage")).set("creature.knight.stats.might", json!(5));
    files.set("item.torch", json!({}));
    assert_eq!(files.text("a.toml"), more.replace("warden", "mage") + "\n[item.torch]\n");
    assert_eq!(files.text("rules.toml"), RULES.replace("might = 4", "might = 5"));
    files.remove("creature.knight").unwrap();
    assert!(files.0.keys().all(|name| !files.text(name).contains("creature.knight")));
}

#[test]
fn a_copy_keeps_like_and_takes_no_id_that_is_in_use_or_unfit() {
    let mut files = Files::duel("");
    let mut copy = |to| {
        files.edit(json!({ "do": "copy", "path": path("creature.squire"), "to": to })).cloned()
    };
    assert_eq!(copy("knight").unwrap_err(), Refusal::Taken("knight".into()));
    assert_eq!(copy("2nd").unwrap_err(), Refusal::NotAnId("2nd".into()));
    copy("従者")
        .unwrap()
        .assert_has("[creature.\"従者\"]\nlike = \"knight\"\n\n[encounter")
        .assert_loads();
}

#[test]
fn a_file_keeps_its_encoding_and_its_line_endings() {
    let text = RULES
        .replace("The whole game.", "騎士と従者が戦うゲームのすべての規則です。")
        .replace('\n', "\r\n");
    let wanted = text.replace("like = \"knight\"\r\n", "like = \"knight\"\r\nname = \"従者\"\r\n");
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| encoding_rs::SHIFT_JIS.encode(text).0.into(),
    ];
    for encode in encodings {
        let mut files = Files::of([("rules.toml", encode(&text))]);
        assert_eq!(
            files.set("creature.squire.name", json!("従者")).0["rules.toml"],
            encode(&wanted)
        );
    }
    let mut files = Files::of([("rules.toml", encodings[2](&text))]);
    files.set("creature.squire.name", json!("🗡")).assert_has("騎士").assert_has("🗡");
}

#[test]
fn a_file_that_is_not_as_it_was_loaded_or_is_not_toml_is_left_alone() {
    let edit = json!({ "do": "set", "path": path("creature.knight.size"), "value": 1 });
    let edits = [serde_json::from_value(edit.clone()).unwrap()];
    let refusal =
        Files::duel("").manuscript().revise(&edits, &|_| Some(format!("{RULES}# new").into()));
    assert_eq!(refusal, Err(Refusal::Changed("rules.toml".into())));
    let refusal = Files::duel("win = [").edit(edit).unwrap_err();
    assert_eq!(refusal, Refusal::NotToml("rules.toml".into()));
}
