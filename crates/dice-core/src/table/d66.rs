//! The ways that rulebooks lay out a D66 table.

use std::ops::RangeInclusive;

use super::{D66Order, RangeTable, TableError};

/// A table for two six-sided dice read as tens and units. Beside the layouts here, it can be
/// [`keyed`](RangeTable::keyed) by value or built [`with_dice`](RangeTable::with_dice) from ranges.
pub type D66Table<T> = RangeTable<T, D66Order>;

impl<T: Clone> D66Table<T> {
    /// Lists of six by the units digit, each for a range of tens digits.
    pub fn left_range(
        order: D66Order,
        lists: impl IntoIterator<Item = (RangeInclusive<u8>, [T; 6])>,
    ) -> Result<Self, TableError> {
        let rows = lists.into_iter().flat_map(|(tens, list)| {
            tens.flat_map(move |tens| (10 * i64::from(tens) + 1..).zip(list.clone()))
        });
        Self::keyed(order, rows)
    }

    /// The first die picks the list, and the second the entry.
    pub fn grid(lists: [[T; 6]; 6]) -> Self {
        Self::unsorted(|first| &lists[first])
    }

    /// A list for a first die of 1 to 3, and one for 4 to 6.
    pub fn half_grid(lists: [[T; 6]; 2]) -> Self {
        Self::unsorted(|first| &lists[first / 3])
    }

    /// Lists for a first die of 1 or 2, of 3 or 4, and of 5 or 6.
    pub fn one_third_grid(lists: [[T; 6]; 3]) -> Self {
        Self::unsorted(|first| &lists[first / 2])
    }

    /// A list for an odd first die, and one for an even.
    pub fn parity(odd: [T; 6], even: [T; 6]) -> Self {
        let lists = [odd, even];
        Self::unsorted(|first| &lists[first % 2])
    }

    /// `list` is given the first die, counted from 0.
    fn unsorted<'a>(list: impl Fn(usize) -> &'a [T; 6]) -> Self
    where
        T: 'a,
    {
        Self::plain(D66Order::AsRolled, (0..6).flat_map(list).cloned())
            .expect("six lists of six cover a D66")
    }
}
