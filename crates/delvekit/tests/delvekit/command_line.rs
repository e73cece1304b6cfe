//! `check`, `test` and the lab, run as a user runs them.

use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const DUEL: &str = r#"[pack]
id = "duel"
format = 1
extends = ["base"]

[skill.jab]
target = { side = "enemy" }
actions = [{ do = "damage", attack = "hit" }]

[creature.boxer]
stats = { max_life = 30, physical_damage = 10 }
skills = ["jab"]

[encounter.bout]
left = ["boxer"]
right = ["boxer"]

[test.a_jab_takes_ten]
left = ["boxer"]
right = ["boxer"]
steps = [{ dice = [50] }, { use = "jab", on = "right1" }, { expect = "right1.life == 20" }]
"#;

/// Runs delvekit beside a folder `duel` that holds `pack`.
fn run(pack: &str, arguments: &str) -> (i32, String, String) {
    run_in(&folder_with(pack), arguments)
}

fn folder_with(pack: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("duel")).unwrap();
    std::fs::write(folder.path().join("duel/pack.toml"), pack).unwrap();
    folder
}

fn run_in(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    let mut command = crate::program();
    command.current_dir(folder).args(arguments.split(' '));
    if !arguments.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn sim_gives_the_same_bytes_on_one_thread_and_on_eight() {
    for bot in ["rules", "simple", "random"] {
        let [one, eight] = [1, 8].map(|threads| {
            run("", &format!("sim --json --runs 300 --seed 3 --bot {bot} --threads {threads}"))
        });
        assert_eq!(one, eight);
        assert_eq!(serde_json::from_str::<Value>(&one.1).unwrap()["runs"], 300);
    }
}

#[test]
fn a_seed_that_was_not_given_is_printed_and_gives_the_run_again() {
    let (_, first, seed) = run(DUEL, "sim duel --runs 500");
    assert!(first.contains("95% interval"), "{first}");
    assert_eq!(run(DUEL, &format!("sim duel --runs 500 --{}", seed.trim())).1, first);
}

#[test]
fn a_fault_in_play_fails_the_simulation_and_gives_a_seed() {
    let (status, _, error) =
        run(DUEL, "sim duel --seed 1 --runs 50 --set skill.jab.actions.0.amount=1/(round-1)");
    assert_eq!(status, 1);
    assert!(error.contains("with seed ") && error.contains("division by zero"), "{error}");
}

#[test]
fn a_verdict_stands_though_nobody_reads_the_output() {
    let folder = folder_with(DUEL);
    for (arguments, verdict) in [
        ("check duel", 0),
        ("check duel --set creature.boxer.skills=7", 1),
        ("test duel --set creature.boxer.stats.max_life=31", 1),
        ("sim duel --seed 1 --runs 5 --bot rules --expect mean_rounds>0", 0),
        ("sim duel --seed 1 --runs 5 --bot rules --expect mean_rounds<0", 1),
    ] {
        let (reader, unread) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = crate::program();
        command.current_dir(&folder).args(arguments.split(' ')).stdout(unread);
        assert_eq!(command.output().unwrap().status.code(), Some(verdict), "{arguments}");
    }
}

#[test]
fn check_reports_three_mistakes_in_one_run() {
    let broken = DUEL
        .replace("\"hit\"", "\"hti\"")
        .replace("max_life", "max_lfie")
        .replace("skills", "skils");
    let (status, report, _) = run(&broken, "check duel");
    assert_eq!(status, 1);
    for expected in [
        "pack.toml:8:39",
        "`hit`?",
        "pack.toml:11:11",
        "`max_life`?",
        "pack.toml:12:1",
        "`skills`?",
        "3 faults",
    ] {
        assert!(report.contains(expected), "no {expected} in\n{report}");
    }
    let json: Value = serde_json::from_str(&run(&broken, "check duel --json").1).unwrap();
    assert_eq!(json["faults"][1]["line"], 11);
}

#[test]
fn a_failing_test_shows_what_its_formula_read() {
    assert_eq!(run(DUEL, "test duel").0, 0);
    let (status, report, _) = run(DUEL, "test duel --set creature.boxer.stats.physical_damage=7");
    assert_eq!(status, 1);
    assert!(
        report.contains("right1.life is 23") && report.contains("0 passed, 1 failed"),
        "{report}"
    );
}

#[test]
fn a_first_pack_is_made_and_tested_in_japanese() {
    let folder = folder_with(DUEL);
    let printed = |arguments: &str| {
        let (_, out, error) = run_in(&folder, &format!("{arguments} --lang ja"));
        out + &error
    };
    assert!(printed("new quest").contains("\n  delvekit check quest    エラーを探す\n"));
    assert!(printed("new quest").contains("`quest` にはファイルがあります"));
    assert_eq!(printed("test duel"), "成功     a_jab_takes_ten\n\n成功1件、失敗0件\n");
}

#[test]
fn a_refusal_exits_with_one_and_wrong_usage_with_two() {
    let status = |arguments| run(DUEL, arguments).0;
    assert_eq!(["sim duel --encounter nowhere", "sim no_such_pack"].map(status), [1, 1]);
    assert_eq!(["sim --runs 0", "sim --bot clever", "check --set nonsense"].map(status), [2, 2, 2]);
}

#[test]
fn an_expectation_sets_the_exit_status() {
    let expect = |bound| run(DUEL, &format!("sim duel --seed 1 --runs 200 --expect {bound}"));
    assert_eq!(expect("win_rate>=0.5").0, 0);
    let (status, report, error) = expect("win_rate<50%");
    assert_eq!(status, 1);
    assert!(report.contains("Win rate") && error.contains("expected `win_rate<50%`"), "{error}");
    assert_eq!(expect("win_rate<50").0, 2);
}

#[test]
fn tune_exits_with_one_unless_it_has_an_answer() {
    let tune = |vary| {
        run(DUEL, &format!("tune duel --seed 1 --runs 50 --vary creature.boxer.stats.{vary}"))
    };
    let (status, report, _) = tune("max_life=30..31 --target 5%");
    assert_eq!(status, 1, "{report}");
    assert_eq!(tune("physical_damage=0..2 --target 0").0, 0);
}

#[test]
fn merged_shards_give_the_bytes_of_the_single_run() {
    let (folder, sim) = (folder_with(DUEL), "sim duel --seed 4 --runs 1500");
    for number in 1..=2 {
        let (_, shard, _) = run_in(&folder, &format!("{sim} --shard {number}/2"));
        std::fs::write(folder.path().join(format!("{number}.json")), shard).unwrap();
    }
    for form in ["", " --json"] {
        let single = run_in(&folder, &format!("{sim} --report a.html{form}"));
        assert_eq!(run_in(&folder, &format!("merge 2.json 1.json --report b.html{form}")), single);
    }
    let [a, b] = ["a.html", "b.html"].map(|name| std::fs::read(folder.path().join(name)).unwrap());
    assert_eq!(a, b);
    let (status, _, error) = run_in(&folder, "merge 2.json");
    assert_eq!((status, error.trim()), (1, "error: shard 1/2 is missing"));
}

#[test]
fn a_replay_is_a_save_of_the_run_that_the_summary_names() {
    let folder = folder_with("");
    let (_, json, _) = run_in(&folder, "sim --bot rules --seed 1 --runs 100 --json --replays runs");
    let summary: Value = serde_json::from_str(&json).unwrap();
    for name in ["typical", "best", "worst"] {
        let document = std::fs::read(folder.path().join(format!("runs/{name}.json"))).unwrap();
        let save = delvekit::protocol::Save::from_json(document).unwrap();
        let session = delvekit::protocol::Session::open(save, Default::default()).unwrap();
        let rounds = session.game().seen().tally().rounds;
        assert_eq!(summary["notable_runs"][name]["rounds"], rounds);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_has_been_gathered() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut command = crate::program();
    command.args(["sim", "arena", "--json", "--runs", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The seed is printed once Ctrl-C is caught.
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let interrupt = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &summary["partial"]), (Some(130), &true.into()));
}

#[test]
fn every_command_reports_a_sheet_that_gives_nothing_and_no_shard_carries_it() {
    let folder = folder_with(DUEL);
    let fees = format!("Item,Fee\n{}", "SECRET,400\n".repeat(1000));
    std::fs::write(folder.path().join("duel/fees.csv"), fees).unwrap();
    for command in [
        "test duel",
        "play duel --seed 1",
        "sim duel --runs 4 --seed 1 --shard 1/2",
        "compare duel --runs 4 --seed 1 --set creature.boxer.stats.max_life=31",
        "export duel --to sheets",
    ] {
        let (status, out, errors) = run_in(&folder, command);
        assert_eq!((status, errors.matches("nothing is read").count()), (0, 1), "{command}");
        assert!(errors.contains("fees.csv") && !out.contains("SECRET"), "{command}");
    }
}

#[test]
fn difficulty_plays_every_fight_at_every_level_and_files_its_reports() {
    let levelled = DUEL.replace("right = [\"boxer\"]\n\n", "right = [\"ogre\"]\n\n")
        + r#"
        [battle]
        level = "level"
        [stat.level]
        default = 1
        max = 3
        [creature.ogre]
        stats = { max_life = "if(level < 3, 9000, 1)", physical_damage = 10 }
        skills = ["jab"]
        "#;
    let folder = folder_with(&levelled);
    let run = |more: &str| run_in(&folder, &format!("difficulty duel --seed 1 {more}"));
    let (status, table, error) = run("--report map.html --report map.csv");
    assert!(status == 0 && table.contains("safe from level 3"), "{table}{error}");
    let page = std::fs::read_to_string(folder.path().join("map.html")).unwrap();
    assert_eq!(page.matches("<td class=\"safe\"").count(), 2);
    assert_eq!(run("--report map.html --report map.csv --threads 3").1, table);
    let json: Value = serde_json::from_str(&run("--levels 2..3 --json").1).unwrap();
    assert_eq!(json["axis"]["values"], serde_json::json!(["2", "3"]));
    assert_eq!(json["fights"][0]["records"][0]["safe_from"], "3");
    let (status, _, error) = run("--set skill.jab.actions.0.amount=1/(user.level-2)");
    assert!(status == 1 && error.contains("division by zero"), "{error}");
    assert_eq!(["--levels 1..4", "--levels 1..2 --vary a.b=1"].map(|it| run(it).0), [1, 2]);
}
