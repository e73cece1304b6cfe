//! How does it go as one or two values change?

use std::str::FromStr;

use delvekit_engine::Fixed;

use super::{Span, change};
use crate::finding::{Axis, Point, Summary, Sweep};
use crate::{Experiment, LabError, naming};

const MOST_POINTS: usize = 1_000;
/// For a range that is given no step.
const STEPS: u64 = 10;

impl Experiment {
    /// Runs the experiment for each value of one axis, or each pair of values of two.
    pub fn sweep(&self, axes: &[Axis]) -> Result<Sweep, LabError> {
        self.sweep_by(axes, |point| self.at_point(axes, point)?.run())
    }

    /// The values of each point. One that the pack refuses shows now, not after all before it.
    pub(crate) fn grid(&self, axes: &[Axis]) -> Result<Vec<Vec<String>>, LabError> {
        let grid = grid(axes)?;
        for axis in axes {
            for value in axis.values.iter().take_while(|_| !self.watch.is_cancelled()) {
                self.pack.with([change(&axis.path, value)?])?;
            }
        }
        Ok(grid)
    }

    /// A sweep whose points `measure` plays, given the index of each.
    pub(crate) fn sweep_by(
        &self,
        axes: &[Axis],
        mut measure: impl FnMut(usize) -> Result<Summary, LabError>,
    ) -> Result<Sweep, LabError> {
        let grid = self.grid(axes)?;
        let mut sweep = Sweep {
            measure: self.find_measure(&self.measure)?,
            setup: self.setup_unlearned(),
            partial: false,
            axes: axes.iter().map(|it| naming::named(it, self.pack.rules())).collect(),
            points: Vec::new(),
        };
        for (point, values) in grid.iter().enumerate() {
            self.expect(grid.len() - point);
            let summary = measure(point)?;
            if summary.partial {
                return Ok(Sweep { partial: true, ..sweep });
            }
            sweep.setup.exact = summary.setup.exact && (point == 0 || sweep.setup.exact);
            sweep.points.push(Point { values: values.clone(), summary });
        }
        Ok(sweep)
    }

    pub(crate) fn at_point(&self, axes: &[Axis], point: usize) -> Result<Self, LabError> {
        let values = grid(axes)?.into_iter().nth(point);
        let values = values.ok_or_else(|| LabError::invalid("the sweep has no such point"))?;
        let changes = axes.iter().zip(&values).map(|(axis, value)| change(&axis.path, value));
        Ok(self.on(&self.pack.with(changes.collect::<Result<Vec<_>, _>>()?)?))
    }
}

fn grid(axes: &[Axis]) -> Result<Vec<Vec<String>>, LabError> {
    match axes {
        [only] => Ok(only.values.iter().map(|value| vec![value.clone()]).collect()),
        [a, b] if a.path == b.path => {
            Err(LabError::invalid(format!("`{}` is varied twice", a.path)))
        }
        [a, b] if a.values.len() * b.values.len() > MOST_POINTS => Err(too_many()),
        [rows, columns] => {
            let row = |row: &String| {
                columns.values.iter().map(|it| vec![row.clone(), it.clone()]).collect::<Vec<_>>()
            };
            Ok(rows.values.iter().flat_map(row).collect())
        }
        _ => Err(LabError::invalid("a sweep varies one value or two")),
    }
}

fn too_many() -> LabError {
    LabError::invalid("a sweep has at most 1,000 points; take larger steps")
}

/// Written `PATH=10..50`, `PATH=10..50:5` or `PATH=a,b,c`.
impl FromStr for Axis {
    type Err = LabError;

    fn from_str(text: &str) -> Result<Self, LabError> {
        let malformed = || {
            LabError::invalid("write a path and its values, as in `PATH=10..50:5` or `PATH=1,2,4`")
        };
        let (path, values) = text.split_once('=').ok_or_else(malformed)?;
        let values = match split_list(values).as_slice() {
            [range] if range.contains("..") => {
                let span = range.parse::<Span>()?.coarsened(STEPS);
                (0..=span.last().min(MOST_POINTS as u64)).map(|place| span.value(place)).collect()
            }
            listed if listed.contains(&"") => return Err(malformed()),
            listed => listed.iter().map(|&value| value.to_owned()).collect::<Vec<_>>(),
        };
        change(path, "0")?;
        if let Some((value, range)) = values.iter().find_map(|it| Some((it, meant_range(it)?))) {
            return Err(LabError::invalid(format!(
                "`{value}` would be tried as one value; write a range as `{range}`"
            )));
        }
        if values.len() > MOST_POINTS {
            return Err(too_many());
        }
        Ok(Self { path: path.trim().to_owned(), name: None, values })
    }
}

/// The range that a value such as `20-60` was meant to be. A pack would take it for a subtraction.
fn meant_range(value: &str) -> Option<String> {
    const DASHES: [&str; 10] = ["-", "–", "—", "−", "－", "~", "～", "〜", "…", "to"];
    let is_number = |text: &str| text.trim().parse::<Fixed>().is_ok();
    let mut breaks = DASHES.iter().flat_map(|dash| value.match_indices(dash));
    breaks.find_map(|(at, dash)| {
        let (low, rest) = (value[..at].trim(), value[at + dash.len()..].trim());
        (is_number(low) && rest.splitn(2, ':').all(is_number)).then(|| format!("{low}..{rest}"))
    })
}

/// Splits at the commas that are outside quotes and brackets.
fn split_list(text: &str) -> Vec<&str> {
    let (mut depth, mut is_quoted) = (0, false);
    let is_break = |letter| {
        match letter {
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' if !is_quoted => depth += 1,
            ')' | ']' | '}' if !is_quoted => depth -= 1,
            _ => {}
        }
        letter == ',' && depth == 0 && !is_quoted
    };
    text.split(is_break).map(str::trim).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_inside_a_value_does_not_end_it() {
        let axis: Axis = r#"a.b = 1, max(2, 3), ["x", "y"], "p,q""#.parse().unwrap();
        assert_eq!(axis.values, ["1", "max(2, 3)", r#"["x", "y"]"#, r#""p,q""#]);
    }

    #[test]
    fn a_range_written_with_a_dash_is_refused_with_its_right_form() {
        for (text, meant) in [
            ("20-60", "20..60"),
            ("20 – 60", "20..60"),
            ("-5--1", "-5..-1"),
            ("0.5〜2:0.5", "0.5..2:0.5"),
            ("1,20-60", "20..60"),
        ] {
            let refusal = format!("a.b={text}").parse::<Axis>().unwrap_err().to_string();
            assert!(refusal.ends_with(&format!("as `{meant}`")), "{refusal}");
        }
        assert_eq!("a.b=-5,1D6-1,(9-2)".parse::<Axis>().unwrap().values.len(), 3);
    }

    #[test]
    fn an_axis_has_at_most_a_thousand_values() {
        assert_eq!("a.b=1..1000:1".parse::<Axis>().unwrap().values.len(), 1_000);
        assert!("a.b=1..1001:1".parse::<Axis>().is_err());
        assert!("a.b=1..999999999999:0.000001".parse::<Axis>().is_err());
    }
}
