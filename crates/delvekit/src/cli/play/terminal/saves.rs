//! Saving and loading, without losing another game or any other file.

use std::io;
use std::path::Path;

use delvekit::protocol::{Save, Session};
use delvekit::text::say;

use super::{Answer, Proposal, Terminal};
use crate::cli::layout::{NOTICE, paragraph};
use crate::cli::play::read_save;
use crate::cli::writing::{Replace, Unwritten};

impl Terminal {
    /// Asks first, unless the player has `agreed` or the file holds this same game.
    pub(super) fn save(&mut self, path: &Path, agreed: bool) -> Answer {
        let (save, file) = (self.session.save(), path.display());
        let is_this_game = |old: &[u8]| {
            Save::from_json(old).is_ok_and(|old| old.leads_to(&save) || self.filed.contains(&old))
        };
        let written = match save.to_json() {
            Ok(it) => Replace::If(&is_this_game).unless_forced(agreed).write(path, it.as_bytes()),
            Err(cause) => Err(Unwritten::Failed(path.into(), io::Error::other(cause))),
        };
        match written {
            Ok(()) => {
                self.filed.push(save);
                Ok(vec![say!(self.words(), "saved", file = file)])
            }
            Err(Unwritten::Taken(_)) => {
                self.proposed = Some(Proposal::Replace(path.into()));
                Ok(paragraph("", NOTICE, &say!(self.words(), "confirm-replace", file = file)))
            }
            Err(Unwritten::Failed(_, cause)) => {
                Err(say!(self.words(), "save-failed", file = file, cause = cause))
            }
        }
    }

    pub(super) fn load(&mut self, path: &Path) -> Answer {
        let language = self.session.narrator().language();
        (self.session, self.filed) = read_save(path)
            .and_then(|save| Ok((Session::open(save.clone(), language)?, vec![save])))
            .map_err(|cause| {
                say!(self.words(), "load-failed", file = path.display(), cause = cause)
            })?;
        (self.steps, self.workings) = Default::default();
        Ok([vec![say!(self.words(), "loaded", file = path.display())], self.look()].concat())
    }
}
