//! Stats, damage and resistance checks, taken apart for the player.

use crate::support::{begin, explain, load, perform};
use delvekit_engine::{BandCheck, Event, Fixed, Game, Operation, Start, Whom};
use delvekit_text::{Language, Narrator};

const PACK: &str = r#"
[stat]
block = { default = 40, min = 0, max = 100 }
armour.default = 3
will.default = 10
ward.default = 0

[attack.blade.damage]
swing = "user.might * amount"
armour = "damage - target.armour"

[modifier]
shielded.add.block = 20
braced = { stacking = "strongest", percent.block = "amount" }
doubled.scale.block = 2
poison.trait = "ward"

[skill]
slash.actions = [{ do = "damage", attack = "blade", to = { side = "enemy" }, amount = 2 }]
brace.actions = [
    { do = "apply", modifier = "shielded" },
    { do = "apply", modifier = "braced", amount = 50, turns = 1 },
    { do = "apply", modifier = "braced", amount = 20, turns = 2 },
    { do = "apply", modifier = "doubled" },
]

[[skill.spit.actions]]
do = "apply"
modifier = "poison"
to = { side = "enemy" }
debuff = { power = 16, against = "target.will", amount = { min = 0, max = 5 }, turns = { min = 0, max = 3 } }

[creature]
hero.skills = ["slash", "brace", "spit"]
warded.stats.ward = 50
stoic.stats.will = 32
frail.stats.will = 7

[encounter]
trial = { left = ["hero"], right = ["warded", "stoic", "frail"] }
"#;

const fn n(whole: i32) -> Fixed {
    Fixed::new(whole)
}

/// What spitting does to `right1`, `right2` and `right3`.
fn spit() -> Vec<Event> {
    let mut events = perform(&mut begin(PACK), "spit").unwrap();
    events.retain(|event| matches!(event, Event::Applied { .. } | Event::Resisted { .. }));
    events
}

/// Each band's value, and the percentage that must be passed to reach it.
fn bands(check: &BandCheck) -> Vec<(i64, i64)> {
    check.bands.iter().map(|band| (band.value.whole(), band.above.whole())).collect()
}

#[test]
fn a_stat_shows_its_base_each_contribution_and_the_clamp() {
    let mut game = begin(PACK);
    perform(&mut game, "brace").unwrap();
    let block = explain(&game, "left1", "block");
    let parts = block.contributions.iter();
    let parts: Vec<_> =
        parts.map(|it| (&*it.modifier, it.operation, it.value, it.in_force)).collect();
    let expected = [
        ("shielded", Operation::Add, n(20), true),
        ("braced", Operation::Percent, n(50), true),
        ("braced", Operation::Percent, n(20), false),
        ("doubled", Operation::Scale, n(2), true),
    ];
    assert_eq!(parts, expected);
    assert!(block.contributions.iter().all(|it| it.source == "left1".parse().ok()));
    // (40 + 20) × 1.5 × 2
    assert_eq!((block.base, block.unclamped, block.value), (n(40), n(180), n(100)));
    assert_eq!((block.min, block.max), (Some(n(0)), Some(n(100))));
    assert!(explain(&game, "left1", "might").contributions.is_empty());
}

#[test]
fn damage_shows_each_step_with_what_it_read() {
    let events = perform(&mut begin(PACK), "slash").unwrap();
    let hit = events.iter().find(|event| matches!(event, Event::Damaged { .. }));
    let Some(Event::Damaged { amount, steps, .. }) = hit else { panic!("{events:?}") };
    let shown: Vec<_> = steps.iter().map(|it| (&*it.step, &*it.formula, it.value)).collect();
    let expected =
        [("swing", "user.might * amount", n(10)), ("armour", "damage - target.armour", n(7))];
    assert_eq!((*amount, shown), (n(7), expected.to_vec()));
    for (step, name, value) in [(0, "user.might", 5), (1, "target.armour", 3)] {
        let readings = &steps[step].readings;
        assert!(readings.iter().any(|it| it.name == name && it.value == n(value)), "{readings:?}");
    }
}

