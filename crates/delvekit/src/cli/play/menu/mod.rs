//! The legal commands as a tree of numbered choices.

mod adventure;
mod battle;
mod draw;
mod equipment;
mod guild;
mod hand;
mod naming;
mod orders;

use delvekit::engine::view::View;
use delvekit::engine::{Cell, Command, Game, Key, Refusal, UnitId};
use delvekit::text::{Topic, say};

use super::stage::Stage;
use super::words::Words;

/// One step of a choice.
pub(super) struct Menu {
    title: String,
    entries: Vec<Entry>,
}

struct Entry {
    label: String,
    /// What it costs or does.
    note: String,
    /// The cell that its number is drawn on.
    cell: Option<Cell>,
    /// Whether the way to that cell meets a hazard.
    is_hazardous: bool,
    /// The unit whose tag chooses it.
    unit: Option<UnitId>,
    /// What `?` describes.
    topic: Option<(Topic, Key)>,
    leads: Leads,
}

pub(super) enum Leads {
    Command(Command<Key>),
    Menu(Menu),
    /// It cannot be chosen now, for this reason.
    Nowhere(String),
}

/// What menus are made from.
#[derive(Clone, Copy)]
struct Builder<'a> {
    words: Words<'a>,
    game: &'a Game,
    view: &'a View,
    legal: &'a [Command<Key>],
}

impl Entry {
    fn new(label: String, leads: Leads) -> Self {
        Self {
            label,
            note: String::new(),
            cell: None,
            is_hazardous: false,
            unit: None,
            topic: None,
            leads,
        }
    }

    fn of_unit(self, unit: UnitId) -> Self {
        Self { unit: Some(unit), ..self }
    }

    fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }

    fn concerning(self, topic: Topic, key: Option<&Key>) -> Self {
        Self { topic: key.map(|key| (topic, key.clone())), ..self }
    }

    /// Leads to a further step or, if that has one choice, straight to that.
    fn step(label: String, mut menu: Menu) -> Self {
        match menu.entries.pop() {
            Some(only) if menu.entries.is_empty() => {
                Self {
                    label: format!("{label} → {}", only.label), cell: None, unit: None, ..only
                }
            }
            last => {
                menu.entries.extend(last);
                Self::new(label, Leads::Menu(menu))
            }
        }
    }
}

impl Builder<'_> {
    /// The entry for a command that takes no further step, if it is legal.
    fn entry(&self, command: Command<Key>) -> Option<Entry> {
        let label = self.words.command_in(self.view, &command);
        self.legal.contains(&command).then(|| Entry::new(label, Leads::Command(command)))
    }

    /// The same, or else an entry that says why the game refuses it.
    fn attempt(&self, command: Command<Key>) -> Entry {
        let label = self.words.command_in(self.view, &command);
        match command.resolve(self.words.rules).and_then(|it| self.game.seen().check(&it)) {
            Ok(()) => Entry::new(label, Leads::Command(command)),
            Err(Refusal::NotNow) if self.view.adventure.as_ref().is_some_and(|it| it.pending) => {
                Entry::new(label, Leads::Nowhere(say!(self.words, "deal-with-it-first")))
            }
            Err(refusal) => Entry::new(label, Leads::Nowhere(self.words.refusal(&refusal))),
        }
    }

    /// Unlike a step, it opens even for one entry, so that looking never spends anything.
    fn list(&self, label: String, title: String, entries: Vec<Entry>) -> Entry {
        let leads = if entries.is_empty() {
            Leads::Nowhere(say!(self.words, "none-here"))
        } else {
            Leads::Menu(Menu { title, entries })
        };
        Entry::new(label, leads)
    }
}

impl Menu {
    /// The first step of every choice that the player has now.
    pub(super) fn new(words: Words, game: &Game, legal: &[Command<Key>]) -> Self {
        let view = &game.seen().view();
        let builder = Builder { words, game, view, legal };
        match Stage::of(view) {
            _ if let Some(choice) = &view.choice => builder.card_choice(choice),
            _ if let Some(aiming) = &view.aiming => builder.further_target(aiming),
            Stage::Guild(campaign) => builder.guild(campaign),
            Stage::Adventure(adventure) => builder.adventure(adventure),
            Stage::Battle(battle) => builder.battle(battle),
            Stage::Homebound(..) => builder.homebound(),
            Stage::Over(_) => match builder.entry(Command::Retry) {
                Some(retry) => Self {
                    title: say!(words, "menu-failed"),
                    entries: vec![retry.noting(say!(words, "retry-note"))],
                },
                None => Self { title: say!(words, "menu-over"), entries: Vec::new() },
            },
        }
    }

    /// Where a number for each step leads. The error is how many choices the step had for which
    /// the number was wrong.
    pub(super) fn follow(&self, numbers: &[usize]) -> Result<&Leads, usize> {
        let (number, rest) = numbers.split_first().ok_or(self.entries.len())?;
        let entry = number.checked_sub(1).and_then(|index| self.entries.get(index));
        match &entry.ok_or(self.entries.len())?.leads {
            Leads::Menu(menu) if !rest.is_empty() => menu.follow(rest),
            Leads::Command(_) if !rest.is_empty() => Err(0),
            leads => Ok(leads),
        }
    }

    /// What the entry that `numbers` lead to is about.
    pub(super) fn topic(&self, numbers: &[usize]) -> Option<&(Topic, Key)> {
        let (last, steps) = numbers.split_last()?;
        self.at(steps).entries.get(last.checked_sub(1)?)?.topic.as_ref()
    }

    /// The step that `numbers` open.
    pub(super) fn at(&self, numbers: &[usize]) -> &Self {
        match self.follow(numbers) {
            Ok(Leads::Menu(menu)) => menu,
            _ => self,
        }
    }
}
