//! A game that is opened from its snapshot is the game that was saved.

use crate::support::{begin, load, perform};
use delvekit_engine::{Aim, Command, Fixed, Game, Snapshot, Start};
use serde_json::json;

fn start(text: &str, start: Start) -> Game {
    let pack = load(text).unwrap_or_else(|faults| panic!("{faults}"));
    Game::new(pack.rules().clone(), &start, 1).unwrap().0
}

#[test]
fn a_cell_with_more_than_a_floor_and_an_air_is_refused() {
    let mut game = begin(
        r#"
        battle.field = { columns = 1, rows = 1 }
        modifier.fire.bearer = "floor"
        skill.pyre.actions = [{ do = "apply", modifier = "fire", turns = 3 }]
        creature.man.skills = ["pyre"]
        encounter.trial = { left = ["man"], right = ["man"] }
        "#,
    );
    perform(&mut game, "pyre").unwrap();
    let mut saved = json!(game.snapshot());
    for id in [1, 2] {
        let mut copy = saved["modifiers"][0].clone();
        (copy["id"], copy["renewed"]) = (json!(id), json!(id));
        saved["modifiers"].as_array_mut().unwrap().push(copy);
    }
    let snapshot: Snapshot = serde_json::from_value(saved).unwrap();
    let error = Game::restore(game.rules().clone(), &snapshot).unwrap_err();
    assert!(error.to_string().contains("too many modifiers"), "{error}");
}

/// Life starts afresh in each battle, and `doom` fells the second member and every enemy.
const FRESH: &str = r#"
pool.life.reset = "battle"
skill.doom.actions = [{ do = "set", pool = "life", to = { side = "any", where = "target != user" }, amount = 0 }]
creature.man.skills = ["doom"]
creature.post = {}
encounter.brawl = { left = ["man", "post"], right = ["post"] }
dungeon.crypt = { party = ["man", "post"], goal = 9, cards = [{ battle = "brawl", count = 9 }] }
"#;

#[test]
fn the_fallen_stay_down_though_life_resets_with_each_battle() {
    let mut game = start(FRESH, Start::Dungeon("crypt".into()));
    game.apply(&Command::Pick { card: 0 }).unwrap();
    perform(&mut game, "doom").unwrap();
    let view = game.seen().view();
    assert!(view.battle.is_none() && !view.units[1].standing);
    let restored = Game::restore(game.rules().clone(), &game.snapshot()).unwrap();
    assert_eq!(restored.seen().view(), view);
}

#[test]
fn a_host_has_its_fallen_back_where_life_resets_with_each_battle() {
    let mut game = start(FRESH, Start::Encounter("brawl".into()));
    perform(&mut game, "doom").unwrap();
    assert_eq!(game.seen().lineup().unwrap().left[1].pools["life"], Fixed::new(10));
}

#[test]
fn an_order_loses_its_aim_where_an_edit_has_the_skill_pick_for_itself() {
    let pack = |pick| {
        format!(
            "battle = {{ turn_order = 'declared', initiative = 0 }}
             skill.jab.target = {{ side = 'enemy', pick = '{pick}' }}
             skill.jab.actions = [{{ do = 'damage', attack = 'direct', amount = 1 }}]
             creature = {{ man.skills = ['jab'], post = {{}} }}
             encounter.brawl = {{ left = ['man', 'man'], right = ['post', 'post'] }}"
        )
    };
    let mut game = start(&pack("chosen"), Start::Encounter("brawl".into()));
    let at = Some(Aim::Unit("right1".parse().unwrap()));
    let jab = Command::Use { unit: "left1".parse().unwrap(), skill: "jab".into(), at };
    game.apply(&Command::resolve(&jab, game.rules()).unwrap()).unwrap();

    let edited = load(&pack("all")).unwrap();
    let mut game = Game::restore(edited.rules().clone(), &game.snapshot()).unwrap();
    game.apply(&Command::EndTurn).unwrap();
    let life = game.seen().view().units.into_iter().map(|it| it.sheet.pools[0].value.whole());
    assert_eq!(Vec::from_iter(life), [10, 10, 9, 9]);
}
