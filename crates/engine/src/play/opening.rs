//! Setting a blank state going.

use super::command::play_on;
use super::resolver::Resolver;
use super::sheet::lay_out_sheets;
use super::{adventure, battle, belongings, campaign};
use crate::base::{Flow, Key, Refusal};
use crate::def::Start;

/// Sets a blank state going, up to the first decision.
pub(crate) fn begin_game(play: &mut Resolver, start: &Start) -> Flow {
    lay_out_sheets(play)?;
    open(play, start)?;
    play_on(play)
}

/// The same for one whose sheets are laid out, and short of whatever then goes on by itself.
pub(crate) fn open(play: &mut Resolver, start: &Start) -> Flow {
    let rules = play.rules;
    let unknown = |kind, id: &Key| Refusal::UnknownId { kind, id: id.clone() };
    let require_party = |party: &[_], id: &Key| match party {
        [] => Err(Refusal::NoParty { id: id.clone() }),
        _ => Ok(()),
    };
    match start {
        Start::Battle(lineup) => battle::begin_hosted(play, lineup),
        Start::Campaign(id) => campaign::begin_campaign(
            play,
            rules.campaigns.find(id).ok_or_else(|| unknown("campaign", id))?,
        ),
        Start::Dungeon(id) => {
            let dungeon = rules.dungeons.find(id).ok_or_else(|| unknown("dungeon", id))?;
            require_party(&rules.dungeons[dungeon].party, id)?;
            belongings::stock(play, &rules.dungeons[dungeon].items);
            adventure::begin_adventure(play, dungeon, &rules.dungeons[dungeon].party)
        }
        Start::Encounter(id) => {
            let encounter = rules.encounters.find(id).ok_or_else(|| unknown("encounter", id))?;
            require_party(&rules.encounters[encounter].left, id)?;
            belongings::stock(play, &rules.encounters[encounter].items);
            battle::begin_encounter(play, encounter)
        }
    }
}
