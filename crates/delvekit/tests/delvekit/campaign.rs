//! A small campaign and a retried dungeon, through the protocol and through the binary.

use std::fs;
use std::process::Output;

use delvekit::engine::Start;
use delvekit::pack::{Pack, PackSource};
use delvekit::protocol::Session;
use delvekit::text::Language;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

const PACK: &str = include_str!("campaign.toml");

/// A client with two sessions: one plays straight on, and one is reopened before each command.
struct Client {
    steady: Session,
    reopened: Session,
}

fn ask(session: &mut Session, request: &Value) -> Value {
    serde_json::from_str(&session.handle_json(request.to_string())).unwrap()
}

impl Client {
    fn new(start: Start) -> Self {
        let source = PackSource::from_files([("pack.toml".into(), PACK.into())]).unwrap();
        let (steady, _) =
            Session::new(Pack::load(source).unwrap(), start, 1, Language::En).unwrap();
        Self { reopened: steady.clone(), steady }
    }

    fn at_guild() -> Self {
        Self::new(Start::Campaign("inn".into()))
    }

    /// Both sessions must give the same answer.
    fn ask(&mut self, request: Value) -> Value {
        let answer = ask(&mut self.steady, &request);
        assert_eq!(ask(&mut self.reopened, &request), answer);
        answer
    }

    fn get(&mut self, kind: &str) -> Value {
        self.ask(json!({ "request": kind }))
    }

    /// The lines that the command brought, or the message that refused it.
    fn apply(&mut self, command: Value) -> Vec<String> {
        let answer = self.ask(json!({ "request": "apply", "command": command }));
        let load = json!({ "request": "load", "save": self.get("save")["save"].to_string() });
        assert_eq!(ask(&mut self.reopened, &load), json!({ "response": "load" }));
        assert_eq!(
            self.view()["view"],
            ask(&mut self.reopened, &json!({ "request": "view" }))["view"]
        );
        match answer["lines"].as_array() {
            Some(lines) => lines.iter().map(|it| it["text"].as_str().unwrap().into()).collect(),
            None => vec![answer["error"]["message"].as_str().unwrap().into()],
        }
    }

    /// Only the steady session can undo, so their views differ in that.
    fn view(&mut self) -> Value {
        ask(&mut self.steady, &json!({ "request": "view" }))
    }

    fn order(&mut self, command: &str) -> Vec<String> {
        self.apply(json!({ "do": command }))
    }

    fn choose(&mut self, offer: &str) -> Vec<String> {
        self.apply(json!({ "do": "choose", "option": format!("inn.{offer}") }))
    }

    fn labels(&mut self) -> Vec<Value> {
        self.get("commands")["commands"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["label"].clone())
            .collect()
    }

    /// Follows hints to the end of the adventure, and returns the log.
    fn explore(&mut self) -> Vec<String> {
        let mut log = Vec::new();
        for _ in 0..100 {
            if !self.view()["view"]["adventure"]["outcome"].is_null() {
                return log;
            }
            let hint = self.get("hint");
            log.extend(self.apply(hint["command"].clone()));
        }
        panic!("the adventure does not end: {log:?}");
    }
}

#[test]
fn a_campaign_is_won_with_a_save_and_a_load_at_every_step() {
    let mut client = Client::at_guild();
    assert_eq!(client.choose("cellar"), ["The party needs 2 more members."]);
    assert_eq!(client.choose("attic"), ["That is possible only if Cellar has been cleared."]);
    assert_eq!(client.choose("cook"), ["The guild hires Cook.", "Cook joins the party."]);
    client.choose("maid");
    assert_eq!(client.choose("maid"), ["The guild can have no more of that."]);
    client.choose("cellar");
    let log = client.explore();
    let stirred: Vec<_> = log.iter().filter(|line| line.contains("Stirred")).collect();
    assert_eq!(stirred[0], "Stirred 1 settles on 3 cards.");
    assert_eq!(stirred.len(), log.iter().filter(|line| line.contains("shuffled")).count());
    assert_eq!(client.labels(), ["Go home to the guild", "Give up the campaign"]);
    assert_eq!(client.get("hint")["command"], json!({ "do": "proceed" }));
    assert_eq!(
        client.order("proceed"),
        ["The party comes home and rests (campaign turn 1).", "The guild gains 4 Gold."]
    );
    assert_eq!(
        client.apply(json!({ "do": "bench", "unit": "left1" })),
        ["A party that has set out keeps its members until it retires."]
    );
    client.choose("attic");
    assert!(client.explore().contains(&"Maid uses Punch on Rat.".into()));
    assert_eq!(
        client.order("proceed")[1..],
        ["The party retires. The guild needs a new one.", "The campaign is won!"]
    );
    assert_eq!(client.view()["view"]["outcome"], "victory");
    assert_eq!(client.get("hint")["error"]["refusal"]["reason"], "game_over");
    Session::replay(&client.reopened.save(), Language::Ja, |_, _| {}).unwrap();
}

