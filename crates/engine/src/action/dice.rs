//! The actions that let dice decide: percentile checks and tables.

use delvekit_dice::Grade;

use crate::def::{Check, Local, TableId, Who};
use crate::formula::Frame;
use crate::holder::Holder;
use crate::refusal::Flow;
use crate::resolver::Resolver;
use crate::{Event, Fixed};

impl Resolver<'_> {
    /// Returns the degree of success: -1 for a fumble, 0 for a failure, and up to 3.
    pub(super) fn make_check(&mut self, check: &Check, frame: &Frame) -> Flow<Fixed> {
        let rating = self.amount(&check.rating, frame)?;
        let grade_of = |roll| Grade::of(roll, rating.whole());
        let roll = self.chance.roll_for(100, |face| {
            (face..=100).take_while(|&it| grade_of(it) == grade_of(face)).last().unwrap_or(face)
        })?;
        let grade = grade_of(roll);
        self.emit(|world| Event::Checked {
            unit: world.subject(check.of, frame).holder.unit(),
            check: check.name.map(|name| world.rules.chances.key(name)),
            rating,
            roll,
            grade,
        });
        self.run_nested(check.actions(grade), *frame)?;
        Ok(Fixed::new(grade as i32 - Grade::Failure as i32))
    }

    /// Returns the sum rolled. `frame` holds the table's parameters.
    pub(super) fn roll_table(&mut self, id: TableId, plus: Fixed, mut frame: Frame) -> Flow<Fixed> {
        let Some(table) = &self.rules.tables[id].rows else { return Ok(Fixed::ZERO) };
        let (dice, mut faces) = (table.dice(), Vec::new());
        for sides in dice.sides() {
            faces.push(self.chance.roll(sides)?);
        }
        let rolled = dice.value(&faces).unwrap_or_default() + plus.whole();
        let (lowest, highest) = self.rules.tables[id].reach;
        let sum = rolled.clamp(lowest, highest);
        // `plus` may lead between the rows of a D66, and then the next one counts.
        let next = || table.rows().find(|(sums, _)| *sums.end() >= sum).map(|(_, row)| row);
        let Some(row) = table.get(sum).or_else(next) else { return Ok(Fixed::ZERO) };
        let target = frame.target().holder;
        self.emit(|world| Event::Rolled {
            table: world.rules.tables.key(id),
            unit: target.unit(),
            faces,
            sum,
            row: row.place,
        });
        // A row's formulas read `target` as a unit, whatever its actions then go to.
        frame.seat(Who::Target, self.state.subject(Holder::from(target.unit())));
        frame[Local::RESULT] = Fixed::ZERO;
        self.run_on(&row.actions, &[target], &mut frame)?;
        Ok(Fixed::new(sum as i32))
    }
}
