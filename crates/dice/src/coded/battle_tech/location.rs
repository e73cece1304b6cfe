//! Where a hit lands, by the side that it comes from.

use Part::{CentreTorso, Head, LeftArm, LeftLeg, LeftTorso, RightArm, RightLeg, RightTorso};

use crate::coded::two_d6::TwoD6;
use crate::notation::Cursor;
use crate::roller::Roller;
use crate::words::words;
use crate::{Refusal, Words};

/// In the order that damage is summed up in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Head,
    CentreTorso,
    RightTorso,
    LeftTorso,
    RightLeg,
    LeftLeg,
    RightArm,
    LeftArm,
}

impl Part {
    pub(super) fn name(self) -> Words {
        match self {
            Head => words("頭", "Head"),
            CentreTorso => words("胴中央", "Centre torso"),
            RightTorso => words("右胴", "Right torso"),
            LeftTorso => words("左胴", "Left torso"),
            RightLeg => words("右脚", "Right leg"),
            LeftLeg => words("左脚", "Left leg"),
            RightArm => words("右腕", "Right arm"),
            LeftArm => words("左腕", "Left arm"),
        }
    }
}

/// A table of parts, from the lowest roll up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Locations {
    /// On 2D6, where a 2 may be a critical hit.
    Whole([Part; 11]),
    /// On 1D6, for the upper body or the legs.
    Half([Part; 6]),
}

#[rustfmt::skip]
const SIDES: [(&str, Locations); 9] = [
    ("LU", Locations::Half([LeftTorso, LeftTorso, CentreTorso, LeftArm, LeftArm, Head])),
    ("CU", Locations::Half([LeftArm, LeftTorso, CentreTorso, RightTorso, RightArm, Head])),
    ("RU", Locations::Half([RightTorso, RightTorso, CentreTorso, RightArm, RightArm, Head])),
    ("LL", Locations::Half([LeftLeg; 6])),
    ("CL", Locations::Half([RightLeg, RightLeg, RightLeg, LeftLeg, LeftLeg, LeftLeg])),
    ("RL", Locations::Half([RightLeg; 6])),
    ("L", Locations::Whole([
        LeftTorso, LeftLeg, LeftArm, LeftArm, LeftLeg, LeftTorso,
        CentreTorso, RightTorso, RightArm, RightLeg, Head,
    ])),
    ("C", FRONT),
    ("R", Locations::Whole([
        RightTorso, RightLeg, RightArm, RightArm, RightLeg, RightTorso,
        CentreTorso, LeftTorso, LeftArm, LeftLeg, Head,
    ])),
];

#[rustfmt::skip]
const FRONT: Locations = Locations::Whole([
    CentreTorso, RightArm, RightArm, RightLeg, RightTorso, CentreTorso,
    LeftTorso, LeftLeg, LeftArm, LeftArm, Head,
]);

#[derive(Clone, Copy, Debug)]
pub(super) struct Location {
    pub(super) roll: u32,
    pub(super) part: Part,
    /// The roll on the critical hit table, if this location calls for one.
    pub(super) critical_roll: Option<u32>,
}

impl Locations {
    /// The table of the side that is named next, or else of the front.
    pub(super) fn read(at: &mut Cursor) -> Self {
        at.one_of(&SIDES).unwrap_or(FRONT)
    }

    pub(super) fn roll(&self, roller: &mut Roller) -> Result<Location, Refusal> {
        Ok(match self {
            Self::Whole(parts) => {
                let roll = TwoD6::roll(roller)?.sum();
                let critical = (roll == 2).then(|| TwoD6::roll(roller)).transpose()?;
                let critical_roll = critical.map(TwoD6::sum);
                Location { roll, part: parts[roll as usize - 2], critical_roll }
            }
            Self::Half(parts) => {
                let roll = roller.single(6)?;
                Location { roll, part: parts[roll as usize - 1], critical_roll: None }
            }
        })
    }
}
