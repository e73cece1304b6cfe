//! `delvekit play`, driven as a player or a program drives it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

/// The cook's choices are 1 punch, 2 curse, 3 flood, 4 feast, 5 move, 6 end, 7 auto, 8 concede.
const PACK: &str = r#"
pack = { id = "kitchen", format = 1 }
stat = { might = { default = 4 }, max_life = { default = 8 } }
pool = { life = { max = "max_life" }, ap = { max = 5, start = 0, per_turn = 3, reset = "battle" } }
attack.blow = { damage = "user.might * amount" }
modifier.feeble = { add = { might = "-amount" } }
modifier.puddle = { bearer = "floor" }
creature.cook = { name = { en = "Cook", ja = "料理人" }, skills = ["punch", "curse", "flood", "feast"] }
creature.rat = { stats = { might = 1 }, skills = ["punch"] }
encounter.pantry = { left = ["cook"], right = ["rat", "rat"] }
happening.coin = { actions = [{ do = "reward", amount = 10 }] }
terrain.shelf = { allows = ["coin"] }

[battle]
turn_order = "sides"
field = { columns = 2, rows = 2 }
luck = "gauge"
vital = "life"
move = { cost = { ap = 1 }, cells = 2 }

[skill.punch]
about = "A plain blow."
cost = { ap = 1 }
target = { side = "enemy", range = 8 }
actions = [{ do = "damage", attack = "blow", amount = 1 }]

[skill.curse]
target = { side = "enemy", range = 8 }
[[skill.curse.actions]]
do = "apply"
modifier = "feeble"
debuff = { power = "user.might", against = "target.might", amount = { min = 0, max = 1 }, turns = { min = 0, max = 3 } }

[skill.flood]
target = { cells = true, range = 8 }
actions = [{ do = "apply", modifier = "puddle", turns = 2 }]

[skill.feast]
cost = { ap = 5 }
target = "self"
actions = [{ do = "heal", amount = 1 }]

[dungeon.larder]
party = ["cook"]
goal = 2
hidden = 6
cards = [{ count = 6, terrain = "shelf", happening = "coin", progress = 2 }]
"#;

const BATTLE: &str = "kitchen.toml --encounter pantry --seed 1";
const DUNGEON: &str = "kitchen.toml --seed 1";

/// A folder that holds the pack, to play in.
pub(crate) struct Table(TempDir);

impl Table {
    fn new() -> Self {
        Self::holding("kitchen.toml", PACK)
    }

    pub(crate) fn holding(name: &str, pack: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(name), pack).unwrap();
        Self(folder)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = crate::program();
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE").arg("play");
        command.args(arguments.split(' '));
        if !arguments.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        let path = self.0.path().join("input");
        fs::write(&path, input).unwrap();
        self.command(arguments).stdin(fs::File::open(path).unwrap()).output().unwrap()
    }

    /// The opening screen, then what each line of `input` brought.
    pub(crate) fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<String> {
        let output = self.run(arguments, input);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(!text.contains('\x1b'), "piped output is plain");
        text.split("\n> ").map(str::to_owned).collect()
    }
}

#[track_caller]
pub(crate) fn assert_shows(screen: &str, parts: &[&str]) {
    for part in parts {
        assert!(screen.contains(part), "no `{part}` in:\n{screen}");
    }
}

#[test]
fn a_battle_is_won_by_choosing_in_steps() {
    let screens = Table::new().play(BATTLE, "1\n1\n1 1\n1\ne\n1\n");
    assert_shows(&screens[0], &["L1 Cook", "8/8", "1 Punch [Ap 1]", "A plain blow.", "Not enough"]);
    assert_shows(&screens[1], &["1 Rat A (R1)", "2 Rat B (R2)"]);
    assert_shows(&screens[2], &["4/8"]);
    assert_shows(&screens[3], &["down", "Punch [Ap 1] → Rat B (R2)"]);
    assert_shows(&screens[6], &["── Victory"]);
}

