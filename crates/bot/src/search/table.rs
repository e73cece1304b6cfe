//! Weights by slot. Most stay 0, so only the others are stored.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Vec<(u32, T)>", from = "Vec<(u32, T)>")]
pub(crate) struct Table<T: Copy + Default + PartialEq, const LENGTH: usize>(Box<[T]>);

impl<T: Copy + Default + PartialEq, const LENGTH: usize> Default for Table<T, LENGTH> {
    fn default() -> Self {
        Self(vec![T::default(); LENGTH].into())
    }
}

impl<T: Copy + Default + PartialEq, const LENGTH: usize> From<Table<T, LENGTH>> for Vec<(u32, T)> {
    fn from(table: Table<T, LENGTH>) -> Self {
        (0..).zip(table.0).filter(|(_, it)| *it != T::default()).collect()
    }
}

impl<T: Copy + Default + PartialEq, const LENGTH: usize> From<Vec<(u32, T)>> for Table<T, LENGTH> {
    fn from(entries: Vec<(u32, T)>) -> Self {
        let mut table = Self::default();
        entries.into_iter().for_each(|(slot, it)| table[slot as usize % LENGTH] = it);
        table
    }
}

impl<T: Copy + Default + PartialEq, const LENGTH: usize> Deref for Table<T, LENGTH> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Copy + Default + PartialEq, const LENGTH: usize> DerefMut for Table<T, LENGTH> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
