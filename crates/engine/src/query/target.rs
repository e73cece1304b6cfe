//! Target rules: gather, filter, prefer, pick, then spread over an area.

use smallvec::SmallVec;

use super::candidates::Candidates;
use super::code::{Code, Compiler};
use super::frame::Frame;
use super::world::World;
use crate::base::{Aim, Fixed, Flow, Whom};
use crate::def::{Among, Area, FactionId, Formula, Kind, Pick, TargetRule, Team, Who};
use crate::state::{CardPlace, Holder, Holders, Origin, Squad, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    InRange,
    /// For a unit that could walk there, so that nothing is asked of where it is now.
    Anywhere,
}

/// A [`TargetRule`], compiled.
pub(crate) struct Targeting {
    pub(crate) among: Among,
    from: Who,
    is_from_user: bool,
    pub(crate) range: Option<Code>,
    pub(super) min_range: Option<Code>,
    pub(super) needs_sight: bool,
    /// It has a range, or needs sight.
    is_bounded: bool,
    /// To be near enough is not all that it asks of where its user is.
    pub(super) is_particular: bool,
    pub(super) has_positional_range: bool,
    has_positional_filter: bool,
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
        let is_positional = |it: &Option<Formula>| it.iter().any(Formula::reads_users_position);
        let (has_positional_range, has_positional_filter) =
            (is_positional(&rule.range), is_positional(&rule.filter));
        let is_choosy = rule.min_range.is_some() || rule.needs_sight;
        Self {
            among: rule.among,
            min_range: compiler.optional(&rule.min_range),
            needs_sight: rule.needs_sight,
            is_bounded: is_choosy || rule.range.is_some(),
            is_particular: is_choosy || has_positional_range || has_positional_filter,
            has_positional_range,
            has_positional_filter,
            from: rule.from.unwrap_or(Who::User),
            is_from_user: rule.from.is_none(),
            range: compiler.optional(&rule.range),
            filter: condition(&rule.filter),
            is_swayed: compiler.overview.modifiers_prefer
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

    /// Whether its user might find other targets by moving.
    #[inline]
    pub(super) fn depends_on_position(&self) -> bool {
        self.is_bounded || self.is_particular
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
        let (units, own) = (&self.state.units, self.faction_of(viewer).unwrap_or(FactionId::LEFT));
        let Among::Units { team, fallen, objects, reserve } = among else {
            return self.gather_others(among, viewer);
        };
        let team = match team {
            Team::Enemy => self.enemies_of(own),
            Team::Ally => self.friends_of(own),
            Team::Party => units.members(),
            Team::Any => units.everyone(),
            Team::Faction(faction) => units.faction(faction),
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
    fn gather_others(&self, among: Among, viewer: Holder) -> Candidates {
        match among {
            Among::Held(pile) => Candidates::Others(self.cards_of(viewer, pile)),
            Among::Cards(zone) => {
                Candidates::Others(self.state.deck.zone(zone).map(Holder::Card).collect())
            }
            _ => self.gather_cells(
                among,
                viewer,
                &mut self.board().into_iter().flat_map(|it| it.cells()),
            ),
        }
    }

    /// What is worth a walk. A drawn map has too many cells to weigh, so only those that someone
    /// stands on are, or those of a place.
    fn gather_far(&self, among: Among, viewer: Holder) -> Candidates {
        match among {
            Among::Cells { place: None, .. } if self.state.ground.encounter().is_some() => {
                let standing = self.state.units.each(self.state.units.standing());
                self.gather_cells(among, viewer, &mut standing.filter_map(|(_, it)| it.cell))
            }
            _ => self.gather(among, viewer),
        }
    }

    /// Who `rule` is reckoned from.
    #[inline(always)]
    pub(super) fn origin(&self, rule: &Targeting, frame: &Frame) -> Holder {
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
        let mut found = match reach {
            Reach::InRange if rule.is_bounded => self.in_range(rule, origin, frame, None)?,
            Reach::InRange => self.gather(rule.among, origin),
            Reach::Anywhere => self.gather_far(rule.among, origin),
        };
        if rule.filter.is_some() && !(reach == Reach::Anywhere && rule.has_positional_filter) {
            found = self.filtered(rule, frame, found)?;
        }
        if rule.is_swayed && matches!(frame.origin, Origin::Skill(_)) {
            found = self.heed_modifiers(frame.user(), found)?;
        }
        match &rule.prefer {
            Some(prefer) => self.preferred(prefer, frame, found),
            None => Ok(found),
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
    pub(super) fn filtered(
        &self,
        rule: &Targeting,
        frame: &mut Frame,
        found: Candidates,
    ) -> Flow<Candidates> {
        match &rule.filter {
            Some(filter) => self.passing(filter, frame, &found),
            None => Ok(found),
        }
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
        let (from, body_of) = (self.state.body_of(origin), |it| self.state.body_of(it));
        let found = match *picked {
            [only] if let Some(centre) = body_of(only) => {
                self.gather_near(rule.among, origin, centre, area.extent()).passing(
                    self.state,
                    #[inline(always)]
                    |other| {
                        Ok(other != only
                            && body_of(other)
                                .is_none_or(|it| self.is_in_area(area, from, centre, it)))
                    },
                )?
            }
            _ => self.gather(rule.among, origin).passing(self.state, |other| {
                let covers = |&it: &Holder| {
                    let both = body_of(it).zip(body_of(other));
                    both.is_none_or(|(centre, body)| self.is_in_area(area, from, centre, body))
                };
                Ok(picked.iter().any(covers) && !picked.contains(&other))
            })?,
        };
        if rule.filter.is_some() { self.filtered(rule, frame, found) } else { Ok(found) }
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
