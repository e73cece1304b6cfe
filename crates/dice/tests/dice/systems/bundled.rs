//! What holds of every bundled system.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use delvekit_dice::odds::Odds;
use delvekit_dice::{Grade, Grader, Language, Rng, Scripted, System, SystemCheck, Systems};

fn path(within_crate: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(within_crate)
}

/// Each with the first of its cases.
fn examples() -> impl Iterator<Item = (System, &'static str)> {
    System::all().into_iter().filter_map(|system| Some((system, system.example()?)))
}

/// A check of each system that has no file, and those whose odds are found in a way of their own
/// or are much work.
const MORE_CHECKS: [(&str, &str); 17] = [
    ("DiceBot", "2D6>=7"),
    ("BattleTech", "BT4>=8"),
    ("Cthulhu7th", "CC(1)<=60"),
    ("Cthulhu7th", "CBR(50,70)"),
    ("DoubleCross", "5DX+2>=12"),
    ("DungeonsAndDragons5", "AT+5>=15A"),
    ("SwordWorld", "2D6+3>=10"),
    ("SwordWorld2.0", "K20+5"),
    ("SwordWorld2.5", "2D6+3>=10"),
    ("BBN", "8BN>=30"),
    ("DemonSpike", "5DS+1"),
    ("TacticalExorcist", "NRS_N4"),
    ("TunnelsAndTrolls", "8D6>=20"),
    ("TunnelsAndTrolls", "2BS"),
    ("TunnelsAndTrolls", "6BS+5"),
    ("TunnelsAndTrolls", "3HBS"),
    ("WorldOfDarkness", "12STB"),
];

fn checks() -> impl Iterator<Item = (System, &'static str)> {
    examples().chain(MORE_CHECKS.map(|(id, text)| (System::find(id).unwrap(), text)))
}

#[test]
fn every_file_is_read_and_passes_its_cases() {
    let paths = fs::read_dir(path("systems")).unwrap().map(|entry| entry.unwrap().path());
    let files =
        Vec::from_iter(paths.map(|it| (it.display().to_string(), fs::read_to_string(it).unwrap())));
    if let Err(faults) = Systems::with_files(files.clone()) {
        panic!("{}", String::from_iter(faults.iter().map(|it| format!("{it}\n\n"))));
    }
    assert_eq!(examples().count(), files.len(), "each file needs a case");
    for system in System::all() {
        assert!(!system.help().ja.is_empty() && !system.help().en.is_empty(), "{system:?}");
    }
}

#[test]
fn the_odds_of_an_ordinary_check_agree_with_sampling() {
    const ROLLS: u32 = 2000;
    for system in System::all() {
        assert!(checks().any(|(it, _)| it.id() == system.id()), "{system:?} needs a check");
    }
    for (system, text) in checks() {
        let command = system.parse(text).unwrap().unwrap();
        let exact = Odds::of(&command).unwrap_or_else(|error| panic!("{system:?} {text}: {error}"));
        let sampled = Odds::sampled(&command, ROLLS, &mut Rng::new(7)).unwrap();
        assert!(exact.cut_off().to_f64() < 1e-12, "{system:?} {text}");
        // Four and a half standard deviations of the widest share.
        let agree = |share: &dyn Fn(&Odds) -> f64| {
            let (exact, sampled) = (share(&exact), share(&sampled));
            assert!((exact - sampled).abs() < 0.05, "{system:?} {text}: {exact}, {sampled}");
            assert!(exact > 0.0 || sampled == 0.0, "{system:?} {text}");
        };
        for flag in [Odds::success, Odds::failure, Odds::critical, Odds::fumble] {
            agree(&|odds| flag(odds).to_f64());
        }
        for (value, _) in sampled.outcomes() {
            agree(&|odds| {
                odds.outcomes().iter().filter(|it| it.0 <= *value).map(|it| it.1.to_f64()).sum()
            });
        }
        for (verdict, _) in sampled.verdicts() {
            agree(&|odds| {
                odds.verdicts().iter().filter(|it| it.0 == *verdict).map(|it| it.1.to_f64()).sum()
            });
        }
    }
}

#[test]
fn a_verdict_that_says_success_or_failure_counts_as_one_whatever_its_flags() {
    let mut rng = Rng::new(1);
    // Its verdict has three readings, and a brutal outcome is the player's to judge.
    let is_plain = |system: System| {
        !["ShinMegamiTenseiKakuseihen", "WerewolfTheApocalypse5th"].contains(&system.id())
    };
    for (system, text) in checks().filter(|(system, _)| is_plain(*system)) {
        let command = system.parse(text).unwrap().unwrap();
        for roll in (0..200).map(|_| command.roll(&mut rng).unwrap()) {
            // A count of successes may be 0.
            let said = roll.verdict().unwrap_or_default().ja.replace("成功数", "");
            let grade = roll.grade();
            let is_right = match (said.contains("成功"), said.contains("失敗")) {
                (true, false) => (grade.success || grade.critical) && !grade.failure,
                (false, true) => (grade.failure || grade.fumble) && !grade.success,
                _ => true,
            };
            assert!(is_right, "{system:?} {text}: {said}, {grade:?}");
        }
    }
}