#[test]
fn a_dungeon_is_cleared_by_picking_cards() {
    let screens = Table::new().play(DUNGEON, "1\n4\ny\n");
    assert_shows(&screens[0], &["0/2", "Deck 3", "Hidden card", "6/6 Coin"]);
    assert_shows(&screens[1], &["2/2", "Discards 2", "4 Take “Exit”"]);
    assert_shows(&screens[2], &["leave “Coin” unused?"]);
    assert_shows(&screens[3], &["── Victory"]);
}

#[test]
fn the_board_numbers_the_cells_of_a_move_and_marks_the_floor() {
    let screens = Table::new().play(BATTLE, "5\nb\n3 3\n");
    assert_shows(&screens[1], &["[1]", "1 a1"]);
    assert_shows(&screens[3], &["~R1 Rat A", "on the floor at c1"]);
}

#[test]
fn a_preview_and_an_undo_leave_the_game_as_it_was() {
    let screens = Table::new().play(BATTLE, "l\np 1\np 1 2\np e\n1 1\nu\nl\n");
    assert_shows(&screens[2], &["`p 1 1`"]);
    assert_shows(&screens[3], &["Preview: Cook: Punch → Rat B"]);
    assert_shows(&screens[4], &["Preview: End turn", "Rat A", "Rat B"]);
    assert_shows(&screens[6], &["Took back: Cook: Punch → Rat A"]);
    assert_eq!(screens[7], screens[1]);
}

#[test]
fn numbers_are_explained() {
    let screens = Table::new().play(BATTLE, "1 1\n2 1\nlast\nwhy rat a mig\nsheet R1\n");
    assert_shows(&screens[3], &["user.might * amount", "400%"]);
    assert_shows(&screens[4], &["Might", "Feeble"]);
    assert_shows(&screens[5], &["R1 Rat A", "Max life", "Feeble", "A plain blow."]);
}

#[test]
fn a_skill_without_an_about_is_summarised_in_the_menu() {
    let screen = &Table::new().play(BATTLE, "")[0];
    assert_shows(screen, &["A plain blow.", "One enemy (range 8): Apply Feeble to the target."]);
    assert!(!screen.contains("Deal 1 damage"));
}

#[test]
fn a_question_mark_describes_a_name_or_a_choice() {
    let input = "? 1\n？ＰＵＮ\n? 1 2\n? feeble\n? coin\n? f\n? soup\n? 6\n? 99\nsheet L1\n? L1\n";
    let screens = Table::new().play(BATTLE, input);
    assert_shows(&screens[1], &["Punch (skill)", "A plain blow.", "Cost: Ap 1", "Deal 1 damage"]);
    for same in &screens[2..=3] {
        assert!(same.lines().skip(1).eq(screens[1].lines().skip(1)), "{same}");
    }
    assert_shows(&screens[4], &["Feeble (modifier)", "Lowers Might by its amount."]);
    assert_shows(&screens[5], &["Coin (happening)", "Raise the reward by 10."]);
    assert_shows(&screens[6], &["Which one: Feast, Feeble, Flood?"]);
    assert_shows(&screens[7], &["is called “soup”"]);
    assert_shows(&screens[8], &["has no description"]);
    assert_shows(&screens[9], &["from 1 to 8"]);
    for sheet in &screens[10..=11] {
        assert_shows(sheet, &["Cost: Ap 5", "Restore 1 Life"]);
    }
}

#[test]
fn a_hidden_card_is_not_described() {
    let screens = Table::new().play(DUNGEON, "? 1\n");
    assert_shows(&screens[1], &["has no description"]);
}

