//! Events say all that happened, and the log tells it from them alone.

use std::collections::BTreeSet;

use delvekit::engine::{Event, PoolReason, UnitId};
use delvekit::text::{Language, Narrator, Topic};
use delvekit::{Command, Game, Pack, PackSource, Start};

const RULES: &str = r#"
pack = { id = "den", format = 1 }
battle = { turn_order = "sides", vital = "life" }
stat.vigour.default = 4
pool.life.max = 10
pool.ap = { name = "AP", max = "vigour", per_turn = 1 }
item.dart = {}
modifier.weary.add = { vigour = -3 }
creature.rat = {}
creature.cook = { skills = ["act"], items = ["dart"] }
encounter.den = { left = ["cook"], right = ["rat"] }
"#;

fn pack(more: &str) -> Pack {
    let files = [("pack.toml".into(), RULES.into()), ("more.toml".into(), more.into())];
    Pack::load(PackSource::from_files(files).unwrap()).unwrap()
}

/// The events of the opening and of the cook's skill, and their log.
fn act(more: &str) -> (Vec<Event>, Vec<String>) {
    let rules = pack(more).rules().clone();
    let (mut game, mut events) =
        Game::new(rules.clone(), &Start::Encounter("den".into()), 1).unwrap();
    let command = Command::Use { unit: "left1".parse().unwrap(), skill: "act".into(), at: None };
    events.extend(game.apply(&command.resolve(&rules).unwrap()).unwrap());
    let lines = Narrator::new(rules, Language::En).tell(&events);
    (events, lines.into_iter().map(|line| line.text).collect())
}

fn about_ap(more: &str) -> (Vec<PoolReason>, Vec<String>) {
    let (events, mut lines) = act(more);
    lines.retain(|line| line.contains("AP"));
    let reasons = events.into_iter().filter_map(|event| match event {
        Event::PoolChanged { reason, .. } => Some(reason),
        _ => None,
    });
    (reasons.collect(), lines)
}

#[test]
fn an_opening_drain_of_a_pool_that_refills_is_told_and_the_refill_is_not() {
    let (reasons, lines) = about_ap(
        r#"skill.act = {}
        encounter.den.on_start = [{ do = "change", pool = "ap", amount = -3, to = { side = "left", pick = "all" } }]"#,
    );
    assert_eq!(reasons, [PoolReason::Change, PoolReason::PerTurn]);
    assert_eq!(lines, ["Cook loses 3 AP."]);
}

#[test]
fn a_drain_after_a_cost_that_came_to_nothing_is_not_taken_for_the_cost() {
    let (reasons, lines) = about_ap(
        r#"skill.act = { cost = { ap = "user.vigour - 4" }, actions = [{ do = "change", pool = "ap", amount = -2 }] }"#,
    );
    assert_eq!(reasons, [PoolReason::Change]);
    assert_eq!(lines, ["Cook loses 2 AP."]);
}

#[test]
fn a_cost_has_no_line_even_after_an_item_is_spent() {
    assert_eq!(about_ap("skill.act.cost = { dart = 1, ap = 2 }"), (vec![PoolReason::Cost], vec![]));
}

