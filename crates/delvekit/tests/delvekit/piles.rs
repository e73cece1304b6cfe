//! Cards as players, authors, hosts and bots meet them. The game is the one in the manual.

use delvekit::bot::{BotKind, Course, Crew, Playbook};
use delvekit::engine::host::{Borne, HeldCard, Lineup, Profile};
use delvekit::engine::{Command, Game, Outcome, Role, Side, Simulation, Start, Unknown};
use delvekit::pack::{Diagnostics, Pack, PackSource};
use delvekit::protocol::Session;
use delvekit::text::{Language, Topic};

/// The manual's first fight, and what the page adds to it.
fn manual() -> Vec<&'static str> {
    let blocks = include_str!("../../../../docs/cards.md").split("\n```").skip(1).step_by(2);
    blocks.filter(|it| it.starts_with("toml")).map(|it| it.split_once('\n').unwrap().1).collect()
}

fn try_load(files: &[&str]) -> Result<Pack, Diagnostics> {
    let files = files.iter().enumerate().map(|(index, &it)| (format!("{index}.toml"), it.into()));
    PackSource::from_files(files).and_then(Pack::load)
}

fn duel(more: &str) -> Pack {
    try_load(&[&manual().join("\n"), more]).unwrap_or_else(|faults| panic!("{faults}"))
}

/// A fight whose hand is just `cards`, over the usual deck.
fn holding(cards: &str, more: &str, language: Language) -> Session {
    let hand = format!(
        "creature.holder = {{ like = 'duellist', piles.hand = [{cards}], piles.draw = ['strike', 'strike', 'parry'] }}
        pile.hand.max = 'max(user.hand, user.room)'
        stat.room.default = 0
        encounter.trial = {{ left = ['holder'], right = ['wolf'] }}"
    );
    let rules = manual().join("\n").replace("max = 10, ", "");
    let pack = try_load(&[&rules, &hand, more]).unwrap_or_else(|faults| panic!("{faults}"));
    Session::new(pack, Start::Encounter("trial".into()), 1, language).unwrap().0
}

fn hand_text(session: &Session) -> Vec<String> {
    let screen = session.screen();
    let hand = screen.view.piles.iter().find(|it| it.playable).unwrap();
    hand.cards.iter().map(|it| screen.cards[&it.card.to_string()].join(" ")).collect()
}

fn give(session: &mut Session, label: &str) -> Vec<String> {
    let choices = session.commands();
    let choice =
        choices.iter().find(|it| it.label == label).unwrap_or_else(|| panic!("{choices:#?}"));
    session.apply(&choice.command).unwrap().lines.into_iter().map(|it| it.text).collect()
}

#[test]
fn a_starter_deck_and_its_first_fight_take_under_sixty_lines() {
    let (first, start) = (manual()[0], Start::Encounter("wolf".into()));
    let game = Game::new(try_load(&[first]).unwrap().rules().clone(), &start, 0).unwrap().0;
    assert!(first.lines().count() < 60);
    assert_eq!(game.seen().deck().count(), 10);
}

const CARDS: &str = r#"
stat.might.default = 0
modifier.mighty.add = { might = "amount" }
attack.mighty.damage = "amount + user.might"
routine.guard = { parameters = { size = {} }, actions = [{ do = "change", pool = "block", to = "user", amount = "size * 2" }] }
skill.flurry = { target = { side = "enemy", pick = "all" }, actions = [{ do = "damage", attack = "mighty", amount = 3, times = "user.hand" }] }
skill.gamble = { target = { side = "enemy" }, actions = [{ do = "damage", attack = "blow", amount = "1d6" }] }
skill.rage.actions = [
    { do = "apply", modifier = "mighty", amount = 2, turns = 1 },
    { do = "run", routine = "guard", size = "card.cost + 1" },
    { do = "draw", count = 1, when = "has(card, honed)" },
]
"#;

#[test]
fn a_card_shows_its_numbers_as_they_are_now() {
    let mut session = holding("'strike', 'flurry', 'gamble', 'rage'", CARDS, Language::En);
    assert_eq!(
        hand_text(&session),
        [
            "Deal 6 damage.",
            "Deal 3 damage to every enemy, 3 times.",
            "Deal 1D6 damage to the target (Blow).",
            "Gain Mighty 2 (1 turn). Gain 4 Block.",
        ]
    );
    session.act("{ do = 'apply', modifier = 'honed', to = { pile = 'hand' } }").unwrap();
    assert!(hand_text(&session)[3].ends_with("Draw 1 card."));
    give(&mut session, "Holder: Rage (Honed)");
    assert_eq!(
        hand_text(&session)[..2],
        ["Deal 9 damage.", "Deal 5 damage to every enemy, 2 times."]
    );
    assert_eq!(session.screen().intents["right1"], ["Deal 11 damage."]);
}

