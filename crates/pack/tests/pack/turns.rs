//! Who acts, and on whom, in play. A scenario test fixes both, so it cannot show these.

use delvekit_engine::{Command, Event, Game, Start};

use crate::support::{begin, load};

fn users(events: &[Event]) -> Vec<String> {
    let user = |event: &Event| match event {
        Event::Used { unit, .. } => unit.map(|it| it.to_string()),
        _ => None,
    };
    events.iter().filter_map(user).collect()
}

const ORDERS: [&str; 2] = [
    "battle = { turn_order = 'initiative', initiative = 1 }",
    "battle = { turn_order = 'alternating', luck = 'gauge' }",
];

#[test]
fn a_summon_first_acts_in_the_next_round() {
    for order in ORDERS {
        let mut game = begin(&format!(
            "{order}
            skill.split.actions = [{{ do = 'summon', creature = 'ooze' }}]
            creature = {{ man = {{}}, ooze.skills = ['split'] }}
            encounter.trial = {{ left = ['man'], right = ['ooze'] }}"
        ));
        assert_eq!(users(&game.apply(&Command::EndTurn).unwrap()), ["right1"]);
        assert_eq!(users(&game.apply(&Command::EndTurn).unwrap()), ["right1", "right2"]);
    }
}

#[test]
fn the_turn_of_a_unit_that_falls_as_it_starts_passes_by_itself() {
    for order in ORDERS {
        let game = begin(&format!(
            "{order}
            modifier.doom.on_turn = [{{ do = 'change', pool = 'life', amount = -10 }}]
            creature = {{ man = {{}}, doomed.passives = ['doom'] }}
            encounter.trial = {{ left = ['doomed', 'man'], right = ['man'] }}"
        ));
        assert_eq!(game.seen().view().battle.unwrap().actor, "left2".parse().ok());
    }
}

/// How often the wolf's first bite falls on each of three members, over 300 seeds.
fn bitten(more: &str) -> [usize; 3] {
    let pack = load(&format!(
        "skill.bite.target.side = 'enemy'
        skill.bite.actions = [{{ do = 'damage', attack = 'direct', amount = 1 }}]
        creature = {{ man = {{}}, brute.stats.might = 9, wolf.skills = ['bite'] }}
        encounter.trial = {{ left = ['brute', 'man', 'man'], right = ['wolf'] }}
        {more}"
    ));
    let (rules, mut counts) = (pack.unwrap().rules().clone(), [0; 3]);
    for seed in 0..300 {
        let (mut game, _) =
            Game::new(rules.clone(), &Start::Encounter("trial".into()), seed).unwrap();
        for event in game.apply(&Command::EndTurn).unwrap() {
            if let Event::Damaged { unit, .. } = event {
                counts[unit.index()] += 1;
            }
        }
    }
    counts
}

#[test]
fn an_enemy_draws_lots_among_its_best_targets() {
    assert!(bitten("").iter().all(|count| (75..125).contains(count)), "{:?}", bitten(""));
    let [brute, one, other] = bitten("skill.bite.score = '10 - target.might'");
    assert!(brute == 0 && one.min(other) > 120, "{one} and {other}");
    assert_eq!(bitten("battle.luck = 'gauge'"), [300, 0, 0]);
}

#[test]
fn a_debuff_that_has_yet_to_bite_is_saved_as_such() {
    let mut game = begin(
        "modifier.venom.on_turn = [{ do = 'change', pool = 'life', amount = -1 }]
        skill.sip.actions = [{ do = 'apply', modifier = 'venom', role = 'debuff', turns = 2 }]
        creature.man.skills = ['sip']
        encounter.trial = { left = ['man'], right = ['post'] }
        creature.post = {}",
    );
    crate::support::perform(&mut game, "sip").unwrap();
    let mut bites = 0;
    for _ in 0..4 {
        game = Game::restore(game.rules().clone(), &game.snapshot()).unwrap();
        let events = game.apply(&Command::EndTurn).unwrap();
        bites += events.iter().filter(|it| matches!(it, Event::PoolChanged { .. })).count();
    }
    assert_eq!(bites, 2);
}
