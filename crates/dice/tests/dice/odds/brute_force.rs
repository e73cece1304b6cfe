//! Every shortcut gives what the real command does when it is rolled in every way.

use std::collections::BTreeMap;

use delvekit_dice::odds::{Budget, Fraction, Odds, enumerate};
use delvekit_dice::{BigInt, Roll, RollError, Source, Words};

use super::{command, fraction, odds};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Value(BigInt),
    Verdict(Words),
    Flag(usize),
}

type Chances = BTreeMap<Fact, Fraction>;

fn facts(roll: &Roll) -> Vec<Fact> {
    let flags = roll.flags();
    let flags = [flags.success, flags.failure, flags.critical, flags.fumble];
    let raised = (0..flags.len()).filter(|&flag| flags[flag]).map(Fact::Flag);
    raised
        .chain(roll.value().cloned().map(Fact::Value))
        .chain(roll.verdict().map(Fact::Verdict))
        .collect()
}

fn claimed(odds: &Odds) -> Chances {
    let values = odds.outcomes().iter().map(|(value, chance)| (Fact::Value(value.clone()), chance));
    let verdicts = odds.verdicts().iter().map(|(words, chance)| (Fact::Verdict(*words), chance));
    let flags =
        (0..).map(Fact::Flag).zip([odds.success(), odds.failure(), odds.critical(), odds.fumble()]);
    let possible = values.chain(verdicts).chain(flags).filter(|(_, chance)| !chance.is_zero());
    possible.map(|(fact, chance)| (fact, chance.clone())).collect()
}

/// A source that fails after so many dice.
struct Few<'a>(u32, &'a mut dyn Source);

impl Source for Few<'_> {
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        self.0 = self.0.checked_sub(1).ok_or(RollError::RanOut)?;
        self.1.roll(sides)
    }
}

/// Of the rolls that end within `dice` dice, and then the chance of all others.
fn rolled_every_way(text: &str, dice: u32) -> (Chances, Fraction) {
    let command = command(text);
    let play =
        |source: &mut dyn Source| command.roll(&mut Few(dice, source)).ok().as_ref().map(facts);
    let all = enumerate(Budget::default(), play).unwrap();
    let (mut chances, mut unfinished) = (Chances::new(), all.cut_off);
    for (facts, chance) in all.outcomes {
        let Some(facts) = facts else {
            unfinished = unfinished + &chance;
            continue;
        };
        for fact in facts {
            let total = chances.entry(fact).or_default();
            *total = chance.clone() + total;
        }
    }
    (chances, unfinished)
}

fn assert_exact(text: &str) {
    let odds = odds(text);
    assert_eq!((claimed(&odds), odds.cut_off().clone()), rolled_every_way(text, 64), "{text}");
}

/// The odds give each fact at least its chance within `dice` dice, and at most that and all the rest.
fn assert_close(text: &str, dice: u32) {
    let (odds, (rolled, unfinished)) = (odds(text), rolled_every_way(text, dice));
    assert!(unfinished < fraction(1, 25), "{text} needs more dice to prove anything");
    assert!(*odds.cut_off() < fraction(1, 1_000_000_000_000), "{text}");
    let counted: Fraction = odds.outcomes().iter().map(|(_, chance)| chance).sum();
    assert_eq!(counted + odds.cut_off(), fraction(1, 1), "{text}");
    let claimed = claimed(&odds);
    for fact in claimed.keys().chain(rolled.keys()) {
        let [claimed, rolled] =
            [&claimed, &rolled].map(|all| all.get(fact).cloned().unwrap_or_default());
        assert!(rolled <= claimed.clone() + odds.cut_off(), "{text}: {fact:?} is too rare");
        assert!(claimed <= rolled + &unfinished, "{text}: {fact:?} is too common");
    }
}

#[test]
fn sums_and_pools_keep_and_drop_the_same_dice() {
    for (count, sides) in (0..=5).flat_map(|count| ["1", "2", "5", "F"].map(|sides| (count, sides)))
    {
        assert_exact(&format!("{count}D{sides}"));
        for filter in ["KH", "KL", "DH", "DL"] {
            (0..=count + 1)
                .for_each(|number| assert_exact(&format!("{count}D{sides}{filter}{number}")));
        }
    }
    ["2D66", "3D66KH2", "3D66KL1", "D%"].into_iter().for_each(assert_exact);
}

