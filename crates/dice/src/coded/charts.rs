//! Tables that are rolled by typing their keys.

use crate::command::{Parsed, matched};
use crate::table::Chart;

pub(super) struct Charts(pub(super) &'static [(&'static str, &'static Chart)]);

impl Charts {
    pub(super) fn parse(&self, command: &str) -> Parsed {
        let found = self.0.iter().find(|(key, _)| *key == command);
        found.map_or(Ok(None), |&(_, chart)| matched(chart))
    }

    #[cfg(test)]
    pub(super) fn assert_covered(&self) {
        self.0.iter().for_each(|(_, chart)| chart.assert_covered());
    }
}
