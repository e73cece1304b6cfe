use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::run;

#[test]
fn json_has_exact_fractions() {
    assert_eq!(
        run("odds --json 2d2>=3").json(),
        json!({
            "outcomes": { "2": "1/4", "3": "1/2", "4": "1/4" },
            "flags": { "success": "3/4", "failure": "1/4", "critical": "0/1", "fumble": "0/1" },
            "verdicts": { "Failure": "1/4", "Success": "3/4" },
            "mean": "3/1",
            "cut_off": "0/1",
        })
    );
}

#[test]
fn the_histogram_has_running_totals_verdicts_and_the_mean() {
    assert_eq!(
        run("odds 2d2>=3").out,
        "2d2>=3

  value  chance  at least  at most
      2  25.00%   100.00%   25.00%  ████████████████████
      3  50.00%    75.00%   75.00%  ████████████████████████████████████████
      4  25.00%    25.00%  100.00%  ████████████████████

  Failure  25.00%  1/4  ██████████
  Success  75.00%  3/4  ██████████████████████████████

Mean: 3
"
    );
}

#[test]
fn a_hundred_dice_fit_a_screen_and_nothing_possible_shows_as_impossible() {
    let folded = run("odds 100d6").out;
    assert!(
        folded.lines().count() < 35 && folded.lines().all(|line| line.width() <= 80),
        "{folded}"
    );
    assert!(folded.contains(" 100..") && folded.contains("..600 "), "{folded}");
    let in_full = run("odds 100d6 --all").out;
    assert_eq!(in_full.lines().filter(|line| line.contains('%')).count(), 501);
    assert!(!in_full.contains(" 0.00%"));
    assert_eq!(in_full.matches("100.00%").count(), 2);
}

#[test]
fn columns_line_up_under_japanese_text() {
    let chart = run("odds --lang ja choice[剣,ダガー,bow]").out;
    let before_chances = chart.lines().filter_map(|line| line.split_once("33.33%"));
    assert_eq!(before_chances.map(|(before, _)| before.width()).collect::<Vec<_>>(), [10; 3]);
}

#[test]
fn an_endless_roll_says_how_much_was_cut_off() {
    assert!(run("odds 1d6!").out.contains("Cut off: "));
    assert_ne!(run("odds --json 1d6!").json()["cut_off"], "0/1");
}

#[test]
fn past_the_budget_a_sample_is_offered_and_given() {
    let costly = "200d10000*200d10000";
    run(&format!("odds {costly}")).assert_refused("--sample N");
    let sampled = run(&format!("odds {costly} --sample 100"));
    assert!(sampled.out.contains("sample of 100"), "{sampled:?}");
    let again = run(&format!("odds {costly} --sample 100 --{}", sampled.errors.trim()));
    assert_eq!(again.out, sampled.out);
}

#[test]
fn odds_need_a_command() {
    assert_eq!(run("odds").status, 2);
    run("odds hello").assert_refused("is not a command");
    run("odds 1d6 --sample 0").assert_refused("1 to 10,000,000");
}
