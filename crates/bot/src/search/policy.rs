//! Choosing by a learned liking for each command and for what it leads to. One or a few tries of
//! a command are enough, so it suits a game that offers many.

use delvekit_engine::{Aim, Command, Seen};
use serde::{Deserialize, Serialize};

use super::features::{Detail, Features, SLOTS, Sort, slot};
use super::gist::{ASPECTS, Aspect, Gist};
use super::lookahead::{Ending, Lookahead};
use super::moves::{card_of, moves_on};
use super::rating::rating;
use super::road::Road;
use super::table::Table;
use crate::rules::RulesBot;

// The weights that are not hashed follow those that are.
const GIST: usize = SLOTS;
const LINGERS: usize = GIST + ASPECTS;
const HINTED: usize = LINGERS + 1;
/// Playing a card, and what that takes of the pools that would go to waste.
const PLAYS: usize = HINTED + 1;
const SPENDS: usize = PLAYS + 1;
/// The ratings of the cards that join the deck, less those that leave it.
const RATED: usize = SPENDS + 1;
/// How far behind the best a pick is by its first results, in log-odds.
const AT_FIRST_SIGHT: usize = RATED + 1;
/// How much better a command makes the best card on offer.
const OPENS_A_WAY: usize = AT_FIRST_SIGHT + 1;
pub(crate) const WEIGHTS: usize = OPENS_A_WAY + 1;

/// The owners of the terms of cards follow those of the verbs.
const CARDS: u32 = 16;

/// How many points of liking one of log-odds is at the start. The more, the less it explores.
const KEENNESS: f32 = 40.0;
/// The gist is read this much larger, so that it is learned sooner than the details.
const GIST_SCALE: f32 = 4.0;
/// Of the deck, only the changes are weighed.
const DETAIL: Detail = Detail { grades: 3.0, reads_the_deck: false };
/// A rating is of one battle, and is read this much larger.
const RATING_SCALE: f32 = 50.0;
/// Loot does not help to win, but it is worth a command that costs nothing else.
const LOOT: f32 = 2.0;
/// In log-odds. Nothing that is learned may outweigh a command that wins a battle outright.
const SURE_WIN: f32 = 100.0;
/// A command that is this far behind is not tried again in the same turn.
const HOPELESS: f32 = 3.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Policy {
    pub(crate) weights: Table<f32, WEIGHTS>,
    /// Whether it asks what the pack's hints would do, and learns how far to trust that.
    heeds_hints: bool,
}

impl Policy {
    /// One that has learned nothing yet.
    pub(crate) fn sensible(heeds_hints: bool) -> Self {
        let mut weights = Table::default();
        for (weight, worth) in weights[GIST..].iter_mut().zip(Gist::common_sense().0) {
            *weight = worth * KEENNESS / GIST_SCALE;
        }
        (weights[LINGERS], weights[HINTED]) = (-1.0, 1.0);
        (weights[PLAYS], weights[SPENDS], weights[RATED]) = (2.0, 0.8, 2.0);
        (weights[AT_FIRST_SIGHT], weights[OPENS_A_WAY]) = (1.0, 1.0);
        Self { weights, heeds_hints }
    }

    fn liking_for(&self, position: &Features) -> f32 {
        let gist = self.weights[GIST..].iter().zip(position.gist.0).map(|(weight, it)| weight * it);
        weighted_sum(&position.slots, &self.weights) + GIST_SCALE * gist.sum::<f32>()
    }
}

/// Summed in four strands, since one long chain of additions is what would take the time.
#[inline]
pub(crate) fn weighted_sum(terms: &[(u32, f32)], weights: &[f32]) -> f32 {
    let product = |(index, value): (u32, f32)| weights[index as usize] * value;
    let ((fours, rest), mut strands) = (terms.as_chunks::<4>(), [0.0; 4]);
    for four in fours {
        strands.iter_mut().zip(four.map(product)).for_each(|(strand, it)| *strand += it);
    }
    strands.into_iter().chain(rest.iter().copied().map(product)).sum()
}

