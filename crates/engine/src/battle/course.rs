//! A battle from its start to its end.

use serde::{Deserialize, Serialize};

use crate::def::{EncounterId, Kind, Moment};
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Ending, Event, Fixed, Lasts, Side, UnitId};

/// After this many rounds a battle is a draw.
pub(crate) const MOST_ROUNDS: u32 = 1_000;

/// How a battle or a game ended, for the left side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    Victory,
    Defeat,
    /// Both sides fell together, or the rounds ran out. In an adventure it counts as a defeat.
    Draw,
    /// The party left the dungeon early.
    Retreat,
}

/// How much fighting a game has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tally {
    pub battles: u32,
    pub rounds: u32,
    /// Turns begun by a standing unit, those lost included.
    pub unit_turns: u32,
    /// Battles that the round limit ended.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub round_limits: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Battle {
    pub(crate) encounter: EncounterId,
    pub(crate) round: u32,
    pub(crate) side: Side,
    /// The one unit whose turn it is, where units take turns.
    pub(crate) actor: Option<UnitId>,
    /// Once set, it stands.
    pub(crate) verdict: Option<Outcome>,
}

impl Resolver<'_> {
    /// The left side must already be there. A positive margin favours the right.
    pub(crate) fn begin_battle(&mut self, id: EncounterId, margin: Fixed) -> Flow {
        self.begin_battle_with(id, margin, |it| {
            it.muster(Side::Right, &it.rules.encounters[id].right)
        })
    }

    pub(crate) fn begin_battle_with(
        &mut self,
        id: EncounterId,
        margin: Fixed,
        bring_on_enemies: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let encounter = &self.rules.encounters[id];
        self.state.battle =
            Some(Battle { encounter: id, round: 0, side: Side::Left, actor: None, verdict: None });
        self.state.tally.battles = self.state.tally.battles.saturating_add(1);
        self.state.usage.clear();
        self.state.meters.clear();
        self.emit(|world| Event::BattleBegan { encounter: world.rules.encounters.key(id), margin });
        if self.state.adventure.is_some() {
            self.reset_battle_pools()?;
        }
        bring_on_enemies(self)?;
        self.state.full_roster().try_for_each(|unit| self.grant_battle_modifiers(unit))?;
        self.charge_margin(margin);
        self.run_on(&encounter.on_start, &[], &mut self.rules_frame())?;
        self.announce(Moment::BattleStart)?;
        self.make_opening_plans()?;
        let first = self.first_side()?;
        self.begin_round(first)
    }

    fn reset_battle_pools(&mut self) -> Flow {
        let mut holders = self.state.full_roster().map(Holder::Unit).chain([Holder::Party]);
        holders.try_for_each(|holder| self.reset_pools(holder, |pool| pool.battle_only))
    }

    fn charge_margin(&mut self, margin: Fixed) {
        let Some(rule) = &self.rules.battle.margin else { return };
        let steps = usize::try_from(margin.whole().unsigned_abs()).unwrap_or(usize::MAX);
        let debt = rule.debt.iter().take(steps).next_back().copied().unwrap_or_default();
        let caught = if margin.is_positive() { Side::Left } else { Side::Right };
        self.state.units[caught as usize].iter_mut().for_each(|unit| unit.debt = debt);
    }

    /// Ends the battle or plays a turn that nobody commands. Returns false if it must wait.
    pub(crate) fn advance_battle(&mut self) -> Flow<bool> {
        if let Some(outcome) = self.verdict()? {
            self.end_battle(outcome)?;
        } else if self.seen().waits_for_command() && !self.seen().has_nobody_to_command() {
            return Ok(false);
        } else {
            self.play_turn()?;
        }
        Ok(true)
    }

    #[inline(always)]
    pub(super) fn verdict(&mut self) -> Flow<Option<Outcome>> {
        self.watch_measures()?;
        let is_open = self.state.battle.as_ref().is_some_and(|battle| {
            let encounter = &self.rules.encounters[battle.encounter];
            battle.verdict.is_none() && encounter.win.is_none() && encounter.lose.is_none()
        });
        let goes_on =
            is_open && self.state.holds_out(Side::Left) && self.state.holds_out(Side::Right);
        if goes_on { Ok(None) } else { self.judge() }
    }

    fn judge(&mut self) -> Flow<Option<Outcome>> {
        let Some(battle) = self.state.battle else { return Ok(None) };
        if battle.verdict.is_some() {
            return Ok(battle.verdict);
        }
        let (encounter, world) = (&self.rules.encounters[battle.encounter], self.seen());
        let (mut won, mut lost) =
            (!self.state.holds_out(Side::Right), !self.state.holds_out(Side::Left));
        won |= world.meets(&encounter.win, &self.rules_frame())?;
        lost |= world.meets(&encounter.lose, &self.rules_frame())?;
        let outcome = match (won, lost) {
            (false, false) => return Ok(None),
            (true, false) => Outcome::Victory,
            (false, true) => Outcome::Defeat,
            (true, true) => Outcome::Draw,
        };
        self.decide_battle(outcome);
        Ok(Some(outcome))
    }

    #[inline]
    pub(super) fn is_decided(&mut self) -> Flow<bool> {
        Ok(self.verdict()?.is_some())
    }

    /// The battle will end this way once the running actions are done, unless it is decided.
    pub(crate) fn decide_battle(&mut self, outcome: Outcome) -> bool {
        let open = self.state.battle.as_mut().filter(|battle| battle.verdict.is_none());
        open.map(|battle| battle.verdict = Some(outcome)).is_some()
    }

    fn end_battle(&mut self, outcome: Outcome) -> Flow {
        self.announce(Moment::BattleEnd)?;
        self.emit(|_| Event::BattleEnded { outcome });
        if self.state.adventure.is_none() || outcome != Outcome::Victory {
            self.close_battle(outcome);
            return Ok(());
        }
        self.dismiss_all_but_party();
        self.clear_battle_effects()?;
        self.win_card()
    }

    /// Takes away all that lasts only as long as a battle.
    pub(crate) fn clear_battle_effects(&mut self) -> Flow {
        self.end_where(Ending::Cleared, |it| {
            it.lasts <= Lasts::BattleEnd || it.bearer.kind() == Kind::Cell
        })?;
        self.state.battle = None;
        self.state.usage.clear();
        self.state.meters.clear();
        self.state.intents.clear();
        self.reset_battle_pools()
    }

    /// Runs no formula, so that it cannot fail.
    pub(crate) fn concede(&mut self) {
        self.emit(|_| Event::BattleEnded { outcome: Outcome::Defeat });
        self.close_battle(Outcome::Defeat);
    }

    /// Ends the game with this battle, and leaves the board as it stands for a last look.
    fn close_battle(&mut self, outcome: Outcome) {
        self.state.battle = None;
        self.state.intents.clear();
        match self.state.adventure {
            Some(_) => self.end_adventure(Outcome::Defeat, Fixed::ZERO),
            None => self.state.outcome = Some(outcome),
        }
    }
}
