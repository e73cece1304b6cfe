//! Between adventures: what a dungeon remembers, and the party's rest.

use super::{Place, Stage};
use crate::battle::Posture;
use crate::def::{DungeonId, Kind};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::stat::Headroom;
use crate::world::World;
use crate::{Ending, Lasts, Outcome, Side};

/// What earlier attempts have left of a dungeon.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) dungeon: DungeonId,
    pub(crate) attempts: u32,
    pub(crate) cleared: bool,
    /// How many cards are dealt hidden next time.
    pub(crate) hidden: u16,
    /// A face for each card with a `once` happening that has been resolved.
    pub(crate) spent: Vec<u16>,
}

impl World<'_> {
    pub(crate) fn record(&self, dungeon: DungeonId) -> Record {
        let known = self.state.records.iter().find(|record| record.dungeon == dungeon).cloned();
        let hidden = self.rules.dungeons[dungeon].hidden;
        known.unwrap_or(Record { dungeon, attempts: 0, cleared: false, hidden, spent: Vec::new() })
    }

    /// A dungeon played on its own can be tried again until it is cleared.
    pub(crate) fn can_retry(&self) -> bool {
        let has_failed = self.state.outcome.is_some_and(|outcome| outcome != Outcome::Victory);
        has_failed && self.state.adventure.is_some() && self.state.guild.venture.is_none()
    }
}

impl Resolver<'_> {
    pub(crate) fn retry(&mut self) -> Flow {
        let Some(adventure) = self.state.adventure else { return Ok(()) };
        self.state.outcome = None;
        self.rest_party()?;
        self.put_deck_away()?;
        self.begin_adventure(adventure.dungeon, &[])
    }

    /// Everyone is on their feet and as good as new, but for modifiers that never end.
    pub(crate) fn rest_party(&mut self) -> Flow {
        self.dismiss_all_but_party();
        self.state.usage.clear();
        self.state.meters.clear();
        self.end_where(Ending::Cleared, |it| it.lasts != Lasts::Never)?;
        self.reset_pools(Holder::Party, |_| true)?;
        for member in self.state.roster(Side::Left) {
            self.state.set_posture(member, Posture::Standing);
            self.settle_whole(member.into(), Headroom::LeftEmpty)?;
            self.reset_pools(member.into(), |_| true)?;
        }
        Ok(())
    }

    /// Notes what the dungeon remembers, and clears the table.
    pub(crate) fn put_deck_away(&mut self) -> Flow {
        let (Some(adventure), world) = (self.state.adventure, self.seen()) else { return Ok(()) };
        let old = world.record(adventure.dungeon);
        let cards = self.state.deck.cards.iter().skip(2);
        let is_once =
            |face: u16| self.rules.happenings[world.faces()[usize::from(face)].happening].once;
        let mut spent: Vec<_> = cards
            .filter(|it| it.spent || it.place == Place::Aside && is_once(it.face))
            .map(|it| it.face)
            .collect();
        spent.sort_unstable();
        self.state.records.retain(|record| record.dungeon != adventure.dungeon);
        self.state.records.push(Record {
            dungeon: adventure.dungeon,
            attempts: old.attempts.saturating_add(1),
            cleared: old.cleared || adventure.stage == Stage::Over(Outcome::Victory),
            hidden: old.hidden.saturating_sub(adventure.uncovered.div_ceil(2)),
            spent,
        });
        self.end_where(Ending::Cleared, |it| it.bearer.kind() == Kind::Card)?;
        self.state.deck.clear();
        self.state.adventure = None;
        Ok(())
    }
}
