//! The choices of a battle.

use delvekit::engine::view::{BattleView, WaitsFor};
use delvekit::engine::{Aim, Command, Key, UnitId};
use delvekit::text::{Topic, say};

use super::{Builder, Entry, Leads, Menu};
use crate::cli::play::screen::skill_label;

impl Builder<'_> {
    pub(super) fn battle(&self, battle: &BattleView) -> Menu {
        if battle.waits_for == WaitsFor::Deployment {
            return self.deployment();
        }
        let asked = self.reaction(battle).or_else(|| Some(self.replacement(battle.vacancy?)));
        self.closing(asked.unwrap_or_else(|| self.turn(battle)), Command::EndTurn)
    }

    /// Adds the ways out of a decision that are legal: `done`, `auto` and conceding.
    pub(super) fn closing(&self, mut menu: Menu, done: Command<Key>) -> Menu {
        let of_the_side = [done, Command::Auto, Command::Concede];
        menu.entries.extend(of_the_side.into_iter().filter_map(|command| self.entry(command)));
        menu
    }

    fn deployment(&self) -> Menu {
        let begin = Entry::new(say!(self.words, "begin"), Leads::Command(Command::Proceed));
        let entries = self.movable("menu-deploy").into_iter().chain([begin]);
        let entries = entries.chain(self.entry(Command::Concede)).collect();
        Menu { title: say!(self.words, "menu-deployment"), entries }
    }

    fn turn(&self, battle: &BattleView) -> Menu {
        let words = self.words;
        let own = self
            .view
            .units
            .iter()
            .filter(|it| it.faction == battle.faction || self.has_orders(it.id));
        let in_field = own.filter(|it| !it.object && !it.reserve);
        let ready: Vec<_> = in_field.clone().filter(|unit| self.has_orders(unit.id)).collect();
        match ready[..] {
            [] if battle.automatic => {
                Menu { title: say!(words, "menu-watch"), entries: Vec::new() }
            }
            [] => Menu { title: say!(words, "menu-spent"), entries: self.idle_hand(battle) },
            [only] => self.orders(only),
            // Those who cannot act are listed too, so that each unit keeps its number.
            _ => Menu {
                title: say!(words, "menu-who"),
                entries: in_field.map(|unit| self.unit_entry(unit)).collect(),
            },
        }
    }

    fn replacement(&self, vacancy: UnitId) -> Menu {
        let candidates = self.view.units.iter().filter_map(|unit| {
            let command = Command::SendIn { unit: unit.id };
            let entry =
                self.legal.contains(&command).then(|| self.target(Aim::Unit(unit.id), &command));
            Some(entry?.concerning(Topic::Creature, Some(&unit.creature)))
        });
        let title = say!(self.words, "menu-replacement", unit = self.words.unit(vacancy));
        Menu { title, entries: candidates.collect() }
    }

    fn reaction(&self, battle: &BattleView) -> Option<Menu> {
        let (words, question) = (self.words, battle.question.as_ref()?);
        let owner = self.view.units.iter().find(|unit| unit.id == question.unit)?;
        let mut cards = self.view.in_play.iter().chain(self.held_by(owner.id));
        let mut react = match owner.skills.iter().find(|skill| skill.id == question.skill) {
            Some(skill) => {
                let label = skill_label(words, skill);
                self.describing(skill, Entry::new(label, Leads::Command(Command::React)))
            }
            None => self.held(cards.find(|it| it.skill == question.skill)?, Command::React),
        };
        if let Some(aim) = question.at.filter(|aim| *aim != Aim::Unit(owner.id)) {
            react.label = format!("{} → {}", react.label, words.aim(aim));
        }
        let unit = words.unit(owner.id);
        let title = match question.amount.filter(|amount| amount.millionths() != 0) {
            Some(amount) => say!(words, "menu-reaction-to", unit = unit, amount = amount),
            None => say!(words, "menu-reaction", unit = unit),
        };
        Some(Menu {
            title,
            entries: [react].into_iter().chain(self.entry(Command::Decline)).collect(),
        })
    }
}