#[test]
fn a_campaign_is_lost_when_its_turns_run_out() {
    let mut client = Client::at_guild();
    let mut log = Vec::new();
    for hires in [&["cook", "cook"][..], &[], &["maid", "cook"]] {
        log.extend(hires.iter().flat_map(|hire| client.choose(hire)));
        client.choose("cellar");
        log.extend([client.order("retreat"), client.order("proceed")].concat());
    }
    let joined: Vec<_> = log.iter().filter_map(|it| it.strip_suffix(" joins the party.")).collect();
    assert_eq!(joined, ["Cook", "Cook B", "Maid", "Cook"]);
    assert_eq!(log.last().unwrap(), "The campaign is lost.");
    assert_eq!(client.view()["view"]["outcome"], "defeat");
    assert!(client.labels().is_empty());
}

#[test]
fn names_follow_members_who_move_up_after_a_benching() {
    let mut client = Client::at_guild();
    for hire in ["cook", "maid", "cook"] {
        client.choose(hire);
    }
    assert_eq!(client.apply(json!({ "do": "enlist", "recruit": 0 })), ["The party is full."]);
    assert_eq!(
        client.apply(json!({ "do": "bench", "unit": "left1" })),
        ["Cook leaves the party and waits at the guild."]
    );
    let labels = client.labels();
    assert!(labels.contains(&json!("Take Maid out of the party")), "{labels:?}");
    assert!(labels.contains(&json!("Put Cook in the party")), "{labels:?}");
    assert_eq!(client.apply(json!({ "do": "enlist", "recruit": 1 })), ["Cook joins the party."]);
}

#[test]
fn the_guild_is_named_and_described_in_both_languages() {
    let mut client = Client::at_guild();
    let loan = json!({ "request": "describe", "kind": "skill", "key": "inn.loan" });
    assert_eq!(
        client.ask(loan)["text"],
        json!([
            "At most once in the campaign.",
            "Only if the guild's Gold is below 5 and the number of attempts at Cellar + the number \
             of the party's outings is above the number of waiting recruits.",
            "Raise the guild's Gold by 5.",
        ])
    );
    client.ask(json!({ "request": "lang", "lang": "ja" }));
    let names = &client.view()["names"];
    let ids = [
        ("campaign", "inn"),
        ("guild_pool", "gold"),
        ("creature", "maid"),
        ("dungeon", "cellar"),
        ("encounter", "nest"),
    ];
    assert_eq!(
        ids.map(|(kind, id)| names[kind][id]["name"].clone()),
        ["宿屋", "資金", "メイド", "地下室", "Nest"]
    );
    assert_eq!(client.choose("attic"), ["必要な条件：地下室を踏破済み"]);
}

#[test]
fn a_failed_dungeon_is_saved_hinted_at_and_retried_by_the_same_party() {
    let mut client = Client::new(Start::Dungeon("attic".into()));
    client.apply(json!({ "do": "pick", "card": 0 }));
    client.order("concede");
    assert_eq!(client.view()["view"]["outcome"], "defeat");
    assert_eq!(client.labels(), ["Try the dungeon again"]);
    assert_eq!(client.get("hint")["command"], json!({ "do": "retry" }));
    client.order("retry");
    assert!(client.explore().contains(&"Cook B uses Punch on Rat.".into()));
    assert_eq!(client.view()["view"]["adventure"]["makeup"]["attempts"], 1);
}

