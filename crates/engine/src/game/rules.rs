//! Everything that a pack says, ready to play.

use std::fmt;
use std::ops::Deref;

use super::absence::Absence;
use crate::base::{Catalog, Key};
use crate::def::{Definitions, Encounter, Reachable, SkillId, Start};
use crate::play::{Event, Plans, Resolver, lay_out_sheets};
use crate::query::{Cycle, Rulebook, Specialisation, World};
use crate::state::{Position, State};

/// A validated pack. It never changes, so any number of games and threads can share it.
pub struct Rules {
    pub(crate) book: Rulebook,
    pub(crate) plans: Plans,
}

impl Rules {
    /// Orders the stats and lowers the actions, or reports the cycles that make that impossible.
    #[doc(hidden)]
    pub fn new(definitions: Definitions) -> Result<Self, Vec<Cycle>> {
        Rulebook::new(definitions, None).map(Self::lower)
    }

    fn lower(book: Rulebook) -> Self {
        Self { plans: Plans::new(&book), book }
    }

    /// Quicker rules for the games from `start`, whose party may have to do without something.
    /// Nothing, for a host's battle, whose units may be anything.
    #[doc(hidden)]
    pub fn specialised(&self, start: &Start, absence: Option<Absence>) -> Option<Self> {
        let mut blank = Position::default();
        lay_out_sheets(&mut blank.resolver(self, None))
            .ok()
            .filter(|()| !matches!(start, Start::Battle(_)))?;
        let known = Specialisation::of(self.world(&blank.state), start);
        let mut definitions = Definitions::clone(self);
        absence.map_or(Some(()), |it| it.impose(&mut definitions, start))?;
        Rulebook::new(definitions, Some(known)).map(Self::lower).ok()
    }

    #[inline]
    pub(crate) fn world<'a>(&'a self, state: &'a State) -> World<'a> {
        World::new(&self.book, state)
    }

    /// The pack's id.
    pub fn id(&self) -> &Key {
        &self.pack.key
    }

    /// What is played when nothing is named: the pack's first dungeon, or else its first encounter.
    pub fn default_start(&self) -> Option<&Start> {
        self.start.as_ref()
    }

    /// All that can be played on its own: campaigns, then dungeons, then encounters.
    pub fn starts(&self) -> impl Iterator<Item = Start> {
        fn listed<T>(catalog: &Catalog<T>, has_party: fn(&T) -> bool) -> impl Iterator<Item = Key> {
            let all = catalog
                .iter()
                .filter(move |(id, it)| has_party(it) && !catalog.meta(*id).is_nested());
            all.map(|(id, _)| catalog.key(id))
        }
        let campaigns = listed(&self.campaigns, |_| true).map(Start::Campaign);
        let dungeons = listed(&self.dungeons, |it| !it.party.is_empty()).map(Start::Dungeon);
        let encounters = listed(&self.encounters, Encounter::is_playable).map(Start::Encounter);
        campaigns.chain(dungeons).chain(encounters)
    }

    /// Whether units can hold cards.
    #[inline]
    pub fn has_piles(&self) -> bool {
        !self.piles.is_empty()
    }

    /// The skills that can be cards in a game from `start`, in the pack's order.
    pub fn cards(&self, start: &Start) -> Vec<SkillId> {
        let mut cards = Reachable::of(self, [start.clone()]).cards;
        cards.sort_unstable_by_key(|it| it.index());
        cards.dedup();
        cards
    }

    /// The ids of the dungeons, in the pack's order.
    pub fn dungeon_ids(&self) -> impl Iterator<Item = &Key> {
        self.dungeons.keys()
    }

    /// The ids of the campaigns, in the pack's order.
    pub fn campaign_ids(&self) -> impl Iterator<Item = &Key> {
        self.campaigns.keys()
    }

    /// The ids of the encounters, in the pack's order.
    pub fn encounter_ids(&self) -> impl Iterator<Item = &Key> {
        self.encounters.keys()
    }
}

#[doc(hidden)]
impl Deref for Rules {
    type Target = Definitions;

    #[inline]
    fn deref(&self) -> &Definitions {
        &self.book
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.id()).finish()
    }
}

impl Position {
    #[inline]
    pub(crate) fn resolver<'a>(
        &'a mut self,
        rules: &'a Rules,
        events: Option<&'a mut Vec<Event>>,
    ) -> Resolver<'a> {
        Resolver::new(&rules.book, &rules.plans, &mut self.state, &mut self.chance, events)
    }
}
