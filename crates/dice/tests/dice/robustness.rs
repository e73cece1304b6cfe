//! Dice are fair, and no input brings a system down.

use std::sync::LazyLock;

use delvekit_dice::api::SystemDetails;
use delvekit_dice::{Language, Rng, RollError, Source, System, Unpredictable};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regex::Regex;

/// Pieces of every system's commands.
const FRAGMENTS: &str = "0 1 2 3 6 10 66 100 200 201 10000 2147483648 4294967296 \
    9223372036854775807 99999999999999999999 (0-1) (0-9223372036854775807) + - * / ( ) [ ] , @ # $ \
    ~ ? ! % <= >= = <> < > D D B R U C F S H E M A TY TZ KH DL MAX 2D6 choice x3 ２ ｄ あ \
    RQG RES RSA CC CCB CBR FAR KA BT SRM LRM PPC CD AR SR HR CRC K OH DB GF SF AD SZ GR DRU BIB DX \
    AT 2H DM DA";

fn dice_like() -> impl Strategy<Value = String> {
    let fragments: Vec<_> = FRAGMENTS.split(' ').chain([" "; 3]).collect();
    prop::collection::vec(prop::sample::select(fragments), 1..8).prop_map(|parts| parts.concat())
}

/// A sound command with one piece swapped, which gets much further than a random one.
fn nearly_right() -> impl Strategy<Value = String> {
    let sound = "2 D 6 KH 1 + 3 / 2 >= 7;3 R 6 [ 5 ] >= 4;2 U 6 [ 6 ] + 1 > 8;4 B 6 < 3;5 TY 6;\
        choice 2 [ 1 - 9 ];C 7 / 2 U;RES 3 M 5;RSA 9 M 5;RQG <= 50;CC 1 <= 50;CBR ( 40 , 60 );\
        FAR ( 9 , 60 , 98 , 1 );KA 8;2 LRM 10 + 1 >= 5;2 PPC + 1 >= 5;CRC A 31;HR <= 40;\
        K 20 + 3 @ 9 R 5 # 1 $ + 1 AD 2 H 1;GR 2;2D6@ 10 + 2 >= 9;DRU[ 1 , 2 , 3 ] + 1;\
        5 DX 8 + 2 >= 9;AT + 3 @ 19 >= 12 B[ 1 D 4 ];2H 2 D 6 + 1;2 DM<= 5 E 1;2 DA 3 + 1";
    let swap = prop::sample::select(FRAGMENTS.split(' ').take(17).collect::<Vec<_>>());
    let sound = prop::sample::select(sound.split(';').collect::<Vec<_>>());
    (sound, any::<prop::sample::Index>(), swap).prop_map(|(sound, place, swap)| {
        let mut pieces: Vec<_> = sound.split(' ').collect();
        *place.get_mut(&mut pieces) = swap;
        pieces.concat()
    })
}

/// The starts of commands, with any of their characters in another form, and spaces and labels.
fn oddly_typed() -> impl Strategy<Value = String> {
    let starts = "d%;dF;d(6);(d6);-d6;C(1);C-1;x2 d6;choice a b;BCDiceVersion;CC;HR<=40;DM<=5;DA3;\
        BDA3;CRCA31;HK20;2D6@10;KA8;AT;SRM2>=5;Dru[1,2,3];GR";
    let start = prop::sample::select(starts.split(';').collect::<Vec<_>>()).prop_map(str::to_owned);
    let secrecy = prop::sample::select(vec!["", "", "s"]);
    let changes = prop::collection::vec(0..16_u8, 8);
    (secrecy, prop_oneof![start, dice_like(), nearly_right()], changes).prop_map(
        |(s, text, changes)| {
            let change = |(letter, change): (char, u8)| match (change, letter) {
                (0, '!'..='~') => char::from_u32(letter as u32 + 0xFEE0).unwrap().to_string(),
                (1, _) => format!(" {letter}"),
                (2, _) => format!("\u{3000}{letter}"),
                (3, _) => format!("[fire]{letter}"),
                (4..=7, '-') => "–".to_owned(),
                _ => letter.to_string(),
            };
            let changes = changes.into_iter().chain(std::iter::repeat(u8::MAX));
            s.chars().chain(text.chars()).zip(changes).map(change).collect()
        },
    )
}

static SYSTEMS: LazyLock<Vec<System>> = LazyLock::new(System::all);

/// Each system's `command_pattern`, as a client compiles it.
static PATTERNS: LazyLock<Vec<(System, Regex)>> = LazyLock::new(|| {
    let pattern = |system| {
        let details = serde_json::json!(SystemDetails::new(system, Language::Ja));
        (
            system,
            Regex::new(&format!("(?i){}", details["command_pattern"].as_str().unwrap())).unwrap(),
        )
    };
    SYSTEMS.iter().copied().map(pattern).collect()
});

