//! What odds say, in numbers that can be checked on paper.

use delvekit_dice::odds::{Budget, Fraction, Odds, enumerate};
use delvekit_dice::{Language, Scripted};

use super::{command, fraction, odds};

fn listed(odds: &Odds) -> String {
    let outcomes = odds.outcomes().iter().map(|(value, chance)| format!("{value}:{chance}"));
    let entries = odds.entries().iter().map(|(text, chance)| format!("{text}={chance}"));
    outcomes.chain(entries).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_json_keeps_outcomes_in_ascending_order() {
    let json = serde_json::to_string(&odds("2D2*4-9>0").json(Language::En)).unwrap();
    let expected = concat!(
        r#"{"outcomes":{"-1":"1/4","3":"1/2","7":"1/4"},"#,
        r#""flags":{"success":"3/4","failure":"1/4","critical":"0/1","fumble":"0/1"},"#,
        r#""verdicts":{"Failure":"1/4","Success":"3/4"},"mean":"3/1","cut_off":"0/1"}"#,
    );
    assert_eq!(json, expected);
}

#[test]
fn rows_run_up_from_both_ends() {
    let odds = odds("2D2");
    let rows: Vec<_> = odds.rows().map(|row| format!("{} {}", row.at_least, row.at_most)).collect();
    assert_eq!(rows, ["1/1 1/4", "3/4 3/4", "1/4 1/1"]);
}

#[test]
fn the_best_three_of_four_d6_average_a_little_over_twelve() {
    assert_eq!(odds("4D6KH3").mean(), Some(fraction(15869, 1296)));
}

#[test]
fn an_exploding_die_never_stops_on_its_top_face() {
    let odds = odds("1D3!");
    assert!(listed(&odds).starts_with("1:1/3 2:1/3 4:1/9 5:1/9 7:1/27 "));
    assert_eq!(*odds.cut_off(), fraction(1, 3_i64.pow(32)));
}

#[test]
fn a_repeat_has_the_odds_of_each_of_its_rolls() {
    assert_eq!(odds("x3 2D6").outcomes(), odds("2D6").outcomes());
    assert!(odds("x3 2D6").note().is_some() && odds("2D6").note().is_none());
}

#[test]
fn a_tally_counts_the_dice_that_show_one_face() {
    assert_eq!(listed(&odds("2TY3")), "0:4/9 1:4/9 2:1/9");
}

#[test]
fn dice_without_a_target_give_their_highest() {
    assert_eq!(listed(&odds("2B3")), "1:1/9 2:1/3 3:5/9");
}

#[test]
fn an_item_listed_twice_is_twice_as_likely() {
    assert_eq!(listed(&odds("choice[tea,milk,tea]")), "tea=2/3 milk=1/3");
}

#[test]
fn a_sample_counts_what_was_rolled_and_says_so() {
    let sample = |text, faces: [u32; 4], rolls| {
        Odds::sampled(&command(text), rolls, &mut Scripted::new(faces)).unwrap()
    };
    let checks = sample("1D6>=5", [2, 6, 2, 1], 4);
    assert_eq!(listed(&checks), "1:1/4 2:1/2 6:1/4");
    assert_eq!(*checks.success(), fraction(1, 4));
    assert_eq!(serde_json::to_value(checks.json(Language::Ja)).unwrap()["sampled"], 4);
    assert_eq!(listed(&sample("2TY6", [1, 1, 3, 4], 2)), "0:1/2 2:1/2");
    assert_eq!(listed(&sample("choice a b c", [3, 1, 3, 3], 4)), "a=1/4 b=0/1 c=3/4");
}

#[test]
fn enumeration_weighs_each_run_by_the_dice_that_it_drew() {
    let damage = enumerate(Budget::default(), |dice| match dice.roll(4).unwrap() {
        4 => dice.roll(3).unwrap(),
        hit => hit / 3,
    });
    let expected =
        [(0, 6), (1, 4), (2, 1), (3, 1)].map(|(damage, ways)| (damage, fraction(ways, 12)));
    assert_eq!(damage.unwrap().outcomes, expected);
}

#[test]
fn enumeration_reports_the_runs_that_it_cut_off() {
    let heads = enumerate(Budget::default(), |dice| (0..).find(|_| dice.roll(2) != Ok(2))).unwrap();
    assert_eq!(heads.outcomes.len(), 63);
    assert_eq!(Some(heads.cut_off), Fraction::new(1, 1_u64 << 63));
}

#[test]
fn a_row_has_the_chance_of_all_the_rolls_that_it_covers() {
    let rows = [(0..=21, "low"), (22..=66, "high"), (67..=70, "never")];
    let odds = Odds::of_rows(delvekit_dice::table::D66Order::Ascending, rows).unwrap();
    assert!(listed(&odds).ends_with("66:1/36 low=11/36 high=25/36 never=0/1"));
}

#[test]
#[cfg(feature = "files")]
fn a_users_table_has_odds_for_each_row() {
    let csv = b"2D6,Result\n2-6,Rain\n7-11,Sun\n12,Hail\n";
    let tables = delvekit_dice::table::file::read("Weather.csv", csv).unwrap();
    assert!(listed(&Odds::of_table(&tables[0]).unwrap()).ends_with("Rain=5/12 Sun=5/9 Hail=1/36"));
}
