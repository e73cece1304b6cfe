//! Merging, overrides, encodings, and the faults that keep a pack from loading.

use crate::support::{HEAD, assert_passes, load, source};
use delvekit_pack::{Pack, PackSource};

/// Each fault as `line:column message (hint)`.
fn faults(text: &str) -> Vec<String> {
    let faults = load(text).unwrap_err();
    let brief = faults.as_slice().iter().map(|fault| {
        let (_, line, column) = fault.location().unwrap();
        format!("{line}:{column} {} ({})", fault.message(), fault.hint().unwrap_or_default())
    });
    brief.collect()
}

#[test]
fn each_mistake_gives_one_fault_that_names_it() {
    let formula = |text: &str| format!("skill.a.when = \"{text}\"");
    let action = |text: &str| format!("modifier.m = {{}}\nskill.a.actions = [{{ {text} }}]");
    let cards = |text: &str| {
        format!(
            "terrain.cave.allows = [\"battle\"]\ndungeon.d = {{ goal = 3, cards = [{{ {text} }}] }}"
        )
    };
    let cases = [
        (formula("user.mihgt > 1"), "1:22 unknown stat `mihgt` (did you mean `might`?)"),
        (formula("might > 1"), "as in `user.might`"),
        (formula("user.might = 1"), "1:28 write `==` in place of `=`"),
        (formula("1 < 2 < 3"), "`and` between two comparisons"),
        (formula("bearer.might"), "there is no `bearer` here"),
        (formula("clamp(1, 2)"), "`clamp(value, lowest, highest)`"),
        (formula("1D6 > 3"), "dice cannot be rolled here"),
        (formula(&format!("{}1{}", "(".repeat(65), ")".repeat(65))), "at most 64 deep"),
        (formula(&format!("{}1", "1+".repeat(2048))), "at most 4096 bytes"),
        (action("do = \"haal\", amount = 1"), "did you mean `heal`?"),
        (action("do = \"heal\", amuont = 1"), "unknown key `amuont` (did you mean `amount`?)"),
        (action("do = \"heal\""), "`amount` is missing"),
        (action("do = \"cancel\""), "only a `before` trigger"),
        (action("do = \"reveal\""), "works on a card, but here it goes to a unit"),
        (
            action("do = \"apply\", modifier = \"m\", turns = 1, until = \"never\""),
            "cannot both be given",
        ),
        (cards("terrain = \"cave\", progress = 3"), "`cave` does not allow `empty`"),
        (cards("progress = 2"), "the goal cannot be reached (the cards' progress adds up to 2)"),
        (cards("progress = 3, alert = 6"), "`alert` is at most 5"),
        (
            "stat.a.default = \"b\"\nstat.b.max = \"a\"".into(),
            "stats depend on each other in a circle",
        ),
        ("modifier.m.add.might = \"might\"".into(), "`might` reads `might`"),
        ("stat.a.default = \"round\"".into(), "only on its own bearer's"),
        ("creature.a.like = \"b\"\ncreature.b.like = \"a\"".into(), "`a` is like `b` is like `a`"),
        (
            "modifier.a.stacking.promote = \"b\"\nmodifier.b.stacking.promote = \"a\"".into(),
            "promotions go in a circle",
        ),
        (
            "modifier.m.add.might = \"amount\"\ncreature.a.passives = [\"m\"]".into(),
            "works by its amount",
        ),
        ("creature.a.stats.mihgt = 1\ncreature.b.like = \"a\"".into(), "1:18 unknown stat"),
        ("creature.giant-rat = {}".into(), "cannot be an id"),
        ("skills.a = {}".into(), "did you mean `skill`?"),
        (
            "stat.might.default = 6".into(),
            "`stat.might.default` is given twice (`head.toml` gives it too)",
        ),
        ("stat.a.default = 0.1234567".into(), "at most six decimals"),
        ("skill.a.per_turn = 1.5".into(), "expected a whole number"),
        (
            "table.t = { dice = \"1D6\", rows = [{ roll = \"1..4\" }] }".into(),
            "no row covers 5 to 6",
        ),
    ];
    for (text, expected) in cases {
        let found = faults(&text);
        assert!(found.len() == 1 && found[0].contains(expected), "{text}\ngave {found:#?}");
    }
}

#[test]
fn a_formula_at_its_limits_loads() {
    load(&format!("skill.a.when = \"{}1{}\"", "(".repeat(64), ")".repeat(64))).unwrap();
    load(&format!("skill.a.when = \"{}11\"", "1+".repeat(2047))).unwrap();
}

#[test]
fn like_cannot_multiply_a_small_file_past_its_limit() {
    let model = format!("creature.model.tags = ['{}']\n", "x".repeat(1_000_000));
    let heirs = String::from_iter((0..400).map(|n| format!("creature.c{n}.like = 'model'\n")));
    let found = faults(&(model + &heirs));
    assert!(found.iter().any(|it| it.starts_with("401:10 `like` copies more than the limit")));
}