#[test]
fn conceding_and_retreating_need_a_yes_on_the_next_line() {
    let screens = Table::new().play(BATTLE, "8\nn\n8\nwhat\ny\n8\ny\n");
    assert_shows(&screens[1], &["(y/n)"]);
    assert_shows(&screens[5], &["Nothing is waiting"]);
    assert_shows(&screens[7], &["The game is over."]);
    let screens = Table::new().play(DUNGEON, "5\ny\n");
    assert_shows(&screens[1], &["(y/n)"]);
    assert_shows(&screens[2], &["── Retreat", "1 Try the dungeon again"]);
}

#[test]
fn enter_plays_a_turn_of_an_automatic_battle() {
    let screens = Table::new().play(&format!("{BATTLE} --set battle.automatic=true"), "\n");
    assert_shows(&screens[0], &["Enter next turn"]);
    assert_shows(&screens[1], &["Punch"]);
}

#[test]
fn bad_input_gets_a_short_answer_and_quit_ends_the_game() {
    let choices = "0\n99\n1 9\n6 1\n4\ndance\np\nu\nc\n";
    let questions = "why\nwhy L1 luck\nsheet R9\nsave\nload none\nsave no/where\n";
    let input =
        [choices.as_bytes(), questions.as_bytes(), b"\xff\n", &[b'x'; 9000], b"\nquit\nhelp\n"];
    let mut screens = Table::new().play(BATTLE, input.concat());
    assert_eq!(screens.pop().unwrap().trim(), "quit");
    for answer in &screens[1..] {
        assert!((2..=3).contains(&answer.lines().count()), "{answer}");
    }
    assert_shows(&screens[2], &["from 1 to 8"]);
    assert_shows(&screens[3], &["from 1 to 2"]);
}

#[test]
fn a_save_opens_without_its_pack_or_under_another() {
    let table = Table::new();
    let saved = table.play(BATTLE, "1 1\nsave my.json\nl\n1 1\nload my.json\nl\n");
    assert_eq!(saved[6], saved[3]);

    fs::write(table.0.path().join("kitchen.toml"), PACK.replace("cook", "chef")).unwrap();
    assert_eq!(table.play("--load my.json", "l\n")[1], saved[3]);
    assert_shows(&table.play("--load my.json --set stat.max_life.default=9", "")[0], &["4/9"]);
    let refused = table.run("kitchen.toml --load my.json", "");
    assert_eq!(refused.status.code(), Some(1));
    assert_shows(&String::from_utf8_lossy(&refused.stderr), &["my.json", "`creature.cook`"]);
    assert_eq!(table.run("--load my.json --seed 2", "").status.code(), Some(2));
}

#[test]
fn japanese_screens_line_up() {
    let screens = Table::new().play(&format!("{BATTLE} --lang ja"), "１\n");
    assert_shows(&screens[0], &["L1 料理人", "ターン終了"]);
    assert_shows(&screens[1], &["対象は？"]);
    for (mark, count) in [('│', 2), ('█', 3)] {
        let columns = screens[0].lines().filter_map(|line| Some(line[..line.find(mark)?].width()));
        let columns: Vec<_> = columns.collect();
        assert_eq!(columns, vec![columns[0]; count]);
    }
}

#[test]
fn the_guild_game_is_won_in_the_terminal() {
    let (table, input) = (Table::new(), "auto\nhint\ny\n".repeat(300));
    let play = |seed| table.play(&format!("--seed {seed}"), &input).concat();
    assert!((0..200).any(|seed| play(seed).contains("── Victory")));
}

