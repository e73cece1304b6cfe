//! One arena matchup played from data, against the same rules hard-coded, on one thread:
//! `cargo bench --bench mirror`. Slices alternate, so a busy machine slows both alike.

mod yardstick;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_lab::Experiment;
use delvekit_pack::{Pack, PackSource};

const SLICES: u32 = 15;
const ENGINE_RUNS: u64 = 2_000;
const YARDSTICK_RUNS: u64 = 30_000;

fn main() -> Result<(), Box<dyn Error>> {
    let files = [("matchups.toml".into(), include_bytes!("matchups.toml").into())];
    let pack = Pack::load(PackSource::from_files(files)?)?;
    let experiment = Experiment::new(&pack, Start::Encounter("mirror".into()))
        .bot(BotKind::Rules)
        .runs(ENGINE_RUNS)
        .threads(1);
    let (summary, (wins, turns)) = (experiment.run()?, yardstick::play(YARDSTICK_RUNS));
    let (mut engine, mut hard_coded) = (0.0_f64, 0.0_f64);
    for _ in 0..SLICES {
        let began = Instant::now();
        assert_eq!(experiment.run()?, summary);
        engine = engine.max(ENGINE_RUNS as f64 / began.elapsed().as_secs_f64());
        let began = Instant::now();
        assert_eq!(yardstick::play(black_box(YARDSTICK_RUNS)), (wins, turns));
        hard_coded = hard_coded.max(YARDSTICK_RUNS as f64 / began.elapsed().as_secs_f64());
    }
    let per_run = |total: u64| total as f64 / YARDSTICK_RUNS as f64;
    println!("{:10} {:>14} {:>8} {:>10}", "", "battles/second", "win rate", "unit turns");
    println!(
        "{:10} {engine:14.0} {:8.3} {:10.1}",
        "delvekit", summary.win_rate, summary.mean_unit_turns
    );
    println!("{:10} {hard_coded:14.0} {:8.3} {:10.1}", "yardstick", per_run(wins), per_run(turns));
    println!("ratio 1/{:.1}", hard_coded / engine);
    Ok(())
}
