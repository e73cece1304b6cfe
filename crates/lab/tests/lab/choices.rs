//! What a form offers in its lists.

use delvekit_engine::Start;
use delvekit_lab::{Choices, Subject};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator};
use serde_json::{Value, json};

use crate::load;

fn woods() -> (Pack, Narrator) {
    let pack = load(
        r#"
        pack = { id = "woods", format = 1 }
        battle.vital = "life"
        stat = { max_life.default = 9, might.default = 2, fury.default = "might * 2" }
        pool.life.max = "max_life"
        attack.blow.damage = "amount"
        skill.bite = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 3 }] }
        creature = { hunter = {}, wolf = { stats.might = 5, skills = ["bite"] }, stump.object = true }
        encounter.calm = { left = ["hunter"], right = ["hunter"] }
        encounter.den = { left = ["hunter"], right = ["wolf"] }
        tile.bog = { name = "Black mire", cost = 2 }
        pile.hand = { name = "Quiver", max = 5 }
        measure.standing.at_end = "count(party)"
        "#,
    );
    let narrator = Narrator::new(pack.rules().clone(), Language::En);
    (pack, narrator)
}

fn each(list: &Value, key: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|it| it[key].clone()).collect()
}

#[test]
fn a_definition_offers_its_written_numbers_and_its_other_stats_as_they_come_out() {
    let (pack, narrator) = woods();
    let wolf = json!(Subject::at(&pack, "creature.wolf", &narrator));
    let paths =
        ["creature.wolf.stats.might", "creature.wolf.stats.max_life", "creature.wolf.stats.fury"];
    assert_eq!(each(&wolf["numbers"], "path"), paths);
    assert_eq!(each(&wolf["numbers"], "value"), ["5", "9", "10"]);
}

#[test]
fn tiles_and_piles_go_by_their_names_too() {
    let (pack, narrator) = woods();
    let name = |path| json!(Subject::at(&pack, path, &narrator))["name"].take();
    assert_eq!(["tile.bog.cost", "pile.hand.max"].map(name), ["Black mire", "Quiver"]);
}

#[test]
fn the_fights_that_use_a_number_come_first() {
    let (pack, narrator) = woods();
    let bite = json!(Subject::at(&pack, "skill.bite.actions.0.amount", &narrator));
    assert_eq!(each(&bite["numbers"], "path"), ["skill.bite.actions.0.amount"]);
    assert_eq!(each(&bite["starts"], "name"), ["Den", "Calm"]);
    assert_eq!(each(&bite["starts"], "uses_it"), [true, false]);
}

#[test]
fn the_measures_follow_the_party_unless_that_is_mistyped() {
    let (pack, narrator) = woods();
    let choices = |member: &str| {
        let den = Start::Encounter("den".into());
        json!(Choices::of(&pack, &den, &[member.into()], &narrator).unwrap())
    };
    let measures = |member| each(&choices(member)["measures"], "id");
    assert!(
        measures("wolf").ends_with(&["falls.wolf", "anyone_falls", "standing"].map(Value::from))
    );
    assert!(measures("wol").contains(&"falls.hunter".into()));
    assert_eq!(each(&choices("wolf")["creatures"], "id"), ["hunter", "wolf"]);
}
