//! `new`, `schema` and `export`, run as a user runs them.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = crate::program();
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &error) }
}

fn json(folder: &Path, arguments: &str) -> Value {
    let out = run(folder, &format!("{arguments} --json")).unwrap_or_else(|it| panic!("{it}"));
    serde_json::from_str(out.lines().next().unwrap()).unwrap()
}

#[test]
fn every_new_pack_checks_tests_plays_and_is_a_fair_fight() {
    let scratch = TempDir::new().unwrap();
    for from in ["blank", "guild", "arena", "percentile", "saga"] {
        let ask = |command: &str| json(scratch.path(), &command.replace("PACK", from));
        assert_ne!(ask("new PACK --from PACK")["files"], json!([]));
        assert_eq!(ask("check PACK --strict")["ok"], true);
        assert_ne!(ask("test PACK")["passed"], 0);
        assert_eq!(ask("play PACK --seed 1")["response"], "start");
        let rate = ask("sim PACK --bot rules --seed 1 --runs 300")["win_rate"].as_f64().unwrap();
        assert!((0.3..0.97).contains(&rate), "{from}: {rate}");
    }
}

#[test]
fn nothing_of_the_users_is_written_over() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path();
    assert_eq!(json(folder, "new guild")["id"], "my_guild");
    assert!(run(folder, "new guild").unwrap_err().contains("has files in it"));
    run(folder, "export guild --to out --format csv").unwrap();
    std::fs::write(folder.join("out/creatures.csv"), "mine").unwrap();
    assert!(run(folder, "export guild --to out --format csv").unwrap_err().contains("--force"));
    assert_eq!(std::fs::read(folder.join("out/creatures.csv")).unwrap(), b"mine");
}

#[test]
fn the_schema_has_the_keys_that_only_one_action_takes() {
    let schema: Value = serde_json::from_str(&run(Path::new("."), "schema").unwrap()).unwrap();
    let cases = schema["definitions"]["action"]["anyOf"].as_array().unwrap();
    let apply = cases.iter().find(|it| it["properties"]["do"]["const"] == "apply").unwrap();
    assert_eq!(apply["required"], json!(["do", "modifier"]));
    assert_eq!(apply["properties"]["until"]["enum"][0], "battle_end");
    assert_eq!(apply["properties"]["until"]["description"], "When it ends");
    assert!(apply["properties"]["cells"].is_null());
}

#[test]
fn inside_a_pack_no_command_needs_its_name() {
    let scratch = TempDir::new().unwrap();
    run(scratch.path(), "new quest").unwrap();
    assert_eq!(run(&scratch.path().join("quest"), "check").unwrap(), "`quest` has no faults\n");
    assert_eq!(run(scratch.path(), "check").unwrap(), "`guild` has no faults\n");
}

#[test]
fn faults_and_warnings_are_in_the_language_asked_for_but_not_in_json() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    run(folder, "new mine").unwrap();
    std::fs::write(folder.join("mine/fees.csv"), "who,fee\nme,1").unwrap();
    let warned = run(folder, "check mine --lang ja").unwrap();
    assert!(
        warned.starts_with("警告: このシートは") && warned.ends_with("警告が1件あります\n"),
        "{warned}"
    );
    assert!(
        run(folder, "--lang ja sim mine --dungeon none")
            .unwrap_err()
            .contains("警告: このシートは")
    );
    std::fs::write(folder.join("mine/slip.toml"), "[skill.a\n").unwrap();
    for command in ["check", "test", "play"] {
        let shown = run(folder, &format!("{command} mine --lang ja")).unwrap_err();
        assert!(
            shown.starts_with("エラー: TOMLとして読めません: この `[` が閉じられていません"),
            "{shown}"
        );
    }
    assert!(run(folder, "check mine --lang ja --json").unwrap_err().contains("is never closed"));
}

#[test]
fn a_pack_whose_values_have_moved_into_sheets_plays_the_same_and_a_failed_move_changes_nothing() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path();
    let files = || {
        let paths = std::fs::read_dir(folder.join("own")).unwrap().map(|it| it.unwrap().path());
        std::collections::BTreeMap::from_iter(
            paths.map(|it| (it.clone(), std::fs::read(it).unwrap())),
        )
    };
    run(folder, "new own").unwrap();
    let last = folder.join("own/z.toml");
    std::fs::write(&last, "[skill.wait]\ncooldown = 1\n").unwrap();
    let sim = || json(folder, "sim own --bot rules --seed 1 --runs 50")["win_rate"].clone();
    let (before, rate, writable) = (files(), sim(), last.metadata().unwrap().permissions());
    let mut locked = writable.clone();
    locked.set_readonly(true);
    std::fs::set_permissions(&last, locked).unwrap();
    assert!(run(folder, "export own --move").unwrap_err().contains("read-only"));
    assert_eq!(files(), before);

    std::fs::set_permissions(&last, writable).unwrap();
    assert_eq!(json(folder, "export own --move")["files"].as_array().unwrap().len(), 1);
    assert!(folder.join("own/sheets.xlsx").is_file() && std::fs::read(&last).unwrap().is_empty());
    assert_eq!(sim(), rate);
    assert!(
        run(folder, "export own --move").unwrap_err().contains("nothing that a sheet can hold")
    );
    assert!(run(folder, "export guild --move").unwrap_err().contains("a folder of your own"));
}