#[test]
fn the_guild_game_is_won_through_json_lines() {
    let table = Table::new();
    let is_won = |seed| {
        let mut command = table.command(&format!("--json --seed {seed}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut receive = || lines.next().unwrap().unwrap().parse::<Value>().unwrap();
        let mut answer = receive();
        assert_eq!(answer["response"], "start");
        while answer["outcome"].is_null() {
            writeln!(input, "{}", json!({ "request": "hint" })).unwrap();
            let request = json!({ "request": "apply", "command": receive()["command"] });
            writeln!(input, "{request}").unwrap();
            answer = receive();
            assert_eq!(answer["response"], "apply", "{answer}");
        }
        drop(input);
        assert!(child.wait().unwrap().success());
        answer["outcome"] == "victory"
    };
    assert!((0..200).any(is_won));
}

#[test]
fn every_json_line_gets_one_answer_however_bad_it_is() {
    let overlong = vec![b'x'; 81 << 20];
    let input = [b"\xff\n\n", &overlong[..], b"\n{\"request\":\"view\"}\r\n{\"request\":\"hint\"}"];
    let output = Table::new().play(&format!("{BATTLE} --json"), input.concat()).concat();
    let kinds = output.lines().map(|line| {
        let answer: Value = line.parse().unwrap();
        answer.pointer("/error/code").unwrap_or(&answer["response"]).clone()
    });
    let expected = ["start", "invalid_json", "invalid_json", "too_large", "view", "hint"];
    assert_eq!(kinds.collect::<Vec<_>>(), expected);
}

/// At the guild, the choices are 1 quests, 2 recruits, 3 upgrades, 4 form the party, 5 rearrange,
/// 6 equipment, 7 shop.
const ARMOURY: &str = r#"
pack = { id = "armoury", format = 1 }
stat = { speed.default = 5, max_life.default = 20 }
pool.life.max = "max_life"
guild_pool.gold.start = 50
attack.blow.damage = "amount"
slot.body.name = { en = "Body", ja = "胴" }
creature.squire = { items = ["smock", "salve"], skills = ["wait"] }
creature.mortar = { plans = true, stats = { speed = 2 }, skills = ["shell"] }
encounter.yard = { left = ["squire"], right = ["mortar"], items = [{ item = "salve", count = 2 }] }
dungeon.keep = { party = ["squire"], items = ["mail", "crown"], goal = 9, cards = [{ count = 9 }] }
dungeon.fair = { party = ["squire"], goal = 9, entrance.happening = "stall", cards = [{ count = 9 }] }
happening.stall = { forced = true, options.mail.buy = "mail" }

[battle]
vital = "life"
turn_order = "initiative"
initiative = "user.speed"
field = { columns = 2, rows = 2 }

[item]
smock = { name = { en = "Smock", ja = "野良着" }, slot = "body" }
mail = { about = "Heavy rings.", slot = "body", price = { gold = 40 }, add = { max_life = 10 } }
crown = { slot = "head", when = "user.speed > 9" }
salve = { name = { en = "Salve", ja = "軟膏" }, skills = ["dab"] }

[skill]
wait.actions = [{ do = "heal", amount = 0 }]
dab = { cost = { salve = 1 }, actions = [{ do = "heal", amount = 5 }] }
shell = { target = { side = "enemy", area = "column" }, actions = [{ do = "damage", attack = "blow", amount = 3 }] }

[campaign.levy]
party_size = 1
buys_at = 25
on_start = [{ do = "recruit", creature = "squire" }]
on_return = [{ do = "change", pool = "gold", amount = 3 }]

[campaign.levy.offers]
mail.buy = "mail"
keep.actions = [{ do = "embark", dungeon = "keep" }]
drill.actions = [{ do = "grow", to = { side = "party" }, stat = "speed", amount = 1 }]
"#;

fn play_armoury(arguments: &str, input: &str) -> Vec<String> {
    let table = Table::new();
    fs::write(table.0.path().join("armoury.toml"), ARMOURY).unwrap();
    table.play(&format!("armoury.toml --seed 1 {arguments}"), input)
}

#[test]
fn equipment_is_changed_between_cards() {
    let screens = play_armoury("--dungeon keep", "5\n1\n2\n1\n5 1 3\n");
    assert_shows(&screens[0], &["Body: Smock  Salve\n", "Bag  Mail  Crown\n"]);
    assert_shows(&screens[1], &["1 Squire (L1)  Body: Smock"]);
    assert_shows(&screens[2], &["1 Put on Mail", "Body: in place of Smock", "3 Take off Smock"]);
    assert_shows(&screens[3], &["Squire cannot put on Crown. It can be worn only if"]);
    assert_shows(&screens[4], &["20/30", "Body: Mail", "Bag  Crown  Smock\n"]);
    assert_shows(&screens[5], &["Squire takes off Mail.", "20/20"]);
}

#[test]
fn an_item_is_described_by_name_by_choice_and_on_its_holders_sheet() {
    let screens = play_armoury("--dungeon keep", "? mail\n? 5 1 1\nsheet party\nsheet L1\n");
    for screen in &screens[1..=3] {
        assert_shows(screen, &["Heavy rings.", "Slot: Body", "Max life by 10"]);
    }
    assert_shows(&screens[2], &["Mail (item)"]);
    assert_shows(&screens[4], &["Items", "Body: Smock", "Salve\n    Grants: Dab"]);
}

#[test]
fn an_item_cost_counts_the_users_own_and_the_partys() {
    let screens = play_armoury("--encounter yard", "2\n");
    assert_shows(&screens[0], &["2 Dab [Salve 1 (3 left)]"]);
    assert_shows(&screens[1], &["2 Dab [Salve 1 (2 left)]", "Bag  Salve ×2"]);
}

#[test]
fn intents_and_the_order_of_turns_are_shown() {
    let screen = &play_armoury("--encounter yard", "")[0];
    assert_shows(screen, &["readies Shell → b1", "!L1 Squire", "from R1 Mortar, will reach b1 b2"]);
    assert_shows(screen, &["Still to act  R1 Mortar\n", "Next round  L1 Squire  R1 Mortar\n"]);
    assert!(!Table::new().play(BATTLE, "")[0].contains("Next round"));
}

#[test]
fn the_guild_sells_items_and_equips_them() {
    let screens = play_armoury("--campaign", "7\n? 1\n1\n7\nb\n6 1 1\n");
    assert_shows(&screens[1], &["1 Mail [Gold 40]  Heavy rings."]);
    assert_shows(&screens[2], &["Mail (item)", "Max life by 10"]);
    assert_shows(&screens[3], &["Gold 10", "Bag  Mail\n"]);
    assert_shows(&screens[4], &["(have 1)", "Not enough"]);
    assert_shows(&screens[6], &["Body: Mail", "Bag  Smock\n"]);
}

#[test]
fn the_guild_buys_items_back() {
    let screens = play_armoury("--campaign", "7 1\n8\n1\n");
    assert_shows(&screens[2], &["1 Mail [Gold 10]"]);
    assert_shows(&screens[3], &["The party sells Mail.", "Gold 20"]);
}

#[test]
fn a_shop_is_left_by_moving_on() {
    let screens = play_armoury("--dungeon fair", "1\n");
    assert_shows(&screens[0], &["1 Move on"]);
    assert_shows(&screens[1], &["The party gets past Stall."]);
}

#[test]
fn a_retreat_is_asked_about_with_what_it_brings_home() {
    let screens = play_armoury("--campaign", "1 1\ny\n6\n");
    assert_shows(&screens[3], &["on coming home", "The guild gains 3 Gold."]);
}

#[test]
fn a_member_that_has_grown_is_told_why_it_cannot_be_benched() {
    let screens = play_armoury("--campaign", "3 1\n4 1\n");
    assert_shows(&screens[2], &["Squire has grown as a member"]);
}

#[test]
fn items_and_intents_are_shown_in_japanese() {
    let battle = &play_armoury("--encounter yard --lang ja", "")[0];
    assert_shows(battle, &["軟膏 1（残り3）", "予告：Shell", "次のラウンド", "荷物"]);
    let screens = play_armoury("--dungeon keep --lang ja", "5 1\n");
    assert_shows(&screens[1], &["胴：野良着と交換", "野良着を外す"]);
}
