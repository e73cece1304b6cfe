//! Showing what a choice would do, without making it.

use delvekit::engine::{Command, Key};
use delvekit::text::say;

use super::{Answer, Proposal, Terminal};
use crate::cli::layout::{DIM, NOTICE, PLAIN, heading, paint, paragraph};
use crate::cli::play::menu::Leads;
use crate::cli::play::screen::{self, Focus, Mark};

impl Terminal {
    pub(super) fn preview_choice(&mut self, numbers: &[usize]) -> Answer {
        match self.follow(&self.menu(), numbers)? {
            Leads::Command(command) => self.preview(command),
            // The step is shown but not opened, where the next number would act for real.
            Leads::Menu(step) => {
                let typed: Vec<_> = numbers.iter().map(usize::to_string).collect();
                let (phrase, drawn) = match step.goes_by_names() {
                    true => ("preview-which-cell", self.draw(step, &self.view())),
                    false => ("preview-which", step.draw(self.words())),
                };
                let advice = say!(self.words(), phrase, numbers = typed.join(" "));
                Ok([drawn, paragraph("", NOTICE, &advice)].concat())
            }
            Leads::Nowhere(reason) => Err(reason.clone()),
        }
    }

    pub(super) fn preview(&mut self, command: &Command<Key>) -> Answer {
        let mut lines = self.preview_lines(command)?;
        lines.push(paint(DIM, say!(self.words(), "previewed")));
        self.proposed = Some(Proposal::Apply(command.clone()));
        Ok(lines)
    }

    pub(super) fn preview_lines(&self, command: &Command<Key>) -> Answer {
        let (words, preview) = (self.words(), self.session.preview(command));
        let preview = preview.map_err(|error| error.to_string())?;
        let label = words.command_in(&self.view(), command);
        let title = heading(&say!(words, "preview-title", command = label));
        let stop = preview.stopped_at.map(|unknown| paint(NOTICE, words.stopped_at(unknown)));
        let odds = preview.odds_text.iter().flat_map(|line| paragraph("    ", PLAIN, line));
        let is_declared = self.session.game().seen().is_declaring();
        let supposing = match command {
            _ if !is_declared => None,
            Command::Use { .. } | Command::Play { .. } if preview.odds.is_none() => {
                Some(say!(words, "too-many-ways"))
            }
            _ => (!preview.odds_text.is_empty()).then(|| say!(words, "if-at-once")),
        };
        let lines = [title].into_iter().chain(self.area(command)).chain(screen::log(&preview));
        let then = preview.homecoming.first().map(|_| say!(words, "preview-homecoming"));
        let at_home = preview.homecoming.iter().flat_map(|line| paragraph("    ", PLAIN, line));
        Ok(lines.chain(stop).chain(supposing).chain(odds).chain(then).chain(at_home).collect())
    }

    /// A drawn map with the cells that `command` would cover, if it has an area.
    fn area(&self, command: &Command<Key>) -> Vec<String> {
        let (game, view) = (self.session.game(), self.view());
        let cells = command.resolve(game.rules()).and_then(|it| game.seen().area(&it));
        let marks: Vec<_> = cells.into_iter().flatten().map(|cell| (cell, Mark::Threat)).collect();
        let is_shown = marks.len() > 1 && view.field.is_none();
        if is_shown {
            screen::board(self.words(), &view, &marks, Focus::Action)
        } else {
            Vec::new()
        }
    }
}
