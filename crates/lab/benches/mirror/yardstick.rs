//! The `mirror` matchup with every rule hard-coded: the speed a data-driven engine can approach.

struct Kind {
    life: i64,
    melee: bool,
    physical: i64,
    fire: i64,
    speed_percent: i64,
    critical: i64,
    block: i64,
    physical_resist: i64,
    barrier: i64,
}

const PLAIN: Kind = Kind {
    life: 0,
    melee: true,
    physical: 0,
    fire: 0,
    speed_percent: 100,
    critical: 10,
    block: 0,
    physical_resist: 0,
    barrier: 0,
};
const TEAM: [Kind; 4] = [
    Kind { life: 300, physical: 30, speed_percent: 120, block: 20, physical_resist: 20, ..PLAIN },
    Kind { life: 350, physical: 35, physical_resist: 10, ..PLAIN },
    Kind { life: 200, melee: false, physical: 25, speed_percent: 130, critical: 15, ..PLAIN },
    Kind { life: 180, melee: false, fire: 30, critical: 5, barrier: 50, ..PLAIN },
];
const HIT_CHANCE: i64 = 90;

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: i64) -> i64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * bound as u64) >> 32) as i64
    }

    fn chance(&mut self, percent: i64) -> bool {
        percent > 0 && self.below(100) < percent
    }

    /// One index among those that `fits` accepts.
    fn pick(&mut self, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let count = (0..4).filter(|&i| fits(i)).count();
        (0..4).filter(|&i| fits(i)).nth(self.below(count as i64) as usize)
    }
}

#[derive(Clone, Copy)]
struct Unit {
    life: i64,
    mana: i64,
    acted: bool,
}

fn hit(user: &Kind, foes: &mut [Unit; 4], dice: &mut Dice) {
    let melee_only = user.melee && (0..4).any(|i| TEAM[i].melee && foes[i].life > 0);
    let Some(index) = dice.pick(|i| foes[i].life > 0 && (TEAM[i].melee || !melee_only)) else {
        return;
    };
    let (kind, target) = (&TEAM[index], &mut foes[index]);
    if !dice.chance(HIT_CHANCE) || (user.fire == 0 && dice.chance(kind.block)) {
        return;
    }
    let base = user.physical * (100 - kind.physical_resist) / 100 + user.fire;
    let damage = base * (5 + dice.below(12)) / 10 * if dice.chance(user.critical) { 2 } else { 1 };
    let absorbed = (damage * kind.barrier / 100).min(target.mana);
    target.mana -= absorbed;
    target.life -= damage - absorbed;
}

/// Whether the left side won, and the unit turns taken.
fn battle(dice: &mut Dice) -> (bool, u64) {
    let mut sides = [TEAM.map(|kind| Unit { life: kind.life, mana: 100, acted: false }); 2];
    let (mut side, mut turns) = (dice.below(2) as usize, 0);
    loop {
        if let Some(index) = dice.pick(|i| sides[side][i].life > 0 && !sides[side][i].acted) {
            let user = &TEAM[index];
            sides[side][index].acted = true;
            turns += 1;
            for _ in 0..user.speed_percent / 100 + i64::from(dice.chance(user.speed_percent % 100))
            {
                hit(user, &mut sides[1 - side], dice);
            }
            if sides[1 - side].iter().all(|unit| unit.life <= 0) {
                return (side == 0, turns);
            }
            if sides.iter().flatten().all(|unit| unit.acted || unit.life <= 0) {
                sides.iter_mut().flatten().for_each(|unit| unit.acted = false);
            }
        }
        side = 1 - side;
    }
}

/// The wins of the left side and the unit turns taken, over `runs` battles.
pub(crate) fn play(runs: u64) -> (u64, u64) {
    let mut dice = Dice(1);
    (0..runs)
        .map(|_| battle(&mut dice))
        .fold((0, 0), |(wins, turns), (won, taken)| (wins + u64::from(won), turns + taken))
}
