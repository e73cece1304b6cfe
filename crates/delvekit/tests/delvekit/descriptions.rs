//! Descriptions generated from a pack's data.

use delvekit::engine::{Command, Start};
use delvekit::pack::{Pack, PackSource};
use delvekit::protocol::Session;
use delvekit::text::{Language, Narrator, Topic};

const PACK: &str = r#"
pack = { id = "den", format = 1 }
battle = { turn_order = "sides", field = { columns = 2, rows = 2 }, luck = "dice", vital = "life" }
stat.strength = { name = { en = "Strength", ja = "筋力" }, default = 3 }
pool.life = { name = { en = "Life", ja = "ライフ" }, max = 10 }
pool.mana = { name = { en = "Mana", ja = "マナ" }, max = 5 }
attack.blow = { name = { en = "Blow", ja = "打撃" }, damage = "amount" }
modifier.goaded.prefer = "target == source"
creature.cook.skills = ["bite"]
happening.spring = { name = { en = "Spring", ja = "泉" }, actions = [{ do = "heal", amount = "target.strength" }] }
dungeon.den = { party = ["cook"], goal = 6, cards = [{ count = 6, happening = "spring" }] }

[skill.bite]
cost = { mana = 2 }
cooldown = 1
target = { side = "enemy", range = 1 }
actions = [
    { do = "damage", attack = "blow", amount = "user.strength * 2", times = 2 },
    { do = "apply", modifier = "poison", amount = 2, turns = 3, chance = 50, when = "not has(target, poison)" },
]

[skill.purge]
usable = "both"
when = "not (user.life < 3 or user.mana == 0) and (in_battle or has(user, poison))"
target = { side = "ally", pick = "random", area = 1, where = "target.life < capacity(target.life)" }
actions = [
    { do = "dispel", modifier = "poison" },
    { do = "change", pool = "life", to = "user", amount = "-(target.strength + 1d4) * 2" },
    { do = "heal", amount = "count(x in enemies where has(x, poison))" },
]

[modifier.poison]
name = { en = "Poison", ja = "毒" }
stacking = "strongest"
add = { strength = -1 }
on_turn = [{ do = "damage", attack = "blow", amount = "amount" }]
triggers = [{ on = "was_hit", actions = [{ do = "heal", to = "other", amount = "ceil(user.life / 2)" }] }]

[happening.chest]
actions = [{ do = "reward", amount = 5 }]

[happening.chest.options.force]
name = { en = "Force", ja = "こじ開ける" }
target = { side = "ally" }
actions = [{ do = "set_off", when = "user.strength >= 3" }]
"#;

fn pack() -> Pack {
    Pack::load(PackSource::from_files([("pack.toml".into(), PACK.into())]).unwrap()).unwrap()
}

fn narrator(language: Language) -> Narrator {
    Narrator::new(pack().rules().clone(), language)
}

#[track_caller]
fn assert_reads(topic: Topic, key: &str, english: &[&str], japanese: &[&str]) {
    assert_eq!(narrator(Language::En).describe(topic, key).unwrap(), english);
    assert_eq!(narrator(Language::Ja).describe(topic, key).unwrap(), japanese);
}

#[test]
fn a_skill_gives_its_terms_and_then_its_actions() {
    let english = [
        "Cost: Mana 2",
        "Usable in battle.",
        "Cooldown: 1 round",
        "Target: one enemy (range 1)",
        "Deal Strength × 2 damage to the target (Blow), 2 times.",
        "If the target does not have Poison, with a chance of 50%, apply Poison to the target (amount: 2, 3 turns).",
    ];
    let japanese = [
        "消費：マナ2",
        "戦闘中に使用可能。",
        "クールダウン：1ラウンド",
        "対象：敵1体（射程1）",
        "対象に筋力×2のダメージを与える（打撃）（2回）。",
        "対象が毒状態でないなら、50%の確率で対象に毒を付与する（効果量：2、3ターン）。",
    ];
    assert_reads(Topic::Skill, "bite", &english, &japanese);
}