fn terms(features: &Features) -> impl Iterator<Item = (u32, f32)> {
    let gist = (GIST as u32..).zip(features.gist.0.map(|it| it * GIST_SCALE));
    features.slots.iter().copied().chain(gist)
}

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) command: Command,
    pub(crate) liking: f32,
    /// Where its last try led.
    result: Features,
    /// The terms of the command itself.
    own: Vec<(u32, f32)>,
    /// It lets no time pass, so the best command that does is still to follow.
    lingers: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Weigher {
    /// Only the first `count` are of this decision. The rest keep their memory for the next.
    candidates: Vec<Candidate>,
    count: usize,
    here: Features,
    road: Road,
    /// The best candidate that moves on.
    closer: Option<usize>,
    /// How far ahead of ending the turn each command was, when it was last tried.
    leads: Vec<(Command, f32)>,
}

impl Weigher {
    /// Gives each command that is worth weighing its liking.
    pub(crate) fn weigh(
        &mut self,
        policy: &Policy,
        look: &mut Lookahead,
        seen: &Seen,
        tries: u32,
    ) -> &[Candidate] {
        if look.face(seen, tries) {
            self.leads.clear();
        }
        if look.stalemate.watch(seen) {
            look.moves.keep_only(RulesBot::first_thought(&look.here().seen()));
        }
        // On a map, the way to a target or an objective is advice that every pack gives.
        let is_on_map = seen.is_on_drawn_map();
        let is_advised = (policy.heeds_hints || is_on_map) && look.moves.commands.len() > 1;
        let hint = is_advised.then(|| RulesBot::first_thought(&look.here().seen()));
        if is_on_map {
            look.moves.keep_varied(seen, hint);
        }
        self.shortlist(&look.moves.commands);
        if self.count > 1 {
            look.read(look.here(), DETAIL, &mut self.here);
            look.expose(false, &mut self.here.gist);
            self.road.survey(look, &self.here.gist, &policy.weights);
            for candidate in &mut self.candidates[..self.count] {
                candidate.try_out(policy, look, (&self.here, &mut self.road), tries, hint);
            }
            self.level_the_picks(policy, look, hint);
            self.look_to_the_close(policy, seen.round().is_some());
        }
        &self.candidates[..self.count]
    }

    fn shortlist(&mut self, commands: &[Command]) {
        self.leads.retain(|(command, _)| commands.contains(command));
        let bar = self.leads.iter().map(|&(_, lead)| lead).fold(0.0, f32::max) - HOPELESS;
        self.leads.retain(|&(_, lead)| lead < bar);
        self.count = 0;
        for &command in
            commands.iter().filter(|it| self.leads.iter().all(|(known, _)| known != *it))
        {
            match self.candidates.get_mut(self.count) {
                Some(used) => (used.command, used.liking) = (command, 0.0),
                None => self.candidates.push(Candidate::new(command)),
            }
            self.count += 1;
        }
    }

    /// What a pick is worth shows only after its battle or its trap. By its first results a battle
    /// is always far behind, and would never be tried. So every pick starts level with the best,
    /// and is liked for what is learned of such cards.
    fn level_the_picks(&mut self, policy: &Policy, look: &Lookahead, hint: Option<Command>) {
        let candidates = &mut self.candidates[..self.count];
        let picks = candidates.iter().filter(|it| matches!(it.command, Command::Pick { .. }));
        let Some(best) = picks.max_by(|a, b| a.liking.total_cmp(&b.liking)).cloned() else {
            return;
        };
        for candidate in candidates {
            let Command::Pick { card } = candidate.command else { continue };
            let own = &mut candidate.own;
            own.clear();
            own.push((AT_FIRST_SIGHT as u32, (candidate.liking - best.liking) / KEENNESS));
            own.extend((hint == Some(candidate.command)).then_some((HINTED as u32, 1.0)));
            own.extend(self.road.terms_of_pick(look, card.into()));
            candidate.liking = best.liking + weighted_sum(own, &policy.weights);
            own.extend(&best.own);
            candidate.result.clone_from(&best.result);
        }
    }

