//! What a screen asks on large maps, and how that grows: `cargo bench --bench maps`.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use delvekit_dice::Rng;
use delvekit_engine::{Command, Game, Start};
use delvekit_pack::{Pack, PackSource};

type Fallible<T> = Result<T, Box<dyn Error>>;

const MOST_MILLISECONDS: f64 = 20.0;

/// Nothing is rolled, so a preview of the end of a turn plays every enemy's.
const RULES: &str = r##"
pack = { id = "war", format = 1 }
battle = { vital = "life", luck = "gauge", unit_cover = 1, move = { cells = 6, through_allies = true, control = 1 } }
pool.life.max = 30
pool.action = { max = 1, per_turn = 1 }
attack.blow.damage = "amount - cover(user, target)"
modifier.scorched.on_turn = [{ do = "damage", attack = "blow", amount = 3 }]
tile.wall = { glyph = "#", blocks = ["move", "sight"] }
tile.brush = { glyph = "f", cost = 2, cover = 2 }
tile.bog = { glyph = "b", cost = 3 }
tile.lava = { glyph = "~", passives = ["scorched"] }
skill.cut = { cost.action = 1, target = { side = "enemy", range = 1 }, actions = [{ do = "damage", attack = "blow", amount = 6 }] }
skill.shoot = { like = "cut", target = { side = "enemy", range = 10, min_range = 2, sight = true } }
skill.blast = { like = "cut", target = { side = "enemy", range = 8, sight = true, area = 2 } }
skill.mine = { cost.action = 1, target = { cells = true, range = 8, sight = true, area = 1 }, score = "count(x in enemies where distance(x, target) == 0)", actions = [{ do = "damage", attack = "blow", amount = 6 }] }
creature.a.skills = ["cut"]
creature.s.skills = ["shoot", "cut"]
creature.m.skills = ["blast", "mine"]
creature.g = { size = 2, skills = ["cut"] }
"##;

fn main() -> Fallible<()> {
    println!(
        "{:<34}{:>9}{:>9}{:>9}{:>9}{:>9}",
        "milliseconds", "view", "commands", "a move", "a round", "survey"
    );
    let mut slowest = 0.0_f64;
    for (grid, edge, units) in [
        ("square8", 16, 16),
        ("square8", 32, 16),
        ("square8", 64, 16),
        ("square8", 64, 32),
        ("square8", 64, 64),
        ("square4", 64, 64),
        ("hex", 64, 64),
    ] {
        let times = worst_times(war(grid, edge, units)?)?;
        let figures: String = times.iter().map(|it| format!("{it:>9.2}")).collect();
        println!("{:<34}{figures}", format!("{grid}, {edge} by {edge}, {units} units"));
        slowest = times[..4].iter().fold(slowest, |most, &it| most.max(it));
    }
    if slowest < MOST_MILLISECONDS {
        Ok(())
    } else {
        Err(format!("over {MOST_MILLISECONDS} ms").into())
    }
}

/// Two armies at the edges of rough ground.
fn war(grid: &str, edge: usize, units: usize) -> Fallible<Game> {
    let mut rng = Rng::new(1);
    let mut letter = |column| {
        let letters = if (3..edge - 3).contains(&column) { "..............fffb##~" } else { "." };
        char::from(letters.as_bytes()[rng.below(letters.len() as u32) as usize])
    };
    let map: String =
        (0..edge).map(|_| (0..edge).map(&mut letter).collect::<String>() + "\n").collect();
    let army: Vec<_> =
        ["g", "a", "s", "a", "m", "a", "s", "a"].iter().cycle().take(units / 2).collect();
    let text = format!(
        "{RULES}[encounter.war]\ngrid = '{grid}'\nleft = {army:?}\nright = {army:?}\nmap = '''\n{map}'''"
    );
    let pack = Pack::load(PackSource::from_files([("war.toml".into(), text.into())])?)?;
    Ok(Game::new(pack.rules().clone(), &Start::Encounter("war".into()), 1)?.0)
}

/// Each question at the round of the battle in which it is slowest.
fn worst_times(mut game: Game) -> Fallible<[f64; 5]> {
    let mut worst = [0.0_f64; 5];
    while game.seen().round().is_some_and(|round| round <= 12) {
        let (seen, commands) = (game.seen(), game.legal_commands());
        let walk = commands
            .iter()
            .find(|it| matches!(it, Command::Move { .. }))
            .unwrap_or(&Command::EndTurn);
        let times = [
            best_time(|| seen.view()),
            best_time(|| game.legal_commands()),
            best_time(|| seen.preview(walk)),
            best_time(|| seen.preview(&Command::EndTurn)),
            best_time(|| seen.survey(seen.next_actor(None))),
        ];
        worst.iter_mut().zip(times).for_each(|(worst, time)| *worst = worst.max(time));
        game.apply(&Command::Auto)?;
    }
    Ok(worst)
}

/// In milliseconds.
fn best_time<T>(ask: impl Fn() -> T) -> f64 {
    let once = |_| {
        let began = Instant::now();
        black_box(ask());
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..5).map(once).fold(f64::MAX, f64::min)
}
