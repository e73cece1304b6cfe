//! What a form offers: choices, completions, a formula's faults and value, and recipes.

use delvekit_pack::edit::{Duel, Recipe};
use delvekit_text::Language;
use serde_json::json;

use super::{Files, path};

const AMOUNT: &str = "skill.strike.actions.0.amount";

#[test]
fn the_choices_are_those_that_the_loader_would_take() {
    let manuscript = Files::duel("\n[item.axe]\nslot = \"hand\"\n").manuscript();
    assert_eq!(manuscript.keys(&path("creature.squire.stats")).unwrap(), ["max_life", "might"]);
    assert_eq!(manuscript.keys(&path("skill.strike.cost")).unwrap(), ["life"]);
    assert!(manuscript.keys(&path("skill.strike.actions.0")).unwrap().contains(&"amount".into()));
    assert!(
        manuscript.choices(&path("skill.strike.actions.0.to")).unwrap().contains(&"user".into())
    );
    assert_eq!(manuscript.choices(&path("item.rope.slot")).unwrap(), ["hand"]);
}

#[test]
fn a_formula_completes_what_can_stand_where_it_is() {
    let manuscript = Files::duel("\n[modifier.dazed]\n").manuscript();
    let offers = |at, before, name: &str| {
        manuscript.completions(&path(at), before).unwrap().contains(&name.into())
    };
    assert!(offers(AMOUNT, "max(1, user.mi", "might") && !offers(AMOUNT, "user.", "round"));
    assert!(
        offers(AMOUNT, "2 * ", "target.")
            && offers(AMOUNT, "if(", "clamp(")
            && !offers(AMOUNT, "", "might")
    );
    assert!(offers(AMOUNT, "has(target, ", "dazed") && offers(AMOUNT, "count(x in ", "enemies"));
    assert!(offers(AMOUNT, "sum(x in allies, x.", "life") && offers(AMOUNT, "max(1, ", "user."));
    assert!(
        offers("stat.might.default", "", "max_life") && !offers("stat.might.default", "", "user.")
    );
}

#[test]
fn a_formula_has_its_faults_and_its_value_for_two_creatures() {
    let manuscript = Files::duel("\n[creature.rat]\n").manuscript();
    let duel = Duel {
        user: "knight".into(),
        target: "rat".into(),
        named: [("amount".into(), 10.0)].into(),
    };
    let value = |at, formula| {
        manuscript
            .trial(&path(at), formula, &duel, Some(&manuscript))
            .unwrap()
            .worked
            .unwrap()
            .value
    };
    assert_eq!(value(AMOUNT, "user.might * 10 + target.might + 2d6").as_deref(), Some("50"));
    assert_eq!(value("attack.blow.damage", "amount - target.might").as_deref(), Some("7"));
    assert_eq!(value(AMOUNT, "1 / (target.might - 3)"), None);
    let faults = manuscript.trial(&path(AMOUNT), "user.migt", &duel, None).unwrap().faults;
    assert_eq!(Vec::from_iter(faults.iter().map(|it| it.hint())), [Some("did you mean `might`?")]);

    let half_made =
        Files::duel("").set("skill.strike.actions.1", json!({ "do": "heal" })).manuscript();
    let at = path("skill.strike.actions.1.amount");
    let trial = half_made.trial(&at, "user.might + 1", &duel, Some(&manuscript)).unwrap();
    assert_eq!(trial.worked.unwrap().value.as_deref(), Some("5"));
}

#[test]
fn a_fault_is_about_the_value_that_has_it() {
    let mut files = Files::duel("");
    let manuscript = files.set("creature.knight.skills.0", json!("strik")).manuscript();
    let remarks = manuscript.remarks(manuscript.loaded().unwrap_err().as_slice());
    assert_eq!(
        Vec::from_iter(remarks.into_iter().map(|it| it.path)),
        [Some(path("creature.knight.skills.0"))]
    );
}

#[test]
fn every_recipe_loads_in_a_pack_with_other_names() {
    let recipes = Recipe::all(Language::En);
    assert!(recipes.len() >= 25, "{}", recipes.len());
    for Recipe { path: recipe, .. } in recipes {
        let mut files = Files::duel("");
        files.rename("pool.life", "hp").unwrap();
        let using = [("pool.life", "hp"), ("attack.hit", "blow"), ("stat.might", "might")]
            .map(|it| (path(it.0), it.1));
        let cook = json!({ "do": "cook", "path": [&recipe[0], "mine"], "recipe": recipe[1], "using": using });
        files.edit(cook).unwrap().assert_loads().assert_has(&format!("[{}.mine]", recipe[0]));
        assert!(!files.text("rules.toml").contains("attack.hit"), "{recipe:?}");
    }
}
