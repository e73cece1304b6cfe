//! What players and bots may know.

use std::fmt;
use std::sync::Arc;

use delvekit_dice::Rng;

use super::lineup::take_lineup;
use super::odds::Odds;
use super::playthrough::Game;
use super::preview::Preview;
use super::rules::Rules;
use super::simulation::Simulation;
use super::view::View;
use crate::base::{Chance, Fixed, Key, Outcome, Refusal, Side, UnitId, Whom};
use crate::def::{CreatureId, DungeonId, EncounterId, Lineup, Quantity, SkillId};
use crate::query::{Figure, StatExplanation, World};
use crate::state::{Command, Decision, Holder, Phase, Position, State, Tally};

/// A game with its hidden cards, deck order and future dice out of reach. Where a formula that
/// it consults has a pack fault, it answers as if there were nothing to do.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    rules: &'a Arc<Rules>,
    state: &'a State,
}

/// It leaves out the state, which has the secrets.
impl fmt::Debug for Seen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seen").field("decision", &self.decision()).finish_non_exhaustive()
    }
}

impl<'a> Seen<'a> {
    #[inline]
    pub(crate) fn new(rules: &'a Arc<Rules>, state: &'a State) -> Self {
        Self { rules, state }
    }

    #[inline]
    pub(crate) fn world(&self) -> World<'a> {
        self.rules.world(self.state)
    }

    /// The rules of the game.
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// The same, for a [`Fork`](crate::Fork) to hold.
    pub fn shared_rules(&self) -> &'a Arc<Rules> {
        self.rules
    }

    /// The side whose decision it is.
    #[inline]
    pub fn side(&self) -> Side {
        self.decision().side()
    }

    /// What the game waits for.
    #[inline]
    pub fn decision(&self) -> Decision {
        self.world().decision()
    }

    /// All that a screen shows.
    pub fn view(&self) -> View {
        self.world().view()
    }

    /// The stats of a unit whose creature sets none, for a screen to tell which are notable.
    pub fn default_stats(&self) -> Vec<Figure> {
        self.world().sheet_view(Holder::Nobody).stats
    }

    /// The battle's round, if one is being fought.
    #[inline]
    pub fn round(&self) -> Option<u32> {
        self.state.battle.map(|battle| battle.round)
    }

    /// How much fighting there has been.
    pub fn tally(&self) -> Tally {
        self.state.tally
    }

    /// The reward gathered so far or, once the adventure is over, taken home.
    pub fn reward(&self) -> Fixed {
        self.state.adventure.map_or(Fixed::ZERO, |adventure| adventure.reward)
    }

    /// The adventure's progress and its goal, if there is an adventure.
    pub fn progress(&self) -> Option<(Fixed, Fixed)> {
        self.state.adventure.map(|it| (it.progress, self.rules.dungeons[it.dungeon].goal))
    }

    /// How the game ended or, on the way home in a campaign, how the adventure did.
    pub fn last_outcome(&self) -> Option<Outcome> {
        self.state.last_outcome()
    }

    /// The vital pool and its maximum for each member of the party, or each of its enemies, but for
    /// objects and the summoned.
    pub fn vitals(&self, side: Side) -> impl Iterator<Item = (Fixed, Fixed)> + use<'a> {
        let (world, vital) = (self.world(), self.rules.battle.vital);
        let members = self.state.side(side).filter(move |(_, unit)| {
            !unit.is_object()
                && if side == Side::Left { unit.is_member() } else { !unit.is_summon() }
        });
        members.map(move |(id, unit)| {
            let left = if unit.is_standing() { world.pool(id, vital) } else { Fixed::ZERO };
            (left, world.read(id.into(), Quantity::PoolMax(vital)))
        })
    }

    /// Replaces the contents of `commands` with every legal one.
    pub fn list_commands(&self, commands: &mut Vec<Command>) {
        self.world().list_commands(commands);
    }

    /// Why `command` would be refused, if it would be.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        Ok(self.world().check(command)?)
    }

    /// Runs a command on a copy, up to the first roll, draw or reveal.
    pub fn preview(&self, command: &Command) -> Result<Preview, Refusal> {
        Ok(Preview::new(self.rules, self.state, command)?.0)
    }

    /// The same, with a look at the copy as it is left.
    #[doc(hidden)]
    pub fn preview_with<T>(
        &self,
        command: &Command,
        look: impl FnOnce(&Preview, &Seen) -> T,
    ) -> Result<(Preview, T), Refusal> {
        let (preview, state) = Preview::new(self.rules, self.state, command)?;
        let found = look(&preview, &Seen::new(self.rules, &state));
        Ok((preview, found))
    }

    /// The exact odds of what a command itself does. Nothing, if it rolls no dice of its own or
    /// they can fall in too many ways to go through. A declared order then gets an estimate.
    pub fn odds(&self, command: &Command) -> Result<Option<Odds>, Refusal> {
        self.check(command)?;
        Ok(Odds::new(self.rules, self.state, command))
    }

    /// Takes apart a stat of a unit, of the party, or of a card that shows it.
    pub fn explain(&self, whom: Whom, stat: &str) -> Result<StatExplanation, Refusal> {
        let world = self.world();
        let holder = match whom {
            Whom::Unit(unit) => world.find(unit)?.into(),
            Whom::Party => Holder::Party,
            Whom::HeldCard(card) => {
                Holder::Card(self.state.deck.find(card).ok_or(Refusal::NoSuchCard)?)
            }
            Whom::CurrentCard if self.state.adventure.is_some() => self.state.current_card().holder,
            Whom::OfferedCard(index) => {
                Holder::Card(world.choices().nth(index.into()).ok_or(Refusal::NoSuchCard)?)
            }
            _ => return Err(Refusal::WrongTarget),
        };
        let sheet = &self.rules.sheets[holder.kind()];
        let id = sheet.stats.find(stat).ok_or_else(|| match sheet.pools.find(stat) {
            Some(_) => Refusal::NotAStat { pool: stat.into() },
            None => Refusal::UnknownId { kind: holder.kind().stat_noun(), id: stat.into() },
        })?;
        if world.is_face_down(holder) || world.is_secret(holder, Quantity::Stat(id)) {
            return Err(Refusal::Hidden);
        }
        Ok(world.explain(holder, id)?)
    }

    /// A playable copy in which everything hidden has been dealt afresh from `rng`.
    ///
    /// If it stands at a question, its snapshot is of a guess at the step that led there. That has
    /// other dice, and so may open at another question or past it.
    pub fn guess(&self, rng: &mut Rng) -> Result<Game, Refusal> {
        Ok(Game::at(Arc::clone(self.rules), self.guessed_position(rng)?))
    }

    /// A [guess](Self::guess) on the fast path, which every restart goes back to.
    pub fn simulate(&self, rng: &mut Rng) -> Result<Simulation, Refusal> {
        Ok(Simulation::at(Arc::clone(self.rules), self.guessed_position(rng)?))
    }

    fn guessed_position(&self, rng: &mut Rng) -> Result<Position, Refusal> {
        let mut position = Position { state: self.state.clone(), chance: Chance::default() };
        position.guess(self.rules, self.side(), rng)?;
        Ok(position)
    }

    /// Whether the battle runs by itself, so that [`Command::Auto`] is all there is to do.
    #[inline]
    pub fn is_automatic(&self) -> bool {
        self.state.decision == Decision::AutomaticTurn
    }

    /// Whether a skill that is chosen now is only declared, to be used later in the round.
    pub fn is_declaring(&self) -> bool {
        self.state.phase() == Some(Phase::Orders)
    }

    /// Whether the decision is one that comes between orders: a further target, a replacement, a
    /// reaction, a card or deployment. [`Command::Auto`] then settles just that.
    #[inline]
    pub fn is_aside(&self) -> bool {
        matches!(
            self.decision(),
            Decision::Target(_)
                | Decision::Replacement(_)
                | Decision::Reaction(_)
                | Decision::Cards(_)
                | Decision::Deployment
        )
    }

    /// The first unit that can be given an order, of those that come `after` one.
    pub fn next_actor(&self, after: Option<UnitId>) -> Option<UnitId> {
        let world = self.world();
        world
            .those_in_turn()
            .find(|&id| Some(id) > after && world.is_ready(self.state.units.named(id)))
    }

    /// The skills in a unit's list, and then those that it has learned or has from items.
    #[inline]
    pub fn skills(&self, unit: UnitId) -> impl Iterator<Item = SkillId> + use<'a> {
        self.state.units.find(unit).map(|it| self.world().skills_of(it)).into_iter().flatten()
    }

    /// The units and the party, in the shape that starts a host game's next battle.
    pub fn lineup(&self) -> Result<Lineup, Refusal> {
        let mut copy = Position { state: self.state.clone(), ..Position::default() };
        Ok(take_lineup(&mut copy.resolver(self.rules, None))?)
    }

    /// Each unit to which a host game gave an id, with that id.
    pub fn own_ids(&self) -> impl Iterator<Item = (UnitId, &Key)> {
        self.state.identities.all().iter().filter_map(|(unit, it)| Some((*unit, it.id.as_ref()?)))
    }

    /// The creature that a unit is.
    #[doc(hidden)]
    pub fn creature(&self, unit: UnitId) -> Option<CreatureId> {
        self.state.units.find(unit).map(|it| self.state[it].creature)
    }

    /// The creature that each member of the party is.
    #[doc(hidden)]
    pub fn members(&self) -> impl Iterator<Item = CreatureId> + use<'a> {
        let state = self.state;
        state.units.list(state.units.members()).map(|it| state[it].creature)
    }

    /// The battle that is being fought.
    #[doc(hidden)]
    pub fn encounter(&self) -> Option<EncounterId> {
        self.state.battle.map(|battle| battle.encounter)
    }

    /// Whether an earlier adventure of this game cleared `dungeon`.
    #[doc(hidden)]
    pub fn has_cleared(&self, dungeon: DungeonId) -> bool {
        self.world().record(dungeon).cleared
    }

    /// Whether the party is at home in a campaign.
    pub fn is_at_guild(&self) -> bool {
        self.world().at_guild().is_some()
    }

    /// How many recruits wait for a place in a party.
    pub fn recruits(&self) -> usize {
        self.state.guild.recruits().len()
    }

    /// Whether [`Command::Proceed`] is legal.
    pub fn can_proceed(&self) -> bool {
        self.world().can_proceed()
    }
}
