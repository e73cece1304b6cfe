use delvekit_bot::BotKind;
use delvekit_lab::finding::{Difficulty, Finding, Record};
use delvekit_lab::{Experiment, Scope, Study, Watch};
use delvekit_pack::Pack;

use crate::reports::documents;
use crate::{aimed_duel, duel, experiment, load};

/// A fight is won in one blow or not at all. The squire's first skill deals its level, and its
/// second twice that, to 1, 8 and 500 life.
fn ladder() -> Pack {
    load(
        r#"
        pack = { id = "ladder", format = 1 }
        battle = { vital = "life", turn_order = "alternating", level = "level" }
        stat = { level = { default = 1, max = 12 }, vigour.default = 1 }
        pool.life.max = "vigour"
        attack.blow.damage = "amount"
        skill.poke.target.side = "enemy"
        skill.poke.actions = [{ do = "damage", attack = "blow", amount = "user.level" }]
        skill.smite.target.side = "enemy"
        skill.smite.actions = [{ do = "damage", attack = "blow", amount = "user.level * 2" }]
        creature.squire.skills = ["poke", "smite"]
        creature.rat = {}
        creature.troll.stats.vigour = 8
        creature.dragon.stats.vigour = 500
        encounter.rat = { left = ["squire"], right = ["rat"], lose = "round > 1" }
        encounter.troll = { left = ["squire"], right = ["troll"], lose = "round > 1" }
        encounter.dragon = { left = ["squire"], right = ["dragon"], lose = "round > 1" }
        encounter.stray = { right = ["rat"] }
        "#,
    )
}

fn casual(pack: &Pack) -> Experiment {
    experiment(pack).bot(BotKind::Casual).sized(None, None)
}

fn scope(set: impl FnOnce(&mut Scope)) -> Scope {
    let mut scope = Scope::default();
    set(&mut scope);
    scope
}

fn varying(axis: &str) -> Scope {
    scope(|it| it.vary = Some(axis.parse().unwrap()))
}

fn safe_from(difficulty: &Difficulty) -> Vec<Vec<Option<&str>>> {
    let fights = difficulty.fights.iter();
    fights.map(|it| it.records.iter().map(|it| it.safe_from.as_deref()).collect()).collect()
}

fn runs(record: &Record) -> Vec<u64> {
    record.cells.iter().map(|it| it.runs).collect()
}

#[test]
fn each_fight_with_a_party_has_the_level_at_which_it_becomes_safe_for_each_bot() {
    for bot in [BotKind::Casual, BotKind::Search] {
        let found = casual(&ladder()).bot(bot).difficulty(&Scope::default()).unwrap();
        assert_eq!(safe_from(&found), [[Some("1"); 2], [Some("4"), Some("8")], [None; 2]]);
        let mashed = Vec::from_iter(found.fights.iter().map(|it| it.mashing_wins));
        assert_eq!(mashed, [true, false, false].map(Some));
        assert_eq!(found.axis.unwrap().values.join(" "), "1 2 3 4 5 6 7 8 9 10 12");
        assert_eq!(found.fights[0].setup.exact, bot == BotKind::Search);
    }
}

