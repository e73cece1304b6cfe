use std::sync::Arc;

use delvekit_bot::BotKind;
use delvekit_engine::{Command, Outcome, Rules, Simulation, Start};
use delvekit_pack::{Pack, PackSource};

/// The boxer has one turn to fell a bag with 2 life. `jab` is what the scores favour.
fn bout(jab: &str, hook: &str) -> Pack {
    let text = format!(
        r#"
        pack = {{ id = "bout", format = 1 }}
        battle.vital = "life"
        pool.life.max = 2
        pool.breath.max = 1
        attack.blow.damage = "amount"
        creature = {{ boxer.skills = ["jab", "hook", "shrug"], bag = {{}} }}
        encounter.bout = {{ left = ["boxer"], right = ["bag"], lose = "round > 1" }}

        [skill.jab]
        cost.breath = 1
        target.side = "enemy"
        score = 2
        actions = [{{ do = "damage", attack = "blow", amount = "{jab}" }}]

        [skill.hook]
        like = "jab"
        score = 1
        actions = [{{ do = "damage", attack = "blow", amount = "{hook}" }}]

        [skill.shrug]
        like = "jab"
        score = 0
        actions = [{{ do = "damage", attack = "blow", amount = 0 }}]
        "#
    );
    Pack::load(PackSource::from_files([("bout.toml".into(), text.into())]).unwrap()).unwrap()
}

fn play(rules: &Arc<Rules>, start: &Start, kind: BotKind, seed: u64) -> (Outcome, Vec<Command>) {
    let mut game = Simulation::new(Arc::clone(rules), start.clone()).unwrap();
    game.restart(seed).unwrap();
    let (mut bot, mut commands) = (kind.build(seed), Vec::new());
    while game.outcome().is_none() {
        let command = bot.choose(&game.seen());
        game.step(&command).unwrap();
        commands.push(command);
        assert!(commands.len() < 10_000, "the game does not end");
    }
    (game.outcome().unwrap(), commands)
}

fn wins(pack: &Pack, start: &Start, kind: BotKind, runs: u64) -> usize {
    let rules = pack.rules_focused_on(start);
    (0..runs).filter(|&seed| play(&rules, start, kind, seed).0 == Outcome::Victory).count()
}

fn bout_wins(jab: &str, hook: &str, runs: u64) -> [usize; 2] {
    let (pack, start) = (bout(jab, hook), Start::Encounter("bout".into()));
    [BotKind::Rules, BotKind::Search].map(|kind| wins(&pack, &start, kind, runs))
}

#[test]
fn it_finds_the_win_that_the_scores_miss() {
    assert_eq!(bout_wins("1", "2", 5), [0, 5]);
}

#[test]
fn it_takes_a_sure_blow_over_a_long_shot() {
    let [rules, search] = bout_wins("2 * (1D10 == 1)", "2", 100);
    assert!(rules < 20 && search > 70, "{rules} and {search}");
}

#[test]
fn it_cannot_foresee_the_dice() {
    // Each blow wins half the time. Knowing which would land would win three times in four.
    let [_, search] = bout_wins("2 * (1D2 == 1)", "2 * (1D2 == 2)", 400);
    assert!((170..230).contains(&search), "{search}");
}

#[test]
fn it_keeps_clear_of_a_pack_fault_that_it_meets_while_playing_ahead() {
    assert_eq!(bout_wins("1", "2 / (user.life - 2)", 5), [0, 0]);
}

#[test]
fn a_seed_plays_the_same_under_focused_rules_in_every_bundled_pack() {
    for id in PackSource::bundled_ids() {
        let pack = Pack::load(PackSource::bundled(id).unwrap()).unwrap();
        let Some(start) = pack.rules().default_start() else { continue };
        let [whole, focused] = [Arc::clone(pack.rules()), pack.rules_focused_on(start)]
            .map(|rules| play(&rules, start, BotKind::Search, 3));
        assert_eq!(whole, focused, "{id}");
    }
}

#[test]
fn it_clears_the_hardest_dungeon_more_often_than_the_rules_bot() {
    let pack = Pack::load(PackSource::bundled("guild").unwrap()).unwrap();
    let start = Start::Dungeon("stormcrown".into());
    let [rules, search] = [BotKind::Rules, BotKind::Search].map(|it| wins(&pack, &start, it, 30));
    assert!(search >= rules + 3, "{search} against {rules}");
}