#[test]
fn a_resistance_check_shows_its_figures_its_bands_and_the_next_power() {
    let Event::Applied { check: Some(check), .. } = spit().remove(0) else { panic!("no check") };
    assert_eq!((check.power, check.effective_power, check.resistance), (n(16), n(8), n(10)));
    assert_eq!((check.defence_trait, check.ratio), (Some(("ward".into(), n(50))), Some(n(80))));
    let (amount, duration) = (check.amount.unwrap(), check.duration.unwrap());
    assert_eq!(bands(&amount), [(0, 0), (1, 50), (2, 75), (3, 100), (4, 150), (5, 200)]);
    assert_eq!(bands(&duration), [(0, 0), (1, 50), (2, 100), (3, 200)]);
    // A power of 20 is halved to a tie, which fails.
    assert_eq!((amount.result, amount.next_power), (n(2), Some(n(21))));
    assert_eq!((duration.result, duration.next_power), (n(1), Some(n(21))));
}

#[test]
fn a_resisted_debuff_shows_the_power_that_it_needed() {
    let Event::Resisted { check, .. } = spit().remove(1) else { panic!("not resisted") };
    let amount = check.amount.unwrap();
    assert_eq!((check.ratio, amount.result, amount.next_power), (Some(n(50)), n(0), Some(n(17))));
}

#[test]
fn the_top_band_has_no_next_power() {
    let Event::Applied { check: Some(check), .. } = spit().remove(2) else { panic!("no check") };
    let amount = check.amount.unwrap();
    assert_eq!((amount.result, amount.next_power), (n(5), None));
}

#[test]
fn a_failed_test_shows_its_values_their_working_and_what_led_there() {
    let text = r#"
        modifier.weak.add.might = -2
        creature.man = {}
        [test.wrong]
        left = ["man"]
        right = ["man"]
        steps = [
            { do = "apply", modifier = "weak", turns = 2 },
            { dice = [4] },
            { do = "damage", attack = "direct", to = "right1", amount = "1d6" },
            { expect = "left1.might + right1.life == turns(left1, weak)" },
        ]
    "#;
    let result = crate::support::load(text).unwrap().run_tests().next().unwrap();
    let [might, life, turns, log] = result.failure().unwrap().notes() else { panic!("{result:?}") };
    assert!(might.starts_with("left1.might is 3\n") && might.contains("Weak"), "{might}");
    assert_eq!([life, turns], ["right1.life is 6", "turns(left1, weak) is 2"]);
    assert!(log.contains("takes 4"), "{log}");
}

/// The working of what `go` does, and then of the might of its user, in English.
fn workings(pack: &str) -> (Vec<String>, Vec<String>) {
    let duel = "creature.hero.skills = ['go']\ncreature.post.stats.max_life = 99
        encounter.trial = { left = ['hero'], right = ['post'] }";
    let mut game = begin(&format!("{duel}\n{pack}"));
    let mut narrator = Narrator::new(game.rules().clone(), Language::En);
    narrator.meet(&game.seen().view());
    let lines = narrator.tell(&perform(&mut game, "go").unwrap());
    let might = narrator.explain_stat(&explain(&game, "left1", "might"));
    (lines.into_iter().flat_map(|line| line.working).collect(), might)
}

#[test]
fn a_stat_is_listed_in_the_order_computed_and_adds_up() {
    let (_, might) = workings(
        "stat.brawn.default = 4
        creature.hero.stats.might = 'brawn * 2 + 1'
        modifier = { tired.scale.might = '2 / 3', rage.percent.might = 100, blessed.add.might = 8 }
        skill.go.actions = [
            { do = 'apply', modifier = 'tired' },
            { do = 'apply', modifier = 'rage' },
            { do = 'apply', modifier = 'blessed' },
        ]",
    );
    let expected = [
        "Might: 22",
        "Base: 9",
        "It comes from brawn * 2 + 1, where brawn = 4",
        "Blessed from Hero: +8",
        "Subtotal: 17",
        "Rage from Hero: +100%",
        "Subtotal: 17 × 200% = 34",
        "Tired from Hero: ×2/3",
        "Subtotal: 22.666666",
        "22.666666 loses its fraction: 22",
    ];
    assert_eq!(might, expected);
}

