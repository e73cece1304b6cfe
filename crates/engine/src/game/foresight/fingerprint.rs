//! One number for all the positions that play on alike.

use super::fork::Fork;
use crate::base::Fixed;
use crate::def::{Kind, Lasts, Quantity};
use crate::query::World;
use crate::state::{CardId, CardPlace, Holder, Instance, Order, Unit, UnitRef};

impl Fork {
    /// It leaves out the order of the deck, what no rule can read any more, and, unless
    /// `with_the_clock`, the round and the turn.
    pub fn fingerprint(&self, with_the_clock: bool) -> u64 {
        let (world, mut print) = (self.world(), Print::default());
        let state = world.state;
        state.all_units().for_each(|(id, unit)| print.unit(&world, id, unit));
        print.pools(&world, Holder::Party);
        let (others, on_cards) = state.modifiers.all().split_at(state.modifiers.off_cards().len());
        others.iter().for_each(|it| print.modifier(&world, it));
        print.add_set(on_cards.iter().map(|it| {
            let mut alone = Print::default();
            alone.modifier(&world, it);
            [alone.0]
        }));
        for intent in state.intents.all() {
            let at = intent.at.map_or(0, Holder::rank);
            print.add([intent.unit.number().into(), intent.skill.index() as u64, at.into()]);
        }
        for Order { unit, skill, aims, card } in
            state.orders.declared().iter().chain(&state.orders.aiming)
        {
            print.add([
                unit.number().into(),
                skill.index() as u64,
                state.orders.declared().len() as u64,
            ]);
            print.add(aims.iter().map(|it| it.rank().into()));
            print.add(card.map(|it| it.0.into()));
        }
        print.limits(&world);
        print.gains(&world);
        if state.deck.is_any_held() {
            print.piles(&world);
        }
        if let Some(battle) = state.battle {
            let (actor, round) = (Holder::from(battle.actor).rank(), battle.round);
            print.add([
                battle.encounter.index() as u64,
                (battle.phase as u64) << 3 | battle.faction.index() as u64,
                actor.into(),
            ]);
            print.add([if with_the_clock { round.into() } else { 0 }]);
        }
        print.add(
            state.ground.altered().iter().flat_map(|it| it.tiles()).map(|it| it.index() as u64),
        );
        print.road(&world, with_the_clock);
        print.0
    }
}

#[derive(Default)]
struct Print(u64);

fn bits(number: Fixed) -> u64 {
    number.millionths() as u64
}

impl Print {
    #[inline]
    fn add(&mut self, words: impl IntoIterator<Item = u64>) {
        for word in words {
            let mixed = (self.0 ^ word).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.0 = mixed ^ mixed >> 29;
        }
    }

    /// Adds things whose order means nothing.
    fn add_set<const N: usize>(&mut self, members: impl Iterator<Item = [u64; N]>) {
        let alone = |words| {
            let mut print = Self::default();
            print.add(words);
            print.add([0]);
            print.0
        };
        self.add([members.map(alone).fold(0, u64::wrapping_add)]);
    }

    fn unit(&mut self, world: &World, id: UnitRef, unit: &Unit) {
        let place = |cell: Option<_>| u64::from(cell.map_or(0, |it| Holder::Cell(it).rank()));
        let has_moved = unit.moved && world.has_turn(id);
        let flags = [
            unit.is_standing(),
            unit.is_summon(),
            world.state.units.has_acted(id),
            has_moved,
            unit.skips,
            unit.is_in_reserve(),
        ];
        self.add([
            (unit.faction().index() as u64) << 48
                | u64::from(unit.id().number()) << 40
                | u64::from(id.number()) << 32
                | unit.creature.index() as u64,
            flags.into_iter().fold(unit.next_entry.into(), |all, it| all << 1 | u64::from(it)),
            place(unit.cell) << 32 | place(unit.home),
            bits(unit.debt),
        ]);
        self.add(unit.last_skill.map(|it| it.index() as u64));
        self.pools(world, id.into());
    }

    fn pools(&mut self, world: &World, holder: Holder) {
        self.add(
            world.rules.live_pools[holder.kind() as usize]
                .iter()
                .map(|&pool| bits(world.pool(holder, pool))),
        );
    }

