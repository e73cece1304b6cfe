//! The `guild` game is worth mastering.
//!
//! `search` takes minutes to learn a dungeon, so what it learned is kept in `guild_players/`. Delete
//! a file there to have it learned again, after a change to the pack or to how `search` learns.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use delvekit_bot::{BotKind, Course, Playbook};
use delvekit_dice::derive_seed;
use delvekit_engine::{Command, Event, Game, Key, Outcome, Seen, Side, Simulation, Start};
use delvekit_lab::{Experiment, party};
use delvekit_pack::Pack;
use serde_json::json;

use crate::bundled;

const JOBS: [&str; 8] =
    ["warden", "lancer", "priest", "thief", "tinker", "mage", "ranger", "hexer"];
const RUNS: u32 = 200;

static GUILD: LazyLock<Pack> = LazyLock::new(|| bundled("guild"));

const LEARNED: [&str; 6] =
    ["old_cellars", "thornwood_road", "sunken_crypt", "mirefen", "waking_forge", "stormcrown"];

static SEARCH: LazyLock<[Showing; LEARNED.len()]> =
    LazyLock::new(|| LEARNED.map(|it| play(it, |_, command| command)));

struct Showing {
    win_rate: f64,
    skills: BTreeSet<Key>,
}

fn dungeons() -> impl Iterator<Item = &'static Key> {
    GUILD.rules().dungeon_ids()
}

fn win_rate(pack: &Pack, start: Start, bot: BotKind, runs: u64) -> f64 {
    let summary = Experiment::new(pack, start).bot(bot).runs(runs).seed(1).run().unwrap();
    assert_eq!(summary.first_fault, None);
    summary.win_rate
}

/// Its network is left out, which is most of its size and only tells it when to retreat.
fn learn(start: &Start) -> Playbook {
    let course = Course::new(&GUILD.rules_focused_on(start), start, Side::Left).unwrap();
    let mut playbook = json!(course.learn(&Experiment::new(&GUILD, start.clone())));
    playbook["method"]["Learned"]["network"]["rows"] = json!([]);
    playbook["method"]["Learned"]["retreats_below"] = json!(0);
    serde_json::from_value(playbook).unwrap()
}

fn playbook(dungeon: &str) -> Playbook {
    let path = format!("{}/tests/lab/guild_players/{dungeon}.playbook", env!("CARGO_MANIFEST_DIR"));
    if !fs::exists(&path).unwrap() {
        let learned = learn(&Start::Dungeon(dungeon.into()));
        fs::write(&path, postcard::to_stdvec(&learned).unwrap()).unwrap();
    }
    postcard::from_bytes(&fs::read(&path).unwrap()).unwrap()
}

/// Has `search` play, with each of its commands passed through `amend`.
fn play(dungeon: &str, amend: impl Fn(&Seen, Command) -> Command) -> Showing {
    let start = Start::Dungeon(dungeon.into());
    let rules = GUILD.rules_focused_on(&start);
    let mut bot = playbook(dungeon).bot(&rules, 0);
    let mut game = Simulation::new(rules.clone(), start).unwrap();
    let (mut wins, mut skills) = (0, BTreeSet::new());
    for seed in (0..RUNS).map(|run| derive_seed(1, run.into())) {
        game.restart(seed).unwrap();
        bot.restart(seed);
        while game.outcome().is_none() {
            let command = amend(&game.seen(), bot.choose(&game.seen()));
            if let Command::Use { skill, .. } = command {
                skills.insert(rules.skills.key(skill));
            }
            game.step(&command).unwrap();
        }
        wins += u32::from(game.outcome() == Some(Outcome::Victory));
    }
    Showing { win_rate: f64::from(wins) / f64::from(RUNS), skills }
}

/// In place of a pick: the exit, or else the card least likely to be a battle.
fn evade(seen: &Seen, command: Command) -> Command {
    let Command::Pick { card: wanted } = command else { return command };
    let offers = seen.offers().zip(0..);
    let safest =
        offers.max_by_key(|(it, card)| (it.is_exit, 100 - it.battle_percent, *card == wanted));
    Command::Pick { card: safest.unwrap().1 }
}

#[test]
fn search_wins_less_of_each_dungeon_down_to_half_of_the_last() {
    let rates = SEARCH.each_ref().map(|it| it.win_rate);
    println!("search wins {rates:?} of {LEARNED:?}");
    assert!(rates[0] >= 0.93 && (0.35..=0.65).contains(&rates[5]), "{rates:?}");
    assert!(rates.is_sorted_by(|earlier, later| earlier > later), "{rates:?}");
}