/// Loaded dice, under which whatever can explode does.
struct TopFaces;

impl Source for TopFaces {
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        Ok(sides)
    }
}

/// The systems whose commands the inputs are made from, and in turn a twelfth of the others.
fn is_tried(place: usize, system: System, input: &str) -> bool {
    let aimed_at = "DiceBot BattleTech Cthulhu DoubleCross DungeonsAndDragons5 Emoklore \
        KemonoNoMori MetalHead RuneQuest SwordWorld";
    (place + input.len()).is_multiple_of(12)
        || aimed_at.split(' ').any(|it| system.id().starts_with(it))
}

fn exercise(input: &str, source: &mut dyn Source) {
    System::common().hint(input, Language::En);
    for (_, &system) in SYSTEMS.iter().enumerate().filter(|&(at, &it)| is_tried(at, it, input)) {
        let Ok(Some(command)) = system.parse(input) else { continue };
        let Ok(roll) = command.roll(source) else { continue };
        assert!(roll.dice().len() <= 10_000, "{system:?} {input}");
        assert_eq!(roll.flags().secret, command.is_secret(), "{system:?} {input}");
        for language in [Language::Ja, Language::En] {
            assert!(!roll.text(language).is_empty(), "{system:?} {input}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_answered(input in any::<String>()) {
        exercise(&input, &mut Rng::new(1));
    }

    #[test]
    fn any_jumble_of_commands_is_answered(input in dice_like(), seed: u64) {
        exercise(&input, &mut Rng::new(seed));
    }

    #[test]
    fn the_command_pattern_matches_all_that_is_rolled(input in oddly_typed()) {
        let tried = PATTERNS.iter().enumerate().filter(|(at, it)| is_tried(*at, it.0, &input));
        for (_, (system, pattern)) in tried {
            let is_rolled = matches!(system.parse(&input), Ok(Some(_)));
            prop_assert!(!is_rolled || pattern.is_match(&input), "{system:?}");
        }
    }

    #[test]
    fn any_number_in_a_command_is_answered(input in nearly_right(), seed: u64) {
        exercise(&input, &mut Rng::new(seed));
    }
}

#[test]
fn the_command_pattern_matches_each_systems_example_and_lets_chat_go_by() {
    for (system, pattern) in &*PATTERNS {
        assert!(system.example().is_none_or(|it| pattern.is_match(it)), "{system:?}");
    }
    for chat in ["hello", " so it goes", "DM says no", "（笑）", "ｗｗｗ", "ok！", "こんにちは"]
    {
        assert!(PATTERNS.iter().all(|(_, pattern)| !pattern.is_match(chat)), "{chat}");
    }
}

#[test]
fn endless_luck_runs_into_the_limit_on_dice() {
    for input in ["d6!", "1r6>=6", "1u6[6]"] {
        let command = System::common().parse(&format!("x2 {input}")).unwrap().unwrap();
        let refusal = command.roll(&mut TopFaces).unwrap_err();
        assert_eq!(refusal.to_string(), "one command rolls at most 10,000 dice");
    }
}

#[test]
fn the_longest_commands_do_not_overflow_the_stack() {
    for piece in ["-", "1+", "9*", "(", ")", "(1)", "d2+", "9", "s", "x1 ", "> ", " +1", "[a]", "["]
    {
        let run = piece.repeat(4090 / piece.len());
        for input in [format!("{run}1d6"), format!("c{run}1"), format!("K{run}1")] {
            exercise(&input, &mut Rng::new(1));
        }
    }
}

#[test]
fn a_source_that_gives_an_impossible_face_is_refused() {
    struct Blank;
    impl Source for Blank {
        fn roll(&mut self, _: u32) -> Result<u32, RollError> {
            Ok(0)
        }
    }
    let command = System::common().parse("choice a b").unwrap().unwrap();
    assert!(command.roll(&mut Blank).is_err());
}

fn chi_square(source: &mut dyn Source, sides: u32) -> f64 {
    const EACH: u32 = 2_000;
    let mut counts = vec![0; sides as usize];
    for _ in 0..sides * EACH {
        counts[source.roll(sides).unwrap() as usize - 1] += 1;
    }
    let expected = f64::from(EACH);
    counts.into_iter().map(|count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn every_face_is_as_likely_as_any_other() {
    // The 0.1% and 99.9% points of the distribution: dice can also be too even.
    for (sides, likely) in [(6, 0.21..20.52), (20, 5.41..43.82), (100, 61.14..148.23)] {
        for source in [&mut Rng::new(5) as &mut dyn Source, &mut Unpredictable::new([5; 32])] {
            let statistic = chi_square(source, sides);
            assert!(likely.contains(&statistic), "d{sides}: {statistic}");
        }
    }
}
