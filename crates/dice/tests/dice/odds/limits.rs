//! What is answered, and what is refused.

use delvekit_dice::odds::{Budget, Fraction, Odds, OddsError, enumerate};
use delvekit_dice::{Language, Rng};

use super::{command, fraction, odds};

fn refusal(text: &str) -> OddsError {
    Odds::of(&command(text)).map(drop).unwrap_err()
}

#[test]
fn everyday_commands_are_answered_and_their_chances_add_up_to_one() {
    let commands = [
        "100D6",
        "10D6>=35",
        "100D10KH50",
        "1D6*1D6-1D4",
        "1D10000+1D10000",
        "3D6!",
        "20D6!KH10",
        "4DF",
        "20B10>=7",
        "10R6>=5",
        "5U6[6]",
        "10TY6",
        "x3 2D6",
        "DoubleCross: 10DX+3@8>=30",
        "DoubleCross: 40DX@7",
        "SwordWorld: K20+5",
        "SwordWorld: K30@8",
        "SwordWorld2.5: 2D6@10+4>=15",
        "Emoklore: 8DM<=5",
        "Cthulhu7th: CC2<=45",
        "Cthulhu7th: CC-100<=45",
        "DungeonsAndDragons5: 2H8D6",
        "DungeonsAndDragons5: AT+5>=15AB[8D6]",
        "BattleTech: 4LRM20+2>=8",
    ];
    for text in commands {
        let odds = odds(text);
        let counted: Fraction = odds.rows().last().unwrap().at_most;
        assert_eq!(counted + odds.cut_off(), fraction(1, 1), "{text}");
        assert!(*odds.cut_off() < fraction(1, 1_000_000_000_000), "{text}");
    }
}

#[test]
fn too_much_work_is_refused_but_can_be_sampled() {
    for text in ["200D10000KH100", "200D10000*200D10000", "1D10000*1D10000", "5000D66"] {
        let sample = Odds::sampled(&command(text), 5, &mut Rng::new(1)).unwrap();
        assert_eq!((refusal(text), sample.sample_size()), (OddsError::TooCostly, Some(5)));
    }
}

#[test]
fn a_roll_that_is_refused_for_some_faces_has_no_odds() {
    for text in ["1D6/(1D1000-1)", "1D6/(1D6-6)"] {
        assert_eq!(refusal(text).message(Language::En), "division by zero");
    }
}

#[test]
fn a_roll_that_is_always_refused_says_why() {
    assert_eq!(refusal("x100 101D6").to_string(), "one command rolls at most 10,000 dice");
    assert!(refusal("2U6[1]").to_string().contains("explode for ever"));
}

#[test]
fn a_sample_needs_a_roll() {
    let refusal = Odds::sampled(&command("1D6"), 0, &mut Rng::new(1)).unwrap_err();
    assert_eq!(refusal.to_string(), "a sample has 1 to 10,000,000 rolls");
}

#[test]
fn enumeration_stops_at_its_budget() {
    let three_dice =
        |dice| enumerate(Budget::of_dice(dice), |dice| [6; 3].map(|sides| dice.roll(sides).ok()));
    assert_eq!(three_dice(2_000).unwrap().outcomes.len(), 216);
    assert_eq!(three_dice(600), Err(OddsError::TooCostly));
}

#[test]
fn enumeration_stops_a_die_that_can_never_end_the_run() {
    let endless = enumerate(Budget::default(), |dice| while dice.roll(1).is_ok() {});
    assert_eq!(endless, Err(OddsError::TooCostly));
}
