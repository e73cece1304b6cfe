//! The commands that cannot be taken back, and so are asked about first.

use delvekit::engine::view::Makeup;
use delvekit::engine::{Command, Key};
use delvekit::text::{Noun, say};

use super::{Answer, Proposal, Terminal};
use crate::cli::layout::{NOTICE, paragraph};
use crate::cli::play::screen;

impl Terminal {
    pub(super) fn confirm_or_apply(&mut self, command: &Command<Key>) -> Answer {
        let question = self.confirm(command).or_else(|| self.confirm_leaving(command));
        question.unwrap_or_else(|| self.apply(command))
    }

    /// A camp or a chest is used after the next cards are drawn, which makes it easy to forget.
    fn confirm_leaving(&mut self, command: &Command<Key>) -> Option<Answer> {
        let adventure = self
            .view()
            .adventure
            .filter(|it| it.pending && matches!(command, Command::Pick { .. }))?;
        let happening = self.words().name(Noun::Happening, adventure.card.face.happening.as_ref()?);
        self.proposed = Some(Proposal::Apply(command.clone()));
        Some(Ok(paragraph("", NOTICE, &say!(self.words(), "confirm-leave", happening = happening))))
    }

    /// Shows what is at stake and waits for a `y`. `None` if the command needs no such care.
    pub(super) fn confirm(&mut self, command: &Command<Key>) -> Option<Answer> {
        let previewed = |phrase| (self.preview_lines(command), say!(self.words(), phrase));
        let (stakes, question) = match command {
            Command::Concede if self.view().battle.is_some() => previewed("confirm-concede"),
            Command::Concede => previewed("confirm-give-up"),
            Command::Retreat => previewed("confirm-retreat"),
            Command::Choose { option, .. } => {
                let quest = self.offer(option)?.quest?;
                (Ok(screen::makeup(self.words(), &quest)), self.set_out_question(&quest))
            }
            _ => return None,
        };
        Some(stakes.map(|lines| {
            self.proposed = Some(Proposal::Apply(command.clone()));
            [lines, paragraph("", NOTICE, &question)].concat()
        }))
    }

    fn set_out_question(&self, quest: &Makeup) -> String {
        let is_new = self.view().campaign.is_some_and(|campaign| campaign.outings == 0);
        let phrase = if is_new { "confirm-first-outing" } else { "confirm-set-out" };
        say!(self.words(), phrase, dungeon = self.words().name(Noun::Dungeon, &quest.dungeon))
    }
}
