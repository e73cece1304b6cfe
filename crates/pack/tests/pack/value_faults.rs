//! What keeps a pack's values and decisions from loading.

use delvekit_pack::{Pack, PackSource};

use crate::support::{HEAD, assert_passes, load};

const LISTS: &str = "list.element = ['fire', 'water']\n";

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let Err(faults) = load(&format!("{LISTS}{text}")) else { panic!("this loads:\n{text}") };
    let [fault] = faults.as_slice() else { panic!("{text}\ngave\n{faults}") };
    let told = format!("{} ({})", fault.message(), fault.hint().unwrap_or_default());
    assert!(told.contains(cause) && fault.location().is_some(), "{text}\ngave {told}");
}

fn healing(formula: &str) -> String {
    format!("skill.a.actions = [{{ do = 'heal', amount = '{formula}' }}]")
}

fn values(count: usize) -> String {
    Vec::from_iter((0..count).map(|it| format!("v{it} = 1"))).join(", ")
}

#[test]
fn another_languages_spelling_is_shown_the_one_here() {
    for (formula, spelling) in [
        ("user.might > 1 ? 2 : 3", "if("),
        ("user.might && 1", "`and`"),
        ("user.might || 1", "`or`"),
        ("!user.might", "`not`"),
        ("1d6!", "do not explode"),
        ("10 − 2", "write `-`"),
        ("self.might", "did you mean `user`?"),
        ("enemy.might", "did you mean `target`?"),
        ("user.might ^ 2", "pow("),
        ("user.might ** 2", "pow("),
        ("user.might % 2", "mod("),
        ("user.might === 2", "`==`"),
        ("Math.max(user.might, 2)", "`max(a, b, …)`"),
        ("2 * Math.floor(user.might)", "`floor(value)`"),
        ("Math.random()", "`random(lowest, highest)`"),
    ] {
        assert_refused(&healing(formula), spelling);
    }
}

#[test]
fn a_lookup_has_one_shape_of_numbers_and_members() {
    for (lookup, cause) in [
        ("{ fier = 1 }", "did you mean `fire`?"),
        ("{ fire = { watr = 1 } }", "did you mean `water`?"),
        ("{ fire = 'lots' }", "number"),
        ("{ fire = 1, 2 = 1 }", "all numbers, or all members"),
        ("{ fire = 1, water = { fire = 1 } }", "found a table"),
        ("{ fire = { fire = { fire = 1 } } }", "found a table"),
        ("{ 1 = 1, '1.0' = 2 }", "has an entry already"),
    ] {
        assert_refused(&format!("lookup.chart = {lookup}"), cause);
    }
    assert_refused("lookup.min = { 1 = 1 }", "function");
}

#[test]
fn a_lookup_is_called_with_the_keys_that_it_has() {
    for (call, cause) in [
        ("chrat(fire, 1)", "did you mean `chart`?"),
        ("chart(fire)", "has two keys"),
        ("chart(fire, 1, 2)", "has two keys"),
        ("chart(fier, 1)", "did you mean `fire`?"),
        ("chart(1, 1)", "member"),
        ("chart(fire, water)", "water"),
    ] {
        assert_refused(&format!("lookup.chart.fire = {{ 1 = 2 }}\n{}", healing(call)), cause);
    }
}

#[test]
fn named_values_are_limited_with_the_parameters_beside_them() {
    let owners = [
        ("skill.a.let = { VALUES }", 10),
        ("routine.a = { parameters = { p = 0, q = 0 }, let = { VALUES }, actions = [] }", 8),
        ("attack.a = { damage = 'amount', let = { VALUES } }", 9),
        ("modifier.a.triggers = [{ on = 'hit', let = { VALUES } }]", 7),
        ("skill.a = { reaction.on = 'hit', let = { VALUES } }", 7),
    ];
    for (owner, most) in owners {
        load(&owner.replace("VALUES", &values(most))).unwrap_or_else(|it| panic!("{owner}\n{it}"));
        assert_refused(&owner.replace("VALUES", &values(most + 1)), "at most");
    }
}

#[test]
fn a_named_value_is_read_only_after_it_is_worked_out() {
    assert_refused("skill.a.let = { first = 'second', second = 1 }", "second");
    assert_refused("skill.a.let = { own = 'own + 1' }", "own");
    assert_refused("skill.a = { let = { force = '1d6' }, when = 'force > 1' }", "force");
}

#[test]
fn a_named_value_hides_no_other_name() {
    assert_refused("attack.a = { parameters = { heat = 0 }, let = { heat = 1 } }", "heat");
    assert_refused("attack.a.let = { damage = 1 }", "damage");
    assert_refused("attack.a = { parameters.e.list = 'element', let.fire = 1 }", "fire");
    load(&format!("{LISTS}skill.a.let = {{ fire = 1, might = 2, min = 3 }}")).unwrap();
    for name in ["result", "user", "round", "reward", "true"] {
        assert_refused(&format!("skill.a.let.{name} = 1"), name);
    }
}

