//! The holders that a target rule has come to so far.

use crate::base::Flow;
use crate::state::{Holder, Squad, State};

/// In their order. Units are a set of bits, since they are nearly always what is asked for.
#[derive(Clone, Debug)]
pub(crate) enum Candidates {
    Units(Squad),
    /// Cells, cards or the party.
    Others(Vec<Holder>),
}

impl Candidates {
    #[inline]
    pub(crate) fn only(holder: Holder, state: &State) -> Self {
        match holder {
            Holder::Unit(unit) => Self::Units(Squad::only(state[unit].id())),
            other => Self::Others(vec![other]),
        }
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        match self {
            Self::Units(squad) => squad.is_empty(),
            Self::Others(others) => others.is_empty(),
        }
    }

    #[inline(always)]
    pub(crate) fn has_several(&self) -> bool {
        match self {
            Self::Units(squad) => squad.has_several(),
            Self::Others(others) => others.len() > 1,
        }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Units(squad) => squad.len(),
            Self::Others(others) => others.len(),
        }
    }

    #[inline]
    pub(crate) fn iter<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Holder> + use<'a> {
        let (mut units, mut others) = match self {
            Self::Units(squad) => (*squad, [].iter()),
            Self::Others(others) => (Squad::default(), others.iter()),
        };
        std::iter::from_fn(move || {
            units.next().map(|id| state.units.named(id).into()).or_else(|| others.next().copied())
        })
    }

    #[inline(always)]
    pub(crate) fn nth(&self, place: usize, state: &State) -> Option<Holder> {
        match self {
            Self::Units(squad) => { *squad }.nth(place).map(|id| state.units.named(id).into()),
            Self::Others(others) => others.get(place).copied(),
        }
    }

    pub(crate) fn contains(&self, holder: Holder, state: &State) -> bool {
        match self {
            Self::Units(squad) => holder.unit().is_some_and(|it| squad.contains(state[it].id())),
            Self::Others(others) => others.contains(&holder),
        }
    }

    pub(crate) fn without(self, unwanted: &Self) -> Self {
        match (self, unwanted) {
            (Self::Units(squad), Self::Units(unwanted)) => Self::Units(squad & !*unwanted),
            (Self::Others(mut others), Self::Others(unwanted)) => {
                others.retain(|it| !unwanted.contains(it));
                Self::Others(others)
            }
            (all, _) => all,
        }
    }

    /// Those that `passes` accepts.
    #[inline(always)]
    pub(crate) fn passing(
        &self,
        state: &State,
        mut passes: impl FnMut(Holder) -> Flow<bool>,
    ) -> Flow<Self> {
        match self {
            Self::Units(squad) => squad
                .passing(
                    #[inline(always)]
                    |id| passes(state.units.named(id).into()),
                )
                .map(Self::Units),
            Self::Others(others) => others_passing(others, &mut passes).map(Self::Others),
        }
    }
}

#[inline(never)]
fn others_passing(
    others: &[Holder],
    passes: &mut impl FnMut(Holder) -> Flow<bool>,
) -> Flow<Vec<Holder>> {
    others
        .iter()
        .filter_map(|&it| passes(it).map(|passed| passed.then_some(it)).transpose())
        .collect()
}
