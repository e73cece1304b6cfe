//! The sentence of every event.

use delvekit_engine::{Aim, Cause, Event, Fixed, Key, Side, UnitId, Whom};

use super::pool::gap;
use super::{message, needs_naming};
use crate::names::capitalised;
use crate::{Narrator, Noun};

impl Narrator {
    /// The event's sentence, if it deserves one. `cards` is how many cards of a pile it stands for.
    // `Event` may grow, so the compiler demands a wildcard. The lint keeps every event out of it.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn sentence(&self, event: &Event, cards: usize) -> Option<String> {
        let who = |unit: &UnitId| self.unit(*unit);
        let whom = |whom: &Whom| self.whom(*whom, cards);
        let modifier = |key: &Key| self.name(Noun::Modifier, key);
        let of_unit = |id, unit: &UnitId| say!(self, id, unit = who(unit));
        let of_item = |id, unit: &UnitId, item: &Key| {
            say!(self, id, unit = who(unit), item = self.name(Noun::Item, item))
        };
        let of_skill = |id, unit: &UnitId, skill: &Key, at| {
            say!(self, id, unit = who(unit), skill = self.aimed_skill(skill, at))
        };
        let of_step = |id, unit: &UnitId, from, to| {
            say!(self, id, unit = who(unit), from = self.cell(from), to = self.cell(to))
        };
        let of_modifier =
            |id, on: &Whom, key: &Key| say!(self, id, whom = whom(on), modifier = modifier(key));
        let of_cards = |id, which: &Whom| say!(self, id, whom = whom(which), cards = cards);
        let of_happening =
            |id, key: &Key| say!(self, id, happening = self.name(Noun::Happening, key));
        let of_total = |[gained, lost]: [&str; 2], by: &Fixed, to: &Fixed| {
            let id = if *by < Fixed::ZERO { lost } else { gained };
            say!(self, id, by = gap(Fixed::ZERO, *by), to = to)
        };
        let sentence = match event {
            Event::BattleBegan { encounter, margin } => self.battle_began(encounter, *margin),
            Event::Entered { unit, member, cause, .. } => {
                if *member {
                    return None;
                }
                of_unit(
                    if *cause == Cause::Rules { "unit-appeared" } else { "unit-summoned" },
                    unit,
                )
            }
            // Whatever sent it away has had a line.
            Event::Departed { .. } => return None,
            Event::NoRoom { creature } => {
                say!(self, "no-room", creature = self.name(Noun::Creature, creature))
            }
            Event::RoundBegan { round } => say!(self, "round-began", round = round),
            // The screen shows it.
            Event::MapLaid { .. } => return None,
            Event::TileChanged { cell, from, to, .. } => say!(
                self,
                "tile-changed",
                cell = self.cell(*cell),
                from = self.name(Noun::Tile, from),
                to = self.name(Noun::Tile, &to.id)
            ),
            Event::FactionChanged { unit, faction, .. } => match &**faction {
                "left" => of_unit("unit-joined-party", unit),
                "right" => of_unit("unit-joined-enemy", unit),
                _ => say!(
                    self,
                    "unit-joined",
                    unit = who(unit),
                    faction = self.name(Noun::Faction, faction)
                ),
            },
            Event::TurnBegan { faction: Some(faction), unit: None, .. } => {
                say!(self, "turn-of-faction", faction = self.name(Noun::Faction, faction))
            }
            Event::TurnBegan { side, unit, .. } => match (side, unit) {
                // Where units take turns, what each one does already says whose turn it is.
                (_, Some(_)) => return None,
                (Side::Left, None) => self.word("turn-of-party"),
                (Side::Right, None) => self.word("turn-of-enemy"),
            },
            Event::TurnLost { unit, cause } => {
                let id = if needs_naming(cause) { "turn-lost-to" } else { "turn-lost" };
                say!(self, id, unit = who(unit), cause = self.cause(cause))
            }
            Event::Used { unit, skill, at } => self.used(*unit, skill, *at)?,
            Event::Planned { unit, skill, at } => of_skill("skill-planned", unit, skill, *at),
            // These change nothing yet, and the view shows them.
            Event::Ordered { .. } | Event::Aimed { .. } => return None,
            Event::Reserved { unit } => of_unit("unit-reserved", unit),
            Event::Asked { unit, skill, at, .. } => {
                of_skill("reaction-offered", unit, skill, at.filter(|&it| it != Aim::Unit(*unit)))
            }
            Event::Switched { unit, replaces, .. } => {
                say!(self, "unit-switched", unit = who(unit), other = who(replaces))
            }
            Event::Named { unit, value } => {
                let who = unit.as_ref().map_or_else(|| self.word("whom-party"), who);
                say!(
                    self,
                    "value-rolled",
                    who = who,
                    name = self.parameter(value),
                    value = value.value
                )
            }
            Event::StatRolled { unit, value } => say!(
                self,
                "value-rolled",
                who = who(unit),
                name = self.name(Noun::Stat, &value.step),
                value = value.value
            ),
            Event::Thwarted { unit, skill } => of_skill("skill-thwarted", unit, skill, None),
            Event::Moved { unit, from, to } => of_step("unit-moved", unit, *from, *to),
            Event::Pushed { unit, from, to, .. } => of_step("unit-pushed", unit, *from, *to),
            Event::PushBlocked { unit, tile: Some(tile), .. } => {
                say!(self, "push-met-unit", unit = who(unit), other = self.name(Noun::Tile, tile))
            }
            Event::PushBlocked { unit, by, .. } => match by {
                Some(other) => say!(self, "push-met-unit", unit = who(unit), other = who(other)),
                None => of_unit("push-met-edge", unit),
            },
            Event::Checked { unit, check, rating, roll, grade } => {
                let (check, grade) = (self.check(*unit, check), self.grade(*grade));
                say!(
                    self,
                    "check-rolled",
                    check = check,
                    roll = roll,
                    rating = rating,
                    grade = grade
                )
            }
            Event::Rolled { table, sum, row, .. } => {
                let (row, table) = (self.row(table, *row)?, self.name(Noun::Table, table));
                say!(self, "table-rolled", table = table, sum = sum, row = row)
            }
            Event::Avoided { unit, how, .. } => {
                say!(self, "attack-avoided", unit = who(unit), how = self.name(Noun::Chance, how))
            }
            Event::Damaged { unit, amount, critical, cause, .. } => {
                self.damaged(*unit, *amount, *critical, cause)
            }
            Event::Healed { unit, amount, cause } => self.healed(*unit, *amount, cause),
            Event::PoolChanged { whom, pool, from, to, reason, cause } => {
                self.pool_changed(*whom, pool, [*from, *to], *reason, cause)?
            }
            Event::Fell { unit, .. } => match unit.side() {
                Side::Left => of_unit("ally-fell", unit),
                Side::Right => of_unit("enemy-fell", unit),
            },
            Event::Revived { unit, .. } => of_unit("unit-revived", unit),
            Event::BattleEnded { outcome } => self.word(message::end_of_battle(*outcome)),

            Event::Applied { whom: on, modifier, role, amount, lasts, .. } => say!(
                self,
                message::arrival(*on, *role),
                whom = whom(on),
                modifier = self.modifier_with_amount(modifier, *amount),
                lasts = self.lasts(*lasts),
            ),
            Event::Resisted { whom, modifier, .. } => {
                of_modifier(message::failure(*whom), whom, modifier)
            }
            Event::Absorbed { whom, modifier } => of_modifier("modifier-absorbed", whom, modifier),
            // The next line tells what came of it.
            Event::Merged { .. } => return None,
            Event::Promoted { whom: on, from, to } => {
                say!(
                    self,
                    "modifier-promoted",
                    whom = whom(on),
                    from = modifier(from),
                    to = modifier(to)
                )
            }
            Event::Adjusted { whom: on, modifier, amount, lasts, uses } => {
                let details = [self.lasts(*lasts)].into_iter().chain(uses.map(|it| self.uses(it)));
                say!(
                    self,
                    "modifier-adjusted",
                    whom = whom(on),
                    modifier = self.modifier_with_amount(modifier, *amount),
                    details = self.list(details),
                )
            }
            Event::Removed { whom, modifier, ending } => {
                of_modifier(message::farewell(*ending)?, whom, modifier)
            }
            Event::DispelFailed { whom: on, modifier: key, level, needs } => match needs {
                Some(needs) => say!(
                    self,
                    "dispel-too-weak",
                    whom = whom(on),
                    modifier = modifier(key),
                    level = level,
                    needs = needs,
                ),
                None => of_modifier("dispel-barred", on, key),
            },
            Event::Cancelled { whom: on, cause } => {
                say!(self, "trigger-cancelled", whom = whom(on), cause = self.cause(cause))
            }
            Event::Amended { whom: on, from, to, cause } => {
                let cause = self.cause(cause);
                say!(self, "trigger-amended", whom = whom(on), from = from, to = to, cause = cause)
            }
            Event::Redirected { from, to, cause } => {
                let cause = self.cause(cause);
                say!(self, "trigger-redirected", from = whom(from), to = who(to), cause = cause)
            }

            Event::ItemsChanged { whom: holder, item, by, to, .. } => {
                let id = if *by > 0 { "items-gained" } else { "items-lost" };
                let items = self.items(item, by.unsigned_abs());
                say!(self, id, whom = whom(holder), items = items, left = to)
            }
            Event::Equipped { unit, item } => of_item("item-equipped", unit, item),
            Event::Unequipped { unit, item } => of_item("item-unequipped", unit, item),
            Event::Sold { item } => say!(self, "item-sold", item = self.name(Noun::Item, item)),
            Event::Grew { unit, stat, from, to, .. } => {
                let id = if to > from { "stat-rose" } else { "stat-fell" };
                let stat = self.name(Noun::Stat, stat);
                say!(self, id, unit = who(unit), stat = stat, from = from, to = to)
            }
            Event::Learned { unit, skill } => of_skill("skill-learned", unit, skill, None),

            Event::CardsDealt { .. }
            | Event::CardsGathered
            | Event::CardsDrawn { .. }
            | Event::CardsSeen { .. }
            | Event::PileShuffled { .. }
            | Event::CardPlayed { .. }
            | Event::CardPut { .. }
            | Event::CardsOffered { .. }
            | Event::CardCreated { .. }
            | Event::CardDestroyed { .. } => self.pile_sentence(event)?,
            Event::AdventureBegan { dungeon } => {
                say!(self, "adventure-began", dungeon = self.name(Noun::Dungeon, dungeon))
            }
            Event::CardTaken { turn, card } => match turn {
                // Entering the dungeon has told the entrance.
                0 => return None,
                _ => say!(self, "card-taken", turn = turn, card = self.card(card)),
            },
            Event::SetOff { happening } => {
                let all = &self.rules.happenings;
                let is_left = all.find(happening).is_some_and(|it| all[it].is_passed_by());
                of_happening(
                    if is_left { "happening-averted" } else { "happening-set-off" },
                    happening,
                )
            }
            Event::Averted { happening } => of_happening("happening-averted", happening),
            Event::Progressed { by, to } => of_total(["progress-gained", "progress-lost"], by, to),
            Event::Rewarded { by, to, .. } => of_total(["reward-gained", "reward-lost"], by, to),
            Event::Shuffled => self.word("deck-shuffled"),
            Event::Drew { cards } => {
                let titles = self.list(cards.iter().map(|card| self.card_title(card)));
                say!(self, "cards-drawn", cards = cards.len(), titles = titles)
            }
            Event::ExitOffered => self.word("exit-offered"),
            Event::Revealed { whom: which, card } => match card {
                Some(card) => {
                    let card = self.card(card);
                    say!(self, "card-revealed-as", whom = whom(which), cards = cards, card = card)
                }
                None => of_cards("card-revealed", which),
            },
            Event::Concealed { whom } => of_cards("card-concealed", whom),
            Event::CardMoved { whom, to } => of_cards(message::move_to(*to), whom),
            // Taking the card tells the pick.
            Event::Picked { .. } => return None,
            Event::Ambushed => self.word("party-ambushed"),
            Event::Arranged { unit, to } => {
                say!(self, "unit-arranged", unit = who(unit), to = self.cell(*to))
            }
            Event::AdventureEnded { outcome, reward } => {
                say!(self, message::end_of_adventure(*outcome), reward = reward)
            }

            Event::CampaignBegan { campaign } => {
                say!(self, "campaign-began", campaign = self.name(Noun::Campaign, campaign))
            }
            Event::Recruited { creature } => {
                say!(self, "creature-recruited", creature = self.name(Noun::Creature, creature))
            }
            Event::Enlisted { unit } => of_unit("unit-enlisted", unit),
            Event::Benched { unit } => of_unit("unit-benched", unit),
            Event::CameHome { turn } => say!(self, "party-came-home", turn = turn),
            Event::Retired => self.word("party-retired"),
            Event::CampaignEnded { outcome } => self.word(message::end_of_campaign(*outcome)),
            _ => return None,
        };
        Some(capitalised(&sentence))
    }
}