    /// Without this, a command that changes nothing would always beat one that lets the enemy act.
    fn look_to_the_close(&mut self, policy: &Policy, in_battle: bool) {
        let candidates = &mut self.candidates[..self.count];
        let closers =
            candidates.iter().enumerate().filter(|(_, it)| moves_on(&it.command) && !it.lingers);
        self.closer = closers.max_by(|a, b| a.1.liking.total_cmp(&b.1.liking)).map(|it| it.0);
        let Some(closing) = self.closer.map(|index| candidates[index].liking) else { return };
        let staying = policy.liking_for(&self.here);
        for candidate in candidates.iter_mut().filter(|it| it.lingers) {
            let lead = candidate.liking - staying;
            candidate.liking = closing + lead;
            self.leads.extend(in_battle.then_some((candidate.command, lead)));
        }
    }

    pub(crate) fn favourite(&self) -> usize {
        let likings = self.candidates[..self.count].iter().map(|it| it.liking).enumerate();
        likings.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    pub(crate) fn take(&mut self, index: usize, look: &mut Lookahead) -> Command {
        let taken = self.candidates[index].command;
        // A unit that has moved has other prospects.
        self.leads.retain(|&(command, _)| match (taken, command) {
            (
                Command::Move { unit: mover, .. },
                Command::Use { unit, .. } | Command::Move { unit, .. },
            ) => unit != mover,
            _ => command != taken,
        });
        look.moves.take(taken)
    }

    /// Calls `add` with the terms of the candidates' likings, each times its share, after a
    /// weighing with one try.
    pub(crate) fn blend(&self, shares: &[f32], mut add: impl FnMut(u32, f32)) {
        let mut lingering = 0.0;
        let mut include = |candidate: &Candidate, share: f32| {
            let all = terms(&candidate.result).chain(candidate.own.iter().copied());
            all.for_each(|(index, value)| add(index, value * share));
        };
        for (candidate, &share) in self.candidates.iter().zip(shares).filter(|it| *it.1 != 0.0) {
            include(candidate, share);
            lingering += if candidate.lingers { share } else { 0.0 };
        }
        if let Some(closer) = self.closer.filter(|_| lingering != 0.0) {
            include(&self.candidates[closer], lingering);
            terms(&self.here).for_each(|(index, value)| add(index, -value * lingering));
        }
    }
}

impl Candidate {
    fn new(command: Command) -> Self {
        Self { command, liking: 0.0, result: Features::default(), own: Vec::new(), lingers: false }
    }

    fn try_out(
        &mut self,
        policy: &Policy,
        look: &mut Lookahead,
        (here, road): (&Features, &mut Road),
        tries: u32,
        hint: Option<Command>,
    ) {
        let (mut total, mut opening, mut count) = (0.0, 0.0, 0.0);
        for number in 0..tries {
            let tried = look.attempt(&self.command, number);
            match tried.ending {
                None => look.read(&look.after, DETAIL, &mut self.result),
                Some(_) => self.result.clone_from(here),
            }
            if number == 0 {
                let is_same_juncture = look.after.juncture() == look.here().juncture();
                self.lingers = is_same_juncture
                    && tried.ending.is_none()
                    && (self.command == Command::Proceed || !moves_on(&self.command));
            }
            if self.lingers && tried.ending.is_none() {
                look.expose(true, &mut self.result.gist);
                opening += road.gain(look, &policy.weights);
            }
            let verdict = match tried.ending {
                Some(Ending::Won) if tried.is_certain && here.gist[Aspect::InBattle] > 0.0 => {
                    SURE_WIN
                }
                Some(Ending::Won) => 4.0,
                Some(Ending::Lost) => -2.0,
                None => 0.0,
            };
            total += policy.liking_for(&self.result) + verdict * KEENNESS;
            count += 1.0;
            if tried.is_certain {
                break;
            }
        }
        self.describe(look, here);
        if look.here().seen().rules().has_piles() {
            self.describe_cards(look, here);
        }
        self.own.extend(self.lingers.then_some((LINGERS as u32, 1.0)));
        self.own.extend((opening != 0.0).then_some((OPENS_A_WAY as u32, opening / count)));
        self.own.extend((hint == Some(self.command)).then_some((HINTED as u32, GIST_SCALE)));
        let has_looted = self.lingers && look.after.seen().reward() > look.here().seen().reward();
        self.liking = total / count + weighted_sum(&self.own, &policy.weights);
        self.liking += if has_looted { LOOT } else { 0.0 };
    }

