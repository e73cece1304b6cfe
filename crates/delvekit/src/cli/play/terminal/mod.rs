//! The game in a terminal: what each line that is typed does.

mod bot;
mod confirm;
mod preview;
mod saves;

use std::io;
use std::path::PathBuf;

use delvekit::engine::view::{AdventureView, OfferView, View, WaitsFor};
use delvekit::engine::{Command, Key};
use delvekit::protocol::{Report, Save, Session};
use delvekit::text::{Topic, say};

use super::input::{Input, Pick, Step};
use super::menu::{Leads, Menu};
use super::screen::Focus;
use super::stage::Stage;
use super::words::Words;
use super::working::Workings;
use super::{console, describe, inspect, screen, survey};
use crate::cli::layout::{BAD, BOLD, DIM, PLAIN, pad, paint, paragraph, widest};

/// The lines to print, or a sentence that says why nothing was done.
type Answer = Result<Vec<String>, String>;

enum Proposal {
    Apply(Command<Key>),
    /// Saves over this file.
    Replace(PathBuf),
}

struct Terminal {
    session: Session,
    /// The numbers chosen so far, of a choice that takes several steps.
    steps: Vec<usize>,
    /// What `y` would do, if it were the very next line.
    proposed: Option<Proposal>,
    /// What this game was loaded from and has been saved as. After an undo, or under an edited
    /// pack, nothing else shows that they are the same game.
    filed: Vec<Save>,
    workings: Workings,
}

pub(super) fn play(session: Session, opening: &Report, loaded: Option<Save>) -> io::Result<()> {
    let (workings, filed) = (Workings::default(), Vec::from_iter(loaded));
    let mut terminal = Terminal { session, steps: Vec::new(), proposed: None, filed, workings };
    console::print(&[terminal.tell(opening), terminal.look()].concat())?;
    while let Some(line) = console::ask()? {
        // Taken before parsing, so that even a mistyped line withdraws it.
        let proposed = terminal.proposed.take();
        let answer =
            match Input::parse(&line, || terminal.menu().at(&terminal.steps).goes_by_names()) {
                Ok(Input::Quit) => break,
                Ok(input) => terminal.answer(input, proposed),
                Err(usage) => Err(say!(terminal.words(), usage)),
            };
        console::print(&answer.unwrap_or_else(|problem| paragraph("", BAD, &problem)))?;
    }
    Ok(())
}

impl Terminal {
    fn answer(&mut self, input: Input, proposed: Option<Proposal>) -> Answer {
        let view = self.view();
        let is_one_fight = view.adventure.is_none() && view.campaign.is_none();
        let is_automatic = view.outcome.is_none() && self.session.game().seen().is_automatic();
        match input {
            Input::Yes => match proposed.ok_or_else(|| say!(self.words(), "nothing-proposed"))? {
                Proposal::Apply(command) => self.apply(&command),
                Proposal::Replace(path) => self.save(&path, true),
            },
            Input::Nothing if is_automatic && proposed.is_none() => self.apply(&Command::Auto),
            Input::Nothing | Input::No | Input::Quit => Ok(self.prompt()),
            Input::Choose(Pick::Steps(steps)) => self.choose(&self.numbers(&steps)?),
            Input::Choose(Pick::EndTurn) => self.apply(&Command::EndTurn),
            Input::Preview(Pick::Steps(steps)) => self.preview_choice(&self.numbers(&steps)?),
            Input::Preview(Pick::EndTurn) => self.preview(&Command::EndTurn),
            Input::Back => {
                self.steps.pop();
                Ok(self.prompt())
            }
            Input::Undo => self.undo(),
            Input::Hint => self.hint(),
            Input::Auto => self.auto(),
            Input::Look => {
                self.steps.clear();
                Ok(self.look())
            }
            Input::Piles => screen::piles(self.words(), &view),
            Input::Cards | Input::Makeup if is_one_fight && !view.piles.is_empty() => {
                screen::piles(self.words(), &view)
            }
            Input::Cards => Ok(screen::card_details(self.words(), self.adventure(&view)?)),
            Input::Makeup => Ok(screen::makeup(self.words(), &self.adventure(&view)?.makeup)),
            Input::Map(focus) => {
                survey::map(self.words(), &view, &self.menu().at(&self.steps).marks(), &focus)
            }
            Input::Survey(kind, whom) => {
                survey::survey(self.words(), self.session.game(), kind, &whom)
            }
            Input::Sheet(whom) => inspect::sheet(self.words(), &view, &whom),
            Input::Why(question) => inspect::why(self.words(), self.session.game(), &question),
            Input::Describe(name) => describe::named(self.words(), &name)
                .or_else(|unknown| inspect::sheet(self.words(), &view, &name).or(Err(unknown))),
            Input::DescribeChoice(steps) => self.describe_choice(&self.numbers(&steps)?),
            Input::Last { all } => Ok(self.workings.show(self.words(), all)),
            Input::Save(path) => self.save(&path, false),
            Input::Load(path) => self.load(&path),
            Input::Help => Ok(self.help()),
        }
    }

