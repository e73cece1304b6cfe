//! Orders and questions in a snapshot.

use serde::{Deserialize, Serialize};

use super::restore::{Restored, ensure, find, find_unit, impossible};
use crate::base::{Aim, Key, MOST_UNITS, Side, Stop, UnitId};
use crate::def::FactionId;
use crate::game::rules::Rules;
use crate::play::{Resolver, perform, play_on};
use crate::query::World;
use crate::state::{
    Answer, Battle, CardId, Command, Decision, Holder, MOST_ORDERS, Order, Phase, Position, Stage,
    WayBack,
};

/// A question is come to again after this many answers at most.
const MOST_ANSWERS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedOrders {
    declared: Vec<SavedOrder>,
    /// The next first.
    queue: Vec<UnitId>,
    aiming: Option<SavedOrder>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedOrder {
    unit: UnitId,
    skill: Key,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    card: Option<u16>,
    /// One that has left the game is absent.
    at: Vec<Option<Aim>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedWay {
    /// Absent if the game was going on by itself.
    pub(super) command: Option<Command<Key>>,
    answers: Vec<SavedAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected true, false or the number of a card")]
enum SavedAnswer {
    Plain(bool),
    Card(u16),
}

impl SavedOrders {
    pub(super) fn skills(&self) -> impl Iterator<Item = &Key> {
        self.declared.iter().chain(&self.aiming).map(|it| &it.skill)
    }
}

impl SavedWay {
    pub(super) fn of(way: &WayBack, rules: &Rules) -> Self {
        let saved = |answer| match answer {
            Answer::Card(card) => SavedAnswer::Card(card.number()),
            plain => SavedAnswer::Plain(plain == Answer::Yes),
        };
        Self {
            command: way.command.map(|it| it.named(rules)),
            answers: way.answers.iter().map(|it| saved(it.0)).collect(),
        }
    }

    /// Under a pack that has changed, it may lead to another question, or past them all.
    pub(super) fn retrace(&self, position: &mut Position, rules: &Rules) -> Restored {
        ensure(
            position.state.outcome.is_none() && self.answers.len() <= MOST_ANSWERS,
            "no question could be asked",
        )?;
        let play = &mut position.resolver(rules, None);
        match &self.command {
            Some(command) => {
                command.resolve(rules).map_err(Stop::from).and_then(|it| perform(play, &it))
            }
            None => play_on(play),
        }
        .map_err(impossible)?;
        for &answer in &self.answers {
            let answer = match (answer, position.state.choice()) {
                (SavedAnswer::Card(card), _) => Command::Select { card },
                (SavedAnswer::Plain(true), Some(_)) => Command::Auto,
                (SavedAnswer::Plain(false), Some(_)) => Command::Proceed,
                (SavedAnswer::Plain(true), None) => Command::React,
                (SavedAnswer::Plain(false), None) => Command::Decline,
            };
            if position.state.pause.is_none()
                || rules.world(&position.state).check(&answer).is_err()
            {
                break;
            }
            perform(&mut position.resolver(rules, None), &answer).map_err(impossible)?;
        }
        Ok(())
    }
}

impl World<'_> {
    pub(super) fn saved_orders(&self) -> Option<SavedOrders> {
        let orders = &self.state.orders;
        let saved = |order: &Order| SavedOrder {
            unit: self.id(order.unit),
            skill: self.rules.skills.key(order.skill),
            card: order.card.map(CardId::number),
            at: order.aims.iter().map(|&it| self.aim_at(it)).collect(),
        };
        let saved = SavedOrders {
            declared: orders.declared().iter().map(saved).collect(),
            queue: orders.queue().map(|it| self.id(it)).collect(),
            aiming: orders.aiming.as_ref().map(saved),
        };
        (saved != SavedOrders::default()).then_some(saved)
    }

    /// Nothing, if play would not have stopped here.
    pub(super) fn decision_at_rest(&self) -> Option<Decision> {
        let state = self.state;
        let is_alone = state.units.everyone() == state.units.members()
            && state.units.members() == state.units.faction(FactionId::LEFT)
            && self.saved_ground().is_none();
        match (&state.battle, &state.adventure) {
            (None, _) if state.outcome.is_some() => Some(Decision::None),
            (None, _) if self.is_homebound() => Some(Decision::Homecoming),
            (None, None) => self.at_guild().filter(|_| is_alone).map(|_| Decision::Guild),
            (Some(battle), _) => self.decision_of_battle(battle).filter(|_| self.is_fighting()),
            _ if state.outcome.is_some() || !state.units.holds_out(Side::Left) || !is_alone => None,
            _ if self.is_choosing() => self.choices().next().map(|_| Decision::Card),
            _ => self.pending_happening().filter(|(_, it)| it.forced).map(|_| Decision::Happening),
        }
    }

    /// Whether a battle that is there could still be going on.
    fn is_fighting(&self) -> bool {
        let is_open = self.state.battle.is_some_and(|it| it.verdict.is_none());
        let needs_no_enemy = self.state.battle.is_some_and(|it| {
            it.phase == Phase::Deployment || self.rules.encounters[it.encounter].outlasts_enemies
        });
        let units = &self.state.units;
        self.can_go_on()
            && is_open
            && (units.is_contested() || needs_no_enemy && units.holds_out(Side::Left))
    }

    /// Whether play could have come here between two steps.
    pub(super) fn can_go_on(&self) -> bool {
        let state = self.state;
        let fits = match (state.battle, state.adventure) {
            (Some(_), road) => road.is_none_or(|it| it.stage == Stage::Playing && !it.pending),
            (None, road) => road.is_some() && state.units.everyone() == state.units.members(),
        };
        fits && state.outcome.is_none()
    }

    fn decision_of_battle(&self, battle: &Battle) -> Option<Decision> {
        match (battle.phase, battle.actor) {
            (Phase::Turn, _) => self.turn_decision(battle),
            (Phase::Interval, _) => self.replacement_decision(),
            (Phase::Orders, None) => self.rules.battle.automatic.then_some(Decision::AutomaticTurn),
            (Phase::Orders, Some(unit)) => {
                self.is_commanded(unit).then_some(Decision::Orders(self.commander(battle.faction)))
            }
            (Phase::Deployment, _) => Some(Decision::Deployment),
            (Phase::Opening | Phase::Resolution, _) => None,
        }
    }
}

pub(super) fn restore_orders(play: &mut Resolver, saved: &SavedOrders) -> Restored {
    let is_declaring = matches!(play.state.phase(), Some(Phase::Orders | Phase::Resolution));
    ensure(
        is_declaring || saved.declared.is_empty() && saved.queue.is_empty(),
        "it is no time for declared orders",
    )?;
    for order in &saved.declared {
        let order = restore_order(play, order)?;
        ensure(
            play.state.orders.of(order.unit).count() < MOST_ORDERS as usize,
            "a unit has too many orders",
        )?;
        play.state.orders.declare(order);
    }
    let queue = saved.queue.iter().map(|&it| find_unit(play, it)).collect::<Restored<Vec<_>>>()?;
    play.state.orders.line_up(queue.into_iter());
    let Some(order) = saved.aiming.as_ref().map(|it| restore_order(play, it)).transpose()? else {
        return Ok(());
    };
    let (world, unit, skill) = (play.seen(), order.unit, order.skill);
    let is_allowed = |&aim| {
        let (unit, at) = (world.id(unit), world.aim_at(aim));
        let play = order.card.map(|it| Command::Play { unit, card: it.number(), at });
        world.check(&play.unwrap_or(Command::Use { unit, skill, at })).is_ok()
    };
    // An edit to the pack may have ruled it out, and it can then be given again.
    play.state.orders.aiming = (order.aims.first().is_some_and(is_allowed)
        && !order.aims.contains(&Holder::Nobody))
    .then_some(order);
    Ok(())
}

fn restore_order(
    play: &Resolver,
    SavedOrder { unit, skill, card, at }: &SavedOrder,
) -> Restored<Order> {
    ensure(at.len() <= MOST_UNITS, "an order has too many targets")?;
    let aims = at.iter().map(|it| it.map_or(Holder::Nobody, |it| play.seen().aimed(it))).collect();
    let (skill, card) = (find(&play.rules.skills, skill)?, card.map(CardId::held));
    let is_dealt = |it: CardId| play.state.deck.find(it.number()).is_some();
    ensure(
        card.is_none_or(|it| is_dealt(it) && play.seen().skill_of(it) == skill),
        "an order has no proper card",
    )?;
    Ok(Order { unit: find_unit(play, *unit)?, skill, card, aims })
}