#[test]
fn formulas_read_as_words_and_keep_their_grouping() {
    let english = [
        "Usable in and outside battle.",
        "At most 1 use a turn.",
        "Only if (Life is at least 3 and Mana is not 0) and (a battle is under way or the user has Poison).",
        "Target: a random ally (spreading 1 cell around, where the target's Life is below the target's maximum Life)",
        "Dispel Poison from each target (up to dispel level 1).",
        "Lower the user's Life by (the user's Strength + 1D4) × 2.",
        "Restore each target's Life by the number of enemies (where that one has Poison).",
    ];
    let japanese = [
        "戦闘中・戦闘外を問わず使用可能。",
        "1ターンに1回まで。",
        "使用条件：（ライフが3以上、かつマナが0以外）、かつ（戦闘中、または自分が毒状態）",
        "対象：ランダムな味方1体（周囲1マスにも及ぶ、条件：対象のライフが対象の最大ライフ未満）",
        "各対象から毒を解除する（解除レベル1まで）。",
        "自分のライフを（自分の筋力+1D4）×2減らす。",
        "各対象のライフを敵（条件：その対象が毒状態）の数分回復する。",
    ];
    assert_reads(Topic::Skill, "purge", &english, &japanese);
}

#[test]
fn a_modifier_gives_its_changes_hooks_triggers_and_stacking() {
    let english = [
        "Borne by a unit.",
        "Lowers Strength by 1.",
        "Each turn: Deal damage equal to its amount to the bearer (Blow).",
        "When the bearer is hit: Restore (the bearer's Life ÷ 2, rounded up) Life to the other unit.",
        "Does not stack: only the strongest acts.",
        "Dispel level: 1",
    ];
    let japanese = [
        "ユニットに付与される。",
        "筋力が1下がる。",
        "毎ターン：保持者に効果量分のダメージを与える（打撃）。",
        "保持者が攻撃を受けたとき：相手のライフを（保持者のライフ÷2、端数切り上げ）回復する。",
        "重複せず、最も強いものだけが働く。",
        "解除レベル：1",
    ];
    assert_reads(Topic::Modifier, "poison", &english, &japanese);
}

#[test]
fn a_modifier_says_whom_its_bearer_must_aim_at() {
    let line = |language| narrator(language).describe(Topic::Modifier, "goaded").unwrap().remove(1);
    assert_eq!(
        line(Language::En),
        "If it can, the bearer must aim its skills where the target is the source."
    );
    assert_eq!(
        line(Language::Ja),
        "保持者のスキルは、次の条件を満たす対象がいれば必ずそれを狙う：対象が付与者"
    );
}

#[test]
fn a_happening_lists_its_options() {
    let english = [
        "The party may take one option, or pass it by.",
        "When set off: Raise the reward by 5.",
        "Option “Force”:",
        "  Target: one ally",
        "  If Strength is at least 3, set off the happening at hand.",
    ];
    let japanese = [
        "選択肢をひとつ選べる。無視して先へ進んでもよい。",
        "発生時：報酬を5獲得する。",
        "選択肢「こじ開ける」：",
        "  対象：味方1体",
        "  筋力が3以上なら、この場の出来事を発生させる。",
    ];
    assert_reads(Topic::Happening, "chest", &english, &japanese);
    let option = narrator(Language::En).describe(Topic::Skill, "chest.force").unwrap();
    assert_eq!(option, [english[3].trim(), english[4].trim()]);
}

#[test]
fn what_reaches_the_party_reaches_each_member() {
    let spring = narrator(Language::Ja).describe(Topic::Happening, "spring").unwrap();
    assert_eq!(spring[1], "発生時：各メンバーのライフを各メンバーの筋力分回復する。");
}