#[test]
fn a_check_and_odds_grade_a_command_that_sets_no_flags() {
    use Grade::{Critical, Failure, Fumble, Special, Success};
    for (id, command, rating, dice, grade) in [
        ("RecordOfLodossWar", "LW<={rating}", 50, &[5][..], Critical),
        ("RecordOfLodossWar", "LW<={rating}", 50, &[50], Success),
        ("RecordOfLodossWar", "LW<={rating}", 50, &[51], Failure),
        ("RecordOfLodossWar", "LW<={rating}", 50, &[91], Fumble),
        ("ChaosFlare", "CF+{rating}>=10", 3, &[3, 4], Success),
        ("ChaosFlare", "CF+{rating}>=10", 3, &[3, 3], Failure),
        ("Ryutama", "R6,6>={rating}", 9, &[1, 1], Fumble),
        ("RuneQuestRoleplayingInGlorantha", "RQG<={rating}", 65, &[13], Special),
    ] {
        let check = SystemCheck::new(System::find(id).unwrap(), command, None).unwrap();
        let graded = check.roll(rating, &mut Scripted::new(dice.to_vec())).unwrap().1;
        assert_eq!(graded, grade, "{id} {dice:?}");
    }
    let command = System::find("RecordOfLodossWar").unwrap().parse("LW<=50").unwrap().unwrap();
    assert!(!command.roll(&mut Scripted::new([50])).unwrap().flags().success);
    let odds = Odds::of(&command).unwrap();
    let chances = [odds.success(), odds.critical(), odds.fumble()].map(ToString::to_string);
    assert_eq!(chances, ["1/2", "1/20", "1/10"]);
}

#[test]
fn any_number_in_an_ordinary_check_is_answered_in_both_languages() {
    let mut rng = Rng::new(1);
    for (system, text) in examples() {
        for (place, _) in text.match_indices(|it: char| it.is_ascii_digit()) {
            for number in
                ["0", "1", "9", "199", "(0-7)", "9223372036854775807", "99999999999999999999"]
            {
                let input = [&text[..place], number, &text[place + 1..]].concat();
                let Ok(Some(command)) = system.parse(&input) else { continue };
                let Ok(roll) = command.roll(&mut rng) else { continue };
                for shown in [Language::Ja, Language::En].map(|it| roll.text(it)) {
                    assert!(
                        !shown.is_empty() && !shown.contains("a formula of"),
                        "{system:?} {input}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_manual_lists_these_systems() {
    let mut systems = System::all();
    systems.sort_by_key(|system| system.id());
    let missing = include_str!("bcdice-ids.txt").lines().filter(|id| System::find(id).is_none());
    let missing = Vec::from_iter(missing.map(|id| format!("`{id}`")));
    let mut page = format!(
        "# List of game systems\n\n\
         Generated by `BLESS=1 cargo test --test dice the_manual_lists`. There are {} \
         [systems](systems.md). A partial one has the game's checks; its tables of rulebook prose \
         give only the row's number, or the text of a [house table](dice-api.md#house-tables) of \
         that name.\n\n| Id | Game | In Japanese | Example | |\n|---|---|---|---|---|\n",
        systems.len()
    );
    for system in systems {
        let (id, name) = (system.id(), system.name());
        let example = system.example().map(|it| format!("`{it}`")).unwrap_or_default();
        let note = if system.is_partial() { "Partial" } else { "" };
        writeln!(page, "| `{id}` | {} | {} | {example} | {note} |", name.en, name.ja).unwrap();
    }
    let (count, missing) = (missing.len(), missing.join(", "));
    writeln!(page, "\n## Missing\n\nBCDice has these {count} more: {missing}.").unwrap();
    let file = path("../../docs/system-list.md");
    if std::env::var_os("BLESS").is_some() {
        fs::write(&file, &page).unwrap();
    }
    let is_current = fs::read_to_string(file).is_ok_and(|listed| listed == page);
    assert!(is_current, "run `BLESS=1 cargo test --test dice the_manual_lists`");
}

#[test]
fn the_manuals_example_is_the_bundled_file() {
    let file = fs::read_to_string(path("systems/RuneQuestRoleplayingInGlorantha.toml")).unwrap();
    assert!(file.lines().count() < 80);
    assert!(fs::read_to_string(path("../../docs/system-files.md")).unwrap().contains(&file));
}