#[test]
fn a_choice_is_asked_and_told_in_both_languages() {
    let mut session = holding("'feint', 'parry'", "", Language::Ja);
    assert_eq!(
        hand_text(&session)[0],
        "カードを2枚引く。 Handから選んだカード1枚をDiscardに置く。 使用後はSpentに置く。"
    );
    session.act("{ do = 'grow', stat = 'room', amount = 9, to = 'left1' }").unwrap();
    give(&mut session, "Holder：Feint");
    assert_eq!(session.screen().prompt.unwrap(), "Feint：Discardに置くカードを1枚選んでください。");
    let mut session = Session::open(session.save(), Language::En).unwrap();
    assert_eq!(session.screen().prompt.unwrap(), "Feint: choose a card to put in Discard.");
    assert_eq!(
        give(&mut session, "Choose Parry"),
        ["Parry goes to Discard.", "Feint goes to Spent."]
    );
}

#[test]
fn a_preview_stops_at_a_draw_and_gives_its_odds() {
    let mut session = holding("'feint'", "", Language::En);
    session.act("{ do = 'grow', stat = 'room', amount = 9, to = 'left1' }").unwrap();
    let preview = session.preview(&session.commands()[0].command).unwrap();
    assert_eq!(preview.stopped_at, Some(Unknown::Draw));
    assert_eq!(preview.odds_text[0], "Holder draws at least one: Parry 66.7%");
}

#[test]
fn a_description_tells_what_makes_a_skill_a_card() {
    let session = holding("'feint'", "", Language::En);
    let describe = |topic, key| session.narrator().describe(topic, key).unwrap().join(" ");
    assert_eq!(
        describe(Topic::Skill, "feint"),
        "Usable in battle. Draw 2 cards. Put a chosen card from Hand in Discard. Then goes to Spent."
    );
    assert!(describe(Topic::Creature, "duellist").contains("Draw: Strike ×5, Parry ×4, Feint"));
    assert!(
        describe(Topic::Happening, "spoils").contains("up to 1 of 3 cards on offer (Jab, Bulwark)")
    );
}

#[test]
fn an_action_that_can_do_nothing_gets_a_warning() {
    let warnings = |action: &str, more: &str| {
        let rules = format!(
            "pack = {{ id = 'trial', format = 1 }}
            battle.vital = 'life'
            pool.life.max = 1
            skill.go.actions = [{{ {action} }}]
            creature.man.skills = ['go']
            encounter.trial = {{ left = ['man'], right = ['man'] }}"
        );
        let warnings = try_load(&[&rules, more]).unwrap().warnings();
        String::from_iter(warnings.iter().map(ToString::to_string))
    };
    let (draw, piles) =
        ("do = 'draw', count = 1", "pile = { draw.hidden = true, hand.playable = true }");
    assert!(warnings(draw, "").contains("there is no hand to draw into"));
    assert!(warnings(draw, piles).contains("nobody has any cards"));
    assert_eq!(warnings(draw, &format!("{piles}\ncreature.man.piles.draw = ['go']")), "");
    for idle in [
        "do = 'shuffle'",
        "do = 'reward', amount = 1",
        "do = 'push', cells = 1",
        "do = 'recruit', creature = 'man'",
    ] {
        assert!(warnings(idle, "").contains("can do nothing here"), "{idle}");
    }
}

#[test]
fn a_mistake_about_cards_says_what_was_meant() {
    for (mistake, fault) in [
        ("creature.wolf.piles.drew = ['bite']", "did you mean `draw`?"),
        ("skill.x.actions = [{ do = 'offer', from = 'comon' }]", "did you mean `common`?"),
        ("skill.x.actions = [{ do = 'offer', from = [] }]", "names no card"),
        (
            "skill.x.actions = [{ do = 'move_card', to = { pile = 'hand' }, pile = 'top' }]",
            "unknown pile `top`",
        ),
        (
            "skill.x.actions = [{ do = 'move_card', to = { zone = 'offered' }, pile = 'hand' }]",
            "unknown pile `hand`",
        ),
        (
            "skill.x.actions = [{ do = 'draw', count = 1, from = 'hand' }]",
            "cannot draw from itself",
        ),
        ("skill.x.passives = ['embers']", "only a modifier that a card bears"),
        ("pile.spent.refill = 'spent'", "names another pile"),
        (
            "creature.wolf.piles.draw = [{ skill = 'bite', count = 1000 }, 'bite']",
            "at most 1000 cards",
        ),
    ] {
        let faults = try_load(&[&manual().join("\n"), mistake]).unwrap_err().to_string();
        assert!(faults.contains(fault), "{mistake}: {faults}");
    }
}