#[test]
fn the_dungeons_grow_harder_and_reward_thought_and_courage() {
    let rates = |bot, runs| {
        Vec::from_iter(dungeons().map(|it| win_rate(&GUILD, Start::Dungeon(it.clone()), bot, runs)))
    };
    let (thoughtful, evasive) = (rates(BotKind::Rules, 1_000), rates(BotKind::Evasive, 1_000));
    let random = rates(BotKind::Random, 200);
    println!("rules wins {thoughtful:?}, and evasive {evasive:?}");
    assert_eq!(thoughtful.len(), 6);
    assert!(thoughtful[0] >= 0.93 && evasive[0] <= 0.9, "{thoughtful:?}, {evasive:?}");
    assert!(thoughtful.is_sorted_by(|earlier, later| earlier > later), "{thoughtful:?}");
    for ((rules, evasive), random) in thoughtful.into_iter().zip(evasive).zip(random) {
        assert!(evasive < rules && random <= rules / 2.0, "{rules}, {evasive}, {random}");
    }
}

#[test]
fn a_casual_player_wins_the_first_dungeon_and_a_simple_one_not_the_last() {
    let rate = |id: &str, bot, runs| win_rate(&GUILD, Start::Dungeon(id.into()), bot, runs);
    let casual = rate("old_cellars", BotKind::Casual, 100);
    let simple = rate("stormcrown", BotKind::Simple, 400);
    assert!(casual > 0.6 && simple < 0.05, "{casual}, {simple}");
}

#[test]
fn search_loses_by_avoiding_every_battle() {
    for (dungeon, search) in LEARNED.into_iter().zip(&*SEARCH) {
        let evasive = play(dungeon, evade).win_rate;
        println!("{dungeon}: search wins {evasive} when it avoids battles");
        let least_loss = if dungeon == LEARNED[0] { 0.0 } else { 0.1 };
        let loss = search.win_rate - evasive;
        assert!(loss >= least_loss, "{dungeon}: {evasive} against {}", search.win_rate);
    }
}

#[test]
fn search_uses_every_skill_of_the_party_and_enemies_use_theirs() {
    let rules = GUILD.rules();
    let mut unused: BTreeSet<_> = rules.skills.keys().cloned().collect();
    unused.retain(|skill| SEARCH.iter().all(|it| !it.skills.contains(skill)));
    for (seed, dungeon) in (0..600).zip(Vec::from_iter(dungeons()).into_iter().cycle()) {
        let (mut game, _) =
            Game::new(rules.clone(), &Start::Dungeon(dungeon.clone()), seed).unwrap();
        let mut bot = BotKind::Rules.build(seed);
        while game.outcome().is_none() && !unused.is_empty() {
            for event in game.apply(&bot.choose(&game.seen())).unwrap() {
                if let Event::Used { unit: Some(unit), skill, .. } = event
                    && unit.side() == Side::Right
                {
                    unused.remove(&skill);
                }
            }
        }
    }
    assert_eq!(unused, BTreeSet::new());
}

/// `rules` plays them all, since a learned player favours the party that it learned with.
#[test]
fn every_job_is_in_a_party_near_the_best_and_no_party_is_best_everywhere() {
    let benched =
        (0..JOBS.len()).flat_map(|one| (0..one).map(move |other| [JOBS[one], JOBS[other]]));
    let parties = Vec::from_iter(
        benched.map(|out| Vec::from_iter(JOBS.into_iter().filter(|it| !out.contains(it)))),
    );
    let near_the_best = |(dungeon, rank): (&str, &str)| {
        let start = Start::Dungeon(dungeon.into());
        let rate = |jobs: &Vec<&str>| {
            let members = Vec::from_iter(jobs.iter().map(|job| format!("{rank}{job}")));
            let pack = GUILD.with([party(GUILD.rules(), &start, &members).unwrap()]).unwrap();
            win_rate(&pack, start.clone(), BotKind::Rules, 100)
        };
        let rates = Vec::from_iter(parties.iter().map(rate));
        let best = rates.iter().copied().fold(0.0, f64::max);
        println!("{dungeon}: the best party wins {best}");
        assert!(best > 0.3, "{dungeon} tells no parties apart: {rates:?}");
        Vec::from_iter(parties.iter().zip(rates).filter(|it| it.1 >= best - 0.05).map(|it| it.0))
    };
    let good = [
        ("thornwood_road", ""),
        ("sunken_crypt", ""),
        ("mirefen", "veteran_"),
        ("waking_forge", "veteran_"),
    ]
    .map(near_the_best);
    for job in JOBS {
        assert!(good.iter().flatten().any(|it| it.contains(&job)), "{job} is not in {good:?}");
    }
    assert!(!parties.iter().any(|party| good.iter().all(|it| it.contains(&party))), "{good:?}");
}

#[test]
fn the_campaigns_settings_are_easier_and_harder() {
    let rate = |id: &str| win_rate(&GUILD, Start::Campaign(id.into()), BotKind::Rules, 100);
    let rates = ["lantern_road_easy", "lantern_road", "lantern_road_hard"].map(rate);
    println!("rules wins {rates:?} of the campaigns");
    assert!(rates.is_sorted_by(|easier, harder| easier > harder), "{rates:?}");
}