const BOUNDED: &str = r#"
pack = { id = "pen", format = 1 }
battle.vital = "life"
pool.life.max = 10
stat = { might = { min = 1, max = 12 }, will = { min = 0 }, wit = {} }
modifier.rage = { amount = { min = 2, max = 5 }, max_turns = 3, uses = 9, max_uses = 4 }
modifier.mighty.add.might = 5
creature.giant.stats = { might = 20, will = "might - 15", wit = 2.5 }
creature.squire = { stats = { might = 10, will = 3 }, passives = ["mighty", { modifier = "rage", amount = 9 }] }
creature.wall = { object = true, stats = { might = 0 } }
skill.goad.target.side = "enemy"
skill.goad.actions = [
    { do = "apply", modifier = "rage", amount = 9, turns = 7, uses = 6 },
    { do = "apply", modifier = "rage", amount = "user.might", turns = "user.will" },
    { do = "apply", modifier = "rage", debuff = { power = 1, against = 2, amount = { min = 0, max = 9 }, turns = 5 } },
]
"#;

#[test]
fn figures_are_given_as_their_bounds_leave_them() {
    let source = PackSource::from_files([("pack.toml".into(), BOUNDED.into())]).unwrap();
    let narrator = Narrator::new(Pack::load(source).unwrap().rules().clone(), Language::En);
    let lines = |topic, key| narrator.describe(topic, key).unwrap();
    assert_eq!(
        lines(Topic::Creature, "giant"),
        ["Stats: Might 12 (base 20), Will 0 (base Might - 15), Wit 2 (base 2.5)"]
    );
    assert_eq!(
        lines(Topic::Creature, "squire"),
        ["Stats: Might 12 (base 10), Will 3", "Passives: Mighty, Rage 5"]
    );
    assert_eq!(lines(Topic::Creature, "wall"), ["Stats: Might 1 (base 0)"]);
    assert!(lines(Topic::Modifier, "rage").contains(&"Ends after 4 uses.".into()));
    assert!(lines(Topic::Skill, "goad").ends_with(&[
        "Apply Rage to the target (amount: 5, 3 turns, 4 uses).".into(),
        "Apply Rage to the target (amount: Might (at least 2, at most 5), Will (at most 3) turns).".into(),
        "Apply Rage to the target (amount: 0 to 5, 3 turns, decided by 1 against 2).".into(),
    ]), "{:#?}", lines(Topic::Skill, "goad"));
}

#[test]
fn an_unknown_key_has_no_description() {
    assert_eq!(narrator(Language::En).describe(Topic::Modifier, "bite"), None);
}

#[test]
fn the_label_for_setting_a_happening_off_names_it() {
    let start = Start::Dungeon("den".into());
    let (mut session, _) = Session::new(pack(), start, 1, Language::En).unwrap();
    session.apply(&Command::Pick { card: 0 }).unwrap();
    let proceed = session.commands().into_iter().find(|it| it.command == Command::Proceed);
    assert_eq!(proceed.unwrap().label, "Stop for “Spring”");
}

/// A missing message prints as its id, and a missing argument as `{$name}`.
fn is_finished(line: &str) -> bool {
    let is_hyphenated =
        |it: &[u8]| it[1] == b'-' && it[0].is_ascii_lowercase() && it[2].is_ascii_lowercase();
    let has_id = line.as_bytes().windows(3).any(is_hyphenated);
    !line.trim().is_empty() && !has_id && !line.contains(['{', '}', '$', '_'])
}

#[test]
fn everything_in_the_bundled_packs_is_described() {
    let mut described = 0;
    for id in PackSource::bundled_ids() {
        let pack = Pack::load(PackSource::bundled(id).unwrap()).unwrap();
        let rules = pack.rules();
        let skills = rules.skills.iter().map(|(it, _)| (Topic::Skill, rules.skills.key(it)));
        let modifiers =
            rules.modifiers.iter().map(|(it, _)| (Topic::Modifier, rules.modifiers.key(it)));
        let happenings = rules.happenings.keys().map(|key| (Topic::Happening, key.clone()));
        for (topic, key) in skills.chain(modifiers).chain(happenings) {
            for &language in Language::ALL {
                let narrator = Narrator::new(rules.clone(), language);
                let mut lines = narrator.describe(topic, &key).unwrap();
                assert!(!lines.is_empty(), "{id}: {key}");
                lines.extend(narrator.summarise_skill(&key));
                for line in lines {
                    assert!(is_finished(&line), "{id}: {key}: {line}");
                }
                described += 1;
            }
        }
    }
    assert!(described > 50, "{described}");
}
