//! A damaged pack or save is refused or played. It never panics.

use delvekit::bot::BotKind;
use delvekit::dice::Rng;
use delvekit::engine::{Game, Start};
use delvekit::pack::{Pack, PackSource};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::{play, seeded};

fn play_on(mut game: Game, rng: &mut Rng) {
    let mut bot = BotKind::Rules.build(0);
    for turn in 0..60 {
        let Some(&random) = rng.choose(&game.legal_commands()) else { break };
        let is_random = game.outcome().is_some() || turn % 4 == 3;
        let command = if is_random { random } else { bot.choose(&game.seen()) };
        if game.apply(&command).is_err() || turn % 20 == 0 {
            drop((game.seen().view(), game.snapshot(), game.seen().guess(rng)));
        }
    }
}

/// The JSON pointer of everything in `value`.
fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(map) => {
            map.iter().for_each(|(key, it)| pointers(it, format!("{path}/{key}"), found))
        }
        Value::Array(items) => items
            .iter()
            .zip(0..)
            .for_each(|(it, index): (_, u32)| pointers(it, format!("{path}/{index}"), found)),
        _ => {}
    }
    found.push(path);
}

/// Replaces one word of the text with another of its words, or with an awkward one.
fn misword(text: &str, rng: &mut Rng) -> String {
    let mut pieces: Vec<_> =
        text.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let word =
        |piece: &str| piece.trim_end_matches(|letter: char| !letter.is_alphanumeric()).to_owned();
    let words: Vec<_> =
        (0..pieces.len()).filter(|&index| !word(pieces[index]).is_empty()).collect();
    let index = *rng.choose(&words).unwrap();
    let old = word(pieces[index]);
    let awkward: &[&str] = match old.parse::<u64>() {
        Ok(_) => &["0", "-1", "64", "1000000", "9000000000000", "0.5"],
        Err(_) => &[
            "card", "party", "guild", "target", "user", "aim", "bearer", "source", "other",
            "floor", "true",
        ],
    };
    let new = if rng.below(2) == 0 {
        rng.choose(awkward).unwrap().to_string()
    } else {
        word(pieces[*rng.choose(&words).unwrap()])
    };
    let replaced = pieces[index].replacen(&old, &new, 1);
    pieces[index] = &replaced;
    pieces.concat()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn an_edited_save_never_panics(seed: u64) {
        play(seed, |game, _, rng| {
            let (mut save, mut places) = (serde_json::to_value(game.snapshot()).unwrap(), Vec::new());
            pointers(&save, String::new(), &mut places);
            let place = rng.choose(&places).unwrap();
            let last = place.rsplit('/').next().unwrap();
            let alike: Vec<_> = places.iter().filter(|other| other.ends_with(last)).collect();
            let borrowed = save.pointer(rng.choose(&alike).unwrap()).unwrap().clone();
            let values = [borrowed.clone(), borrowed, json!(null), json!([]), json!(0), json!(-1), json!(200), json!(u32::MAX), json!(true), json!("right64")];
            *save.pointer_mut(place).unwrap() = rng.choose(&values).unwrap().clone();
            let opened = serde_json::from_value(save).ok().and_then(|it| Game::restore(game.rules().clone(), &it).ok());
            opened.filter(|_| rng.below(4) == 0).into_iter().for_each(|game| play_on(game, rng));
        });
    }

    #[test]
    fn a_mistyped_pack_never_panics(seed: u64) {
        let mut rng = Rng::new(seed);
        for id in PackSource::bundled_ids().flat_map(|id| [id; 4]) {
            let (mut source, mut places) = (serde_json::to_value(PackSource::bundled(id).unwrap()).unwrap(), Vec::new());
            pointers(&source, String::new(), &mut places);
            places.retain(|place| place.ends_with("/text"));
            let text = source.pointer_mut(rng.choose(&places).unwrap()).unwrap();
            *text = misword(text.as_str().unwrap(), &mut rng).into();
            let pack = match Pack::load(serde_json::from_value(source).unwrap()) {
                Ok(pack) => pack,
                Err(faults) => {
                    prop_assert!(faults.to_string().starts_with("error: "));
                    continue;
                }
            };
            pack.run_tests().for_each(drop);
            let rules = pack.rules();
            let campaigns = rules.campaign_ids().cloned().map(Start::Campaign);
            for start in rules.default_start().cloned().into_iter().chain(campaigns) {
                Game::new(rules.clone(), &start, seed).into_iter().for_each(|(game, _)| play_on(game, &mut rng));
            }
        }
    }
}
