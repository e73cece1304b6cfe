//! What each card adds.

use delvekit_bot::BotKind;
use delvekit_lab::finding::{Advice, CardWorth, Cards, Finding};
use delvekit_lab::{Watch, report};
use delvekit_pack::Pack;
use delvekit_text::{Language, Narrator};

use crate::{bundled, experiment, load};

fn den() -> Pack {
    load(include_str!("cards.toml"))
}

/// One card is drawn from an ace and three blanks, and only the ace wins.
fn lottery() -> Pack {
    load(
        r#"
        pack = { id = "lottery", format = 1 }
        battle.vital = "life"
        pool.life.max = 1
        attack.blow.damage = "amount"
        pile = { draw.hidden = true, hand = { playable = true, per_turn = 1, goes_to = "spent" }, spent = {} }
        skill.ace = { target.side = "enemy", actions = [{ do = "damage", attack = "blow", amount = 1 }] }
        skill.blank.unplayable = true
        creature = { gambler.piles.draw = ["ace", { skill = "blank", count = 3 }], bag = {} }
        encounter.bet = { left = ["gambler"], right = ["bag"], lose = "round > 1" }
        "#,
    )
}

fn card<'a>(cards: &'a Cards, id: &str) -> &'a CardWorth {
    cards.ranking.iter().find(|it| &*it.card == id).unwrap()
}

fn advised(cards: &Cards, advice: Advice) -> Vec<&str> {
    cards.advised(advice).map(|it| &**it).collect()
}

#[test]
fn a_card_that_is_too_strong_and_one_that_is_useless_are_each_found() {
    let cards = experiment(&den()).runs(600).cards(&[]).unwrap();
    assert_eq!(advised(&cards, Advice::AlwaysTake), ["smite"]);
    assert_eq!(advised(&cards, Advice::NeverTake), ["dud"]);
    // The wolf's own card is left out.
    assert_eq!(cards.ranking.len(), 6);
    assert_eq!(&*cards.ranking[0].card, "smite");
}

#[test]
fn a_cards_worth_is_the_true_change_in_the_odds() {
    let cards = experiment(&lottery()).runs(4_000).cards(&[]).unwrap();
    let (ace, blank) = (card(&cards, "ace"), card(&cards, "blank"));
    assert!(cards.win_rate.covers(1.0 / 4.0), "{cards:?}");
    assert!(ace.worth.covers(2.0 / 5.0 - 1.0 / 4.0) && ace.worth.margin() < 0.025, "{ace:?}");
    assert!(blank.worth.covers(1.0 / 5.0 - 1.0 / 4.0), "{blank:?}");
    assert!(ace.usage.drawn.covers(1.0 / 4.0) && ace.usage.played == ace.usage.drawn, "{ace:?}");
    assert_eq!([ace, blank].map(|it| it.play_rate.unwrap().value), [1.0, 0.0]);
    assert_eq!([ace.advice, blank.advice], [Some(Advice::AlwaysTake), Some(Advice::NeverTake)]);
}

#[test]
fn a_card_that_only_winners_get_is_not_credited_with_their_wins() {
    let trophy = r#"happening.spoils.actions=[{ do = "offer", from = "dud", optional = false }]"#;
    let pack = den().with([trophy.parse().unwrap()]).unwrap();
    let cards = experiment(&pack).runs(200).cards(&["dud".into()]).unwrap();
    let [dud] = &cards.ranking[..] else { panic!("{cards:?}") };
    assert!(dud.usage.taken.value > 1.0 && dud.usage.taken == dud.usage.offered, "{dud:?}");
    assert!(dud.worth.value < 0.0, "{dud:?}");
}

#[test]
fn every_offer_is_counted_once() {
    let pack = den().with(["creature.duellist.stats.max_life=999".parse().unwrap()]).unwrap();
    let cards = experiment(&pack).bot(BotKind::Simple).measure("mean_rounds").runs(20);
    let cards = cards.cards(&[]).unwrap();
    let offered: f64 = cards.ranking.iter().map(|it| it.usage.offered.value).sum();
    assert!((offered - 4.0 * 2.0).abs() < 1e-9, "{offered}");
    assert_eq!(&*cards.ranking.last().unwrap().card, "smite");
    assert!(cards.ranking.iter().all(|it| it.advice.is_none()));
}

#[test]
fn a_game_that_search_solves_is_played_by_one_bot_with_every_deck() {
    let cards = experiment(&lottery()).bot(BotKind::Search).runs(10).cards(&[]).unwrap();
    assert_eq!((cards.setup.bot, cards.setup.exact), (BotKind::Casual, false));
}

#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|it| experiment(&den()).runs(40).threads(it).cards(&[]).unwrap());
    assert_eq!(one, three);
}

#[test]
fn a_question_with_no_answer_says_why() {
    let refusal = |pack, only: &[String]| experiment(&pack).cards(only).unwrap_err().to_string();
    assert!(refusal(bundled("arena"), &[]).contains("nobody has cards"));
    let unknown = refusal(lottery(), &["king".into()]);
    assert!(unknown.contains("no card `king`") && unknown.contains("`ace`, `blank`"), "{unknown}");
}

#[test]
fn every_report_names_the_cards_in_both_languages() {
    let (pack, watch) = (lottery(), Watch::default());
    let asked = experiment(&pack).runs(1_000).watch(&watch);
    let finding = Finding::Cards(asked.cards(&[]).unwrap());
    let narrator = |language| Narrator::new(pack.rules().clone(), language);
    for (language, answer) in [
        (Language::En, "Always worth taking: Ace. Never worth taking: Blank."),
        (Language::Ja, "常に取るべきカード：Ace。取る価値のないカード：Blank。"),
    ] {
        for write in [report::text, report::html] {
            let document = write(&finding, &narrator(language));
            assert!(document.contains(answer) && !document.contains("card-"), "{document}");
        }
    }
    let english = narrator(Language::En);
    assert!(report::csv(&finding, &english).contains("\nace,Ace,higher,always_take,lottery,"));
    assert!(report::Kind::Json.recognises(&report::Kind::Json.write(&finding, &english)));

    watch.cancel();
    let cancelled = Finding::Cards(asked.cards(&[]).unwrap());
    assert!(cancelled.is_partial());
    assert!(report::text(&cancelled, &english).contains("No card was measured."));
}
