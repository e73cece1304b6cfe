//! A modifier's figures, as its bounds leave them.

use delvekit_engine::Fixed;
use delvekit_engine::def::{Bands, Formula, Modifier, Passive};

use super::Describer;

/// The least and most that one figure of an instance can be.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    min: Option<Fixed>,
    max: Option<Fixed>,
}

impl Bounds {
    pub(super) fn amount(modifier: &Modifier) -> Self {
        Self { min: modifier.min_amount, max: modifier.max_amount }
    }

    pub(super) fn count(most: Option<u32>) -> Self {
        Self { min: None, max: most.map(Fixed::from) }
    }

    /// A figure is whole. Nothing stays nothing, since it is not applied at all.
    pub(super) fn hold(self, value: Fixed) -> Fixed {
        let value = value.trunc();
        let capped = self.max.map_or(value, |max| value.min(max));
        if value == Fixed::ZERO { value } else { self.min.map_or(capped, |min| capped.max(min)) }
    }
}

impl Describer<'_> {
    /// A plain number as it comes out. A formula is given in `words`, with the bounds after it.
    pub(super) fn bounded(&self, formula: &Formula, words: String, bounds: Bounds) -> String {
        if let Some(value) = formula.as_constant().or_else(|| self.present_value(formula)) {
            return bounds.hold(value).to_string();
        }
        let least = bounds.min.map(|it| say!(self, "bound-least", value = it));
        let most = bounds.max.map(|it| say!(self, "bound-most", value = it));
        self.noted(words, least.into_iter().chain(most))
    }

    pub(super) fn bands(&self, bands: &Bands, bounds: Bounds) -> String {
        match [bands.value(0), bands.value(bands.top)].map(|end| bounds.hold(end)) {
            [min, max] if min == max => min.to_string(),
            [min, max] => say!(self, "strength-bands", min = min, max = max),
        }
    }

    pub(super) fn passive(&self, passive: &Passive) -> String {
        let modifiers = &self.rules.modifiers;
        let amount = Bounds::amount(&modifiers[passive.modifier]).hold(passive.amount);
        let amount = Some(amount).filter(|&amount| amount != Fixed::ZERO);
        self.narrator.modifier_with_amount(&modifiers.key(passive.modifier), amount)
    }
}
