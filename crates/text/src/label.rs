//! Short labels for menus, boards and cards.

use delvekit_engine::def::Kind;
use delvekit_engine::view::{CardFace, ModifierView, View, WaitsFor};
use delvekit_engine::{Aim, Cell, Command, Fixed, Key, Lasts, Outcome, Unknown};

use crate::{Narrator, Noun};

impl Narrator {
    /// A command as a menu entry: "Knight: Strike → Rat A".
    pub fn command(&self, command: &Command<Key>) -> String {
        match command {
            Command::Use { unit, skill, at } => {
                let skill = self.aimed_skill(skill, *at);
                self.say("command-use", &[("unit", &self.unit(*unit)), ("skill", &skill)])
            }
            Command::Move { unit, to } => {
                self.say("command-move", &[("unit", &self.unit(*unit)), ("to", &self.cell(*to))])
            }
            Command::Arrange { unit, to } => {
                self.say("command-arrange", &[("unit", &self.unit(*unit)), ("to", &self.cell(*to))])
            }
            Command::Choose { option, at } => self.aimed_skill(option, *at),
            Command::Pick { card } => self.say("command-pick", &[("card", &self.offered(*card))]),
            Command::Play { unit, card, at } => {
                let skill = self
                    .cards
                    .get(card)
                    .map_or_else(|| self.held_card(*card), |it| self.aimed_skill(it, *at));
                say!(self, "command-use", unit = self.unit(*unit), skill = skill)
            }
            Command::Select { card } => say!(self, "command-select", card = self.held_card(*card)),
            Command::EndTurn => self.word("command-end-turn"),
            Command::Auto => self.word("command-auto"),
            Command::Concede => self.word("command-concede"),
            Command::Proceed => self.word("command-proceed"),
            Command::SendIn { unit } => self.say("command-send-in", &[("unit", &self.unit(*unit))]),
            Command::React => self.word("command-react"),
            Command::Decline => self.word("command-decline"),
            Command::Retreat => self.word("command-retreat"),
            Command::Retry => self.word("command-retry"),
            Command::Enlist { recruit } => {
                let number = u32::from(*recruit) + 1;
                let recruit = self.say("recruit-numbered", &[("number", &number)]);
                self.say("command-enlist", &[("recruit", &recruit)])
            }
            Command::Bench { unit } => self.say("command-bench", &[("unit", &self.unit(*unit))]),
            Command::Equip { unit, item } | Command::Unequip { unit, item } => self.say(
                if matches!(command, Command::Equip { .. }) {
                    "command-equip"
                } else {
                    "command-unequip"
                },
                &[("unit", &self.unit(*unit)), ("item", &self.name(Noun::Item, item))],
            ),
            Command::Sell { item } => {
                say!(self, "command-sell", item = self.name(Noun::Item, item))
            }
            _ => self.word("command-other"),
        }
    }

    /// The same, with what only the position tells: what `Proceed` leads to, what `Concede` gives
    /// up, and who a recruit is.
    pub fn command_in(&self, view: &View, command: &Command<Key>) -> String {
        let (adventure, campaign) = (view.adventure.as_ref(), view.campaign.as_ref());
        let has_ended = adventure.is_some_and(|it| it.outcome.is_some());
        let waiting = |recruit: u16| campaign?.recruits.get(usize::from(recruit));
        let battle = view.battle.as_ref();
        match command {
            _ if let Some(label) = self.card_command(view, command) => label,
            Command::Proceed if view.aiming.is_some() => self.word("command-enough-targets"),
            Command::Proceed if battle.is_some_and(|it| it.waits_for == WaitsFor::Deployment) => {
                self.word("command-begin-battle")
            }
            Command::EndTurn if battle.is_some_and(|it| it.declared) => self.word("command-pass"),
            Command::Auto
                if view.aiming.is_some()
                    || battle.is_some_and(|it| it.question.is_some() || it.vacancy.is_some()) =>
            {
                self.word("command-auto-decide")
            }
            Command::React if let Some(it) = battle.and_then(|it| it.question.as_ref()) => {
                self.command(&Command::Use { unit: it.unit, skill: it.skill.clone(), at: it.at })
            }
            Command::Proceed if campaign.is_some() && has_ended => self.word("command-go-home"),
            Command::Proceed
                if let Some(happening) =
                    adventure.and_then(|it| it.card.face.happening.as_ref()) =>
            {
                self.proceed(happening)
            }
            Command::Concede if campaign.is_some() && view.battle.is_none() => {
                self.word("command-give-up")
            }
            Command::Enlist { recruit } if let Some(creature) = waiting(*recruit) => {
                self.say("command-enlist", &[("recruit", &self.name(Noun::Creature, creature))])
            }
            _ => self.command(command),
        }
    }

    /// [`Command::Proceed`] as a menu entry that names the happening at hand: "Stop for “Camp”".
    pub fn proceed(&self, happening: &str) -> String {
        let happenings = &self.rules.happenings;
        let id = match happenings.find(happening).map(|id| &happenings[id]) {
            Some(it) if it.is_passed_by() => "command-move-on",
            Some(it) if it.forced => "command-face",
            _ => "command-stop-for",
        };
        self.say(id, &[("happening", &self.name(Noun::Happening, happening))])
    }

    /// A duration: "2 turns", "until the battle ends".
    pub fn lasts(&self, lasts: Lasts) -> String {
        match lasts {
            Lasts::Turns(turns) => self.say("lasts-turns", &[("turns", &turns)]),
            Lasts::AdventureTurns(turns) => self.say("lasts-adventure-turns", &[("turns", &turns)]),
            Lasts::BattleEnd => self.word("lasts-battle-end"),
            Lasts::Shuffle => self.word("lasts-shuffle"),
            Lasts::AdventureEnd => self.word("lasts-adventure-end"),
            Lasts::Never => self.word("lasts-never"),
            _ => self.word("lasts-other"),
        }
    }

