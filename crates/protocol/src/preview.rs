//! What a command would do, in words.

use delvekit_engine::{Command, Event, Key, Preview, Seen, Unknown, Whom};
use delvekit_text::{Line, Narrator};

use crate::{Error, Report, Session};

impl Session {
    /// Runs a command on a copy, up to the first thing that the player cannot know. A roll gives
    /// its odds, and so do a declared order and a draw from a unit's pile.
    pub fn preview(&self, command: &Command<Key>) -> Result<Report, Error> {
        let command = self.worded(command.resolve(self.game().rules()))?;
        let (preview, (cards, homecoming)) =
            self.worded(self.game().seen().preview_with(&command, |preview, after| {
                let texts = preview.events.iter().filter_map(|event| match *event {
                    Event::Applied { whom: Whom::HeldCard(card), .. } => {
                        Some((card.to_string(), self.narrator().card_text(after, card)))
                    }
                    _ => None,
                });
                (texts.collect(), self.homecoming(preview, after))
            }))?;
        let is_declared = self.game().seen().is_declaring();
        let has_piles = self.game().rules().has_piles();
        let has_odds = is_declared
            || preview.stopped_at == Some(Unknown::Roll)
            || preview.stopped_at == Some(Unknown::Draw) && has_piles;
        let odds = if has_odds { self.worded(self.game().seen().odds(&command))? } else { None };
        // The events of an order tell nothing, so its odds must tell what is certain too.
        let word = if is_declared { Narrator::all_odds } else { Narrator::odds };
        Ok(Report {
            lines: self.narrator().clone().tell(&preview.events),
            events: preview.events,
            own_ids: self.own_ids(),
            outcome: None,
            stopped_at: preview.stopped_at,
            odds_text: odds.iter().flat_map(|odds| word(self.narrator(), odds)).collect(),
            odds: odds.map(Box::new),
            cards,
            homecoming,
        })
    }

    /// What going home would gain and cost, where a preview has ended a campaign's adventure.
    fn homecoming(&self, preview: &Preview, after: &Seen) -> Vec<String> {
        let has_ended = preview.stopped_at.is_none()
            && preview.events.iter().any(|it| matches!(it, Event::AdventureEnded { .. }));
        let Some(Ok(Preview { events, .. })) = has_ended.then(|| after.preview(&Command::Proceed))
        else {
            return Vec::new();
        };
        let is_at_stake = |line: &Line| {
            matches!(
                events.get(line.event),
                Some(
                    Event::PoolChanged { whom: Whom::Guild | Whom::Party, .. }
                        | Event::ItemsChanged { .. }
                        | Event::Grew { .. }
                        | Event::Retired
                        | Event::CampaignEnded { .. }
                )
            )
        };
        let lines = self.narrator().clone().tell(&events);
        lines.into_iter().filter(is_at_stake).map(|it| it.text).collect()
    }
}
