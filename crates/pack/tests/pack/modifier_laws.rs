//! What holds of modifiers whatever their figures.

use crate::support::{begin, perform, stat};
use delvekit_engine::{BandCheck, Command, Event, Fixed, Game};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const MODIFIERS: &str = r#"
stat.force = { default = 37, min = -500, max = "ceiling" }
stat.ceiling.default = 300
stat.reach.default = "force * 2"
creature = { hero.skills = ["go", "purge"], dummy = {} }
encounter.trial = { left = ["hero"], right = ["dummy"] }
skill.purge.actions = [{ do = "dispel" }]

[modifier]
flat.add = { force = "amount", max_life = "abs(amount)" }
share.percent.force = "amount"
factor.scale.force = "1 + amount / 70"
roomy.add.ceiling = "amount * 5"
best_flat = { stacking = "strongest", add.force = "amount" }
best_share = { stacking = "strongest", percent.force = "amount" }
best_factor = { stacking = "strongest", scale.force = "1 + amount / 70" }
mood = { stacking = "net", add.force = "amount" }
heap = { stacking.update = { amount = "add" }, percent.force = "amount" }
spark = { stacking.promote = "blaze", add.force = "amount" }
blaze.scale.force = 3
"#;

/// The `independent` and `strongest` ones come first.
const KINDS: [&str; 10] = [
    "flat",
    "share",
    "factor",
    "roomy",
    "best_flat",
    "best_share",
    "best_factor",
    "mood",
    "heap",
    "spark",
];
const MOST_TURNS: u32 = 3;

