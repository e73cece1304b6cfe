//! Target rules: gather, filter, prefer, pick, then spread over an area.

use smallvec::SmallVec;

use super::candidates::Candidates;
use super::code::{Code, Compiler};
use super::frame::{Frame, Origin};
use super::world::World;
use crate::base::{Aim, Fixed, Flow, Side, Whom};
use crate::def::{Among, Area, Kind, Pick, TargetRule, Team, Who};
use crate::state::{CardPlace, Holder, Holders, Squad, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    InRange,
    /// For a unit that could walk there.
    Anywhere,
}

/// A [`TargetRule`], compiled.
pub(crate) struct Targeting {
    pub(crate) among: Among,
    from: Who,
    is_from_user: bool,
    pub(crate) range: Option<Code>,
    filter: Option<Code>,
    /// It picks one unit, and some modifier has a say in which.
    is_swayed: bool,
    prefer: Option<Code>,
    pub(crate) pick: Pick<Code>,
    pub(crate) most_chosen: Option<Code>,
    pub(crate) weight: Option<Code>,
    pub(crate) is_optional: bool,
    pub(crate) area: Option<Area>,
}

impl Targeting {
    pub(crate) fn new(rule: &TargetRule, compiler: Compiler) -> Self {
        let condition =
            |it| compiler.optional(it).filter(|it| it.as_constant().is_none_or(|it| !it.is_true()));
        Self {
            among: rule.among,
            from: rule.from.unwrap_or(Who::User),
            is_from_user: rule.from.is_none(),
            range: compiler.optional(&rule.range),
            filter: condition(&rule.filter),
            is_swayed: compiler.facts.modifiers_prefer
                && rule.pick.is_of_one()
                && rule.among.kind() == Kind::Unit,
            prefer: condition(&rule.prefer),
            pick: rule.pick.map(|it| compiler.compile(it)),
            most_chosen: compiler.optional(&rule.most_chosen),
            weight: compiler.optional(&rule.weight),
            is_optional: rule.is_optional,
            area: rule.area,
        }
    }

    #[inline]
    pub(crate) fn is_chosen(&self) -> bool {
        matches!(self.pick, Pick::Chosen)
    }
}

