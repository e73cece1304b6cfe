//! `export --move`: the same game, with its values in sheets.

use std::collections::BTreeMap;

use delvekit_engine::{Command, Event, Game, Start};
use delvekit_pack::{Pack, PackSource, SheetFormat};

use crate::support::{HEAD, assert_passes};

type Files = BTreeMap<String, Vec<u8>>;

fn load(files: &Files) -> Pack {
    Pack::load(PackSource::from_files(files.clone()).unwrap()).unwrap()
}

/// The files afterwards, and what stayed.
fn moved(files: &Files, format: SheetFormat) -> (Files, Vec<String>) {
    let done = load(files).moved_to_sheets(format, &|name| files.get(name).cloned()).unwrap();
    let mut after = files.clone();
    after.extend(
        done.sheets.into_iter().chain(done.rewrites.into_iter().map(|it| (it.file, it.after))),
    );
    (after, done.stayed)
}

fn text<'f>(files: &'f Files, name: &str) -> &'f str {
    str::from_utf8(&files[name]).unwrap().trim_start_matches('\u{feff}')
}

fn with(toml: &str) -> Files {
    Files::from([("head.toml".into(), HEAD.into()), ("pack.toml".into(), toml.into())])
}

fn play(pack: &Pack, start: &Start) -> Vec<Event> {
    let (mut game, mut events) = Game::new(pack.rules().clone(), start, 3).unwrap();
    for turn in 0..40 {
        let mut commands = game.legal_commands();
        commands.retain(|it| !matches!(it, Command::Concede | Command::Retreat));
        let auto = commands.iter().find(|it| **it == Command::Auto);
        let Some(command) = auto.or(commands.iter().cycle().nth(turn)) else { break };
        events.extend(game.apply(command).unwrap());
    }
    events
}

fn comments(files: &Files) -> Vec<&str> {
    let texts = files.keys().filter(|it| it.ends_with(".toml")).map(|name| text(files, name));
    let comments = texts.flat_map(|text| {
        let tokens = toml_parser::Source::new(text).lex();
        let comments = tokens.filter(|it| it.kind() == toml_parser::lexer::TokenKind::Comment);
        comments.map(|it| &text[it.span().start()..it.span().end()])
    });
    comments
        .filter(|it| !it.ends_with(".csv") && !it.ends_with(".tsv") && !it.ends_with(".xlsx"))
        .collect()
}

#[test]
fn each_bundled_pack_is_the_same_game_with_the_same_comments_after_it_has_moved() {
    for (place, id) in PackSource::bundled_ids().enumerate() {
        let folder = std::fs::read_dir(format!("{}/packs/{id}", env!("CARGO_MANIFEST_DIR")));
        let entries = folder.unwrap().map(Result::unwrap).filter(|it| it.path().is_file());
        let before =
            Files::from_iter(entries.map(|it| {
                (it.file_name().into_string().unwrap(), std::fs::read(it.path()).unwrap())
            }));
        let (old, other) = (load(&before), [SheetFormat::Xlsx, SheetFormat::Tsv][place % 3 / 2]);
        for format in [SheetFormat::Csv, other] {
            let (after, stayed) = moved(&before, format);
            assert_eq!(stayed, [""; 0], "{id}");
            assert_eq!(comments(&after), comments(&before), "{id}");
            for name in before.keys() {
                let rest: toml::Table = text(&after, name).parse().unwrap();
                let left =
                    ["creature", "skill", "modifier", "item", "lookup"].map(|it| rest.get(it));
                assert_eq!(left, [None; 5], "{id}/{name}");
            }
            // As a save holds it.
            let new = Pack::load(load(&after).source().clone()).unwrap();
            assert_eq!(new.rules().default_start(), old.rules().default_start());
            assert!(
                new.export(SheetFormat::Csv).unwrap() == old.export(SheetFormat::Csv).unwrap(),
                "{id}"
            );
            if old.run_tests().next().is_some() {
                assert_passes(&new);
            }
            for start in old.rules().starts() {
                assert_eq!(play(&new, &start), play(&old, &start), "{start:?}");
            }
        }
    }
}

#[test]
fn a_comment_stays_and_says_where_its_value_went() {
    let toml = "\
# All of it.
item = { rope = {}, lamp = { tags = ['light'] } }

[skill.jab]
cooldown = 1

# The big one.
[skill.slam]
cost = { life = 2 } # steep
[[skill.slam.actions]]
do = 'heal'
amount = 5

[dungeon]
well = { goal = 0, cards = [{}, { count = 2 }] }
";
    let (after, _) = moved(&with(toml), SheetFormat::Csv);
    let rest = "\
# All of it.
# item -> items.csv

# The big one.
# skill.slam -> skills.csv
# steep
# skill.slam.cost -> skills.csv

[dungeon]
well = { goal = 0 }
";
    assert_eq!(text(&after, "pack.toml"), rest);
    let skills =
        "skill,like,cost.life,actions.0.do,actions.0.amount,cooldown\njab,,,,,1\nslam,,2,heal,5,\n";
    assert_eq!(text(&after, "skills.csv"), skills);
}

#[test]
fn what_no_cell_can_say_stays_and_the_order_of_definitions_with_it() {
    let toml = "skill.a.cooldown = 1\nskill.b = { name = ' B ', cooldown = 2 }\nskill.total.cooldown = 3\n";
    let (after, stayed) = moved(&with(toml), SheetFormat::Csv);
    assert_eq!(stayed, ["skill.b.name", "skill.total.cooldown"]);
    let rest = "skill.a = {}\nskill.b = { name = ' B ' }\nskill.total.cooldown = 3\n";
    assert_eq!(text(&after, "pack.toml"), rest);
    assert_eq!(moved(&after, SheetFormat::Csv).0, after);
}

#[test]
fn keys_whose_order_the_columns_cannot_keep_share_a_cell() {
    let toml = "pool.mana.max = 1\nskill.a.cost = { life = 1, mana = 2 }\nskill.b.cost = { mana = 3, life = 4 }\n";
    let (after, _) = moved(&with(toml), SheetFormat::Csv);
    let skills = "skill,like,cost,cost.life,cost.mana\na,,,1,2\nb,,\"{ mana = 3, life = 4 }\",,\n";
    assert_eq!(text(&after, "skills.csv"), skills);
}

#[test]
fn only_the_packs_own_values_move_and_no_sheet_of_its_own_is_replaced() {
    let toml = "pack = { id = 'a', format = 1, extends = ['guild'] }\n\
        skill.strike = { name = 'Cut', cooldown = 1 }\n";
    let own = "skill,cooldown\nhop,2\n";
    let before =
        Files::from([("pack.toml".into(), toml.into()), ("skills.csv".into(), own.into())]);
    let (after, stayed) = moved(&before, SheetFormat::Csv);
    assert_eq!(
        [text(&after, "skills.csv"), text(&after, "skills_2.csv")],
        [own, "skill,like,cooldown\nstrike,,1\n"]
    );
    // A column would give only its English, and leave it the Japanese name of the other pack.
    assert_eq!(stayed, ["skill.strike.name"]);
}
