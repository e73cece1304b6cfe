//! What has just happened, or would.

use delvekit::engine::{Event, Side};
use delvekit::protocol::Report;

use crate::cli::layout::{BAD, BOLD, DIM, GOOD, NOTICE, PLAIN, paragraph, side_style};

/// What a unit does stands to the left of what comes of it.
pub(in crate::cli::play) fn log(report: &Report) -> Vec<String> {
    let lines = report.lines.iter().flat_map(|line| {
        let (indent, style) = match report.events.get(line.event) {
            Some(
                Event::AdventureBegan { .. }
                | Event::AdventureEnded { .. }
                | Event::BattleBegan { .. }
                | Event::BattleEnded { .. }
                | Event::CampaignBegan { .. }
                | Event::CampaignEnded { .. }
                | Event::CameHome { .. }
                | Event::CardTaken { .. },
            ) => ("", BOLD),
            Some(Event::RoundBegan { .. } | Event::TurnBegan { .. }) => ("", DIM),
            Some(
                Event::Used { unit: Some(unit), .. }
                | Event::Moved { unit, .. }
                | Event::Switched { unit, .. }
                | Event::Equipped { unit, .. }
                | Event::Unequipped { unit, .. },
            ) => ("  ", side_style(unit.side())),
            Some(Event::Used { .. } | Event::Picked { .. } | Event::Sold { .. }) => {
                ("  ", side_style(Side::Left))
            }
            Some(Event::Fell { .. } | Event::Ambushed) => ("    ", BAD),
            Some(Event::Healed { .. } | Event::Revived { .. }) => ("    ", GOOD),
            Some(Event::ItemsChanged { by: 1.., .. } | Event::Learned { .. }) => ("    ", GOOD),
            Some(Event::Grew { from, to, .. }) => ("    ", if to > from { GOOD } else { BAD }),
            Some(Event::Planned { .. } | Event::Thwarted { .. } | Event::Asked { .. }) => {
                ("    ", NOTICE)
            }
            Some(Event::Rewarded { .. } | Event::ExitOffered | Event::Retired) => ("    ", NOTICE),
            _ => ("    ", PLAIN),
        };
        paragraph(indent, style, &line.text)
    });
    lines.collect()
}
