//! Saving a simulation's notable runs as games.

use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::bot::BotKind;
use delvekit::lab::finding::Summary;
use delvekit::lab::{Cache, Experiment};
use delvekit::pack::Pack;
use delvekit::protocol::{Save, Session};

use crate::cli::Failure;
use crate::cli::writing::{Replace, make_folder};

const EARLIER_REPLAY: Replace = Replace::If(&is_a_replay);

#[derive(Debug, Args)]
pub(super) struct Replays {
    /// Save the typical, best and worst runs in this folder, to import and replay in the browser
    #[arg(long = "replays", value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl Replays {
    pub(super) fn check(&self, force: bool) -> Result<(), Failure> {
        let Some(folder) = &self.folder else { return Ok(()) };
        make_folder(folder)?;
        let check = |name| EARLIER_REPLAY.unless_forced(force).check(&file(folder, name));
        Ok(Summary::REPLAYS.into_iter().try_for_each(check)?)
    }

    pub(super) fn are_wanted(&self) -> bool {
        self.folder.is_some()
    }

    pub(super) fn save(
        &self,
        summary: &Summary,
        experiment: &Experiment,
        pack: &Pack,
        force: bool,
    ) -> Result<(), Failure> {
        let Some(folder) = &self.folder else { return Ok(()) };
        for (name, seed) in summary.seeds_to_replay() {
            let (mut bot, start) = (experiment.bot_for(seed)?, summary.setup.start.clone());
            // A game that faults as it opens has nothing to replay.
            if let Ok(run) =
                Session::played_with(&mut *bot, pack.clone(), start, seed, Default::default())
            {
                let document = run.save().to_json().map_err(Failure::of)?;
                EARLIER_REPLAY
                    .unless_forced(force)
                    .write(&file(folder, name), document.as_bytes())?;
            }
        }
        Ok(())
    }
}

fn file(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension("json")
}

/// A save that is just what a bot plays from its seed holds nobody's moves.
fn is_a_replay(document: &[u8]) -> bool {
    Save::from_json(document).is_ok_and(|save| {
        save.is_played_by(|pack, start, seed| {
            let learned =
                Experiment::new(pack, start.clone()).cache(Cache::usual()).ready_bot_for(seed);
            BotKind::ALL.iter().map(|kind| kind.build(seed)).chain(learned).collect()
        })
    })
}
