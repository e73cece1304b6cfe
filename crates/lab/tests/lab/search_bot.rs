use std::sync::Arc;

use delvekit_bot::BotKind;
use delvekit_engine::{Command, Outcome, Rules, Simulation, Start};
use delvekit_lab::finding::{Figure, Summary};
use delvekit_pack::{Pack, PackSource};

use crate::{experiment, load};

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
    assert!(rules < 20 && search == 100, "{rules} and {search}");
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

fn searched(text: &str, runs: u64) -> Summary {
    experiment(&load(text)).bot(BotKind::Search).runs(runs).detail(runs).run().unwrap()
}

const HEAD: &str = r#"
    pack = { id = "trial", format = 1 }
    battle = { vital = "life", turn_order = "initiative", initiative = 1 }
    pool.life.max = 4
    attack.blow.damage = "amount"
    skill.jab = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 2 }] }
"#;

#[test]
fn it_plays_for_the_encounters_own_end() {
    let summary = searched(
        &format!(
            r#"{HEAD}
            skill.rest.actions = [{{ do = "heal", amount = 2 }}]
            creature = {{ monk.skills = ["jab", "rest"], thug.skills = ["jab"] }}
            encounter.vigil = {{ left = ["monk"], right = ["thug"], win = "round > 5", lose = "count(right) == 0" }}"#
        ),
        20,
    );
    let ladder: Vec<_> = summary.ladder.iter().map(|it| (it.bot, it.win_rate.value)).collect();
    assert!(summary.setup.exact);
    assert_eq!([ladder[0], ladder[2]], [(BotKind::Simple, 0.0), (BotKind::Search, 1.0)]);
    assert_eq!(summary.lone_skills.iter().map(|it| &*it.skill).collect::<Vec<_>>(), ["rest"]);
}

#[test]
fn among_wins_it_takes_the_cheapest() {
    let summary = searched(
        &format!(
            r#"{HEAD}
            skill.slay = {{ like = "jab", actions = [{{ do = "damage", attack = "blow", amount = 4 }}] }}
            skill.nip = {{ like = "jab", actions = [{{ do = "damage", attack = "blow", amount = 1 }}] }}
            creature = {{ hero.skills = ["jab", "slay"], rat.skills = ["nip"], post = {{}} }}
            encounter.cellar = {{ left = ["hero"], right = ["post", "rat"] }}"#
        ),
        5,
    );
    assert_eq!((summary.win_rate, summary.mean_life_left), (1.0, 4.0));
    assert_eq!(&*summary.breakdown.unwrap().unused_skills[0].skill, "jab");
}

#[test]
fn it_solves_a_deck_without_knowing_its_order_and_retreats_from_certain_death() {
    // Two of four cards are drawn, and one of the four is safe: half the runs can be won.
    let summary = searched(
        &format!(
            r#"{HEAD}
            party_stat.draws.default = 2
            creature.hero = {{}}
            happening.pit = {{ forced = true, actions = [{{ do = "damage", attack = "blow", amount = 9 }}] }}
            dungeon.shaft = {{ party = ["hero"], goal = 1, cards = [{{ happening = "pit", count = 3 }}, {{}}] }}"#
        ),
        1_000,
    );
    assert!(summary.setup.exact && summary.estimate(Figure::WinRate).covers(0.5), "{summary:?}");
    assert_eq!(summary.wins + summary.retreats, 1_000);
}

#[test]
fn a_mirror_match_is_fair_with_the_same_player_on_both_sides() {
    let pack = load(
        r#"
        pack = { id = "mirror", format = 1 }
        battle = { vital = "life", turn_order = "alternating" }
        pool.life.max = 9
        attack.blow.damage = "amount"
        skill.poke = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 1 }] }
        skill.cut = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = "1d6" }] }
        creature.twin.skills = ["poke", "cut"]
        encounter.mirror = { left = ["twin"], right = ["twin"] }
        "#,
    );
    let against = |left, right: Option<_>| {
        experiment(&pack).bot(left).right_bot(right).runs(1_000).run().unwrap().win_rate
    };
    assert!(against(BotKind::Search, None) > 0.95);
    for kind in [BotKind::Simple, BotKind::Casual, BotKind::Search] {
        assert!((0.45..0.55).contains(&against(kind, Some(kind))), "{kind}");
    }
    assert!(against(BotKind::Simple, Some(BotKind::Search)) < 0.05);
}

#[test]
fn an_enemy_that_plans_still_does_so_under_a_bot() {
    let pack = load(&format!(
        r#"{HEAD}
        creature = {{ hero.skills = ["jab"], seer = {{ plans = true, skills = ["jab"] }} }}
        encounter.duel = {{ left = ["hero"], right = ["seer"] }}"#
    ));
    let start = Start::Encounter("duel".into());
    let mut game = Simulation::new(Arc::clone(pack.rules()), start).unwrap().contested();
    game.restart(0).unwrap();
    game.step(&Command::EndTurn).unwrap();
    let mut commands = Vec::new();
    game.seen().list_commands(&mut commands);
    assert!(!commands.iter().any(|it| matches!(it, Command::Use { .. })));
    (0..2).for_each(|_| game.step(&Command::EndTurn).unwrap());
    assert_eq!(game.outcome(), Some(Outcome::Defeat));
}
