//! The odds of a draw, against the hypergeometric distribution.

use delvekit::engine::{Command, Fact, Fixed, Fraction, Game, Odds, Start};

use super::load;

/// `study` draws, and `reds` counts the red cards drawn.
fn table(deck: &[u64], draws: u64, more: &str, seed: u64) -> Game {
    let name = |kind| if kind == 0 { "red".into() } else { format!("other{kind}") };
    let skills =
        String::from_iter((0..deck.len()).map(|kind| format!("skill.{} = {{}}\n", name(kind))));
    let cards = deck
        .iter()
        .enumerate()
        .map(|(kind, count)| format!("{{ skill = '{}', count = {count} }},", name(kind)));
    let cards = String::from_iter(cards);
    let rules = format!(
        "pack = {{ id = 'trial', format = 1 }}
        battle.vital = 'life'
        pool = {{ life.max = 1, reds = {{}} }}
        pile = {{ draw = {{ hidden = true, refill = 'discard' }}, hand.playable = true, discard = {{}} }}
        {skills}skill.study.actions = [{{ do = 'draw', count = {draws} }}]
        modifier.counting.triggers = [
            {{ on = 'card_drawn', skill = 'red', actions = [{{ do = 'change', pool = 'reds', amount = 1 }}] }},
        ]
        creature = {{ post = {{}}, hero = {{ skills = ['study'], passives = ['counting'], piles.draw = [{cards}] }} }}
        encounter.trial = {{ left = ['hero'], right = ['post'] }}"
    );
    Game::new(load(&[&rules, more]).rules().clone(), &Start::Encounter("trial".into()), seed)
        .unwrap()
        .0
}

fn study(game: &Game) -> Command {
    *game.legal_commands().iter().find(|it| matches!(it, Command::Use { .. })).unwrap()
}

fn choose(among: u64, taken: u64) -> u64 {
    (0..taken).fold(1, |ways, nth| ways * among.saturating_sub(nth) / (nth + 1))
}

/// The chance of just `drawn` of `own` cards, in `draws` from `all`.
fn hypergeometric(all: u64, own: u64, draws: u64, drawn: u64) -> Fraction {
    Fraction::new(choose(own, drawn) * choose(all - own, draws - drawn), choose(all, draws))
        .unwrap()
}

fn at_least_one(all: u64, own: u64, draws: u64) -> Fraction {
    Fraction::new(choose(all, draws) - choose(all - own, draws), choose(all, draws)).unwrap()
}

fn chance_of(odds: &Odds, card: &str) -> Fraction {
    let drew = odds
        .facts
        .iter()
        .find(|it| matches!(&it.fact, Fact::Drew { skill, .. } if &**skill == card));
    drew.map(|it| it.chance.clone()).unwrap_or_default()
}

#[test]
fn the_odds_of_a_draw_are_hypergeometric() {
    let decks: [(&[u64], u64); 5] = [
        (&[5, 4, 1], 5),
        (&[1, 9], 1),
        (&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], 5),
        (&[24, 36], 7),
        (&[20, 80], 9),
    ];
    for (deck, draws) in decks {
        let (game, all) = (table(deck, draws, "", 0), deck.iter().sum());
        let odds = game.seen().odds(&study(&game)).unwrap().unwrap();
        assert!(odds.sampled.is_none() && odds.cut_off.is_zero());
        assert_eq!(chance_of(&odds, "red"), at_least_one(all, deck[0], draws));
        assert_eq!(chance_of(&odds, "other1"), at_least_one(all, deck[1], draws));
        let counts =
            (0..=draws).map(|it| (Fixed::new(it as i32), hypergeometric(all, deck[0], draws, it)));
        assert_eq!(
            odds.pools[0].changes,
            Vec::from_iter(counts.filter(|it| !it.1.is_zero())),
            "{deck:?}"
        );
    }
}

#[test]
fn a_draw_across_a_refill_takes_what_is_left_and_then_draws_from_the_discards() {
    let discards = "creature.hero.piles.discard = [{ skill = 'red', count = 3 }, { skill = 'other2', count = 5 }]";
    let game = table(&[0, 2, 0], 5, discards, 0);
    let odds = game.seen().odds(&study(&game)).unwrap().unwrap();
    assert_eq!(chance_of(&odds, "other1"), Fraction::new(1, 1).unwrap());
    assert_eq!(chance_of(&odds, "red"), at_least_one(8, 3, 3));
}

#[test]
fn ending_the_turn_has_the_odds_of_the_next_hand() {
    // The first hand takes all eight. One stays, and the next draw is three of the other seven.
    let turns = "pile.hand = { per_turn = 'if(user.hand, 3, 8)', leftovers = 'discard', keeps = 'has(card, other2)' }";
    let game = table(&[2, 5, 1], 1, turns, 0);
    let odds = game.seen().odds(&Command::EndTurn).unwrap().unwrap();
    assert_eq!(chance_of(&odds, "red"), at_least_one(7, 2, 3));
    assert!(chance_of(&odds, "other2").is_zero());
}

#[test]
fn real_draws_come_as_the_odds_say() {
    const GAMES: u64 = 2_000;
    let (rules, mut counts) = (table(&[5, 4, 1], 5, "", 0).rules().clone(), [0.0; 6]);
    for seed in 0..GAMES {
        let mut game = Game::new(rules.clone(), &Start::Encounter("trial".into()), seed).unwrap().0;
        game.apply(&study(&game)).unwrap();
        counts[game.seen().view().units[0].sheet.pools[1].value.whole() as usize] += 1.0;
    }
    let misfit = |(drawn, count): (u64, f64)| {
        let expected = GAMES as f64 * hypergeometric(10, 5, 5, drawn).to_f64();
        (count - expected).powi(2) / expected
    };
    // With five degrees of freedom, chi-squared passes 20.5 one time in a thousand.
    assert!((0..).zip(counts).map(misfit).sum::<f64>() < 20.5, "{counts:?}");
}