    /// One instance of a modifier: "Poison 3, 2 turns".
    pub fn modifier(&self, view: &ModifierView) -> String {
        let lasts =
            if view.passive { self.word("modifier-passive") } else { self.lasts(view.lasts) };
        let details = [
            Some(lasts),
            view.uses.map(|uses| self.uses(uses)),
            (!view.in_force).then(|| self.word("modifier-not-in-force")),
        ];
        let details = self.list(details.into_iter().flatten());
        let modifier = self.modifier_with_amount(&view.modifier, view.amount);
        self.say("modifier-summary", &[("modifier", &modifier), ("details", &details)])
    }

    /// A card on one line: "Battle: Rat nest (Passage, progress 4, Alert 1)".
    pub fn card(&self, card: &CardFace) -> String {
        let card_stats = &self.rules.sheets[Kind::Card].stats;
        let terrain = card.terrain.iter().map(|terrain| self.name(Noun::Terrain, terrain));
        let progress = card.progress.filter(|&progress| progress != Fixed::ZERO);
        let progress = progress.map(|it| self.say("card-progress", &[("progress", &it)]));
        let stats = card
            .stats
            .iter()
            .filter(|stat| card_stats.find(&stat.id) != Some(self.rules.adventure.progress))
            .map(|stat| self.figure(&self.name(Noun::CardStat, &stat.id), stat.value));
        let spent = card.spent.then(|| self.word("card-spent"));
        let details = self.list(terrain.chain(progress).chain(stats).chain(spent));
        let title = self.card_title(card);
        if details.is_empty() {
            return title;
        }
        self.say("card-summary", &[("title", &title), ("details", &details)])
    }

    /// Some of an item: "Potion", "Potion ×3".
    pub fn items(&self, item: &str, count: u64) -> String {
        match (self.name(Noun::Item, item), count) {
            (name, 1) => name,
            (name, _) => say!(self, "items-counted", item = name, count = count),
        }
    }

    /// A cell as in chess: a column letter from `a` at the far left, then a row from 1 at the top.
    pub fn cell(&self, cell: Cell) -> String {
        format!("{}{}", letters(cell.column().into()), u16::from(cell.row()) + 1)
    }

    /// How a battle or a game ended, in a word.
    pub fn outcome(&self, outcome: Outcome) -> String {
        self.word(match outcome {
            Outcome::Victory => "outcome-victory",
            Outcome::Defeat => "outcome-defeat",
            Outcome::Draw => "outcome-draw",
            Outcome::Retreat => "outcome-retreat",
            _ => "outcome-other",
        })
    }

    /// Why a preview ends early.
    pub fn stopped_at(&self, unknown: Unknown) -> String {
        self.word(match unknown {
            Unknown::Roll => "stopped-at-roll",
            Unknown::Draw => "stopped-at-draw",
            Unknown::Reveal => "stopped-at-reveal",
            Unknown::Orders => "stopped-at-orders",
            _ => "stopped-at-other",
        })
    }

    /// A target: a unit, a cell or a card.
    pub fn aim(&self, aim: Aim) -> String {
        match aim {
            Aim::Unit(unit) => self.unit(unit),
            Aim::Cell(cell) => self.cell(cell),
            Aim::Card { card } => self.offered(card),
            Aim::Held { held } => self.held_card(held),
            _ => self.word("whom-other"),
        }
    }

    /// Players count the cards on offer from 1.
    pub(crate) fn offered(&self, card: u16) -> String {
        self.say("whom-offered-card", &[("number", &(u32::from(card) + 1))])
    }

    pub(crate) fn uses(&self, uses: u32) -> String {
        self.say("modifier-uses", &[("uses", &uses)])
    }

    pub(crate) fn modifier_with_amount(&self, modifier: &str, amount: Option<Fixed>) -> String {
        let name = self.name(Noun::Modifier, modifier);
        match amount {
            Some(amount) => self.figure(&name, amount),
            None => name,
        }
    }

    pub(crate) fn card_title(&self, card: &CardFace) -> String {
        match (&card.happening, &card.encounter) {
            _ if card.exit => self.word("card-exit"),
            (None, _) => self.word("card-hidden"),
            (Some(happening), None) => self.name(Noun::Happening, happening),
            (Some(happening), Some(encounter)) => {
                let happening = self
                    .given_name(Noun::Happening, happening)
                    .unwrap_or_else(|| self.word("card-battle"));
                let encounter = self.name(Noun::Encounter, encounter);
                self.say("card-encounter", &[("happening", &happening), ("encounter", &encounter)])
            }
        }
    }

    fn figure(&self, name: &str, value: Fixed) -> String {
        self.say("named-figure", &[("name", &name), ("value", &value)])
    }

    /// A skill with its aim, if it has one: "Strike → Rat A".
    pub fn aimed_skill(&self, skill: &str, at: Option<Aim>) -> String {
        let skill = self.name(Noun::Skill, skill);
        match at {
            Some(at) => self.say("command-aimed", &[("skill", &skill), ("target", &self.aim(at))]),
            None => skill,
        }
    }
}

/// Counts from 0 as spreadsheet columns do: `a` to `z`, then `aa`.
pub(crate) fn letters(index: usize) -> String {
    let mut text = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    text.extend(('a'..='z').nth(index % 26));
    text
}
