//! What `check` warns of, each beside the nearest thing that it must not warn of.

use delvekit_pack::{Pack, PackSource};

const GAME: &str = r#"
pool.mana = { max = "might * 2" }
skill.hit = { target.side = "enemy", cost.mana = 1, actions = [{ do = "damage", attack = "direct", amount = 1 }] }
creature.hero.skills = ["hit"]
encounter.trial = { left = ["hero"], right = ["ogre"] }
"#;

fn warnings(more: &str) -> Vec<String> {
    let pack = crate::support::load(&format!("{GAME}{more}")).unwrap();
    pack.warnings().iter().map(|it| it.message().to_owned()).collect()
}

/// A game whose ogre has `list`, with `more` defined.
fn of_ogre(list: &str, more: &str) -> Vec<String> {
    warnings(&format!("creature.ogre.skills = [{list}]\n{more}"))
}

const NONE: [&str; 0] = [];

#[test]
fn no_bundled_pack_has_any() {
    for id in PackSource::bundled_ids() {
        let warnings = Pack::load(PackSource::bundled(id).unwrap()).unwrap().warnings();
        assert!(
            warnings.is_empty(),
            "{}",
            warnings.iter().map(|it| format!("{it}\n")).collect::<String>()
        );
    }
}

#[test]
fn a_definition_that_no_game_or_test_comes_to() {
    let spare = "modifier.glow = {}\nstat.luck = {}\n";
    assert_eq!(
        of_ogre("", spare),
        ["the modifier `glow` is never used", "the stat `luck` has no effect"]
    );
    let test = "test.t = { left = ['hero'], right = ['ogre'], steps = [{ do = 'apply', modifier = 'glow' }, { expect = 'left1.luck == 0' }] }";
    assert_eq!(of_ogre("", &format!("{spare}{test}")), NONE);
}

#[test]
fn a_creature_that_others_are_like_is_in_use() {
    assert_eq!(warnings("creature.brute = {}\ncreature.ogre.like = 'brute'"), NONE);
}

#[test]
fn a_skill_that_costs_more_than_any_user_can_hold() {
    let doom = |cost| format!("skill.doom.cost.mana = {cost}\n");
    assert_eq!(of_ogre("'doom'", &doom(11)), ["nobody can afford `doom`"]);
    assert_eq!(of_ogre("'doom'", &doom(10)), NONE);
    assert_eq!(of_ogre("'doom'", &(doom(11) + "creature.ogre.stats.might = 6")), NONE);
    let buffed = "modifier.big.add.might = 1\ncreature.hero.passives = ['big']";
    assert_eq!(of_ogre("'doom'", &(doom(11) + buffed)), NONE);
    let unfilled = "pool.rage = { max = 9, start = 0 }\nskill.doom.cost.rage = 1\n";
    assert_eq!(of_ogre("'doom'", unfilled), ["nobody can afford `doom`"]);
    let filled = "skill.fume.actions = [{ do = 'change', pool = 'rage', amount = 1 }]";
    assert_eq!(of_ogre("'doom', 'fume'", &format!("{unfilled}{filled}")), NONE);
}

#[test]
fn a_skill_behind_one_that_is_always_ready() {
    let smash = "skill.smash = { like = 'hit', cost.mana = 2 }\n";
    assert_eq!(of_ogre("'hit', 'smash'", smash), ["`ogre` never comes to `smash` in its list"]);
    for list in [
        "'smash', 'hit'",
        "{ skill = 'hit', when = 'round > 1' }, 'smash'",
        "{ skill = 'hit', weight = 1 }, { skill = 'smash', weight = 1 }",
    ] {
        assert_eq!(of_ogre(list, smash), NONE, "{list}");
    }
    assert_eq!(of_ogre("'hit', 'smash'", &format!("{smash}creature.ogre.cycle = true")), NONE);
}

#[test]
fn a_debuff_that_everyone_it_meets_resists() {
    let hex = |power: u32, more: &str| {
        let action = format!(
            "{{ do = 'apply', modifier = 'hexed', debuff = {{ power = {power}, against = 'target.might', turns = {{ min = 0, max = 1 }} }} }}"
        );
        let skill = format!("skill.hex = {{ target.side = 'enemy', actions = [{action}] }}");
        of_ogre("'hex'", &format!("modifier.hexed = {{}}\n{skill}\n{more}"))
    };
    let never = ["`hex` lands `hexed` on nobody that its users meet"];
    assert_eq!(hex(5, ""), never);
    assert_eq!(hex(6, ""), NONE);
    // Its own side's weakness is no help.
    assert_eq!(hex(5, "creature.ogre.stats.might = 1"), never);
    let immune = "modifier.proof.triggers = [{ before = 'apply', actions = [{ do = 'cancel' }] }]";
    assert_eq!(hex(6, &format!("{immune}\ncreature.hero.passives = ['proof']")), never);
}

