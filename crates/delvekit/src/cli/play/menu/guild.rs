//! The choices between adventures.

use delvekit::engine::view::{CampaignView, Makeup, OfferView};
use delvekit::engine::{Command, Key, Refusal};
use delvekit::text::{Noun, Topic, say};

use super::{Builder, Entry, Leads, Menu};

impl Builder<'_> {
    /// An entry is there for the whole game or never, so that each keeps its number from turn to turn.
    pub(super) fn guild(&self, campaign: &CampaignView) -> Menu {
        let words = self.words;
        let (mut quests, mut recruits, mut upgrades) = (Vec::new(), Vec::new(), Vec::new());
        let mut wares = Vec::new();
        for offer in &campaign.offers {
            match (&offer.quest, &offer.recruit) {
                (Some(quest), _) => quests.push(self.quest(offer, quest)),
                (None, Some(creature)) => {
                    let about = words.about(Noun::Skill, &offer.option.id);
                    let about = about.or_else(|| words.about(Noun::Creature, creature));
                    let about = about.filter(|_| offer.option.refusal.is_none());
                    recruits.push(self.offer(offer).noting(about.unwrap_or_default()));
                }
                (None, None) if let Some(item) = &offer.item => wares.push(self.ware(offer, item)),
                (None, None) => upgrades.push(self.offer(offer)),
            }
        }
        let arrange = self.arrangements().unwrap_or_else(|| {
            Entry::new(say!(words, "arrange"), Leads::Nowhere(say!(words, "nobody-to-arrange")))
        });
        let mut entries = vec![
            self.section("quests", quests),
            self.section("recruits", recruits),
            self.section("upgrades", upgrades),
            self.forming(campaign),
            arrange,
        ];
        entries.extend(self.equipment());
        entries.extend((!wares.is_empty()).then(|| self.section("shop", wares)));
        let all = &words.rules.campaigns;
        let buys = all.find(&campaign.campaign).is_some_and(|it| all[it].buys_at.is_some());
        entries.extend(buys.then(|| self.sales()));
        let give_up = self.entry(Command::Concede);
        entries.extend(give_up.map(|it| it.concerning(Topic::Campaign, Some(&campaign.campaign))));
        Menu { title: say!(words, "menu-guild"), entries }
    }

    pub(super) fn homebound(&self) -> Menu {
        let entries =
            [Command::Proceed, Command::Concede].into_iter().filter_map(|it| self.entry(it));
        Menu { title: say!(self.words, "menu-adventure"), entries: entries.collect() }
    }

    /// A list whose label is the phrase `id`, and whose title is `menu-ID`.
    fn section(&self, id: &str, entries: Vec<Entry>) -> Entry {
        self.list(say!(self.words, id), say!(self.words, &format!("menu-{id}")), entries)
    }

    fn ware(&self, offer: &OfferView, item: &Key) -> Entry {
        let (words, entry) = (self.words, self.offer(offer));
        let sheets = self.view.units.iter().map(|it| &it.sheet).chain([&self.view.party]);
        let owned = sheets.flat_map(|it| &it.items).filter(|it| it.item == *item);
        let owned: u32 = owned.map(|it| it.count).sum();
        let label = match owned {
            0 => entry.label,
            _ => say!(words, "owned", offer = entry.label, count = owned),
        };
        Entry { label, ..entry }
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
        let entry =
            |command, creature| self.attempt(command).concerning(Topic::Creature, Some(creature));
        let recruits = campaign.recruits.iter().zip(0..);
        let enlist =
            recruits.map(|(creature, recruit)| entry(Command::Enlist { recruit }, creature));
        let bench =
            self.view.units.iter().map(|it| entry(Command::Bench { unit: it.id }, &it.creature));
        self.section("form-party", enlist.chain(bench).collect())
    }
}