#[test]
fn cards_that_breed_without_end_are_a_pack_fault() {
    let mut session = holding("'strike'", "", Language::En);
    let flood =
        "{ do = 'create_card', skill = 'strike', count = 2000, pile = 'draw', to = 'left1' }";
    assert!(session.act(flood).unwrap_err().to_string().contains("limit of 1000 cards"));
    assert_eq!(session.game().seen().deck().count(), 4);
}

#[test]
fn a_host_gives_a_deck_and_has_it_back() {
    let (mut honed, mut hero, mut lineup) =
        (HeldCard::of("strike"), Profile::of("duellist"), Lineup::default());
    (honed.pile, honed.modifiers) = (Some("draw".into()), vec![Borne::new("honed", Role::Buff)]);
    hero.cards = Some(vec![honed.clone()]);
    (lineup.left, lineup.right) = (vec![hero], vec![Profile::of("wolf")]);
    let (mut session, _) =
        Session::new(duel(""), Start::Battle(lineup.into()), 0, Language::En).unwrap();
    assert_eq!(hand_text(&session), ["Deal 9 damage."]);
    session.act("{ do = 'create_card', skill = 'parry', to = 'left1' }").unwrap();
    assert_eq!(session.game().seen().lineup().unwrap().left[0].cards, Some(vec![honed]));
}

#[test]
fn a_simulation_can_be_dealt_more_cards_or_fewer() {
    let (pack, start) = (duel(""), Start::Dungeon("den".into()));
    let [strike, jab] = ["strike", "jab"].map(|it| pack.rules().skills.find(it).unwrap());
    assert_eq!(pack.rules().cards(&start).len(), 5);
    let mut game =
        Simulation::new(pack.rules().clone(), start).unwrap().dealt(strike, -2).dealt(jab, 1);
    game.restart(0).unwrap();
    assert_eq!(
        [strike, jab].map(|card| game.seen().deck().filter(|&it| it == card).count()),
        [3, 1]
    );
}

struct Alone;

impl Crew for Alone {
    fn run(&self, jobs: Vec<Box<dyn FnOnce() + Send + '_>>) {
        jobs.into_iter().for_each(|job| job());
    }

    fn advance(&self, _: f32) -> bool {
        true
    }
}

/// The life that is left on average, with none after a defeat.
fn life_left(pack: &Pack, start: &Start, playbook: &Playbook) -> f64 {
    const GAMES: u64 = 100;
    let mut game = Simulation::new(pack.rules().clone(), start.clone()).unwrap();
    let life = |seed| {
        let mut bot = playbook.bot(pack.rules(), seed);
        game.restart(seed).unwrap();
        while game.outcome().is_none() {
            game.step(&bot.choose(&game.seen())).unwrap();
        }
        let life = game.seen().vitals(Side::Left).next().unwrap().0.whole();
        if game.outcome() == Some(Outcome::Victory) { life as f64 } else { 0.0 }
    };
    (0..GAMES).map(life).sum::<f64>() / GAMES as f64
}

#[test]
fn a_small_fight_of_cards_is_solved_and_no_bot_does_better() {
    let small = "creature.novice.piles.draw = [{ skill = 'strike', count = 3 }, { skill = 'parry', count = 3 }]
        creature.cub = { like = 'wolf', stats.max_life = 24 }
        creature.novice.stats.max_life = 14
        encounter.trial = { left = ['novice'], right = ['cub'] }";
    let (pack, start) = (duel(small), Start::Encounter("trial".into()));
    let solved = Course::new(pack.rules(), &start, Side::Left).unwrap().learn(&Alone);
    assert!(solved.is_exact());
    let [best, casual, random] =
        [solved, Playbook::of(BotKind::Casual), Playbook::of(BotKind::Random)]
            .map(|it| life_left(&pack, &start, &it));
    assert!(best >= casual - 0.1 && casual > random + 2.0, "{best}, {casual}, {random}");
}

#[test]
fn with_no_hints_a_bot_takes_a_strong_card_and_refuses_a_useless_one() {
    let taken = |cards: &str| {
        let offer = format!(
            "skill.dud.cost.energy = 1
            skill.smite = {{ like = 'strike', stats.power = 20 }}
            happening.gift = {{ forced = true, actions = [{{ do = 'offer', from = [{cards}] }}] }}
            dungeon.den.entrance.happening = 'gift'"
        );
        let game =
            Game::new(duel(&offer).rules().clone(), &Start::Dungeon("den".into()), 0).unwrap().0;
        let Command::Select { card } = BotKind::Search.build(0).choose(&game.seen()) else {
            return None;
        };
        Some(game.rules().skills.key(game.seen().card_skill(card)?).to_string())
    };
    assert_eq!(taken("'dud', 'smite', 'jab'").as_deref(), Some("smite"));
    assert_eq!(taken("'dud'"), None);
}