#[test]
fn every_format_gives_the_verdicts() {
    let finding = Finding::Difficulty(casual(&ladder()).difficulty(&Scope::default()).unwrap());
    let [text, html, csv, json] = documents(&finding, &ladder());
    for document in [text, html] {
        for part in [
            "2 of 3. Mashing the first skill is enough for 1.",
            "safe from level 4",
            "91.2 … 100.0%",
        ] {
            assert!(document.contains(part), "no {part} in {document}");
        }
    }
    assert!(csv.contains("\nTroll,7,false,8,false,ladder,troll,squire,,simple,"), "{csv}");
    assert!(json.contains(r#"{"bot":"casual","safe_from":"4","#), "{json}");
}

#[test]
fn runs_go_where_the_verdict_is_in_doubt() {
    let scope = varying("creature.boxer.stats.aim=0,90,100,101");
    let found = casual(&aimed_duel()).difficulty(&scope).unwrap();
    let [casual, simple] = [0, 1].map(|it| runs(&found.fights[0].records[it]));
    assert_eq!([casual[0], casual[1], casual[3]], [10, 160, 10]);
    assert_eq!([simple[0], simple[1], simple[3]], [20, 640, 20]);
}

#[test]
fn a_long_fight_has_fewer_runs_but_enough_to_be_called_safe() {
    let changes = [r#"encounter.bout.lose="round > 60""#, r#"skill.jab.when="round == 60""#];
    let long = aimed_duel().with(changes.map(|it| it.parse().unwrap())).unwrap();
    let found = casual(&long).difficulty(&varying("creature.boxer.stats.aim=-1,0,90")).unwrap();
    assert_eq!(runs(&found.fights[0].records[0]), [10, 4, 40]);
}

#[test]
fn a_fight_is_first_called_safe_only_on_an_interval_that_says_so() {
    let found = casual(&ladder()).difficulty(&scope(|it| it.levels = Some("3..5".into()))).unwrap();
    assert_eq!(runs(&found.fights[1].records[0]), [10, 40, 10]);
}

#[test]
fn a_fight_that_never_ends_is_given_up_at_once() {
    let endless = duel("0").with(["encounter.bout.lose=false".parse().unwrap()]).unwrap();
    let found = casual(&endless).difficulty(&Scope::default()).unwrap();
    assert!(found.axis.is_none());
    assert_eq!(Vec::from_iter(found.cells().map(|it| (it.runs, it.round_limits))), [(2, 2); 2]);
}

#[test]
fn a_cell_is_what_a_simulation_of_it_gives_on_any_number_of_threads() {
    let (pack, scope) = (aimed_duel(), varying("creature.boxer.stats.aim=10..100:10"));
    let [one, five] = [1, 5].map(|it| casual(&pack).threads(it).difficulty(&scope).unwrap());
    assert_eq!(one, five);
    let cell = &one.fights[0].records[1].cells[2];
    let alone = experiment(&pack).bot(BotKind::Simple).runs(cell.runs).run().unwrap();
    assert_eq!(cell.win_rate.ci95, alone.win_rate_ci95);
}

#[test]
fn stopping_early_leaves_the_intervals_honest() {
    let (pack, scope) = (aimed_duel(), varying("creature.boxer.stats.aim=5..95:10"));
    let mut covered = 0;
    for seed in 0..40 {
        let found = casual(&pack).seed(seed).difficulty(&scope).unwrap();
        let truth =
            |value: &Option<String>| value.as_ref().unwrap().parse::<f64>().unwrap() / 100.0;
        covered += found.cells().filter(|it| it.win_rate.covers(truth(&it.value))).count();
    }
    assert!(covered >= 740, "{covered} of 800");
}

#[test]
fn a_value_that_makes_it_harder_is_safe_up_to_some_point() {
    let scope = varying("creature.troll.stats.vigour=1..4:1");
    let found = casual(&ladder()).difficulty(&scope).unwrap();
    let records = found.fights[1].records.iter();
    let edges = records.map(|it| (it.safe_from.as_deref(), it.safe_up_to.as_deref()));
    assert_eq!(Vec::from_iter(edges), [(None, Some("2")), (None, Some("1"))]);
    assert_eq!(found.fights[1].mashing_wins, Some(false));
}

#[test]
fn a_study_can_give_a_party_to_encounters_that_have_none() {
    let study = serde_json::json!({
        "question": "difficulty", "seed": "1", "levels": "2,4", "runs": 3,
        "party": ["squire", "squire"], "encounters": ["stray", "troll"],
    });
    let study: Study = serde_json::from_value(study).unwrap();
    let finding = study.of(&ladder(), 1, &Watch::default()).unwrap().answer().unwrap();
    let Finding::Difficulty(found) = finding else { panic!("{finding:?}") };
    assert_eq!(safe_from(&found), [[Some("2"), Some("4")], [Some("2"); 2]]);
    let setup = &found.fights[1].setup;
    assert_eq!((setup.bot, setup.party.len(), setup.changes.len()), (BotKind::Casual, 2, 0));
    assert!(found.cells().all(|it| it.runs == 3));
}

#[test]
fn a_question_that_cannot_be_answered_is_refused_with_its_cause() {
    let levels = |text: &str| scope(|it| it.levels = Some(text.into()));
    let only = |id: &str| scope(|it| it.encounters = vec![id.into()]);
    let own_level = ladder().with(["creature.squire.stats.level=3".parse().unwrap()]).unwrap();
    for (pack, scope, cause) in [
        (ladder(), levels("1..13"), "`level` stops at 12"),
        (ladder(), levels("1-5"), "write a range as `1..5`"),
        (ladder(), levels("4,2"), "go upward"),
        (ladder(), levels("high"), "go upward"),
        (ladder(), only("trol"), "no encounter `trol`"),
        (ladder(), only("stray"), "`stray` lacks a party"),
        (ladder(), varying("creature.trol.stats.vigour=1,2"), "did you mean `troll`?"),
        (aimed_duel(), levels("1..5"), "has no levels"),
        (own_level, Scope::default(), "a `level` of its own"),
    ] {
        let refusal = casual(&pack).difficulty(&scope).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