#[test]
fn a_syntax_error_does_not_hide_the_faults_after_it() {
    let found = faults("[creature.a]\nname = “Rat”\n\n[creature.b]\nskills = [\"none\"]");
    assert!(
        found[0].starts_with("2:8 not valid TOML") && found[0].contains("a straight quote"),
        "{found:#?}"
    );
    assert!(found.last().unwrap().starts_with("5:12 unknown skill"), "{found:#?}");
}

#[test]
fn gauge_luck_refuses_only_the_dice_that_a_battle_can_reach() {
    let pack = r#"battle.luck = "gauge"
        attack.wild.damage = "1D6"
        happening.rockfall.actions = [{ do = "damage", attack = "wild", amount = 0 }]
    "#;
    load(pack).unwrap();
    let found = faults(&format!(
        "{pack}skill.a.actions = [{{ do = \"damage\", attack = \"wild\", amount = 0 }}]"
    ));
    assert!(
        found.len() == 1 && found[0].starts_with("2:30 nothing in a battle may be random"),
        "{found:#?}"
    );
}

const FAMILY: &str = r#"
    skill.jab.actions = [{ do = "damage", attack = "direct", amount = 1 }]
    creature.heir = { like = "founder", stats.might = 7 }
    creature.founder = { stats = { might = 6, max_life = 30 }, skills = ["jab"] }
    test.t = { left = ["heir"], right = ["founder"], steps = [{ use = "jab" }, { expect = "EXPECTED" }] }
"#;

#[test]
fn like_and_set_override_only_the_keys_that_they_give() {
    assert_passes(
        &load(&FAMILY.replace("EXPECTED", "left1.might == 7 and left1.life == 29")).unwrap(),
    );
    let mut source =
        source(&FAMILY.replace("EXPECTED", "left1.might == 7 and left1.life == 36")).unwrap();
    source.set("creature.founder.stats.max_life=50".parse().unwrap());
    source.set("skill.jab.actions[0].amount=user.might * 2".parse().unwrap());
    assert_passes(&Pack::load(source).unwrap());
}

#[test]
fn any_number_can_be_set_however_briefly_it_was_written() {
    let pack = load(
        r#"
        pile.deck = {}
        lookup.odds = { 0 = 1, "0.5" = 2 }
        modifier.tough = {}
        item.herb = {}
        skill.poke = { target.side = "enemy", actions = { do = "heal", amount = 2 } }
        skill.prod.like = "poke"
        creature.imp = { skills = ["prod"], items = "herb", passives = ["tough"], piles.deck = ["poke"] }
        "#,
    )
    .unwrap();
    for (set, listed) in [
        ("lookup.odds.0", None),
        ("lookup.odds.0.5", None),
        ("skill.poke.actions.0.amount", Some("skill.poke.actions.amount")),
        ("skill.prod.actions.0.amount", Some("skill.prod.actions.amount")),
        ("skill.prod.cooldown", None),
        ("creature.imp.stats.max_life", None),
        ("creature.imp.skills.0.weight", None),
        ("creature.imp.items.0.count", Some("creature.imp.items.count")),
        ("creature.imp.passives.0.amount", None),
        ("creature.imp.piles.deck.0.count", None),
    ] {
        let changed = pack.with([format!("{set}=7").parse().unwrap()]).unwrap();
        let number = (listed.unwrap_or(set).to_owned(), "7".to_owned());
        assert!(changed.numbers().contains(&number) && !pack.numbers().contains(&number), "{set}");
    }
}

#[test]
fn set_refuses_a_path_that_would_change_nothing() {
    for (change, expected) in [
        ("creature.hier.stats.might=1", "did you mean `heir`?"),
        ("creature.heir.stats.mihgt=1", "did you mean `might`?"),
        ("skill.jab.actions.1.amount=1", "unknown place in the list `1`"),
    ] {
        let mut source = source(&FAMILY.replace("EXPECTED", "1")).unwrap();
        source.set(change.parse().unwrap());
        let report = Pack::load(source).unwrap_err().to_string();
        assert!(report.contains(expected) && report.contains(change), "{report}");
    }
}

#[cfg(feature = "encodings")]
#[test]
fn a_file_means_the_same_however_an_editor_saved_it() {
    let text = format!("{HEAD}creature.rat.name = \"ねずみ\"\n");
    let wide = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    };
    let read = |bytes: Vec<u8>| PackSource::from_files([("pack.toml".into(), bytes)]);
    for bytes in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        encoding_rs::SHIFT_JIS.encode(&text).0.into_owned(),
    ] {
        assert_eq!(read(bytes), read(text.clone().into()));
    }
    let damaged = read(b"\xef\xbb\xbfa = 1\nname = \"caf\xe9s\"".to_vec());
    assert!(damaged.unwrap_err().to_string().contains("from line 2"));
}

