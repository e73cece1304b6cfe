//! Everything that a pack says.

use super::action::{Attack, List, NamedChance, Routine, Table};
use super::adventure::{AdventureSettings, Dungeon, Happening, Terrain};
use super::battle::{BattleSettings, Creature, Encounter, Placement};
use super::campaign::Campaign;
use super::faction::Factions;
use super::formula::Formula;
use super::item::{Item, Slot};
use super::kind::Kind;
use super::lookup::Lookup;
use super::map::{Place, Tile, TileStat};
use super::measure::Measure;
use super::modifier::{Modifier, OverlapGroup};
use super::pile::Pile;
use super::skill::{Currency, Skill};
use super::start::Start;
use super::stat::{Quantity, SheetDefs};
use crate::base::{Catalog, Fixed, Id, Key, Meta, Tag};

/// What a pack defines, before the checks that need all of it at once.
#[derive(Clone, Debug, Default)]
pub struct Definitions {
    pub pack: Meta,
    /// What is played when nothing is named.
    pub start: Option<Start>,
    pub battle: BattleSettings,
    pub adventure: AdventureSettings,
    pub sheets: SheetDefs,
    pub tags: Catalog<Tag>,
    pub lists: Catalog<List>,
    pub lookups: Catalog<Lookup>,
    /// The names of tags, parameters and the members of lists.
    pub words: Catalog<()>,
    pub chances: Catalog<NamedChance>,
    pub groups: Catalog<OverlapGroup>,
    pub modifiers: Catalog<Modifier>,
    pub attacks: Catalog<Attack>,
    pub routines: Catalog<Routine>,
    pub skills: Catalog<Skill>,
    pub piles: Catalog<Pile>,
    pub slots: Catalog<Slot>,
    pub items: Catalog<Item>,
    pub tile_stats: Catalog<TileStat>,
    pub tiles: Catalog<Tile>,
    pub places: Catalog<Place>,
    pub factions: Factions,
    pub creatures: Catalog<Creature>,
    pub encounters: Catalog<Encounter>,
    pub tables: Catalog<Table>,
    pub happenings: Catalog<Happening>,
    pub terrains: Catalog<Terrain>,
    pub dungeons: Catalog<Dungeon>,
    pub campaigns: Catalog<Campaign>,
    pub measures: Catalog<Measure>,
    /// Some action stops for cards to be chosen.
    pub asks_for_cards: bool,
    /// How many formulas have been [enrolled](Self::enrol).
    pub(crate) formulas: u32,
    /// One of them asks what a unit last used, which is otherwise not worth remembering.
    pub(crate) reads_last_use: bool,
}

impl Definitions {
    /// The party that a dungeon or an encounter names. Other starts have none.
    pub fn party(&self, start: &Start) -> Option<&[Placement]> {
        match start {
            Start::Dungeon(id) => Some(&self.dungeons[self.dungeons.find(id)?].party),
            Start::Encounter(id) => Some(&self.encounters[self.encounters.find(id)?].left),
            Start::Campaign(_) | Start::Battle(_) => None,
        }
    }

    pub(crate) fn party_mut(&mut self, start: &Start) -> Option<&mut Vec<Placement>> {
        match start {
            Start::Dungeon(id) => self.dungeons.find(id).map(|id| &mut self.dungeons[id].party),
            Start::Encounter(id) => {
                self.encounters.find(id).map(|id| &mut self.encounters[id].left)
            }
            Start::Campaign(_) | Start::Battle(_) => None,
        }
    }

    /// The first list that has `word`, and its place there.
    pub fn find_member(&self, word: &str) -> Option<(Id<List>, usize)> {
        self.lists
            .iter()
            .find_map(|(id, list)| Some((id, list.members.iter().position(|it| &**it == word)?)))
    }

    /// Every formula that can have a say in a figure of `kind`.
    pub fn sheet_formulas(&self, kind: Kind) -> Vec<(Quantity, &Formula)> {
        let sheet = &self.sheets[kind];
        let mut formulas = Vec::new();
        for (id, stat) in sheet.stats.iter() {
            formulas.push((Quantity::Base(id), &stat.default));
            formulas
                .extend(stat.min.iter().chain(&stat.max).map(|bound| (Quantity::Stat(id), bound)));
        }
        for (id, pool) in sheet.pools.iter() {
            formulas.extend(pool.max.iter().map(|max| (Quantity::PoolMax(id), max)));
        }
        let creatures = self.creatures.iter().map(|(_, creature)| (Kind::Unit, &creature.bases));
        let faces = self.dungeons.iter().flat_map(|(_, dungeon)| &dungeon.faces);
        let imprints = self.skills.iter().map(|(_, skill)| &skill.imprint.bases);
        let cards = faces.map(|it| &it.bases).chain(imprints).map(|bases| (Kind::Card, bases));
        for (_, bases) in creatures.chain(cards).filter(|it| it.0 == kind) {
            formulas.extend(bases.iter().map(|(stat, base)| (Quantity::Base(*stat), base)));
        }
        let changes = self.modifiers.iter().flat_map(|(_, modifier)| &modifier.changes);
        formulas.extend(
            changes.filter(|it| it.of == kind).map(|it| (Quantity::Stat(it.stat), &it.value)),
        );
        formulas
    }

    /// What a member of the party is charged for `price`, if that is the same in every position.
    pub fn fixed_price(
        &self,
        currency: Currency,
        price: &Formula,
        in_battle: bool,
    ) -> Option<Fixed> {
        let is_waived = !in_battle && self.is_battle_only(currency);
        if is_waived { Some(Fixed::ZERO) } else { price.as_constant().map(|it| it.trunc()) }
    }

    pub(crate) fn currency_key(&self, currency: Currency) -> Key {
        match currency {
            Currency::Pool(pool) => self.sheets[pool.of].pools.key(pool.pool),
            Currency::Item(item) => self.items.key(item),
        }
    }

    pub(crate) fn is_battle_only(&self, currency: Currency) -> bool {
        matches!(currency, Currency::Pool(it) if self.sheets[it.of].pools[it.pool].battle_only)
    }
}