    /// The terms of playing or naming a card, and of any change that the last try made to the deck.
    fn describe_cards(&mut self, look: &Lookahead, here: &Features) {
        let (names, [before, after]) = (&look.lexicon, [look.here().seen(), look.after.seen()]);
        let term = |what, name, level, value| {
            (slot(CARDS + what, Sort::Command as u32, name, level), value)
        };
        let name = card_of(&self.command).map(|card| look.name_of_card(card));
        match (self.command, name) {
            (Command::Play { .. }, Some(name)) => {
                let spent =
                    here.gist[Aspect::PassingPools] - self.result.gist[Aspect::PassingPools];
                self.own.extend([
                    (PLAYS as u32, 1.0),
                    (SPENDS as u32, GIST_SCALE * spent.max(0.0)),
                    term(0, name, 0, here.gist[Aspect::EnemyHealth]),
                    term(0, name, 1, here.gist[Aspect::PassingPools].min(2.0)),
                ]);
            }
            (Command::Choose { option: by, .. } | Command::Use { skill: by, .. }, Some(name)) => {
                self.own.push(term(1, name, names.skills[by.index()], 1.0));
            }
            (_, name) => {
                self.own.extend(name.map(|it| term(2, it, before.round().is_some().into(), 1.0)))
            }
        }
        if before.round().is_some() {
            return;
        }
        let (mut lost, mut gained): (Vec<_>, Vec<_>) = (before.deck().collect(), Vec::new());
        for card in after.deck() {
            match lost.iter().position(|&it| it == card) {
                Some(place) => drop(lost.swap_remove(place)),
                None => gained.push(card),
            }
        }
        for (card, sign) in
            gained.into_iter().map(|it| (it, 1.0)).chain(lost.into_iter().map(|it| (it, -1.0)))
        {
            self.own.extend([
                (RATED as u32, sign * RATING_SCALE * rating(&before, card)),
                term(3, names.skills[card.index()], 0, sign),
                term(3, 0, 1, sign * here.gist[Aspect::Progress]),
            ]);
        }
    }

    fn describe(&mut self, look: &Lookahead, here: &Features) {
        let (names, seen) = (&look.lexicon, look.here().seen());
        let creature = |unit| seen.creature(unit).map_or(0, |it| names.creatures[it.index()]);
        let (verb, name, aim) = match self.command {
            Command::Use { skill, at, .. } => (1, names.skills[skill.index()], at),
            Command::Play { card, at, .. } => (1, look.name_of_card(card), at),
            Command::Choose { option, at } => (2, names.skills[option.index()], at),
            Command::Move { unit, .. } => (3, creature(unit), None),
            Command::Equip { item, .. } => (4, names.items[item.index()], None),
            Command::EndTurn => (5, 0, None),
            Command::SendIn { unit } => (7, creature(unit), None),
            Command::React => (8, 0, None),
            Command::Sell { item } => (9, names.items[item.index()], None),
            _ => (6, 0, None),
        };
        let term = |name, level, value| (slot(verb, Sort::Command as u32, name, level), value);
        self.own.clear();
        self.own.push(term(name, u32::from(seen.round().is_some()), 1.0));
        self.own.extend((verb > 2).then(|| term(0, 2, 1.0)));
        self.own.extend((here.gist[Aspect::AtExit] > 0.0).then(|| term(name, 3, 0.7)));
        self.own.extend(here.is_menaced.then(|| term(name, 4, 1.0)));
        if let Some(Aim::Unit(target)) = aim {
            self.own.push(term(creature(target), 5, 0.7));
        }
    }
}