#[test]
fn a_debuff_that_the_course_of_a_battle_may_let_through_is_not_doubted() {
    let hex = |power: &str, keys: &str| {
        let debuff =
            format!("{{ power = '{power}', against = 10, turns = {{ min = 0, max = 1 }} }}");
        let action = format!("{{ do = 'apply', modifier = 'hexed', debuff = {debuff}{keys} }}");
        let skill = format!("skill.hex = {{ target.side = 'enemy', actions = [{action}] }}");
        of_ogre("'hex'", &format!("modifier.hexed = {{}}\n{skill}"))
    };
    for power in ["round * 2", "count(fallen_allies) * 9", "user.row", "distance(user, target)"] {
        assert_eq!(hex(power, ""), NONE, "{power}");
    }
    assert_eq!(hex("20", ", when = 'round > 3'"), NONE);
    assert_eq!(hex("20", ", chance = 5"), NONE);
    for keys in [", when = 'target.might > 99'", ", chance = 0"] {
        assert_eq!(hex("20", keys), ["`hex` lands `hexed` on nobody that its users meet"]);
    }
}

#[test]
fn a_text_in_one_language_where_the_pack_has_two() {
    let english = "creature.ogre.name = 'Ogre'\n";
    assert_eq!(warnings(english), NONE);
    let both = "creature.hero.name = { en = 'Hero', ja = '勇者' }\ncreature.hero.about.ja = '強い'";
    let expected = ["this `name` has no Japanese", "this `about` has no English"];
    assert_eq!(warnings(&format!("{english}{both}")), expected);
}

#[test]
fn a_number_on_the_wrong_scale_and_a_blow_with_no_target() {
    let slips = |chance, scale, to| {
        let blow =
            format!("{{ do = 'damage', attack = 'direct', amount = 1, chance = {chance}{to} }}");
        let more = format!("skill.slip.actions = [{blow}]\nmodifier.big.scale.might = {scale}");
        of_ogre("'slip'", &format!("{more}\ncreature.hero.passives = ['big']"))
    };
    let expected = [
        "`slip` damages its own user",
        "this is a chance of 0.5%",
        "this multiplies `might` by 50",
    ];
    assert_eq!(slips("0.5", "50", ""), expected);
    assert_eq!(slips("'0.5'", "1.5", ", to = 'user'"), NONE);
}

/// Each case is a game with `@` in it, a slip to put there, its mend, and the one warning between.
#[track_caller]
fn assert_slips(cases: &[(&str, &str, &str, &str)]) {
    for &(game, slip, mend, warning) in cases {
        let with = |value| {
            let more = game.replace('@', value);
            let has = |section| more.contains(section);
            let skills = if has("skill.s") { "'s'" } else { "" };
            let passives = if has("modifier.m") { "'m'" } else { "" };
            of_ogre(skills, &format!("creature.ogre.passives = [{passives}]\n{more}"))
        };
        assert_eq!(with(slip), [warning], "{game}");
        assert_eq!(with(mend), NONE, "{game}");
    }
}

#[test]
fn a_number_or_a_list_that_is_not_read_as_it_looks() {
    let (healing, cut) = (
        "skill.s.actions = [{ do = 'heal', amount = @ }]",
        "this is cut to a whole number, which is 0",
    );
    assert_slips(&[
        (healing, "0.25", "25", cut),
        ("skill.s.cost.mana = @", "0.5", "1", cut),
        ("pool.ap.per_turn = @", "-0.5", "-1", cut),
        (healing, "'1-6'", "'6-1'", "this is a subtraction, and not a range"),
        ("modifier.m.percent.might = @", "0.2", "20", "this changes `might` by 0.2%"),
        (
            "modifier.m.add.might = @",
            "0.2",
            "'0.2'",
            "this adds 0.2 to `might`, which is a whole number",
        ),
        ("skill.s.tags = @", "'fire, ice'", "['fire', 'ice']", "this is one word, and not a list"),
        ("pool.ap = { max = 5, start = @ }", "9", "5", "`ap` is at most 5, so it will not be 9"),
    ]);
}