#[test]
fn arithmetic_rounds_and_compares_alike() {
    for left in ["2D4", "-1D6", "(1D4-3)", "1D3*100", "99999999999999999999"] {
        for right in ["+2D3", "-2D3", "*2DF", "/1D3", "/1D3U", "/1D3R", "-3D3KH2", "+1D66"] {
            ["", ">=2", "<>0", "<?"]
                .iter()
                .for_each(|check| assert_exact(&format!("{left}{right}{check}")));
        }
    }
}

#[test]
fn a_system_grades_its_own_handfuls() {
    ["SwordWorld: 1D6+1D6+2>=9", "SwordWorld: 3D6>=9", "MetalHead: SR<=40"]
        .into_iter()
        .for_each(assert_exact);
}

#[test]
fn exploding_dice_add_up_and_are_filtered_alike() {
    for filter in ["", "KH1", "KH2", "KH4", "KL1", "KL4", "DH1", "DL1", "DL3", ">=7"] {
        assert_close(&format!("1D2!{filter}"), 30);
        assert_close(&format!("3D3!{filter}"), 16);
    }
    assert_close("1D4!-2D3!+1D2", 14);
}

#[test]
fn successes_are_counted_alike() {
    for check in [">=3", "<2", "=4", "<>1", ">9"] {
        assert_exact(&format!("4B4{check}"));
        assert_exact(&format!("2B6+0B8+2B3{check}"));
        assert_close(&format!("2R4[=4]{check}"), 14);
        assert_close(&format!("1R5+1R4[<=1]{check}"), 14);
        assert_close(&format!("1U4+2U3[4]-1{check}"), 14);
    }
    assert_close("2R6>=5", 9);
    assert_close("2R4[4]", 14);
}

#[test]
fn upper_dice_have_the_same_highest() {
    assert_close("3U4[4]+2", 14);
    assert_close("1U6+1U5[5]", 10);
    assert_exact("3U4[5]");
}

#[test]
fn bonus_and_penalty_dice_pick_the_same_tens() {
    for bonus in -2..=2 {
        ["<=45", "<=70H"]
            .iter()
            .for_each(|skill| assert_exact(&format!("Cthulhu7th: CC{bonus}{skill}")));
    }
}

#[test]
fn emoklore_pools_score_alike() {
    for (count, threshold) in [(1, 0), (2, 10), (3, 4), (4, 7)] {
        assert_exact(&format!("Emoklore: {count}DM<={threshold}"));
    }
}

#[test]
fn dungeons_and_dragons_rolls_add_up_alike() {
    for roll in ["2H3D6+2", "2H4D2", "2H2D1", "AT+3@19>=15AB[2D4-1D6]", "AR-1>=8DB", "AT"] {
        assert_exact(&format!("DungeonsAndDragons5: {roll}"));
    }
}

#[test]
fn battle_tech_volleys_do_the_same_damage() {
    for attack in ["SRM4CU+2>=8", "LRM10LU>=7", "2BT5CL>=9", "2PPCRU+1>=2", "BT0>=6", "SRM3>=13"] {
        assert_exact(&format!("BattleTech: {attack}"));
    }
}

#[test]
fn double_cross_waves_score_alike() {
    assert_close("DoubleCross: 1DX@8+3>=14", 8);
    assert_close("DoubleCross: 2DX-2>=1", 7);
    assert_close("DoubleCross: 3DX>=12", 6);
    assert_exact("DoubleCross: 3DX@11>=10");
}

#[test]
fn sword_world_criticals_add_up_alike() {
    for roll in [
        "K20+5",
        "K30@11R5AD2#1",
        "HK10@11$+2",
        "K15@12$12SZ4",
        "K40GF@11",
        "K0TF6@12",
        "2D6@11+30>=45",
        "2D6@12",
    ] {
        assert_close(&format!("SwordWorld2.5: {roll}"), 8);
    }
    assert_exact("SwordWorld: K20@13");
}
