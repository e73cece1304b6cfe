//! From a position to a snapshot.

use super::decision::SavedWay;
use super::format::{Figures, Snapshot};
use crate::base::Side;
use crate::game::rules::Rules;
use crate::query::World;
use crate::state::{Holder, Pause, Position};

impl Snapshot {
    pub(crate) fn new(rules: &Rules, Position { state, chance }: &Position) -> Self {
        if let Some(Pause { way, .. }) = state.pause.as_deref() {
            let mut from = Position::clone(&way.from);
            if let Some(side) = way.guesser {
                // A card whose stats have a fault is met, and reported, when this is opened.
                let _ = from.guess(rules, side, &mut chance.deck.clone());
            }
            return Self { question: Some(SavedWay::of(way, rules)), ..Self::new(rules, &from) };
        }
        let world = rules.world(state);
        let [left, right] =
            Side::BOTH.map(|side| state.roster(side).map(|unit| world.saved_unit(unit)).collect());
        Self {
            dice_stream: chance.dice.to_string(),
            deck_stream: chance.deck.to_string(),
            outcome: state.outcome,
            tally: state.tally,
            party_pools: world.saved_pools(Holder::Party),
            left,
            right,
            modifiers: world.saved_modifiers(),
            belongings: world.saved_belongings(),
            intents: state.intents.all().iter().map(|it| world.saved_intent(it)).collect(),
            commands_both: state.control.commands_both,
            meters: state.meters.all().iter().map(|it| world.saved_meter(it)).collect(),
            usage: state.usage.all().iter().map(|it| world.saved_usage(it)).collect(),
            battle: world.saved_battle(),
            adventure: state.adventure.map(|adventure| world.saved_adventure(adventure)),
            records: world.saved_records(),
            campaign: world.saved_campaign(),
            orders: world.saved_orders(),
            ground: world.saved_ground(),
            piles: world.saved_piles(),
            question: None,
        }
    }
}

impl World<'_> {
    pub(crate) fn saved_pools(&self, holder: Holder) -> Figures {
        let pools = &self.rules.sheets[holder.kind()].pools;
        pools.iter().map(|(pool, _)| (pools.key(pool), self.pool(holder, pool))).collect()
    }
}
