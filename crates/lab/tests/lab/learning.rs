//! The `search` bot in a game that is too large to solve.

use delvekit_bot::{BotKind, Course, Crew};
use delvekit_engine::Game;
use delvekit_lab::finding::Verdict;
use delvekit_lab::{Cache, Experiment};
use delvekit_pack::Pack;

use crate::{experiment, load};

/// The hero loses unless it whets its blade, which nothing in the pack says.
fn quarry() -> Pack {
    load(
        r#"
        pack = { id = "quarry", format = 1 }
        battle = { vital = "life", turn_order = "initiative", initiative = 1 }
        stat = { max_life.default = 1, edge.default = 1, colour.default = 0 }
        pool.life.max = "max_life"
        attack.hit.damage = "amount"
        modifier.keen.add.edge = 3
        skill.cut = { target.side = "enemy", actions = [{ do = "damage", attack = "hit", amount = "4d100 * user.edge" }] }
        skill.whet = { per_battle = 1, actions = [{ do = "apply", modifier = "keen" }] }
        creature.hero = { stats.max_life = 620, skills = ["cut", "whet"] }
        creature.golem = { stats.max_life = 2000, skills = ["cut"] }
        encounter.quarry = { left = ["hero"], right = ["golem"] }
        "#,
    )
}

fn searching(pack: &Pack) -> Experiment {
    experiment(pack).bot(BotKind::Search).runs(300)
}

#[test]
fn it_learns_alike_on_any_threads_and_from_the_cache() {
    let folder = tempfile::tempdir().unwrap();
    let cached = || searching(&quarry()).cache(Cache::at(folder.path())).detail(20);
    let summary = cached().threads(2).run().unwrap();
    let rates: Vec<_> = summary.ladder.iter().map(|it| it.win_rate.value).collect();
    assert!(!summary.setup.exact && rates[0] == 0.0 && rates[2] > 0.45, "{rates:?}");
    assert_eq!(&*summary.breakdown.as_ref().unwrap().openings[0].id, "whet");

    let worst = &summary.notable_runs.as_ref().unwrap().worst;
    let (pack, seed) = (quarry(), worst.seed.parse().unwrap());
    let (mut game, _) = Game::new(pack.rules().clone(), &summary.setup.start, seed).unwrap();
    let mut bot = cached().bot_for(seed).unwrap();
    while game.outcome().is_none() {
        game.apply(&bot.choose(&game.seen())).unwrap();
    }
    assert_eq!(
        (game.outcome(), game.seen().tally().rounds.into()),
        (Some(worst.outcome), worst.rounds)
    );

    let [entry] = &folder.path().read_dir().unwrap().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(cached().run().unwrap(), summary);
    let (path, kept) =
        (entry.as_ref().unwrap().path(), entry.as_ref().unwrap().metadata().unwrap());
    let learned = std::fs::read(&path).unwrap();
    assert_eq!(path.metadata().unwrap().modified().unwrap(), kept.modified().unwrap());

    // A damaged entry is learned again.
    std::fs::write(&path, [&learned[..99], &[0; 99], &learned[198..]].concat()).unwrap();
    assert_eq!(cached().threads(1).run().unwrap(), summary);
    assert!(std::fs::read(&path).unwrap() == learned);

    let sum = learned[8..].iter().fold(0_u32, |sum, &it| sum.wrapping_mul(31) ^ u32::from(it));
    assert_eq!(
        (Course::EDITION, sum),
        (5, 264_769_190),
        "learning has changed, so raise the edition"
    );
}

#[test]
fn an_idle_change_is_seldom_called_real_and_a_true_one_is() {
    let (pack, folder) = (quarry(), tempfile::tempdir().unwrap());
    let experiment = searching(&pack).runs(100).cache(Cache::at(folder.path()));
    let verdict = |change: &str, seed| {
        let after = pack.with([change.parse().unwrap()]).unwrap();
        experiment.clone().seed(seed).compare(&after).unwrap().differences[0].verdict
    };
    for idle in ["creature.hero.skills=['whet', 'cut']", "creature.golem.stats.colour=7"] {
        let called_real = (0..20).filter(|&seed| verdict(idle, seed) != Verdict::Unclear);
        assert!(called_real.count() <= 1, "{idle}");
    }
    assert_eq!(verdict("creature.hero.stats.max_life=450", 0), Verdict::Lower);
}

#[test]
fn solving_stops_when_it_is_told_to() {
    struct Obliging(bool);
    impl Crew for Obliging {
        fn run(&self, jobs: Vec<Box<dyn FnOnce() + Send + '_>>) {
            jobs.into_iter().for_each(|job| job());
        }

        fn advance(&self, _: f32) -> bool {
            self.0
        }
    }
    let pack = crate::aimed_duel();
    let (rules, left) = (pack.rules(), delvekit_engine::Side::Left);
    let course = Course::new(rules, rules.default_start().unwrap(), left).unwrap();
    assert!(course.learn(&Obliging(true)).is_exact());
    assert!(!course.learn(&Obliging(false)).is_exact());
}
