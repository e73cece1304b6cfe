//! `delvekit merge`

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::dice::encoding;
use delvekit::lab::{Cache, Experiment, Shard};
use delvekit::pack::Pack;
use delvekit_disk::read_up_to;

use super::sim::Handling;
use crate::cli::{Failure, Output};

const MOST_MIB: usize = 160;

#[derive(Debug, Args)]
pub(in crate::cli) struct Options {
    /// What each `sim --shard` printed, in any order
    #[arg(required = true, value_name = "SHARD")]
    shards: Vec<PathBuf>,

    #[command(flatten)]
    handling: Handling,
}

pub(in crate::cli) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    options.handling.check()?;
    let (mut source, mut unreadable) = (None, None);
    let shards = options.shards.iter().map_while(|path| {
        let shard = read(path).map_err(|cause| {
            unreadable =
                Some(Failure::of(format!("cannot read the shard {}: {cause}", path.display())));
        });
        shard.inspect(|shard| _ = source.get_or_insert_with(|| shard.pack().clone())).ok()
    });
    let summary = Shard::merge(shards);
    match (unreadable, source) {
        (None, Some(source)) => {
            let (summary, pack) = (summary?, Pack::load(source)?);
            let experiment = Experiment::new(&pack, summary.setup.start.clone());
            let experiment = experiment.bot(summary.setup.bot).cache(Cache::usual());
            options.handling.fit(&experiment, summary.setup.right_bot)?;
            options.handling.handle(summary, &experiment, &pack, output)
        }
        (failure, _) => Err(failure.unwrap_or(Failure::Reported)),
    }
}

fn read(path: &Path) -> Result<Shard, Box<dyn Error>> {
    let bytes = read_up_to(path, MOST_MIB << 20)?;
    if bytes.len() > MOST_MIB << 20 {
        return Err(format!("it passes the limit of {MOST_MIB} MiB").into());
    }
    // PowerShell's `>` writes UTF-16.
    serde_json::from_str(&encoding::decode(&bytes)?).map_err(|cause| match cause.is_data() {
        true => format!("it is not a shard from this version of delvekit: {cause}").into(),
        false => cause.into(),
    })
}
