//! `2LRM10L+3>=9`: attacks with one weapon, a line each, and then a summary of the damage.

use std::collections::BTreeMap;

use super::location::{Locations, Part};
use super::tables::CRITICAL_HITS;
use super::weapon::{Blow, Hit, Weapon};
use crate::coded::token::clamped;
use crate::coded::two_d6::TwoD6;
use crate::command::{Parsed, Rollable, Rolled, matched};
use crate::notation::{Comparison, Condition, Cursor, Fault, Rounding};
use crate::odds::{Budget, Found, Reading};
use crate::outcome::{Outcome, Verdict};
use crate::roller::Roller;
use crate::words::{Page, Signed, say, words};
use crate::{BigInt, Refusal};

/// The lowest roll on the critical hit table that does anything.
const CRITICAL_FROM: u32 = 8;
const CANNON_DAMAGE: u32 = 10;

pub(crate) struct Attack {
    pub(crate) count: u32,
    /// Absent for a launcher of a size that the game does not have.
    weapon: Option<Weapon>,
    locations: Locations,
    base: BigInt,
    target: BigInt,
}

struct Shot {
    dice: TwoD6,
    hit: Option<Hit>,
}

pub(super) fn parse(command: &str) -> Parsed {
    let mut at = Cursor::new(command, Rounding::Floor);
    let count = at.digits().map_or(1, |count| clamped(&count, 0..=u32::MAX));
    let attack = match at.eat("PPC") {
        true => Fault::unless_invalid(at.read(|at| Attack::read_cannon(at, count)))?,
        false => Attack::read(&mut at, count),
    };
    attack.map_or(Ok(None), matched)
}

impl Attack {
    /// Its numbers are plain digits, and whatever follows the target is a comment.
    fn read(at: &mut Cursor, count: u32) -> Option<Self> {
        let start = at.rest();
        let is_direct = at.one_of(&[("BT", true), ("SRM", false), ("LRM", false)])?;
        let size = at.digits()?;
        let name = start.strip_suffix(at.rest())?;
        let weapon = if is_direct { Some(Weapon::Direct(size)) } else { Weapon::launcher(name) };
        let locations = Locations::read(at);
        let base = if at.eat("+") { at.digits()? } else { BigInt::ZERO };
        at.expect(">=")?;
        Some(Self { count, weapon, locations, base, target: at.digits()? })
    }

    /// Only the particle cannon takes arithmetic.
    fn read_cannon(at: &mut Cursor, count: u32) -> Option<Self> {
        let weapon = Some(Weapon::Direct(CANNON_DAMAGE.into()));
        let (locations, base) = (Locations::read(at), at.modifier().unwrap_or_default());
        let Condition { comparison, target } = at.condition()?;
        let is_valid =
            comparison == Comparison::AtLeast && base >= BigInt::ZERO && target >= BigInt::ZERO;
        is_valid.then_some(Self { count, weapon, locations, base, target })
    }

    /// The weapon, if `dice` hit with it.
    fn striking(&self, dice: TwoD6) -> Result<Option<&Weapon>, Refusal> {
        if &self.base + dice.sum() < self.target {
            return Ok(None);
        }
        // BCDice notices an unknown launcher only now, and answers as it does to mere chat.
        let unknown = words("unsupported command", "unsupported command");
        Ok(Some(self.weapon.as_ref().ok_or(unknown)?))
    }

    fn shoot(&self, roller: &mut Roller) -> Result<Shot, Refusal> {
        let dice = TwoD6::roll(roller)?;
        let hit = self.striking(dice)?.map(|weapon| weapon.hit(&self.locations, roller));
        Ok(Shot { dice, hit: hit.transpose()? })
    }

    /// The damage of one shot if it hits, without rolling for where.
    pub(crate) fn shot_damage(&self, roller: &mut Roller) -> Result<Option<BigInt>, Refusal> {
        let Some(weapon) = self.striking(TwoD6::roll(roller)?)? else { return Ok(None) };
        Ok(Some(weapon.damages(roller)?.1.iter().sum()))
    }

    fn tell(&self, Shot { dice, hit }: &Shot, page: &mut Page) {
        let Self { base, target, .. } = self;
        write!(page, "{}[{dice}{}]>={target}", base + dice.sum(), Signed(base.clone()));
        page.then();
        match hit {
            Some(hit) => hit.tell(page.say(words("命中", "Hit")).then()),
            None => say!(page, "外れ", "Miss"),
        }
        page.push("\n");
    }
}

impl Rollable for Attack {
    fn odds(&self, budget: &mut Budget) -> Option<Found<Reading>> {
        Some(crate::coded::odds::battle_tech(self, budget))
    }

    fn roll(&self, roller: &mut Roller) -> Rolled<'_> {
        let shots = (0..self.count).map(|_| self.shoot(roller)).collect::<Result<Vec<_>, _>>()?;
        let (damage, verdict) = (damage(blows(&shots)), Verdict::of(hits(&shots).next().is_some()));
        let tell = move |page: &mut Page| {
            shots.iter().for_each(|shot| self.tell(shot, page));
            summarise(&shots, page.then());
        };
        Ok(Outcome::new(tell).value(damage).verdict(verdict))
    }
}

fn hits(shots: &[Shot]) -> impl Iterator<Item = &Hit> {
    shots.iter().filter_map(|shot| shot.hit.as_ref())
}

fn blows(shots: &[Shot]) -> impl Iterator<Item = &Blow> {
    hits(shots).flat_map(|hit| &hit.blows)
}

fn damage<'a>(blows: impl Iterator<Item = &'a Blow>) -> BigInt {
    blows.map(|blow| &blow.damage).sum()
}

fn summarise(shots: &[Shot], page: &mut Page) {
    let hits = hits(shots).count();
    say!(page, "{hits}回命中", "Hits: {hits}");
    if hits == 0 {
        return;
    }
    let mut by_part = BTreeMap::<Part, Vec<&Blow>>::new();
    blows(shots).for_each(|blow| by_part.entry(blow.location.part).or_default().push(blow));
    let mut joint = words(" 命中箇所：", ". Locations: ");
    for (part, blows) in by_part {
        let (times, damage) = (blows.len(), damage(blows.iter().copied()));
        page.say(joint).say(part.name());
        say!(page, "({times}回) {damage}点", " (x{times}) {damage} damage");
        let critical_rolls = blows.iter().filter_map(|blow| blow.location.critical_roll);
        for roll in critical_rolls.filter(|&roll| roll >= CRITICAL_FROM) {
            page.say(words(" ", ", ")).say(*CRITICAL_HITS.get(roll));
        }
        joint = words(" ／ ", " / ");
    }
    let total = damage(blows(shots));
    page.then();
    say!(page, "合計ダメージ {total}点", "Total damage {total}");
}