#[cfg(feature = "encodings")]
#[test]
fn a_source_tells_which_files_were_not_unicode() {
    let files =
        [("a.toml", &b"# une \xe9p\xe9e \xe0 deux mains"[..]), ("b.toml", "# cafés".as_bytes())];
    let source = PackSource::from_files(files.map(|(name, bytes)| (name.into(), bytes.into())));
    assert_eq!(Vec::from_iter(source.unwrap().guessed_encodings()), [("a.toml", "windows-1252")]);
}

#[test]
fn a_later_format_is_refused_without_guessing_at_its_keys() {
    let text = "pack = { id = \"next\", format = 2, wonders = true }\nmarvel.x = {}";
    let faults = Pack::load(PackSource::from_files([("pack.toml".into(), text.into())]).unwrap())
        .unwrap_err();
    assert_eq!(
        faults.as_slice().iter().map(|it| it.message()).collect::<Vec<_>>(),
        ["this delvekit reads pack format 1, not 2"]
    );
}

#[cfg(feature = "folders")]
#[test]
fn extends_follows_folders_and_refuses_circles_and_long_chains() {
    let root = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        std::fs::create_dir_all(root.path().join(name)).unwrap();
        std::fs::write(root.path().join(name).join("pack.toml"), text).unwrap();
    };
    let extending = |parent: &str| {
        format!("pack = {{ id = \"child\", format = 1, extends = [\"../{parent}\"] }}\n")
    };
    let open = |name: &str| {
        PackSource::open_allowing(root.path().join(name).to_str().unwrap(), &[root.path().into()])
            .and_then(Pack::load)
    };
    write("p0", &format!("{HEAD}{}", FAMILY.replace("EXPECTED", "false")));
    (1..=17).for_each(|depth| write(&format!("p{depth}"), &extending(&format!("p{}", depth - 1))));
    let own = r#"creature.founder.stats.max_life = 40
        test.own = { left = ["heir"], right = ["founder"], steps = [{ expect = "left1.life == 40 and right1.might == 6" }] }"#;
    write("child", &(extending("p0") + own));
    assert_passes(&open("child").unwrap());

    open("p16").unwrap();
    assert!(open("p17").unwrap_err().to_string().contains("at most 16 deep"));
    write("p0", &extending("p2"));
    assert!(open("p2").unwrap_err().to_string().contains("extends this pack in turn"));
}

#[cfg(unix)]
#[test]
fn extends_is_found_before_a_text_that_seems_to_hold_a_header() {
    let text = "[pack]\nid = 'a'\nformat = 1\nextends = ['base']\nabout = '''\n[draft]'''";
    let source = PackSource::from_files([("pack.toml".into(), text.into())]).unwrap();
    assert!(Pack::load(source).unwrap().rules().attacks.find("hit").is_some());
}

#[test]
fn neither_extends_nor_a_link_leads_outside_the_folders_given() {
    let root = tempfile::tempdir().unwrap();
    let [secret, own] = ["secret.toml", "own"].map(|name| root.path().join(name));
    std::fs::write(&secret, HEAD).unwrap();
    std::fs::create_dir(&own).unwrap();
    std::os::unix::fs::symlink(&secret, own.join("door")).unwrap();
    let is_refused = || {
        PackSource::open_allowing(own.to_str().unwrap(), &[root.path().into()]).unwrap();
        PackSource::open(own.to_str().unwrap()).unwrap_err().to_string().contains("leads outside")
    };
    for parent in ["../secret.toml", secret.to_str().unwrap(), "door"] {
        let header = format!("pack = {{ id = 'own', format = 1, extends = ['{parent}'] }}");
        std::fs::write(own.join("pack.toml"), header).unwrap();
        assert!(is_refused(), "{parent}");
    }
    std::fs::rename(own.join("door"), own.join("pack.toml")).unwrap();
    assert!(is_refused());
}

/// The tests of `base` and `rpgmaker` are in `rules/`, since each pack that extends one would
/// inherit their dummies.
#[test]
fn every_bundled_pack_loads_and_passes_its_own_tests() {
    for id in PackSource::bundled_ids().filter(|id| !["base", "rpgmaker"].contains(id)) {
        assert_passes(&Pack::load(PackSource::bundled(id).unwrap()).unwrap());
    }
}

#[test]
fn a_newcomers_guess_is_answered_with_what_to_write() {
    let cases = [
        ("skill.a.target = 'enemy'", r#"write `{ side = "enemy" }`"#),
        ("stat.wit = 30", "write `{ default = 30 }`"),
        ("skill.a.actions = [{ do = 'heal', amount = 'd6' }]", "write `1d6`"),
        ("skill.a.actions = [{ do = 'heal', amount = '10%' }]", "a plain number out of 100"),
        ("skill.a.actions = [{ do = 'give', pool = 'life', amount = 1 }]", r#"`do = "change"`"#),
        ("creature.a.stats.life = 3", "did you mean `max_life`?"),
    ];
    for (text, hint) in cases {
        let faults = load(text).unwrap_err();
        assert!(
            matches!(faults.as_slice(), [only] if only.hint().unwrap().contains(hint)),
            "{faults}"
        );
    }
}
