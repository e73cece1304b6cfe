//! What one unit can be told to do, and at what.

use delvekit::engine::view::{AimingView, OrderView, SkillView, UnitView};
use delvekit::engine::{Aim, Cell, Command, Key, Refusal, UnitId};
use delvekit::text::{Noun, Topic, say};

use super::{Builder, Entry, Leads, Menu};
use crate::cli::play::screen::{card_title, live_pools, pool_text, skill_label};
use crate::cli::play::words::tag;

impl Builder<'_> {
    pub(super) fn has_orders(&self, id: UnitId) -> bool {
        self.legal.iter().any(|command| {
            matches!(
                command,
                Command::Use { unit, .. } | Command::Play { unit, .. } | Command::Move { unit, .. }
                    if *unit == id
            )
        })
    }

    pub(super) fn unit_entry(&self, unit: &UnitView) -> Entry {
        let label = self.words.listed(unit.id);
        let reason = match unit {
            _ if self.has_orders(unit.id) => {
                return Entry::step(label, self.orders(unit)).of_unit(unit.id);
            }
            UnitView { standing: false, .. } => "down",
            UnitView { skips: true, .. } => "skips",
            _ => "nothing-to-do",
        };
        Entry::new(label, Leads::Nowhere(say!(self.words, reason))).of_unit(unit.id)
    }

    /// A unit's cards, its skills and its move.
    pub(super) fn orders(&self, unit: &UnitView) -> Menu {
        let words = self.words;
        let belongs_here = |skill: &&SkillView| {
            !matches!(skill.refusal, Some(Refusal::OnlyInBattle | Refusal::OnlyOutsideBattle))
        };
        let skills = unit.skills.iter().filter(belongs_here).map(|skill| {
            self.skill_entry(skill, |command| match command {
                Command::Use { unit: user, skill: id, at }
                    if (*user, id) == (unit.id, &skill.id) =>
                {
                    Some(*at)
                }
                _ => None,
            })
        });
        let name = words.unit(unit.id);
        let title = say!(words, "menu-move", unit = name);
        let mut moves = self.cells(title, |command| match command {
            Command::Move { unit: mover, to } if *mover == unit.id => Some(*to),
            _ => None,
        });
        self.mark_hazards(unit.id, &mut moves);
        let movement = (!moves.entries.is_empty()).then(|| Entry::step(say!(words, "move"), moves));
        let pools = live_pools(self.view, unit).map(|pool| pool_text(words, Noun::Pool, pool));
        Menu {
            title: say!(words, "menu-orders", unit = name, pools = words.list(pools)),
            entries: self.hand(unit.id).into_iter().chain(skills).chain(movement).collect(),
        }
    }

    fn mark_hazards(&self, unit: UnitId, moves: &mut Menu) {
        if moves.entries.is_empty() {
            return;
        }
        let routes = self.game.seen().survey(Some(unit)).unwrap_or_default().moves;
        for entry in &mut moves.entries {
            entry.is_hazardous =
                routes.iter().any(|it| it.is_hazardous && Some(it.to) == entry.cell);
            if entry.is_hazardous {
                entry.label = say!(self.words, "hazardous", cell = entry.label);
            }
        }
    }

    pub(super) fn further_target(&self, aiming: &AimingView) -> Menu {
        let AimingView { order: OrderView { skill, at, .. }, most, .. } = aiming;
        let targets = self.legal.iter().filter_map(|command| match command {
            Command::Use { at: Some(aim), .. } => Some(self.target(*aim, command)),
            _ => None,
        });
        let (words, order) = (self.words, self.words.order(skill, at));
        let menu = Menu {
            title: say!(words, "menu-further-target", order = order, count = at.len(), most = most),
            entries: targets.map(|it| it.concerning(Topic::Skill, Some(skill))).collect(),
        };
        self.closing(menu, Command::Proceed)
    }

    /// A skill or an option. `aim_of` gives the aim of each command that uses it.
    pub(super) fn skill_entry(
        &self,
        skill: &SkillView,
        aim_of: impl Fn(&Command<Key>) -> Option<Option<Aim>>,
    ) -> Entry {
        let label = skill_label(self.words, skill);
        self.describing(skill, self.aimed(label, &skill.id, skill.refusal.as_ref(), aim_of))
    }

    /// The way to each command that `aim_of` gives an aim for or, with none, the refusal.
    pub(super) fn aimed(
        &self,
        label: String,
        skill: &Key,
        refusal: Option<&Refusal>,
        aim_of: impl Fn(&Command<Key>) -> Option<Option<Aim>>,
    ) -> Entry {
        let (words, name) = (self.words, self.words.name(Noun::Skill, skill));
        let uses: Vec<_> = self.legal.iter().filter_map(|it| Some((aim_of(it)?, it))).collect();
        match uses[..] {
            [] => {
                let refusal = refusal.unwrap_or(&Refusal::NotNow);
                Entry::new(label, Leads::Nowhere(words.refusal(refusal)))
            }
            [(None, command)] => Entry::new(label, Leads::Command(command.clone())),
            _ => {
                let targets = uses.iter().filter_map(|&(aim, it)| Some(self.target(aim?, it)));
                let topic = || Some((Topic::Skill, skill.clone()));
                let targets = targets.map(|it| Entry { topic: it.topic.or_else(topic), ..it });
                let title = say!(words, "menu-target", skill = name);
                Entry::step(label, Menu { title, entries: targets.collect() })
            }
        }
    }

    /// The entry, with a note of what `skill` does.
    pub(super) fn describing(&self, skill: &SkillView, entry: Entry) -> Entry {
        let words = self.words;
        let note = words.about(Noun::Skill, &skill.id).or_else(|| words.summarise_skill(&skill.id));
        entry.noting(note.unwrap_or_default()).concerning(Topic::Skill, Some(&skill.id))
    }

    /// A choice among cells. `cell_of` gives the cell of each command that belongs in it.
    pub(super) fn cells(
        &self,
        title: String,
        cell_of: impl Fn(&Command<Key>) -> Option<Cell>,
    ) -> Menu {
        let mut found: Vec<_> =
            self.legal.iter().filter_map(|it| Some((cell_of(it)?, it))).collect();
        found.sort_by_key(|(cell, _)| (cell.row(), cell.column()));
        let entries =
            found.into_iter().map(|(cell, command)| self.target(Aim::Cell(cell), command));
        Menu { title, entries: entries.collect() }
    }

    pub(super) fn target(&self, aim: Aim, command: &Command<Key>) -> Entry {
        let (words, view) = (self.words, self.view);
        let entry = |label| Entry::new(label, Leads::Command(command.clone()));
        let offered = |card| view.adventure.as_ref()?.offered.get(usize::from(card));
        match aim {
            Aim::Unit(id) => {
                let pools =
                    view.units.iter().filter(|it| it.id == id).flat_map(|it| &it.sheet.pools);
                let life = pools.filter(|pool| pool.id == view.vital);
                entry(words.listed(id))
                    .of_unit(id)
                    .noting(life.map(|it| pool_text(words, Noun::Pool, it)).collect())
            }
            Aim::Cell(cell) => {
                // On a drawn map its number hides whoever is there.
                let hidden = view.units.iter().filter(|it| view.field.is_none() && it.standing);
                let tags = hidden.filter(|it| it.cells.contains(&cell)).map(|it| tag(it.id));
                let label = tags.fold(words.cell(cell), |label, tag| format!("{label} ({tag})"));
                Entry { cell: Some(cell), ..entry(label) }
            }
            Aim::Card { card } if let Some(offer) = offered(card) => {
                entry(format!("#{} {}", card + 1, card_title(words, &offer.face)))
            }
            Aim::Held { held } if let Some(card) = view.held_cards().find(|it| it.card == held) => {
                self.held(card, command.clone())
            }
            _ => entry(words.command(command)),
        }
    }
}
