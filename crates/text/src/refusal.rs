//! Why a command was refused, in a player's words.

use delvekit_engine::{PackFault, Refusal, UnitId};

use crate::names::printable;
use crate::{Narrator, Noun};

impl Narrator {
    /// Why a command was refused, as a sentence.
    pub fn refusal(&self, refusal: &Refusal) -> String {
        let of_unit = |id, unit: &UnitId| self.say(id, &[("unit", &self.unit(*unit))]);
        let of_item = |id, unit: &UnitId, item: &str| {
            self.say(id, &[("unit", &self.unit(*unit)), ("item", &self.name(Noun::Item, item))])
        };
        match refusal {
            Refusal::GameOver => self.word("refusal-game-over"),
            Refusal::NotNow => self.word("refusal-not-now"),
            Refusal::UnknownId { kind, id } => self.say(
                "refusal-unknown-id",
                &[("kind", &self.kind_of_id(kind)), ("id", &printable(id))],
            ),
            Refusal::NotAStat { pool } => {
                self.say("refusal-not-a-stat", &[("pool", &printable(pool))])
            }
            Refusal::NoParty { id } => self.say("refusal-no-party", &[("id", &printable(id))]),
            Refusal::NoSuchUnit { unit } => self.say("refusal-no-such-unit", &[("unit", unit)]),
            Refusal::NotItsTurn { unit } => of_unit("refusal-not-its-turn", unit),
            Refusal::Down { unit } => of_unit("refusal-down", unit),
            Refusal::TurnLost { unit } => of_unit("refusal-turn-lost", unit),
            Refusal::SkillNotKnown { unit } => of_unit("refusal-skill-not-known", unit),
            Refusal::OnlyInBattle => self.word("refusal-only-in-battle"),
            Refusal::OnlyOutsideBattle => self.word("refusal-only-outside-battle"),
            Refusal::OnlyAsReaction => self.word("refusal-only-as-reaction"),
            Refusal::ConditionFails { condition } => {
                let worded =
                    self.skill_condition(condition).unwrap_or_else(|| printable(condition));
                self.say("refusal-condition-fails", &[("condition", &worded)])
            }
            Refusal::CannotAfford { pool, cost, held } => {
                let pool = self.name_among(&[Noun::Pool, Noun::PartyPool, Noun::GuildPool], pool);
                self.say(
                    "refusal-cannot-afford",
                    &[("pool", &pool), ("cost", cost), ("held", held)],
                )
            }
            Refusal::LacksItem { item, cost, held } => self.say(
                "refusal-lacks-item",
                &[("items", &self.items(item, (*cost).into())), ("held", held)],
            ),
            Refusal::CannotEquip { unit, item } => match self.item_condition(item) {
                Some(condition) => say!(
                    self,
                    "refusal-cannot-equip-unless",
                    unit = self.unit(*unit),
                    item = self.name(Noun::Item, item),
                    condition = condition
                ),
                None => of_item("refusal-cannot-equip", unit, item),
            },
            Refusal::NotWanted { item } => {
                say!(self, "refusal-not-wanted", item = self.name(Noun::Item, item))
            }
            Refusal::NotEquipped { unit, item } => of_item("refusal-not-equipped", unit, item),
            Refusal::HasGrown { unit } => of_unit("refusal-has-grown", unit),
            Refusal::UsedThisTurn => self.word("refusal-used-this-turn"),
            Refusal::UsedThisBattle => self.word("refusal-used-this-battle"),
            Refusal::CoolingDown { rounds } => {
                self.say("refusal-cooling-down", &[("rounds", rounds)])
            }
            Refusal::Forbidden { modifier } => {
                self.say("refusal-forbidden", &[("modifier", &self.name(Noun::Modifier, modifier))])
            }
            Refusal::NoTarget => self.word("refusal-no-target"),
            Refusal::TargetNeeded => self.word("refusal-target-needed"),
            Refusal::WrongTarget => self.word("refusal-wrong-target"),
            Refusal::Unreachable => self.word("refusal-unreachable"),
            Refusal::NoSuchCard => self.word("refusal-no-such-card"),
            Refusal::NotInHand => self.word("refusal-not-in-hand"),
            Refusal::Unplayable => self.word("refusal-unplayable"),
            Refusal::RetreatBarred => self.word("refusal-retreat-barred"),
            Refusal::Surrounded => self.word("refusal-surrounded"),
            Refusal::SoldOut => self.word("refusal-sold-out"),
            Refusal::PartyIncomplete { missing } => {
                self.say("refusal-party-incomplete", &[("missing", missing)])
            }
            Refusal::PartyFull => self.word("refusal-party-full"),
            Refusal::PartySettled => self.word("refusal-party-settled"),
            Refusal::Hidden => self.word("refusal-hidden"),
            Refusal::NothingToUndo => self.word("refusal-nothing-to-undo"),
            Refusal::PackFault(fault) => {
                self.say("refusal-pack-fault", &[("fault", &self.pack_fault(fault))])
            }
            other => self.say("refusal-other", &[("reason", &printable(&other.to_string()))]),
        }
    }

    fn kind_of_id(&self, kind: &str) -> String {
        self.word(match kind {
            "skill" => "kind-skill",
            "modifier" => "kind-modifier",
            "happening" => "kind-happening",
            "dungeon" => "kind-dungeon",
            "campaign" => "kind-campaign",
            "creature" => "kind-creature",
            "encounter" => "kind-encounter",
            "item" => "kind-item",
            "stat" => "kind-stat",
            "party stat" => "kind-party-stat",
            "card stat" => "kind-card-stat",
            _ => return kind.into(),
        })
    }

    /// Faults keep their ids, since the reader will look for them in the pack.
    fn pack_fault(&self, fault: &PackFault) -> String {
        match fault {
            PackFault::Overflow { place } => {
                self.say("fault-overflow", &[("place", &printable(place))])
            }
            PackFault::DivisionByZero { place } => {
                self.say("fault-division-by-zero", &[("place", &printable(place))])
            }
            PackFault::NoRoot { place } => {
                self.say("fault-no-root", &[("place", &printable(place))])
            }
            PackFault::RunawayChain { cause, actions, depth } => self.say(
                "fault-runaway-chain",
                &[("cause", &printable(cause)), ("actions", actions), ("depth", depth)],
            ),
            PackFault::NoRoomToStart { creature } => {
                self.say("fault-no-room-to-start", &[("creature", creature)])
            }
            PackFault::TooManyUnits { creature, limit } => self.say(
                "fault-too-many-units",
                &[("creature", &printable(creature)), ("limit", limit)],
            ),
            PackFault::TooManyModifiers { modifier, limit } => self.say(
                "fault-too-many-modifiers",
                &[("modifier", &printable(modifier)), ("limit", limit)],
            ),
            PackFault::TooManyCards { skill, limit } => {
                say!(self, "fault-too-many-cards", skill = printable(skill), limit = limit)
            }
            PackFault::ScriptedFace => self.word("fault-scripted-face"),
            other => printable(&other.to_string()),
        }
    }
}