    fn modifier(&mut self, world: &World, it: &Instance) {
        let lasts = match it.lasts {
            Lasts::Turns(turns) => u64::from(turns) << 3,
            Lasts::AdventureTurns(turns) => u64::from(turns) << 3 | 1,
            Lasts::BattleEnd => 2,
            Lasts::Shuffle => 3,
            Lasts::AdventureEnd => 4,
            Lasts::Never => 5,
        };
        // Which id a card has is an accident of the deal.
        let bearer = match it.bearer {
            Holder::Card(card) if !card.is_held() => world.state.deck[card].face.into(),
            other => other.rank(),
        };
        self.add([
            u64::from(bearer) << 32 | it.modifier.index() as u64,
            u64::from(Holder::from(it.source).rank()) << 32 | it.uses.map_or(0, u64::from),
            lasts << 2 | (it.role as u64) << 1 | u64::from(it.has_bitten),
            bits(it.amount),
            bits(it.power),
        ]);
        let is_read = !it.passive && world.rules.modifiers[it.modifier].can_read_source();
        if let Some(copy) = it.source_sheet.filter(|_| is_read) {
            let sheet = &world.rules.sheets[Kind::Unit];
            let slots = sheet.stats.iter().map(|(stat, _)| sheet.slot(Quantity::Stat(stat)));
            self.add(slots.map(|slot| bits(world.state.sheets.get(copy, slot))));
        }
    }

    fn limits(&mut self, world: &World) {
        let (state, round) = (world.state, world.state.battle.map_or(0, |it| it.round));
        let usage = state.usage.all().iter().map(|it| {
            let skill = &world.rules.skills[it.skill];
            let this_turn = it.this_turn.min(skill.per_turn.unwrap_or(1));
            let this_battle = skill.per_battle.map_or(0, |_| it.this_battle);
            let (user, skill) = (Holder::from(it.unit).rank(), it.skill.index() as u32);
            [this_turn, this_battle, it.ready_in_round.saturating_sub(round), user, skill]
        });
        self.add_set(usage.filter(|it| it[..3] != [0; 3]).map(|it| it.map(u64::from)));
        self.add_set(state.meters.all().iter().map(|it| {
            [Holder::from(it.unit).rank().into(), it.chance.index() as u64, bits(it.level)]
        }));
    }

    fn gains(&mut self, world: &World) {
        let belongings = &world.state.belongings;
        self.add_set(belongings.holdings().iter().map(|it| {
            [it.holder.rank(), it.item.index() as u32, it.count, it.equipped.into()].map(u64::from)
        }));
        let bases = belongings.bases().iter();
        self.add_set(
            bases.map(|it| [it.unit.number().into(), it.stat.index() as u64, bits(it.value)]),
        );
        self.add_set(
            belongings.lessons().iter().map(|it| [it.0.number().into(), it.1.index() as u64]),
        );
    }

    /// Only in a pile that is drawn from does the order count.
    fn piles(&mut self, world: &World) {
        let (rules, deck) = (world.rules, &world.state.deck);
        let word = |place| match place {
            Some(CardPlace::Held(owner, pile)) => {
                u64::from(owner.rank()) << 32 | pile.index() as u64
            }
            _ => u64::MAX,
        };
        self.add_set(deck.held().map(|card| {
            let (it, place) = (&deck[card], deck.place(card));
            let is_drawn = matches!(place, CardPlace::Held(_, pile) if rules.piles.iter().any(|it| rules.source_of(it.0) == Some(pile)));
            let depth = deck.top_down(place).position(|it| it == card).filter(|_| is_drawn && !it.hidden);
            let depth = depth.map_or(0, |it| it as u64 + 1);
            [u64::from(card.0) << 32 | u64::from(it.face) << 16 | depth, word(Some(place)), word(it.home)]
        }));
    }

    fn road(&mut self, world: &World, with_the_clock: bool) {
        let (Some(it), deck) = (world.state.adventure, &world.state.deck) else { return };
        let face = |&card: &CardId| u64::from(deck[card].face) << 1 | u64::from(deck[card].spent);
        let flags = [it.exit_offered, it.pending, world.is_choosing()].map(u64::from);
        self.add([it.progress, it.reward, it.card_progress, it.margin].map(bits));
        self.add(
            flags.into_iter().chain([face(&it.card), deck.at(CardPlace::Offered).len() as u64]),
        );
        self.add(deck.at(CardPlace::Offered).iter().map(face));
        self.add_set(deck.at(CardPlace::Deck).iter().map(|card| [face(card)]));
        self.add_set(deck.at(CardPlace::Discards).iter().map(|card| [face(card)]));
        self.add([if with_the_clock { it.turn.into() } else { 0 }]);
    }
}