#[test]
fn a_blow_shows_each_die_and_names_its_element() {
    let (blow, _) = workings(
        "list.element = ['ice', 'fire']
        attack.bolt.parameters.element = { list = 'element' }
        attack.bolt.damage = 'amount + 2d1 * (element == fire)'
        skill.go.actions = [
            { do = 'damage', attack = 'bolt', to.side = 'enemy', amount = '3d1', element = 'fire' },
        ]",
    );
    let expected = [
        "Amount: 3 = 3d1, where 3D1 = 1 + 1 + 1",
        "Damage: 5 = amount + 2d1 * (element == fire), where amount = 3, element = fire, 2D1 = 1 + 1",
    ];
    assert_eq!(blow, expected);
}

#[test]
fn a_miss_shows_each_chance_that_was_tried() {
    let miss = |luck| {
        let attack = "attack.wild.damage = 1
            attack.wild.avoid = [{ as = 'parried', chance = 1 }, { as = 'dodged', chance = 'target.max_life' }]
            skill.go.actions = [{ do = 'damage', attack = 'wild', to.side = 'enemy', amount = 1 }]";
        workings(&format!("battle.luck = '{luck}'\n{attack}")).0
    };
    let dodged = "Dodged: 99% = target.max_life, where target.max_life = 99.";
    let parried = "Parried: 1%. The gauge comes only to 51 of 100.";
    assert_eq!(miss("gauge"), [parried, &format!("{dodged} The gauge fills, to 149 of 100.")]);
    let rolled = &miss("dice")[1];
    assert!(rolled.starts_with(&format!("{dodged} A roll of ")) && rolled.ends_with("within it."));
}

#[test]
fn the_working_of_a_blow_leaves_out_a_hidden_pool() {
    let mut game = begin(
        r#"
        pool.grudge = { start = 2, hidden = true }
        skill.go.actions = [{ do = "damage", attack = "direct", amount = "user.might + user.grudge" }]
        creature.man.skills = ["go"]
        encounter.trial = { left = ["man"], right = ["man"] }
        "#,
    );
    let read = perform(&mut game, "go").unwrap().into_iter().find_map(|event| match event {
        Event::Damaged { mut parameters, .. } => Some(parameters.remove(0).readings),
        _ => None,
    });
    assert_eq!(Vec::from_iter(read.unwrap().into_iter().map(|it| it.name)), ["user.might"]);
}

#[test]
fn neither_a_cost_nor_its_refusal_shows_a_hidden_pool() {
    let game = begin(
        r#"
        pool.grudge = { start = 2, hidden = true }
        skill.go = { cost = { grudge = 3 }, actions = [{ do = "heal", amount = 1 }] }
        creature.man.skills = ["go"]
        encounter.trial = { left = ["man"], right = ["man"] }
        "#,
    );
    let view = game.seen().view();
    let skill = &view.units[0].skills[0];
    assert_eq!(
        (skill.cost.len(), skill.refusal.as_ref().map(|it| it.code())),
        (0, Some("not_now"))
    );
}

#[test]
fn the_working_of_a_cards_stat_leaves_out_one_that_its_terrain_conceals() {
    let pack = load(
        r#"
        card_stat = { depth.default = 7, width.default = 2, worth.default = "min(depth, width)" }
        terrain.fog.conceals = ["depth"]
        creature.man = {}
        dungeon.trial = { party = ["man"], goal = 9, cards = [{ terrain = "fog", count = 9 }] }
        "#,
    );
    let rules = pack.unwrap_or_else(|faults| panic!("{faults}")).rules().clone();
    let (game, _) = Game::new(rules, &Start::Dungeon("trial".into()), 1).unwrap();
    let read = game.seen().explain(Whom::OfferedCard(0), "worth").unwrap().base_readings;
    assert_eq!(Vec::from_iter(read.into_iter().map(|it| it.name)), ["width"]);
}

#[test]
fn the_text_of_a_card_keeps_a_share_exact_as_play_does() {
    let game = begin(
        r#"
        pile.hand.playable = true
        skill.go.let.third = "user.might / 3"
        skill.go.target.side = "enemy"
        skill.go.actions = [{ do = "damage", attack = "direct", amount = "third * 3" }]
        creature.man.piles.hand = ["go"]
        encounter.trial = { left = ["man"], right = ["man"] }
        "#,
    );
    let text =
        Narrator::new(game.rules().clone(), Language::En).card_text(&game.seen(), 0).concat();
    assert!(text.contains('5') && !text.contains('4'), "{text}");
}
