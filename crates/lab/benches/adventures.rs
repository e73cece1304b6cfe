//! Whole `guild` adventures a second on one thread: `cargo bench --bench adventures`.

use std::error::Error;
use std::time::{Duration, Instant};

use delvekit_bot::BotKind;
use delvekit_engine::Start;
use delvekit_lab::Experiment;
use delvekit_pack::{Pack, PackSource};

const SLICES: u32 = 5;
const RUNS: u64 = 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let pack = Pack::load(PackSource::bundled("guild")?)?;
    println!("{:20} {:>12} {:>12} {:>10}", "dungeon", "runs/second", "commands/run", "cleared");
    for dungeon in pack.rules().dungeon_ids() {
        let start = Start::Dungeon(dungeon.clone());
        let experiment =
            Experiment::new(&pack, start).bot(BotKind::Rules).runs(RUNS).seed(1).threads(1);
        let summary = experiment.run()?;
        let mut best = Duration::MAX;
        for _ in 0..SLICES {
            let began = Instant::now();
            // The summary is the checksum: a slice that did other work does not count.
            assert_eq!(experiment.run()?, summary);
            best = best.min(began.elapsed());
        }
        assert_eq!(summary.first_fault, None);
        let (speed, cleared) = (RUNS as f64 / best.as_secs_f64(), summary.win_rate * 100.0);
        println!("{dungeon:20} {speed:12.0} {:12.1} {cleared:9.1}%", summary.mean_commands);
    }
    Ok(())
}
