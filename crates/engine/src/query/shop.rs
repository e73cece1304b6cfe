//! Questions about selling.

use smallvec::SmallVec;

use super::world::World;
use crate::base::{Fixed, Flow, Refusal, Side, require};
use crate::def::{Currency, Formula, ItemId, Kind, PoolRef, Skill};
use crate::state::{Decision, Holder};

/// What a sale puts into each pool, and whose that is.
pub(crate) type Proceeds = SmallVec<[(Holder, PoolRef, Fixed); 2]>;

impl<'a> World<'a> {
    /// The `buys_at` of the guild or of the happening at hand.
    fn buys_at(&self) -> Option<&'a Formula> {
        match self.state.decision {
            Decision::Guild => self.at_guild()?.1.buys_at.as_ref(),
            Decision::Happening | Decision::Card => self.pending_happening()?.1.buys_at.as_ref(),
            _ => None,
        }
    }

    /// Whether a forced happening waits while the party buys or sells.
    pub(crate) fn is_shopping(&self) -> bool {
        let is_ware = |option: &Skill| option.item().is_some() && !option.cost.is_empty();
        self.state.decision == Decision::Happening
            && (self.buys_at().is_some()
                || self.options().iter().any(|&it| is_ware(&self.rules.skills[it])))
    }

    /// Those who have an item to spare, in the order that they part with it: the bag comes first.
    pub(crate) fn sellers(&self, item: ItemId) -> impl Iterator<Item = Holder> {
        let members = self.state.roster(Side::Left).map(Holder::Unit);
        let holders = [Holder::Party].into_iter().chain(members);
        holders.filter(move |&it| self.state.belongings.loose(it, item) > 0)
    }

    /// What selling one of an item would bring. It refuses unless that can be done now.
    pub(crate) fn proceeds(&self, item: ItemId) -> Flow<Proceeds> {
        let (rate, key) = (self.buys_at().ok_or(Refusal::NotNow)?, || self.rules.items.key(item));
        if self.sellers(item).next().is_none() {
            return Err(Refusal::LacksItem { item: key(), cost: 1, held: 0 }.into());
        }
        let percent = self.value(rate, &self.frame(Holder::Nobody))?;
        let shares = self.rules.items[item].price.iter().filter_map(|&(pool, price)| {
            let purse = match pool.of {
                Kind::Party => Holder::Party,
                Kind::Guild => Holder::Guild,
                _ => return None,
            };
            let paid = i128::from(price.whole()) * i128::from(percent.millionths()) / 100_000_000;
            (paid > 0).then(|| (purse, pool, u32::try_from(paid).unwrap_or(u32::MAX).into()))
        });
        let proceeds: Proceeds = shares.collect();
        require(!proceeds.is_empty(), Refusal::NotWanted { item: key() })?;
        Ok(proceeds)
    }

    /// Every item that it might be legal to sell, in the pack's order.
    pub(crate) fn items_to_sell(&self) -> Vec<ItemId> {
        if self.buys_at().is_none() {
            return Vec::new();
        }
        let mut items = Vec::from_iter(self.state.belongings.holdings().iter().map(|it| it.item));
        items.sort_unstable_by_key(|it| it.index());
        items.dedup();
        items.retain(|&it| self.sellers(it).next().is_some());
        items
    }

    /// Whether an item is of no more use than its price. What can be bought here never is, or a
    /// bot could sell it and buy it back until its money was gone.
    pub(crate) fn is_surplus(&self, item: ItemId) -> bool {
        let (rules, definition) = (self.rules, &self.rules.items[item]);
        if self.options().iter().any(|&it| rules.skills[it].item() == Some(item)) {
            return false;
        } else if definition.slot.is_none() {
            let mut costs = rules.skills.iter().flat_map(|(_, it)| &it.cost);
            return definition.skills.is_empty() && costs.all(|it| it.0 != Currency::Item(item));
        }
        let venture = self.state.guild.venture;
        let has_heirs = venture.is_some_and(|it| {
            let campaign = &rules.campaigns[it.campaign];
            campaign.retire_after.is_some() || it.outings == 0
        });
        let has_outgrown = |unit| self.upgrade(unit, item).is_ok_and(|gain| !gain.is_positive());
        let mut wearers = self
            .state
            .roster(Side::Left)
            .filter(|&unit| self.allows(&definition.when, &self.frame(unit)).unwrap_or(true));
        !has_heirs && wearers.all(has_outgrown)
    }
}
