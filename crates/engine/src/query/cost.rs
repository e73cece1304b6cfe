//! What skills, options and moves cost.

use super::code::{Code, Compiler};
use super::frame::Frame;
use super::world::World;
use crate::base::{Fixed, Flow, Refusal};
use crate::def::{Currency, FactionId, Formula, Kind, PoolRef, Quantity};
use crate::state::Holder;

/// A [`Cost`], compiled.
pub(crate) struct Prices(pub(crate) Box<[Price]>);

pub(crate) struct Price {
    pub(crate) currency: Currency,
    amount: Code,
    /// The amount, if it is always the same.
    fixed: Option<Fixed>,
    is_battle_only: bool,
    /// Where a pool lies on its sheet.
    slot: usize,
}

impl Prices {
    pub(crate) fn new(cost: &[(Currency, Formula)], compiler: Compiler) -> Self {
        let all = compiler.definitions;
        let price = |&(currency, ref amount): &(Currency, Formula)| Price {
            currency,
            amount: compiler.compile(amount),
            fixed: amount.as_constant().map(|it| it.trunc().max(Fixed::ZERO)),
            is_battle_only: all.is_battle_only(currency),
            slot: match currency {
                Currency::Pool(it) => all.sheets[it.of].slot(Quantity::Pool(it.pool)),
                Currency::Item(_) => 0,
            },
        };
        Self(cost.iter().map(price).collect())
    }
}

/// Whose pool pays.
#[inline]
pub(crate) fn payer(pool: PoolRef, frame: &Frame) -> Holder {
    match pool.of {
        Kind::Party => Holder::Party,
        Kind::Guild => Holder::Guild,
        _ => frame.user().holder,
    }
}

impl World<'_> {
    /// The first price that cannot be paid.
    #[inline(always)]
    pub(crate) fn shortfall<'p>(&self, cost: &'p Prices, frame: &Frame) -> Flow<Option<&'p Price>> {
        for price in &cost.0 {
            let due = self.price(price, frame)?;
            if due > self.held(price, frame) && due.is_positive() {
                return Ok(Some(price));
            }
        }
        Ok(None)
    }

    /// How much the payer has to pay a price with.
    #[inline(always)]
    pub(crate) fn held(&self, price: &Price, frame: &Frame) -> Fixed {
        match price.currency {
            Currency::Pool(pool) => {
                self.state.sheets.get(self.state.subject(payer(pool, frame)).sheet, price.slot)
            }
            Currency::Item(item) => self.within_reach(frame.user().holder, item).into(),
        }
    }

    #[inline(always)]
    pub(crate) fn price(&self, price: &Price, frame: &Frame) -> Flow<Fixed> {
        let is_waived = match price.currency {
            _ if self.state.battle.is_none() => price.is_battle_only,
            Currency::Item(_) | Currency::Pool(PoolRef { of: Kind::Unit, .. }) => false,
            // The party's pools are not for other factions to spend.
            Currency::Pool(_) => {
                self.faction_of(frame.user().holder).is_some_and(|it| it != FactionId::LEFT)
            }
        };
        if is_waived { Ok(Fixed::ZERO) } else { self.full_price(price, frame) }
    }

    /// The same, where nothing waives it.
    #[inline(always)]
    pub(crate) fn full_price(&self, price: &Price, frame: &Frame) -> Flow<Fixed> {
        match price.fixed {
            Some(amount) => Ok(amount),
            None => Ok(self.amount(&price.amount, frame)?.max(Fixed::ZERO)),
        }
    }

    /// Whether `cost` comes to nothing just now.
    pub(crate) fn is_free(&self, cost: &Prices, frame: &Frame) -> bool {
        cost.0.iter().all(|price| matches!(self.price(price, frame), Ok(Fixed::ZERO)))
    }

    /// Whether it is a pool that players never see.
    pub(crate) fn is_hidden(&self, currency: Currency) -> bool {
        matches!(currency, Currency::Pool(it) if self.rules.sheets[it.of].pools[it.pool].is_hidden)
    }

    pub(crate) fn cannot_afford(&self, price: &Price, frame: &Frame) -> Refusal {
        let (cost, held) = (self.price(price, frame).unwrap_or_default(), self.held(price, frame));
        let (currency, key) = (price.currency, self.rules.currency_key(price.currency));
        match currency {
            _ if self.is_hidden(currency) => Refusal::NotNow,
            Currency::Pool(_) => Refusal::CannotAfford { pool: key, cost, held },
            Currency::Item(_) => {
                Refusal::LacksItem { item: key, cost: cost.to_count(), held: held.to_count() }
            }
        }
    }
}
