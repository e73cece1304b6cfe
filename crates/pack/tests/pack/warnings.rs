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