#[test]
fn what_a_falling_maximum_takes_is_told() {
    let (reasons, lines) =
        about_ap(r#"skill.act.actions = [{ do = "apply", modifier = "weary" }]"#);
    assert_eq!(reasons, [PoolReason::Maximum]);
    assert_eq!(lines, ["Cook loses 3 AP."]);
}

#[test]
fn entrances_and_departures_add_up_to_the_units_in_view() {
    let mut departures = 0;
    for (id, start) in [("guild", None), ("saga", None), ("guild", Some("mirefen"))] {
        let rules = Pack::load(PackSource::bundled(id).unwrap()).unwrap().rules().clone();
        let usual = || rules.default_start().unwrap().clone();
        let start = start.map_or_else(usual, |id| Start::Dungeon(id.into()));
        let (mut game, mut events) = Game::new(rules.clone(), &start, 1).unwrap();
        let (mut bot, mut present) =
            (delvekit::bot::BotKind::Rules.build(1), BTreeSet::<UnitId>::new());
        while game.outcome().is_none() {
            for event in events {
                match event {
                    Event::Entered { unit, .. } => assert!(present.insert(unit), "{unit}"),
                    Event::Departed { unit } => {
                        assert!(present.remove(&unit), "{unit}");
                        departures += 1;
                    }
                    _ => {}
                }
            }
            assert_eq!(present, game.seen().view().units.iter().map(|unit| unit.id).collect());
            events = game.apply(&bot.choose(&game.seen())).unwrap();
        }
    }
    assert!(departures > 10, "{departures}");
}

#[test]
fn a_skill_is_described_as_once_a_turn_wherever_its_cost_comes_to_nothing() {
    let limits = |skill: &str| {
        let pack = pack(&format!(
            "pool.rage = {{ max = 5, reset = \"battle\" }}\nskill.act = {{ {skill} }}"
        ));
        let mut lines = Narrator::new(pack.rules().clone(), Language::En)
            .describe(Topic::Skill, "act")
            .unwrap();
        lines.retain(|line| line.contains("a turn"));
        lines
    };
    assert_eq!(limits("cost = { ap = 1 }"), [""; 0]);
    assert_eq!(limits("cost = { ap = 0.5 }"), ["At most 1 use a turn."]);
    assert_eq!(
        limits(r#"cost = { ap = "user.vigour" }"#),
        ["At most 1 use a turn while it costs nothing."]
    );
    assert_eq!(limits(r#"cost = { ap = "user.vigour", dart = 1 }"#), [""; 0]);
    assert_eq!(
        limits(r#"usable = "both", cost = { rage = 2 }"#),
        ["Outside battle: At most 1 use a turn."]
    );
    assert_eq!(
        limits(r#"usable = "both", cooldown = 2"#),
        ["Outside battle: At most 1 use a turn."]
    );
    assert_eq!(limits(r#"usable = "both", per_turn = 2"#), ["At most 2 uses a turn."]);
}

#[test]
fn a_pack_names_its_own_tags_and_can_rename_the_usual_ones() {
    let pack = pack(
        r#"skill.act.tags = ["holy", "fire", "spell", "dark_art"]
        word.holy.name = { en = "sacred", ja = "聖" }
        word.fire.name = { en = "flame", ja = "炎" }"#,
    );
    let described = |language| {
        Narrator::new(pack.rules().clone(), language)
            .describe(Topic::Skill, "act")
            .unwrap()
            .concat()
    };
    assert!(described(Language::En).contains("sacred, flame, spell, dark art"));
    assert!(described(Language::Ja).contains("聖、炎、呪文、dark art"));
}

/// `Event` is open to new variants, so the compiler cannot hold the log to all of them.
#[test]
fn the_log_has_a_rule_for_every_event() {
    let sentences = include_str!("../../../text/src/log/sentence.rs");
    let schema: serde_json::Value = serde_json::from_str(delvekit::protocol::SCHEMA).unwrap();
    let events = schema["$defs"]["Event"]["oneOf"].as_array().unwrap();
    for tag in events.iter().map(|it| it["properties"]["event"]["const"].as_str().unwrap()) {
        let name: String =
            tag.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let pattern = format!("Event::{name}");
        assert!(sentences.split_whitespace().any(|it| it == pattern), "`{tag}` has no sentence");
    }
}

#[test]
fn a_sum_of_losses_is_worded_as_a_loss() {
    let deed = |amount: &str| {
        let pack = pack(&format!(
            "skill.act.actions = [{{ do = 'change', pool = 'ap', amount = '{amount}' }}]"
        ));
        Narrator::new(pack.rules().clone(), Language::En).summarise_skill("act").unwrap()
    };
    assert_eq!(deed("-1 - user.vigour"), "Lower the user's AP by (1 + Vigour).");
    assert_eq!(deed("0 - user.vigour"), "Lower the user's AP by Vigour.");
    assert_eq!(deed("-1 + user.vigour"), "Raise the user's AP by (-1 + Vigour).");
}
