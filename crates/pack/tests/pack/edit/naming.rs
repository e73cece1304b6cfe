//! Renaming a definition, and finding what uses it.

use delvekit_pack::edit::{Refusal, copy_of_bundled};
use delvekit_text::Language;

use super::{Files, RULES, path};

#[test]
fn a_stat_is_renamed_in_keys_and_formulas_and_not_in_comments_or_names() {
    let more = "name = \"might\"    # might\n";
    let mut files = Files::duel(more);
    files.rename("stat.might", "力").unwrap().assert_loads();
    let wanted = RULES.replace("might =", "\"力\" =").replace("user.might", "user.力") + more;
    assert_eq!(files.text("rules.toml"), wanted);
    assert_eq!(
        files.rename("stat.力", "might").unwrap().text("rules.toml"),
        format!("{RULES}{more}")
    );
}

#[test]
fn a_namesake_of_another_kind_is_left_alone() {
    let more = r#"
[modifier.heal]
tags = ["heal"]

[[modifier.heal.triggers]]
on = "hit"
tag = "heal"
when = "has(bearer, heal)"
actions = [{ do = "heal", amount = "amount(bearer, heal)" }, { do = "apply", modifier = "heal" }]

[skill.heal]
"#;
    let mut files = Files::duel(more);
    files.rename("modifier.heal", "mend").unwrap().assert_loads();
    let wanted = more.replace("modifier.heal", "modifier.mend").replace(", heal)", ", mend)");
    files.assert_has(&wanted.replace("modifier = \"heal\"", "modifier = \"mend\""));
}

#[test]
fn a_tile_that_shares_its_id_with_a_tag_keeps_answering_to_it() {
    let mut files = Files::duel("\n[tile.water]\n\n[list]\nelement = [\"water\"]\n");
    files.rename("tile.water", "lake").unwrap().assert_has("[tile.lake]\ntags = [\"water\"]\n");
}

#[test]
fn a_name_that_a_list_spells_is_not_renamed() {
    let more =
        "win = \"sum(e in kind, sum(x in left, x.max_{e})) > 0\"\n[list]\nkind = [\"life\"]\n";
    let refusal =
        Files::duel(more).assert_loads().clone().rename("stat.max_life", "vigour").unwrap_err();
    assert_eq!(refusal, Refusal::NamedIndirectly("encounter.bout.win".into()));
}

#[test]
fn the_uses_of_a_definition_are_the_values_that_name_it() {
    let uses = Files::duel("").manuscript().uses(&path("creature.knight")).unwrap();
    assert_eq!(uses, ["creature.squire.like", "encounter.bout.left.0"].map(path));
}

#[test]
fn renaming_one_of_each_kind_in_a_whole_game_leaves_its_tests_passing() {
    for pack in ["saga", "skirmish"] {
        let copy = copy_of_bundled(pack, "mine").unwrap();
        let mut files = Files(copy.into_iter().map(|(name, text)| (name, text.into())).collect());
        let mut renamed = 0;
        for (section, entries) in files.manuscript().contents(Language::En).unwrap() {
            let Some(entry) = entries.iter().find(|it| it.is_own) else { continue };
            match files.rename(&format!("{section}.{}", entry.id), &format!("new_{}", entry.id)) {
                Ok(_) => renamed += 1,
                Err(refusal) => {
                    assert!(matches!(refusal, Refusal::NamedIndirectly(_)), "{section}: {refusal}")
                }
            }
        }
        let manuscript = files.manuscript();
        assert_eq!(
            manuscript.loaded().unwrap().run_tests().find_map(|it| it.failure().cloned()),
            None
        );
        assert!(renamed >= 9, "{renamed}");
    }
}
