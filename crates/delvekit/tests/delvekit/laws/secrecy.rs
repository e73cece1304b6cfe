//! Two games that differ only in hidden facts look the same in every way.

use delvekit::bot::BotKind;
use delvekit::dice::Rng;
use delvekit::engine::view::View;
use delvekit::engine::{Command, Game, Refusal, Whom};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::any_command;
use super::support::{play, seeded};

/// The same game with other dice to come and its unseen cards swapped about. It is made by
/// editing a save, so that it owes nothing to the engine's own idea of what is secret.
fn twin(game: &Game, rng: &mut Rng) -> Game {
    let mut save = serde_json::to_value(game.snapshot()).unwrap();
    // Such a save holds the way to its question, and other dice would lead to another question.
    if save.get("question").is_some() {
        return game.seen().guess(rng).unwrap();
    }
    for stream in ["dice_stream", "deck_stream"] {
        save[stream] = json!(Rng::new(rng.seed()).to_string());
    }
    let adventure = save["adventure"].clone();
    let pile = |name: &str| {
        adventure[name].as_array().into_iter().flatten().map(|id| id.as_u64().unwrap() as usize)
    };
    let deck: Vec<_> = pile("deck").collect();
    let on_table = pile("offered").chain(pile("discards"));
    let unseen: Vec<_> = on_table
        .filter(|&id| adventure["cards"][id]["hidden"] == true)
        .chain(pile("deck"))
        .collect();
    for _ in 0..unseen.len() * 3 {
        let (one, other) = (*rng.choose(&unseen).unwrap(), *rng.choose(&unseen).unwrap());
        let cards = &mut save["adventure"]["cards"];
        let both_in_deck = deck.contains(&one) && deck.contains(&other);
        let back = |id: usize| back_of(game, &adventure["dungeon"], &cards[id]["face"]);
        let mut keys = if both_in_deck || back(one) == back(other) {
            vec!["face", "happening", "spent"]
        } else {
            vec![]
        };
        if both_in_deck && cards[one]["marked"] == false && cards[other]["marked"] == false {
            keys.push("hidden");
        }
        for key in keys {
            let held = cards[one][key].clone();
            cards[one][key] = std::mem::replace(&mut cards[other][key], held);
        }
    }
    Game::restore(game.rules().clone(), &serde_json::from_value(save).unwrap()).unwrap()
}

/// What shows of a face when its card is hidden: the terrain and, outside a maze, the progress.
fn back_of(game: &Game, dungeon: &Value, face: &Value) -> String {
    let rules = game.rules();
    let face = &rules.dungeons[rules.dungeons.find(dungeon.as_str().unwrap()).unwrap()].faces
        [face.as_u64().unwrap() as usize];
    let terrain = rules.terrains.key(face.terrain.unwrap());
    let progress = face
        .bases
        .iter()
        .find(|(stat, _)| *stat == rules.adventure.progress && !terrain.starts_with("maze"));
    format!("{terrain} {progress:?}")
}

/// Whether the party is surrounded is the one thing that may differ.
fn view(game: &Game) -> View {
    let mut view = game.seen().view();
    if let Some(adventure) = &mut view.adventure {
        adventure.retreat_refusal.take_if(|refusal| *refusal == Refusal::Surrounded);
    }
    view
}

fn commands(game: &Game) -> Vec<Command> {
    game.legal_commands().into_iter().filter(|command| *command != Command::Retreat).collect()
}

fn assert_alike(game: &Game, other: &Game, rng: &mut Rng) {
    assert_eq!(view(game), view(other));
    let listed = commands(game);
    assert_eq!(listed, commands(other));
    // In battle there are too many commands to preview them all.
    let is_tried = |command: &&Command| {
        game.seen().round().is_none() && !matches!(command, Command::Arrange { .. })
    };
    let sampled = [rng.choose(&listed).copied(), Some(Command::EndTurn)].into_iter().flatten();
    let tried: Vec<_> = listed.iter().filter(is_tried).copied().chain(sampled).collect();
    for command in tried
        .into_iter()
        .chain((0..5).map(|_| any_command(game, rng)))
        .filter(|it| *it != Command::Retreat)
    {
        assert_eq!(game.preview(&command), other.preview(&command), "{command:?}");
    }
    for (card, stat) in (0..4).flat_map(|card| [(card, "progress"), (card, "alert")]) {
        let [one, two] = [game, other].map(|it| it.seen().explain(Whom::OfferedCard(card), stat));
        assert_eq!(one, two);
    }
    if game.outcome().is_none() {
        let seed = rng.seed();
        for kind in BotKind::ALL {
            let [one, two] = [game, other].map(|it| kind.build(seed).choose(&it.seen()));
            let [may, other_may] =
                [game, other].map(|it| it.seen().check(&Command::Retreat).is_ok());
            assert!(
                one == two || may != other_may && [one, two].contains(&Command::Retreat),
                "{kind}: {one:?} or {two:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    /// This is also why no bot can peek at the deck or at the dice.
    #[test]
    fn hidden_facts_change_no_view_preview_refusal_or_bot(seed: u64) {
        play(seed, |game, _, rng| assert_alike(game, &twin(game, rng), rng));
    }

    #[test]
    fn a_guess_fits_all_that_was_seen_and_owes_nothing_to_the_truth(seed: u64) {
        play(seed, |game, _, rng| {
            let guess = game.seen().guess(&mut Rng::new(seed)).unwrap();
            assert_eq!(view(&guess), view(game));
            assert_eq!(twin(game, rng).seen().guess(&mut Rng::new(seed)).unwrap().snapshot(), guess.snapshot());
        });
    }
}
