//! The actions that let dice decide: checks and tables.

use std::sync::Arc;

use delvekit_dice::{Grade, Grader, RollError, Source};

use super::lower::Lowering;
use super::run::{Plan, run_nested, run_on};
use crate::base::{Fixed, Flow, Id};
use crate::def::{Check, Local, NamedChance, TableId, Who};
use crate::play::event::Event;
use crate::play::resolver::Resolver;
use crate::query::{Code, Frame};
use crate::state::Holder;

pub(super) struct CheckPlan {
    rating: Code,
    grader: Option<Arc<dyn Grader>>,
    of: Who,
    name: Option<Id<NamedChance>>,
    branches: Vec<(Grade, Plan)>,
}

impl CheckPlan {
    /// A grade with no actions of its own has those of the next plainer one.
    fn branch(&self, grade: Grade) -> Option<&Plan> {
        match (self.branches.iter().find(|(written, _)| *written == grade), grade) {
            (Some((_, plan)), _) => Some(plan),
            (None, Grade::Critical) => self.branch(Grade::Special),
            (None, Grade::Special) => self.branch(Grade::Success),
            (None, Grade::Fumble) => self.branch(Grade::Failure),
            (None, Grade::Success | Grade::Failure) => None,
        }
    }
}

impl Lowering<'_> {
    pub(super) fn check(self, Check { rating, grader, of, name, branches }: &Check) -> CheckPlan {
        let branches = branches.iter().map(|(grade, it)| (*grade, self.plan(it))).collect();
        let (rating, grader) = (self.compiler.compile(rating), grader.clone());
        CheckPlan { rating, grader, of: *of, name: *name, branches }
    }
}

/// Lends the game's dice to a game system, and keeps whatever stopped them.
struct Lent<'a, 'play>(&'a mut Resolver<'play>, Flow<()>);

impl Source for Lent<'_, '_> {
    fn roll(&mut self, sides: u32) -> Result<u32, RollError> {
        self.0.chance().roll(sides).map_err(|snag| {
            self.1 = Err(snag.into());
            RollError::RanOut
        })
    }
}

/// A rating that a system's command cannot take, such as no dice, is a failure.
fn roll_check(play: &mut Resolver, check: &CheckPlan, rating: i64) -> Flow<(i64, Grade)> {
    if let Some(grader) = &check.grader {
        let mut dice = Lent(play, Ok(()));
        let graded = grader.roll(rating, &mut dice);
        return dice.1.map(|()| graded.unwrap_or((0, Grade::Failure)));
    }
    let grade_of = |roll| Grade::of(roll, rating);
    let roll = play.chance().roll_for(100, |face| {
        (face..=100).take_while(|&it| grade_of(it) == grade_of(face)).last().unwrap_or(face)
    })?;
    Ok((roll.into(), grade_of(roll)))
}

/// Returns the degree of success: -1 for a fumble, 0 for a failure, and up to 3.
pub(super) fn make_check(play: &mut Resolver, check: &CheckPlan, frame: &Frame) -> Flow<Fixed> {
    let rating = play.amount(&check.rating, frame)?;
    let (roll, grade) = roll_check(play, check, rating.whole())?;
    play.emit(|world| Event::Checked {
        unit: world.id_of(world.subject(check.of, frame).holder),
        check: check.name.map(|name| world.rules.chances.key(name)),
        rating,
        roll,
        grade,
    });
    check.branch(grade).map(|plan| run_nested(play, plan, *frame)).transpose()?;
    Ok(Fixed::new(grade as i32 - Grade::Failure as i32))
}

/// Returns the sum rolled. `frame` holds the table's parameters.
pub(crate) fn roll_table(
    play: &mut Resolver,
    id: TableId,
    plus: Fixed,
    mut frame: Frame,
) -> Flow<Fixed> {
    let Some(table) = &play.rules.tables[id].rows else { return Ok(Fixed::ZERO) };
    let (dice, mut faces) = (table.dice(), Vec::new());
    for sides in dice.sides() {
        faces.push(play.chance().roll(sides)?);
    }
    let rolled = dice.value(&faces).unwrap_or_default() + plus.whole();
    let (lowest, highest) = play.rules.tables[id].reach;
    let sum = rolled.clamp(lowest, highest);
    // `plus` may lead between the rows of a D66, and then the next one counts.
    let next = || table.rows().find(|(sums, _)| *sums.end() >= sum).map(|(_, row)| row);
    let Some(row) = table.get(sum).or_else(next) else { return Ok(Fixed::ZERO) };
    let target = frame.target().holder;
    play.emit(|world| Event::Rolled {
        table: world.rules.tables.key(id),
        unit: world.id_of(target),
        faces,
        sum,
        row: row.place,
    });
    // A row's formulas read `target` as a unit, whatever its actions then go to.
    frame.seat(Who::Target, play.state.subject(Holder::from(target.unit())));
    frame[Local::RESULT] = Fixed::ZERO;
    run_on(play, &play.plans.tables[id][&row.place], &[target], &mut frame)?;
    Ok(Fixed::new(sum as i32))
}