#[test]
fn a_skill_that_reaches_the_wrong_units_or_none() {
    let blow = "battle.field = { columns = 2, rows = 2 }
        skill.s = { target = { @ }, actions = [{ do = 'damage', attack = 'direct', amount = 1 }] }";
    let drain = "skill.s = { target.side = 'enemy', actions = [{ do = 'heal', amount = 1@ }] }";
    let raise =
        "skill.s = { target = { side = 'ally'@ }, actions = [{ do = 'resurrect', amount = 1 }] }";
    let ranged = blow.replace('@', "side = 'enemy', @");
    assert_slips(&[
        (blow, "range = 1", "side = 'any'", "`s` can damage its user's own side"),
        (drain, "", ", to = 'user'", "`s` heals an enemy"),
        (raise, "", ", fallen = true", "`s` is aimed only at those who stand"),
        (&ranged, "range = 1, min_range = 2", "range = 2, min_range = 2", "this picks no target"),
        (&ranged, "pick.top = 0", "pick.top = 1", "this picks no target"),
    ]);
}

#[test]
fn a_trigger_that_waits_for_what_never_comes() {
    let trigger = "modifier.m.triggers = [{ @ }]";
    let lacks = |key| format!("this never runs, since its event has no `{key}`");
    assert_slips(&[
        (
            trigger,
            "on = 'was_hit', pool = 'life'",
            "on = 'pool_change', pool = 'life'",
            &lacks("pool"),
        ),
        (trigger, "on = 'turn_end', skill = 'hit'", "on = 'act', skill = 'hit'", &lacks("skill")),
        (
            trigger,
            "before = 'death', attack = 'direct'",
            "on = 'death', attack = 'direct'",
            &lacks("attack"),
        ),
        ("skill.s.reaction = { on = '@', role = 'buff' }", "healed", "applied", &lacks("role")),
        (
            "attack.direct.is_hit = @\nmodifier.m.triggers = [{ on = 'hit', attack = 'direct' }]",
            "false",
            "true",
            "this never runs, since `direct` is no hit",
        ),
        (
            "modifier.m = { uses = 2, triggers = [{ on = 'hit'@ }] }",
            "",
            ", spend = true",
            "nothing spends these uses",
        ),
    ]);
}

#[test]
fn a_hidden_pool_that_is_left_to_chance() {
    let hiding = |section: &str, is_hidden, keys| {
        let to = if section == "pool" { "user" } else { "party" };
        let hide = format!("{{ do = 'set', pool = 'pea', to = '{to}', {keys} }}");
        let pack = format!("{section}.pea.hidden = {is_hidden}\nskill.hide.actions = [{hide}]");
        of_ogre("'hide'", &pack)
    };
    let known = ["previews and bots will know what this leaves in `pea`"];
    assert_eq!(hiding("pool", true, "amount = '1 + 1d3'"), known);
    assert_eq!(hiding("pool", true, "amount = 1, chance = 30"), known);
    assert_eq!(hiding("party_pool", true, "amount = 'random(1, 3)'"), known);
    assert_eq!(hiding("pool", true, "amount = 'round'"), NONE);
    assert_eq!(hiding("pool", false, "amount = '1d3'"), NONE);
}

#[test]
fn a_name_that_a_formula_reads_as_something_else() {
    assert_slips(&[
        (
            "attack.direct.parameters.@ = 1",
            "damage",
            "pierce",
            "`damage` means something else here",
        ),
        ("attack.direct.parameters.@ = 1", "round", "pierce", "`round` means something else here"),
        (
            "stat.power = {}\npool.ap.max = 'power'\nmodifier.m.add.might = '@ / 2'",
            "power",
            "bearer.power",
            "`power` here is that of the modifier, which is given none",
        ),
    ]);
}

#[test]
fn a_key_or_an_action_that_nothing_in_this_game_heeds() {
    let idle = |key| format!("`{key}` can do nothing here");
    let (initiative, declared) = (
        "battle.initiative = 'user.might'\nbattle.turn_order = '@'",
        "battle.initiative = 'user.might'\nbattle.turn_order = '@'\nskill.s.priority = 1",
    );
    let summoning = "skill.s = { usable = '@', actions = [{ do = 'summon', creature = 'hero' }] }";
    assert_slips(&[
        (initiative, "sides", "initiative", &idle("initiative")),
        (declared, "initiative", "declared", &idle("priority")),
        (
            "skill.s.target.range = 2\n@",
            "",
            "battle.field = { columns = 1, rows = 1 }",
            &idle("range"),
        ),
        (summoning, "outside", "both", &idle("summon")),
        ("skill.s.actions = [{ do = 'heal', amount = @ }]", "-5", "5", &idle("heal")),
    ]);
}