fn run(arguments: &str, input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("inn.toml"), PACK).unwrap();
    fs::write(folder.path().join("input"), input.replace(", ", "\n") + "\n").unwrap();
    let mut command = crate::program();
    command.current_dir(&folder).env_remove("CLICOLOR_FORCE").args(["play", "inn.toml"]);
    let input = fs::File::open(folder.path().join("input")).unwrap();
    command.args(arguments.split(' ')).stdin(input).output().unwrap()
}

/// Types each line in turn, and checks that its answer shows the parts beside it.
#[track_caller]
fn assert_plays(arguments: &str, script: &[(&str, &[&str])]) {
    let input: Vec<_> = script.iter().map(|(typed, _)| *typed).collect();
    let text = String::from_utf8(run(arguments, &input.join(", ")).stdout).unwrap();
    let screens: Vec<_> = text.split("\n> ").skip(1).collect();
    for (index, (typed, parts)) in script.iter().enumerate() {
        for part in *parts {
            assert!(
                screens[index].contains(part),
                "no `{part}` after `{typed}`:\n{}",
                screens[index]
            );
        }
    }
    assert_eq!(text.lines().find(|line| line.trim_start_matches("> ").width() > 80), None);
}

#[test]
fn the_terminal_plays_a_campaign_to_a_win() {
    assert_plays(
        "--campaign --seed 1 --lang en",
        &[
            ("l", &["The Inn, campaign turn 0", "Gold 10", "Members 0/2", "Won when Attic has"]),
            ("? 2 2", &["Cost: Gold 2", "Stats: Might 5", "Punch"]),
            ("2 1", &["Gold 8", "L1 Cook"]),
            ("2 2", &["Members 2/2", "retires after 2 more"]),
            ("4 1", &["Waiting  Cook", "L1 Maid"]),
            ("4 1", &["L2 Cook"]),
            ("1", &["Cellar (open)", "Attic (locked)"]),
            ("1", &["Cellar: make-up", "Coin×4", "Set out for Cellar?"]),
            ("1", &["Set out for Cellar?"]),
            ("y", &["The party enters Cellar.", "It glints."]),
            ("m", &["Progress needed 4"]),
            ("auto", &["Cellar: Victory", "1 Go home"]),
            ("save game.json", &["Saved"]),
            ("load game.json", &["Cellar: Victory"]),
            ("1", &["campaign turn 1", "Gold 10", "retires after 1 more"]),
            ("1", &["Cellar (cleared)", "Attic (open)"]),
            ("auto", &["Set out for Attic?"]),
            ("y", &["Attic, turn 0"]),
            ("auto", &["Nest, round 1"]),
            ("auto", &["The battle is won!"]),
            ("auto", &["retires on coming home"]),
            ("hint", &["Hint: Go home to the guild."]),
            ("y", &["The campaign is won!", "The game is over."]),
        ],
    );
}

#[test]
fn giving_up_the_campaign_asks_first() {
    assert_plays(
        "--campaign=inn --seed 1 --lang ja",
        &[
            ("6", &["キャンペーン全体が敗北"]),
            ("n", &["ギルドで何をしますか？"]),
            ("y", &["確認待ちの行動はありません。"]),
            ("6", &["(y/n)"]),
            ("y", &["宿屋　経過ターン0：敗北"]),
        ],
    );
}

#[test]
fn the_terminal_offers_a_retry_after_a_retreat() {
    assert_plays(
        "--dungeon cellar --seed 1 --lang en",
        &[
            ("5", &["(y/n)"]),
            ("y", &["1 Try the dungeon again"]),
            ("1", &["Cellar, turn 0", "L2 Cook B"]),
            ("m", &["Earlier attempts 1"]),
        ],
    );
}

#[test]
fn a_save_cannot_be_loaded_as_a_new_campaign() {
    let errors = String::from_utf8(run("--campaign --load game.json", "").stderr).unwrap();
    assert!(errors.contains("cannot be used with"), "{errors}");
}