fn seeded() -> Config {
    Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// `apply` actions for the first `kinds`. Losses are odd and gains even: equal and opposite
/// amounts are a full tie under `strongest`, where the newer stays by rule.
fn applications(kinds: usize) -> impl Strategy<Value = Vec<String>> {
    let one = (0..kinds, -20..=20, 1..=MOST_TURNS).prop_map(|(kind, half, turns)| {
        let (kind, amount) = (KINDS[kind], 2 * half - i32::from(half <= 0));
        format!("{{ do = 'apply', modifier = '{kind}', amount = {amount}, turns = {turns} }}")
    });
    prop::collection::vec(one, 1..12)
}

fn after(actions: &[String]) -> Game {
    let mut game = begin(&format!("skill.go.actions = [{}]\n{MODIFIERS}", actions.join(", ")));
    perform(&mut game, "go").unwrap();
    game
}

fn stats(game: &Game) -> [Fixed; 4] {
    ["force", "ceiling", "reach", "max_life"].map(|name| stat(game, name))
}

/// A debuff against its bearer. `standard` and `top` count steps above `min`.
#[derive(Clone, Copy, Debug)]
struct Contest {
    power: i64,
    ward: i64,
    resistance: i64,
    min: i64,
    step: i64,
    standard: i64,
    top: i64,
}

fn contests() -> impl Strategy<Value = Contest> {
    let ward = prop_oneof![Just(0), Just(50), Just(100), -50..=120_i64];
    let bands = (0..=8_i64).prop_flat_map(|top| (0..=3_i64, 1..=5_i64, 0..=top, Just(top)));
    (-2..=45_i64, ward, 0..=20_i64, bands).prop_map(
        |(power, ward, resistance, (min, step, standard, top))| Contest {
            power,
            ward,
            resistance,
            min,
            step,
            standard,
            top,
        },
    )
}

/// The least whole number that is not below a positive fraction.
fn ceil(numerator: i64, denominator: i64) -> i64 {
    (0..).find(|whole| whole * denominator >= numerator).unwrap()
}

impl Contest {
    /// The rulebook's table, line by line, with P and R as fractions over 100.
    fn by_the_book(self) -> Fixed {
        let (p, r) = (self.power * (100 - self.ward), self.resistance * 100);
        let Self { standard, top, .. } = self;
        let steps = match () {
            () if p <= 0 => 0,
            () if p > 2 * r => top,
            () if p > r && standard == top => top,
            () if p > r => standard + ceil((p - r) * (top - standard), r) - 1,
            () if 2 * p <= r || standard == 0 => 0,
            () => ceil((2 * p - r) * (standard - 1), r),
        };
        Fixed::new(self.value(steps).try_into().unwrap())
    }

    fn value(self, steps: i64) -> i64 {
        self.min + steps * self.step
    }

    /// The amount that the engine applies, and its explanation.
    fn played(self) -> (Fixed, BandCheck) {
        let Self { power, ward, resistance, min, step, .. } = self;
        let (standard, max) = (self.value(self.standard), self.value(self.top));
        let mut game = begin(&format!(
            r#"
            stat.ward.default = {ward}
            modifier.hex.trait = "ward"
            creature = {{ hero.skills = ["go"], dummy = {{}} }}
            encounter.trial = {{ left = ["hero"], right = ["dummy"] }}
            [[skill.go.actions]]
            do = "apply"
            modifier = "hex"
            to.side = "enemy"
            debuff.power = {power}
            debuff.against = {resistance}
            debuff.amount = {{ min = {min}, max = {max}, standard = {standard}, step = {step} }}
            "#
        ));
        let outcome = |event| match event {
            Event::Applied { amount, check, .. } => amount.zip(check?.amount),
            Event::Resisted { check, .. } => Some((Fixed::ZERO, check.amount?)),
            _ => None,
        };
        perform(&mut game, "go").unwrap().into_iter().find_map(outcome).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_order_of_application_never_changes_a_stat(
        (written, shuffled) in applications(7)
            .prop_flat_map(|actions| (Just(actions.clone()), Just(actions).prop_shuffle())),
    ) {
        let (mut one, mut other) = (after(&written), after(&shuffled));
        for _ in 0..MOST_TURNS {
            prop_assert_eq!(stats(&one), stats(&other));
            one.apply(&Command::EndTurn).unwrap();
            other.apply(&Command::EndTurn).unwrap();
        }
    }

    #[test]
    fn with_every_modifier_gone_each_stat_is_its_base(
        actions in applications(KINDS.len()),
        turns in 0..=MOST_TURNS,
    ) {
        let mut game = after(&actions);
        for _ in 0..turns {
            game.apply(&Command::EndTurn).unwrap();
        }
        if turns < MOST_TURNS {
            perform(&mut game, "purge").unwrap();
        }
        prop_assert_eq!(stats(&game), [37, 300, 74, 10].map(Fixed::new));
    }

    #[test]
    fn more_debuff_power_never_gives_less(contest in contests(), more in 1..10_i64) {
        // A trait above 100 turns the power's sign.
        let weaker = Contest { ward: contest.ward.min(100), ..contest };
        let stronger = Contest { power: weaker.power + more, ..weaker };
        prop_assert!(stronger.played().0 >= weaker.played().0);
    }

    #[test]
    fn resistance_follows_the_table_of_exact_fractions(contest in contests()) {
        let (applied, check) = contest.played();
        prop_assert_eq!((applied, check.result), (contest.by_the_book(), applied));
    }

    #[test]
    fn the_next_power_is_the_least_that_does_better(contest in contests()) {
        let result = contest.by_the_book();
        let does_better = |&power: &i64| Contest { power, ..contest }.by_the_book() > result;
        let least = (contest.power..5_000).find(does_better);
        prop_assert_eq!(contest.played().1.next_power.map(Fixed::whole), least);
    }

    #[test]
    fn each_band_begins_just_above_the_ratio_that_it_shows(contest in contests()) {
        // Against this resistance, power is the ratio in millionths of a percent. The ratio
        // shown is rounded, so a millionth either way is left out.
        let at = |power| Contest { power, ward: 0, resistance: 100_000_000, ..contest }.by_the_book();
        let bands = contest.played().1.bands;
        prop_assert_eq!(bands[0].value, at(0));
        prop_assert_eq!(bands[bands.len() - 1].value, at(300_000_000));
        for pair in bands.windows(2) {
            let edge = pair[1].above.millionths();
            prop_assert_eq!((at(edge - 1), at(edge + 1)), (pair[0].value, pair[1].value));
        }
    }
}
