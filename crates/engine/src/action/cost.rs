//! What skills, options and moves cost, and paying it.

use crate::def::{Cost, Currency, Definitions, Formula, Kind, PoolRef};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::world::World;
use crate::{Fixed, Key, PoolReason, Refusal, Side};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortfall {
    currency: Currency,
    cost: Fixed,
    held: Fixed,
}

impl Definitions {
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

    fn is_battle_only(&self, currency: Currency) -> bool {
        matches!(currency, Currency::Pool(it) if self.sheets[it.of].pools[it.pool].battle_only)
    }
}

impl World<'_> {
    #[inline(always)]
    pub(crate) fn shortfall(&self, cost: &Cost, frame: &Frame) -> Flow<Option<Shortfall>> {
        if cost.is_empty() { Ok(None) } else { self.first_shortfall(cost, frame) }
    }

    fn first_shortfall(&self, cost: &Cost, frame: &Frame) -> Flow<Option<Shortfall>> {
        for &(currency, ref price) in cost {
            let cost = self.price(currency, price, frame)?;
            let held = self.held(currency, frame);
            if cost > held {
                return Ok(Some(Shortfall { currency, cost, held }));
            }
        }
        Ok(None)
    }

    #[inline]
    pub(crate) fn held(&self, currency: Currency, frame: &Frame) -> Fixed {
        match currency {
            Currency::Pool(pool) => self.pool(payer(pool, frame), pool.pool),
            Currency::Item(item) => self.within_reach(frame.user().holder, item).into(),
        }
    }

    #[inline]
    pub(crate) fn price(&self, currency: Currency, price: &Formula, frame: &Frame) -> Flow<Fixed> {
        let is_waived = match (currency, self.state.battle) {
            (_, None) => self.rules.is_battle_only(currency),
            (Currency::Item(_), Some(_)) => false,
            // The party's pools are not the enemy's to spend.
            (Currency::Pool(pool), Some(_)) => {
                pool.of != Kind::Unit && self.side_of(frame.user().holder) == Some(Side::Right)
            }
        };
        Ok(if is_waived { Fixed::ZERO } else { self.amount(price, frame)?.max(Fixed::ZERO) })
    }

    /// Whether `cost` comes to nothing just now.
    pub(crate) fn is_free(&self, cost: &Cost, frame: &Frame) -> bool {
        cost.iter().all(|(it, price)| matches!(self.price(*it, price, frame), Ok(Fixed::ZERO)))
    }

    pub(crate) fn currency_key(&self, currency: Currency) -> Key {
        match currency {
            Currency::Pool(pool) => self.rules.sheets[pool.of].pools.key(pool.pool),
            Currency::Item(item) => self.rules.items.key(item),
        }
    }

    pub(crate) fn cannot_afford(&self, Shortfall { currency, cost, held }: Shortfall) -> Refusal {
        let key = self.currency_key(currency);
        match currency {
            Currency::Pool(_) => Refusal::CannotAfford { pool: key, cost, held },
            Currency::Item(_) => {
                Refusal::LacksItem { item: key, cost: cost.to_count(), held: held.to_count() }
            }
        }
    }
}

#[inline]
fn payer(pool: PoolRef, frame: &Frame) -> Holder {
    match pool.of {
        Kind::Party => Holder::Party,
        Kind::Guild => Holder::Guild,
        _ => frame.user().holder,
    }
}

impl Resolver<'_> {
    #[inline]
    pub(crate) fn pay(&mut self, cost: &Cost, frame: &Frame) -> Flow {
        for &(currency, ref price) in cost {
            let price = self.seen().price(currency, price, frame)?;
            match currency {
                Currency::Pool(pool) => {
                    let (payer, by) = (payer(pool, frame), price.negated());
                    self.change_pool(payer, pool.pool, by, PoolReason::Cost, frame)?;
                }
                Currency::Item(item) => self.spend(item, price, frame),
            }
        }
        Ok(())
    }
}
