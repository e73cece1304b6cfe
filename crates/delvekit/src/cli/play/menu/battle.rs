//! The choices of a battle.

use delvekit::engine::Command;
use delvekit::engine::view::BattleView;
use delvekit::text::say;

use super::{Builder, Menu};

impl Builder<'_> {
    pub(super) fn battle(&self, battle: &BattleView) -> Menu {
        let words = self.words;
        let own_side =
            self.view.units.iter().filter(|it| it.id.side() == battle.side && !it.object);
        let ready: Vec<_> = own_side.clone().filter(|unit| self.has_orders(unit.id)).collect();
        let mut menu = match ready[..] {
            [] if battle.automatic => {
                Menu { title: say!(words, "menu-watch"), entries: Vec::new() }
            }
            [] => Menu { title: say!(words, "menu-spent"), entries: Vec::new() },
            [only] => self.orders(only),
            // Those who cannot act are listed too, so that each unit keeps its number.
            _ => Menu {
                title: say!(words, "menu-who"),
                entries: own_side.map(|unit| self.unit_entry(unit)).collect(),
            },
        };
        let of_the_side = [Command::EndTurn, Command::Auto, Command::Concede];
        menu.entries.extend(of_the_side.into_iter().filter_map(|command| self.entry(command)));
        menu
    }
}
