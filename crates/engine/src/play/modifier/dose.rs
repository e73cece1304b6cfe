//! How strong a modifier comes: as a buff, or as a debuff against resistance.

use crate::base::{Fixed, Flow};
use crate::def::{
    Bands, Debuff, FactionId, Kind, Lasts, Local, ModifierId, Role, Strength, Values,
};
use crate::play::resolver::Resolver;
use crate::query::{Contest, Frame, ResistanceCheck};
use crate::state::Holder;

/// How strong one application came out.
pub(super) struct Dose {
    pub(super) is_passive: bool,
    pub(super) role: Role,
    pub(super) power: Fixed,
    pub(super) amount: Option<Fixed>,
    pub(super) lasts: Lasts,
    pub(super) check: Option<Box<ResistanceCheck>>,
}

impl Dose {
    pub(super) fn is_nothing(&self) -> bool {
        self.amount == Some(Fixed::ZERO) || self.lasts.turns() == Some(0)
    }
}

pub(super) fn dose(
    play: &mut Resolver,
    modifier: ModifierId,
    strength: &Strength,
    frame: &Frame,
) -> Flow<Dose> {
    let bearer = match frame.target().holder {
        Holder::Card(card) => play.seen().owner_of(card),
        bearer => bearer,
    };
    let bearers = play.seen().faction_of(bearer).unwrap_or(FactionId::LEFT);
    let is_friend = play
        .seen()
        .faction_of(frame.user().holder)
        .is_some_and(|it| play.rules.factions.are_friends(it, bearers));
    match strength {
        Strength::Fixed { values, role } => {
            let by_side = if is_friend { Role::Buff } else { Role::Debuff };
            unresisted(play, values, role.unwrap_or(by_side), frame)
        }
        Strength::Buff(values) => unresisted(play, values, Role::Buff, frame),
        Strength::Either(values, _) if is_friend => unresisted(play, values, Role::Buff, frame),
        Strength::Debuff(debuff) | Strength::Either(_, debuff) => {
            resisted(play, modifier, debuff, frame)
        }
    }
}

fn unresisted(play: &mut Resolver, values: &Values, role: Role, frame: &Frame) -> Flow<Dose> {
    let (outer, mut frame) = (frame, *frame);
    let mut power = Fixed::ZERO;
    if let Some(formula) = &values.power {
        play.rules
            .with_code(formula, |it| it.pass(&play.world(), outer, &mut frame, Local::POWER))?;
        power = frame[Local::POWER];
    }
    let amount = play.optional_amount(&values.amount, &frame)?;
    let lasts = values.duration.settle(|turns| play.value(turns, &frame))?;
    Ok(Dose { is_passive: false, role, power, amount, lasts, check: None })
}

fn resisted(
    play: &mut Resolver,
    modifier: ModifierId,
    debuff: &Debuff,
    frame: &Frame,
) -> Flow<Dose> {
    let rules = play.rules;
    let power = play.value(&debuff.power, frame)?;
    let (mut resistance, mut defence) = (Fixed::ZERO, None);
    if let Holder::Unit(bearer) = frame.target().holder {
        resistance = play.value(&debuff.against, frame)?;
        let stat = rules.modifiers[modifier].defence_trait;
        defence = stat.map(|stat| (stat, play.seen().stat(bearer, stat)));
    }
    let ward = defence.map_or(Fixed::ZERO, |(_, ward)| ward);
    let contest = Contest::new(power, ward, resistance).map_err(|it| it.at(debuff.power.text()))?;
    let result = |bands: &Bands| bands.value(contest.steps(bands));
    let check = play.is_heard().then(|| {
        Box::new(ResistanceCheck {
            power,
            defence_trait: defence
                .map(|(stat, ward)| (rules.sheets[Kind::Unit].stats.key(stat), ward)),
            effective_power: contest.effective_power(),
            resistance,
            ratio: contest.ratio(),
            amount: debuff.amount.map(|bands| contest.explain(&bands, ward)),
            duration: debuff.duration.count().map(|bands| contest.explain(bands, ward)),
        })
    });
    let lasts = debuff.duration.settle(|bands| Ok(result(bands)))?;
    Ok(Dose {
        is_passive: false,
        role: Role::Debuff,
        power,
        amount: debuff.amount.as_ref().map(result),
        lasts,
        check,
    })
}