#[test]
fn dice_stand_only_where_they_can_be_rolled() {
    let routine =
        "routine.r = { parameters = { dice = { dice = true }, heat = 0 }, actions = ACTIONS }";
    let calling = |dice| {
        let call = format!("skill.a.actions = [{{ do = 'run', routine = 'r', dice = '{dice}' }}]");
        format!("{}\n{call}", routine.replace("ACTIONS", "[]"))
    };
    assert_refused(&calling("1d6 + 1"), "dice");
    assert_refused(&routine.replace("ACTIONS", "[{ do = 'heal', amount = 'roll(heat)' }]"), "dice");
    assert_refused(&routine.replace("ACTIONS", "[{ do = 'heal', amount = 'dice' }]"), "roll(dice)");
    assert_refused("skill.a.when = 'random(1, 2) > 1'", "cannot be rolled here");
    assert_refused("skill.a.priority = '1d6'", "cannot be rolled here");
    assert_refused("modifier.m.add.might = '1d6'", "cannot be rolled here");
    assert_refused("party_stat.luck.default = '1d6'", "cannot be rolled here");
    assert_refused(&healing("201d6kh1"), "200");
    assert_refused(&format!("battle.luck = 'gauge'\n{}", healing("random(1, 2)")), "gauge");
    assert_refused(
        "battle.luck = 'gauge'\nstat.luck = { default = '1d6', roll = 'round' }",
        "gauge",
    );
}

#[test]
fn a_stat_that_is_rolled_again_cannot_grow() {
    let growing = "skill.a.actions = [{ do = 'grow', stat = 'luck', amount = 1 }]";
    assert_refused(
        &format!("stat.luck = {{ default = '1d6', roll = 'battle' }}\n{growing}"),
        "rolled",
    );
}

#[test]
fn a_setting_that_cannot_work_is_refused() {
    for (text, cause) in [
        ("creature.a.is = ['fier']", "did you mean `fire`?"),
        ("pool.heat.min = 1", "to 0, found 1"),
        ("battle.active = 0", "from 1 to"),
        ("battle.turn_order = 'declared'", "initiative"),
        (
            "skill.a.actions = [{ do = 'heal', amount = 1, to = { pick = { chosen = 2 } } }]",
            "chosen",
        ),
        ("skill.a = { reaction.on = 'hit', actions = [{ do = 'cancel' }] }", "`before`"),
        ("skill.a.reaction = { optional = true }", "`on`"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn dice_keep_at_least_one_of_their_number_and_no_more_than_all() {
    for (dice, kept) in [("2d6kh3", 3), ("2d6kl0", 0), ("2d6dl2", 0), ("2d(user.might)dh5", 0)] {
        assert_refused(&healing(dice), &format!("keeps {kept} of 2 dice"));
    }
    load(&healing("2d6kh2 + 2d6dl1 + (user.might)d6kh9")).unwrap();
}

#[test]
fn a_count_of_targets_is_at_least_one() {
    let picking =
        |pick: &str| format!("skill.a.target = {{ side = 'enemy', pick = {{ {pick} }} }}");
    for pick in ["chosen = 0", "chosen = 0.5", "random = 0", "random = '1 - 2'"] {
        assert_refused(&picking(pick), "picks no target");
    }
    load(&picking("chosen = 1")).unwrap();
    load(&picking("random = 'user.might - 5'")).unwrap();
}

#[test]
fn a_word_in_the_wrong_place_is_shown_the_right_one() {
    let acting = |keys: &str| format!("skill.a.actions = [{{ amount = 1, {keys} }}]");
    for (text, hint) in [
        ("creature.a.might = 3".into(), "write `stats.might`"),
        ("modifier.a.might = 3".into(), "write `add.might`"),
        ("item.a = { slot = 'hand', might = 3 }".into(), "write `add.might`"),
        ("skill.a.description = 'A'".into(), "did you mean `about`?"),
        ("skill.a.target = 'allies'".into(), r#"{ side = "ally", pick = "all" }"#),
        (acting("do = 'heal', to = 'enemy'"), r#"{ side = "enemy" }"#),
        (acting("do = 'heal', target = 'user'"), "did you mean `to`?"),
        (acting("do = 'heal', if = true"), "did you mean `when`?"),
        (acting("do = 'change', pool = 'might'"), "a stat, not a pool"),
        (acting("do = 'grow', stat = 'life'"), "did you mean `max_life`?"),
    ] {
        assert_refused(&text, hint);
    }
}

#[test]
fn a_column_for_one_item_of_a_list_is_shown_the_list() {
    for (heading, list) in [("Skill", "skills"), ("Skill 1", "skills"), ("Passive", "passives")] {
        let sheet = format!("Creature,{heading}\nrat,bite\n");
        let files = [("pack.toml".into(), HEAD.into()), ("rats.csv".into(), sheet.into())];
        let faults = Pack::load(PackSource::from_files(files).unwrap()).unwrap_err();
        let [fault] = faults.as_slice() else { panic!("{faults}") };
        assert!(fault.hint().unwrap().contains(&format!("write `{list}`")), "{fault}");
    }
}

#[test]
fn the_exit_takes_an_optional_happening_only_as_the_prize_of_a_battle() {
    let game = |exit: &str| {
        format!(
            "creature.rat = {{}}
            encounter.den.right = ['rat']
            happening.prize.actions = [{{ do = 'reward', amount = 7 }}]
            [test.paid]
            party = ['rat']
            goal = 1
            cards = [{{}}]
            exit = {{ happening = 'prize'{exit} }}
            steps = [
                {{ pick = 1 }},
                {{ pick = 1 }},
                {{ do = 'damage', attack = 'direct', amount = 10, to = 'right1' }},
                {{ expect = 'won and reward == 7' }},
            ]"
        )
    };
    assert_passes(&load(&game(", battle = 'den'")).unwrap());
    assert_refused(&game(""), "optional happening");
}
