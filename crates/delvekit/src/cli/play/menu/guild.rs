//! The choices between adventures.

use delvekit::engine::view::{CampaignView, Makeup, OfferView};
use delvekit::engine::{Command, Refusal};
use delvekit::text::{Noun, Topic};

use super::{Builder, Entry, Leads, Menu};

impl Builder<'_> {
    /// Every entry is always there, so that each keeps its number from turn to turn.
    pub(super) fn guild(&self, campaign: &CampaignView) -> Menu {
        let words = self.words;
        let (mut quests, mut recruits, mut upgrades) = (Vec::new(), Vec::new(), Vec::new());
        for offer in &campaign.offers {
            match (&offer.quest, &offer.recruit) {
                (Some(quest), _) => quests.push(self.quest(offer, quest)),
                (None, Some(creature)) => {
                    let about = words.about(Noun::Skill, &offer.option.id);
                    let about = about.or_else(|| words.about(Noun::Creature, creature));
                    let about = about.filter(|_| offer.option.refusal.is_none());
                    recruits.push(self.offer(offer).noting(about.unwrap_or_default()));
                }
                (None, None) => upgrades.push(self.offer(offer)),
            }
        }
        let arrange = self.arrangements().unwrap_or_else(|| {
            Entry::new(say!(words, "arrange"), Leads::Nowhere(say!(words, "nobody-to-arrange")))
        });
        let mut entries = vec![
            self.list("quests", "menu-quests", quests),
            self.list("recruits", "menu-recruits", recruits),
            self.list("upgrades", "menu-upgrades", upgrades),
            self.forming(campaign),
            arrange,
        ];
        let give_up = self.entry(Command::Concede);
        entries.extend(give_up.map(|it| it.concerning(Topic::Campaign, Some(&campaign.campaign))));
        Menu { title: say!(words, "menu-guild"), entries }
    }

    pub(super) fn homebound(&self) -> Menu {
        let entries =
            [Command::Proceed, Command::Concede].into_iter().filter_map(|it| self.entry(it));
        Menu { title: say!(self.words, "menu-adventure"), entries: entries.collect() }
    }

    /// Unlike a step, it opens even for one entry, so that looking never spends anything.
    fn list(&self, label: &str, title: &str, entries: Vec<Entry>) -> Entry {
        let leads = if entries.is_empty() {
            Leads::Nowhere(say!(self.words, "none-here"))
        } else {
            Leads::Menu(Menu { title: say!(self.words, title), entries })
        };
        Entry::new(say!(self.words, label), leads)
    }

    fn offer(&self, offer: &OfferView) -> Entry {
        self.skill_entry(&offer.option, |command| match command {
            Command::Choose { option, at } if *option == offer.option.id => Some(*at),
            _ => None,
        })
    }

    fn quest(&self, offer: &OfferView, quest: &Makeup) -> Entry {
        let (words, entry) = (self.words, self.offer(offer));
        let phrase = match offer.option.refusal {
            _ if quest.cleared => "quest-cleared",
            Some(Refusal::ConditionFails { .. } | Refusal::SoldOut) => "quest-locked",
            _ => "quest-open",
        };
        let about = words.about(Noun::Skill, &offer.option.id);
        let about = about.or_else(|| words.about(Noun::Dungeon, &quest.dungeon));
        let note = about.filter(|_| offer.option.refusal.is_none()).unwrap_or_default();
        Entry { label: say!(words, phrase, quest = entry.label), note, ..entry }
    }

    fn forming(&self, campaign: &CampaignView) -> Entry {
        let words = self.words;
        if campaign.outings > 0 {
            let reason = words.refusal(&Refusal::PartySettled);
            return Entry::new(say!(words, "form-party"), Leads::Nowhere(reason));
        }
        let entry = |command, refusal, creature| {
            let label = words.command_in(self.view, &command);
            let refused = || Entry::new(label, Leads::Nowhere(words.refusal(&refusal)));
            self.entry(command).unwrap_or_else(refused).concerning(Topic::Creature, Some(creature))
        };
        let enlist = campaign.recruits.iter().zip(0..).map(|(creature, recruit)| {
            entry(Command::Enlist { recruit }, Refusal::PartyFull, creature)
        });
        let bench = self.view.units.iter().map(|member| {
            entry(Command::Bench { unit: member.id }, Refusal::SoldOut, &member.creature)
        });
        self.list("form-party", "menu-form-party", enlist.chain(bench).collect())
    }
}