impl World<'_> {
    /// Everything that `among` covers, as `viewer` sees the sides.
    #[inline(always)]
    pub(crate) fn gather(&self, among: Among, viewer: Holder) -> Candidates {
        let (units, own) = (&self.state.units, self.side_of(viewer).unwrap_or(Side::Left));
        let Among::Units { team, fallen, objects, reserve } = among else {
            return Candidates::Others(self.gather_others(among, viewer, own));
        };
        let team = match team {
            Team::Enemy => units.faction(own.opponent()),
            Team::Ally => units.faction(own),
            Team::Party => units.members(),
            Team::Any => units.everyone(),
            Team::Side(side) => units.faction(side),
        };
        Candidates::Units(match (fallen, objects, reserve) {
            (false, false, false) => team & units.fighters(),
            _ => self.with_the_idle(among, team),
        })
    }

    /// The same for a rule that asks for the fallen, for the reserve, or for objects, which are of any team.
    fn with_the_idle(&self, among: Among, team: Squad) -> Squad {
        let (units, Among::Units { team: whose, fallen, objects, reserve }) =
            (&self.state.units, among)
        else {
            return team;
        };
        let mut fitting = if objects { team | units.objects() } else { team & !units.objects() };
        if whose == Team::Party {
            fitting = fitting & !units.summons();
        }
        if reserve {
            fitting = fitting & units.reserve();
        } else if !fallen {
            fitting = fitting & !units.reserve();
        }
        fitting & if fallen { !units.standing() } else { units.standing() }
    }

    #[inline(never)]
    fn gather_others(&self, among: Among, viewer: Holder, own: Side) -> Vec<Holder> {
        match (among, self.rules.battle.board) {
            (Among::Held(pile), _) => self.cards_of(viewer, pile),
            (Among::Cards(zone), _) => self.state.deck.zone(zone).map(Holder::Card).collect(),
            (Among::Cells { team, free }, Some(board)) => {
                let cells = board.cells(if free { self.free(board) } else { board.all() });
                cells.filter(|&it| team.includes(board.owner(it), own)).map(Holder::Cell).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Who `rule` is reckoned from.
    #[inline(always)]
    fn origin(&self, rule: &Targeting, frame: &Frame) -> Holder {
        if rule.is_from_user { frame.user().holder } else { self.holder(rule.from, frame) }
    }

    #[inline(never)]
    fn holder(&self, who: Who, frame: &Frame) -> Holder {
        self.subject(who, frame).holder
    }

    /// Everything that `rule` could pick. The frame is left as it was.
    pub(crate) fn candidates(
        &self,
        rule: &Targeting,
        frame: &mut Frame,
        reach: Reach,
    ) -> Flow<Candidates> {
        self.candidates_inline(rule, frame, reach)
    }

    /// The same, for the few callers that are run the most.
    #[inline(always)]
    pub(crate) fn candidates_inline(
        &self,
        rule: &Targeting,
        frame: &mut Frame,
        reach: Reach,
    ) -> Flow<Candidates> {
        let origin = self.origin(rule, frame);
        let mut found = self.gather(rule.among, origin);
        if let (Some(range), Reach::InRange) = (&rule.range, reach) {
            found = self.in_range(range, origin, frame, found)?;
        }
        if let Some(filter) = &rule.filter {
            found = self.filtered(filter, frame, &found)?;
        }
        if rule.is_swayed && matches!(frame.origin, Origin::Skill(_)) {
            found = self.heed_modifiers(frame.user(), found)?;
        }
        match &rule.prefer {
            Some(prefer) => self.preferred(prefer, frame, found),
            None => Ok(found),
        }
    }

    #[inline(never)]
    fn in_range(
        &self,
        range: &Code,
        origin: Holder,
        frame: &mut Frame,
        found: Candidates,
    ) -> Flow<Candidates> {
        let Some(from) = self.state.cell_of(origin).filter(|_| self.state.battle.is_some()) else {
            return Ok(found);
        };
        let (range, seated) = (self.value(range, frame)?.whole(), [frame.user(), frame.target()]);
        frame.seat(Who::User, self.state.subject(origin));
        let near = found.passing(
            self.state,
            #[inline(always)]
            |holder| {
                let Some(to) = self.state.cell_of(holder) else { return Ok(true) };
                let spare = range - i64::from(from.distance(to));
                Ok(spare >= 0 && self.extra_distance(frame, holder)? <= spare)
            },
        );
        frame.seat(Who::User, seated[0]);
        frame.seat(Who::Target, seated[1]);
        near
    }

    /// How much further than its cell an enemy of the user of `own` counts as being, as a high
    /// flyer does.
    #[inline(always)]
    pub(crate) fn extra_distance(&self, own: &mut Frame, target: Holder) -> Flow<i64> {
        let faction = |unit| self.state[unit].faction();
        match (&self.rules.extra_distance, own.user().holder, target) {
            (Some(extra), Holder::Unit(from), Holder::Unit(to)) if faction(from) != faction(to) => {
                own.seat(Who::Target, self.state.subject(target));
                Ok(self.value(extra, own)?.whole().max(0))
            }
            _ => Ok(0),
        }
    }

    /// Narrows a skill's pick of one unit by what its user's modifiers prefer, the newest first.
    #[inline(never)]
    fn heed_modifiers(&self, user: Subject, mut found: Candidates) -> Flow<Candidates> {
        for instance in self.state.modifiers.on(user.holder).iter().rev().filter(|it| it.in_force) {
            if let Some(prefer) = &self.rules.modifiers[instance.modifier].prefer {
                let mut frame = self.hook_frame(instance).with(Who::User, user);
                found = self.rules.with_code(prefer, |it| self.preferred(it, &mut frame, found))?;
            }
        }
        Ok(found)
    }

    /// Those that pass, unless none does.
    #[inline(always)]
    fn preferred(&self, prefer: &Code, frame: &mut Frame, found: Candidates) -> Flow<Candidates> {
        if !found.has_several() {
            return Ok(found);
        }
        let preferred = self.passing(prefer, frame, &found)?;
        Ok(if preferred.is_empty() { found } else { preferred })
    }

    #[inline(never)]
    fn filtered(&self, filter: &Code, frame: &mut Frame, found: &Candidates) -> Flow<Candidates> {
        self.passing(filter, frame, found)
    }

    #[inline(always)]
    fn passing(&self, filter: &Code, frame: &mut Frame, found: &Candidates) -> Flow<Candidates> {
        let target = frame.target();
        let passing = found.passing(
            self.state,
            #[inline(always)]
            |holder| {
                frame.seat(Who::Target, self.state.subject(holder));
                self.holds(filter, frame)
            },
        );
        frame.seat(Who::Target, target);
        passing
    }

    /// Narrows candidates by a pick that takes no dice and no choice. The first wins a tie.
    pub(crate) fn narrow(
        &self,
        pick: &Pick<Code>,
        frame: &Frame,
        found: Candidates,
    ) -> Flow<Candidates> {
        match pick {
            Pick::Top(count) => {
                let (count, mut places) = (self.value(count, frame)?.to_count(), 0..);
                found.passing(self.state, |_| Ok(places.next() < Some(count)))
            }
            Pick::Lowest(measure) | Pick::Highest(measure) => {
                let (mut best, mut frame) = (None, *frame);
                for holder in found.iter(self.state) {
                    frame.seat(Who::Target, self.state.subject(holder));
                    let value = self.value(measure, &frame)?;
                    let value =
                        if matches!(pick, Pick::Lowest(_)) { value } else { value.negated() };
                    if best.is_none_or(|(lowest, _)| value < lowest) {
                        best = Some((value, holder));
                    }
                }
                Ok(best.map_or(found, |(_, holder)| Candidates::only(holder, self.state)))
            }
            Pick::Chosen | Pick::All | Pick::Random | Pick::Draws(_) => Ok(found),
        }
    }

    /// What each candidate weighs.
    pub(crate) fn weights(
        &self,
        weight: &Code,
        frame: &Frame,
        found: &Candidates,
    ) -> Flow<SmallVec<[Fixed; 8]>> {
        let mut frame = *frame;
        let weigh = |holder| {
            frame.seat(Who::Target, self.state.subject(holder));
            self.value(weight, &frame)
        };
        found.iter(self.state).map(weigh).collect()
    }

    /// Adds to those picked whatever else fits the rule within its area of them.
    #[inline(always)]
    pub(crate) fn spread(&self, rule: &Targeting, frame: &mut Frame, picked: &mut Holders) -> Flow {
        if let Some(area) = rule.area {
            let around = self.around(area, rule, frame, picked)?;
            around.iter(self.state).for_each(|it| picked.push(it));
        }
        Ok(())
    }

    /// What `area` adds to those picked.
    pub(crate) fn around(
        &self,
        area: Area,
        rule: &Targeting,
        frame: &mut Frame,
        picked: &[Holder],
    ) -> Flow<Candidates> {
        let origin = self.origin(rule, frame);
        let (from, middle) =
            (self.state.cell_of(origin), picked.first().and_then(|&it| self.state.cell_of(it)));
        let found = self.gather(rule.among, origin).passing(
            self.state,
            #[inline(always)]
            |other| {
                let cell = self.state.cell_of(other);
                if let [only] = *picked {
                    return Ok(other != only
                        && middle.zip(cell).is_none_or(|(at, it)| area.covers(from, at, it)));
                }
                let covers = |&it: &Holder| {
                    self.state
                        .cell_of(it)
                        .zip(cell)
                        .is_none_or(|(at, cell)| area.covers(from, at, cell))
                };
                Ok(picked.iter().any(covers) && !picked.contains(&other))
            },
        )?;
        match &rule.filter {
            Some(filter) => self.filtered(filter, frame, &found),
            None => Ok(found),
        }
    }

    pub(crate) fn aimed(&self, aim: Aim) -> Holder {
        match aim {
            Aim::Unit(id) => self.state.units.find(id).into(),
            Aim::Cell(cell) => Holder::Cell(cell),
            Aim::Held { held } => self.state.deck.find(held).map_or(Holder::Nobody, Holder::Card),
            Aim::Card { card } => {
                let offered = self.state.deck.at(CardPlace::Offered).get(usize::from(card));
                offered.map_or(Holder::Nobody, |&it| Holder::Card(it))
            }
        }
    }

    #[inline]
    pub(crate) fn aim_at(&self, holder: Holder) -> Option<Aim> {
        match holder {
            Holder::Unit(unit) => Some(Aim::Unit(self.id(unit))),
            Holder::Cell(cell) => Some(Aim::Cell(cell)),
            Holder::Card(card) if card.is_held() => Some(Aim::Held { held: card.number() }),
            _ if let Some(Whom::OfferedCard(card)) = self.whom(holder) => Some(Aim::Card { card }),
            _ => None,
        }
    }
}
