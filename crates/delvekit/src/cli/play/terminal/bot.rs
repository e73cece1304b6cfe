//! Asking the bot, and letting it play.

use std::mem::discriminant;

use delvekit::bot::BotKind;
use delvekit::text::say;

use super::{Answer, Proposal, Terminal};
use crate::cli::layout::{BAD, NOTICE, paragraph};
use crate::cli::play::screen::screen;
use crate::cli::play::stage::Stage;

/// A pack may have an offer or a skill that the bot never tires of.
const MOST_COMMANDS: usize = 10_000;

impl Terminal {
    pub(super) fn hint(&mut self) -> Answer {
        let hint = self.session.hint(BotKind::Search).map_err(|error| error.to_string())?;
        if let Some(question) = self.confirm(&hint.command) {
            let advice =
                paragraph("", NOTICE, &say!(self.words(), "hint-weighty", command = hint.label));
            return Ok([advice, question?].concat());
        }
        self.proposed = Some(Proposal::Apply(hint.command));
        Ok(paragraph("", NOTICE, &say!(self.words(), "hint", command = hint.label)))
    }

    /// Plays until the stage changes, or until the bot wants what the player must agree to.
    pub(super) fn auto(&mut self) -> Answer {
        let (first, mut lines) = (self.view(), Vec::new());
        for played in 0..MOST_COMMANDS {
            let step = match self.session.hint(BotKind::Search) {
                Err(over) if played == 0 => return Err(over.to_string()),
                Ok(hint) if let Some(question) = self.confirm(&hint.command) => {
                    if played > 0 {
                        lines.extend(screen(self.words(), &self.view()));
                    }
                    return Ok([lines, question?].concat());
                }
                hint => hint.and_then(|hint| self.session.apply(&hint.command)),
            };
            match step {
                Ok(report) => lines.extend(self.tell(&report)),
                Err(fault) => {
                    lines.extend(paragraph("", BAD, &fault.to_string()));
                    break;
                }
            }
            let stage = Stage::of(&first);
            // A retry that fails at once would otherwise be tried again and again.
            if matches!(stage, Stage::Over(_))
                || discriminant(&Stage::of(&self.view())) != discriminant(&stage)
            {
                break;
            }
        }
        Ok([lines, self.look()].concat())
    }
}