    fn words(&self) -> Words<'_> {
        Words::new(&self.session)
    }

    fn view(&self) -> View {
        self.session.game().seen().view()
    }

    fn adventure<'v>(&self, view: &'v View) -> Result<&'v AdventureView, String> {
        let phrase = if view.campaign.is_some() { "makeup-at-guild" } else { "no-cards" };
        view.adventure.as_ref().ok_or_else(|| say!(self.words(), phrase))
    }

    fn menu(&self) -> Menu {
        let legal: Vec<_> = self.session.commands().into_iter().map(|it| it.command).collect();
        Menu::new(self.words(), self.session.game(), &legal)
    }

    /// The screen and the choices.
    fn look(&self) -> Vec<String> {
        let (words, view) = (self.words(), &self.view());
        let keys = screen::pile_keys(words, view);
        [vec![String::new()], screen::screen(words, view), self.prompt(), keys].concat()
    }

    /// The open step of the menu, with the board if it chooses among cells.
    fn prompt(&self) -> Vec<String> {
        let (menu, view) = (self.menu(), self.view());
        let step = menu.at(&self.steps);
        let keys = match Stage::of(&view) {
            Stage::Over(_) => "keys-over",
            _ if step.goes_by_names() => "keys-cells",
            _ if !self.steps.is_empty() => "keys-step",
            Stage::Battle(battle) if battle.waits_for == WaitsFor::Deployment => "keys-deployment",
            _ if self.session.game().seen().is_aside() => "keys-question",
            Stage::Battle(battle) if battle.automatic => "keys-automatic",
            Stage::Battle(battle) if battle.declared => "keys-declared",
            Stage::Battle(_) => "keys-battle",
            Stage::Adventure(_) => "keys-adventure",
            Stage::Homebound(..) => "keys-homebound",
            Stage::Guild(_) => "keys-guild",
        };
        let mut keys = paragraph("", DIM, &say!(self.words(), keys));
        if view.map.is_some() && view.field.is_none() && view.outcome.is_none() {
            keys.extend(paragraph("", DIM, &say!(self.words(), "keys-map")));
        }
        [vec![String::new()], self.draw(step, &view), keys].concat()
    }

    fn draw(&self, step: &Menu, view: &View) -> Vec<String> {
        let marks = step.marks();
        let board =
            (!marks.is_empty()).then(|| screen::board(self.words(), view, &marks, Focus::Action));
        [board.unwrap_or_default(), step.draw(self.words())].concat()
    }

    fn numbers(&self, steps: &[Step]) -> Result<Vec<usize>, String> {
        self.menu().at(&self.steps).numbers(steps, self.words(), &self.view())
    }

    /// Where `numbers` lead from the open step.
    fn follow<'m>(&self, menu: &'m Menu, numbers: &[usize]) -> Result<&'m Leads, String> {
        menu.at(&self.steps).follow(numbers).map_err(|choices| match choices {
            0 => say!(self.words(), "no-choice"),
            _ => say!(self.words(), "out-of-range", last = choices),
        })
    }

    fn choose(&mut self, numbers: &[usize]) -> Answer {
        match self.follow(&self.menu(), numbers)? {
            Leads::Command(command) => self.confirm_or_apply(command),
            Leads::Menu(_) => {
                self.steps.extend(numbers);
                Ok(self.prompt())
            }
            Leads::Nowhere(reason) => Err(reason.clone()),
        }
    }

    fn describe_choice(&self, numbers: &[usize]) -> Answer {
        let menu = self.menu();
        self.follow(&menu, numbers)?;
        let topic = menu.at(&self.steps).topic(numbers);
        let (topic, key) = topic.ok_or_else(|| say!(self.words(), "nothing-to-describe"))?;
        let mut lines = describe::page(self.words(), *topic, key);
        if let Some(offer) = self.offer(key).filter(|_| *topic == Topic::Skill) {
            lines.extend(describe::offer(self.words(), &offer));
        }
        Ok(lines)
    }

    fn offer(&self, key: &Key) -> Option<OfferView> {
        self.view().campaign?.offers.into_iter().find(|offer| offer.option.id == *key)
    }

    fn apply(&mut self, command: &Command<Key>) -> Answer {
        let report = self.session.apply(command).map_err(|error| error.to_string())?;
        Ok([self.tell(&report), self.look()].concat())
    }

    fn tell(&mut self, report: &Report) -> Vec<String> {
        self.workings.note(report);
        self.steps.clear();
        screen::log(report)
    }

    fn undo(&mut self) -> Answer {
        let undone = self
            .session
            .undo()
            .map_err(|error| format!("{error} {}", say!(self.words(), "undo-limit")))?;
        (self.steps, self.workings) = Default::default();
        Ok([vec![say!(self.words(), "undone", command = undone.label)], self.look()].concat())
    }

    fn help(&self) -> Vec<String> {
        let help = say!(self.words(), "help");
        let rows: Vec<_> = help.lines().filter_map(|row| row.split_once(" | ")).collect();
        let columns = widest(rows.iter().map(|(keys, _)| keys));
        let lines = rows.iter().flat_map(|(keys, meaning)| {
            paragraph(&format!("  {}  ", pad(&paint(BOLD, keys), columns)), PLAIN, meaning)
        });
        lines.collect()
    }
}
