//! Which definitions a game can come to use, found by following every reference from its start.

use std::collections::HashSet;

use super::action::{Action, Attack, AttackId, Let, Routine, TableId, Verb};
use super::adventure::{AdventureSettings, Dungeon, DungeonId, Happening, HappeningId, TerrainId};
use super::battle::{
    BattleSettings, Creature, CreatureId, Encounter, EncounterId, Movement, Passive,
};
use super::campaign::{Campaign, CampaignId};
use super::definitions::Definitions;
use super::formula::Formula;
use super::item::{Item, ItemId, Kit};
use super::kind::Kind;
use super::map::{Tile, TileId};
use super::modifier::{Modifier, ModifierId, Stacking};
use super::pile::Pile;
use super::skill::{Cost, Currency, Skill, SkillId};
use super::start::Start;
use super::stat::PoolRef;
use super::target::{Pick, TargetRule, To};
use crate::base::{Id, Meta, Text};

/// One definition of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Attack(AttackId),
    Campaign(CampaignId),
    Creature(CreatureId),
    Dungeon(DungeonId),
    Encounter(EncounterId),
    Happening(HappeningId),
    Item(ItemId),
    Modifier(ModifierId),
    Routine(Id<Routine>),
    Skill(SkillId),
    Table(TableId),
    Terrain(TerrainId),
    Tile(TileId),
}

impl Part {
    /// With the name of its section.
    fn meta(self, all: &Definitions) -> (&'static str, &Meta) {
        match self {
            Self::Attack(id) => ("attack", all.attacks.meta(id)),
            Self::Campaign(id) => ("campaign", all.campaigns.meta(id)),
            Self::Creature(id) => ("creature", all.creatures.meta(id)),
            Self::Dungeon(id) => ("dungeon", all.dungeons.meta(id)),
            Self::Encounter(id) => ("encounter", all.encounters.meta(id)),
            Self::Happening(id) => ("happening", all.happenings.meta(id)),
            Self::Item(id) => ("item", all.items.meta(id)),
            Self::Modifier(id) => ("modifier", all.modifiers.meta(id)),
            Self::Routine(id) => ("routine", all.routines.meta(id)),
            Self::Skill(id) => ("skill", all.skills.meta(id)),
            Self::Table(id) => ("table", all.tables.meta(id)),
            Self::Terrain(id) => ("terrain", all.terrains.meta(id)),
            Self::Tile(id) => ("tile", all.tiles.meta(id)),
        }
    }
}

/// All that some starts can lead to. It errs on the side of too much: no condition is looked at.
#[derive(Clone, Debug)]
pub struct Reachable<'d> {
    definitions: &'d Definitions,
    waiting: Vec<Part>,
    pub parts: HashSet<Part>,
    /// Those that work out no stat or pool.
    pub formulas: Vec<&'d Formula>,
    pub actions: Vec<&'d Action>,
    /// The pools that a cost or an absorption draws on.
    pub drawn_on: Vec<PoolRef>,
    /// The skills that can be cards, some more than once.
    pub cards: Vec<SkillId>,
}

impl<'d> Reachable<'d> {
    pub fn of(definitions: &'d Definitions, starts: impl IntoIterator<Item = Start>) -> Self {
        let mut reach = Self {
            definitions,
            waiting: Vec::new(),
            parts: HashSet::new(),
            formulas: Vec::new(),
            actions: Vec::new(),
            drawn_on: Vec::new(),
            cards: Vec::new(),
        };
        reach.battle_settings();
        for (_, Pile { max, per_turn, keeps, .. }) in definitions.piles.iter() {
            reach.read(max.iter().chain(per_turn).chain(keeps));
        }
        reach.read(definitions.measures.iter().map(|(_, it)| &it.formula));
        for start in starts {
            reach.add(match start {
                Start::Campaign(id) => definitions.campaigns.find(&id).map(Part::Campaign),
                Start::Dungeon(id) => definitions.dungeons.find(&id).map(Part::Dungeon),
                Start::Encounter(id) => definitions.encounters.find(&id).map(Part::Encounter),
                Start::Battle(_) => None,
            });
        }
        reach.follow_all();
        reach
    }

    /// Takes in what a test does and looks at.
    pub fn include(&mut self, action: Option<&'d Action>, formula: Option<&'d Formula>) {
        self.run(action);
        self.read(formula);
        self.follow_all();
    }

    /// Those of every battle, and then those of each part, by section and id.
    pub fn caveats(&self) -> Vec<(Option<&'d Meta>, &'d Text)> {
        let all = self.definitions;
        let mut metas = Vec::from_iter(
            self.parts.iter().map(|part| part.meta(all)).filter(|it| !it.1.caveats.is_empty()),
        );
        metas.sort_unstable_by_key(|&(section, meta)| (section, &meta.key));
        let own = metas
            .into_iter()
            .flat_map(|(_, meta)| meta.caveats.iter().map(move |it| (Some(meta), it)));
        all.battle.caveats.iter().map(|it| (None, it)).chain(own).collect()
    }

    pub(crate) fn include_parts(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.add(parts);
        self.follow_all();
    }

    fn follow_all(&mut self) {
        while let Some(part) = self.waiting.pop() {
            self.follow(part);
        }
    }

    fn add(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.waiting.extend(parts.into_iter().filter(|&part| self.parts.insert(part)));
    }

    fn read(&mut self, formulas: impl IntoIterator<Item = &'d Formula>) {
        self.formulas.extend(formulas);
    }

    fn follow(&mut self, part: Part) {
        let all = self.definitions;
        match part {
            Part::Attack(id) => self.attack(&all.attacks[id]),
            Part::Campaign(id) => {
                let Campaign { offers, buys_at, on_start, on_return, win, lose, .. } =
                    &all.campaigns[id];
                self.add(offers.iter().copied().map(Part::Skill));
                self.run(on_start.iter().chain(on_return));
                self.read(win.iter().chain(lose).chain(buys_at));
            }
            Part::Creature(id) => {
                let Creature { skills, passives, items, .. } = &all.creatures[id];
                self.add(skills.iter().map(|entry| Part::Skill(entry.skill)));
                self.read(
                    skills.iter().flat_map(|it| it.known.iter().chain(&it.when).chain(&it.weight)),
                );
                self.bear(passives);
                self.hold(all.creatures[id].cards.iter().map(|it| it.skill));
                self.carry(items);
            }
            Part::Dungeon(id) => self.dungeon(&all.dungeons[id]),
            Part::Encounter(id) => {
                let encounter @ Encounter {
                    left, items, map, modifiers, on_start, win, lose, ..
                } = &all.encounters[id];
                let others = encounter.all_but_party().map(|(_, it)| it);
                self.add(left.iter().copied().chain(others).map(|it| Part::Creature(it.creature)));
                self.add(map.iter().flat_map(|it| it.patches()).map(|it| Part::Tile(it.0)));
                self.carry(items);
                self.bear(modifiers);
                self.run(on_start);
                self.read(win.iter().chain(lose));
            }
            Part::Happening(id) => {
                let Happening { actions, options, buys_at, score, .. } = &all.happenings[id];
                self.run(actions);
                self.add(options.iter().copied().map(Part::Skill));
                self.read(score.iter().chain(buys_at));
            }
            Part::Item(id) => {
                let Item { when, modifiers, skills, score, slot: _, price: _ } = &all.items[id];
                self.read(when.iter().chain(score));
                self.bear(modifiers);
                self.add(skills.iter().copied().map(Part::Skill));
            }
            Part::Modifier(id) => self.modifier(&all.modifiers[id]),
            Part::Routine(id) => {
                self.name(&all.routines[id].lets);
                self.run(&all.routines[id].actions);
            }
            Part::Skill(id) => {
                let Skill { cost, when, target, lets, actions, score, priority, reaction, .. } =
                    &all.skills[id];
                self.name(lets);
                self.read(reaction.iter().flat_map(|it| &it.trigger.when).chain([priority]));
                self.bear(&all.skills[id].imprint.passives);
                self.pay(cost);
                self.read(when.iter().chain(score));
                target.iter().for_each(|rule| self.aim(rule));
                self.run(actions);
            }
            Part::Table(id) => {
                let rows = all.tables[id].rows.iter().flat_map(|table| table.rows());
                self.run(rows.flat_map(|(_, row)| &row.actions));
            }
            Part::Terrain(id) => {
                self.run(&all.terrains[id].on_enter);
                self.bear(&all.terrains[id].modifiers);
            }
            Part::Tile(id) => {
                let Tile { cost, admits, passives, .. } = &all.tiles[id];
                self.read(cost.iter().chain(admits));
                self.bear(passives);
            }
        }
    }

    fn battle_settings(&mut self) {
        let BattleSettings { initiative, orders, movement, flying, extra_distance, .. } =
            &self.definitions.battle;
        self.read([initiative].into_iter().chain(orders).chain(flying).chain(extra_distance));
        if let Some(Movement { cost, cells, control, .. }) = movement {
            self.pay(cost);
            self.read(control.iter().chain([cells]));
        }
        self.add(self.definitions.tiles.find(Tile::GROUND).map(Part::Tile));
    }

    fn dungeon(&mut self, dungeon: &'d Dungeon) {
        let settings = &self.definitions.adventure;
        let AdventureSettings { draws, ambush, margin, can_retreat, blocks_retreat, .. } = settings;
        self.read([draws, ambush, margin, can_retreat, blocks_retreat, &settings.retreat_pays]);
        self.read(&settings.should_retreat);
        self.run(&settings.on_shuffle);
        self.add(dungeon.party.iter().map(|it| Part::Creature(it.creature)));
        self.carry(&dungeon.items);
        for face in &dungeon.faces {
            self.add([Part::Happening(face.happening)]);
            self.add(face.terrain.map(Part::Terrain));
            self.add(face.battle.map(Part::Encounter));
        }
    }

    fn attack(&mut self, attack: &'d Attack) {
        let Attack { lets, unavoidable, hits, avoid, critical, steps, absorb, after, .. } = attack;
        self.name(lets);
        self.read(unavoidable.iter().chain(hits.iter().map(|it| &it.0)));
        self.read(avoid.iter().chain(critical).map(|chance| &chance.percent));
        self.read(steps.iter().flatten().map(|step| &step.value));
        self.read(absorb.iter().map(|it| &it.amount));
        self.drawn_on.extend(absorb.iter().map(|it| PoolRef { of: Kind::Unit, pool: it.pool }));
        self.run(after);
    }

    fn modifier(&mut self, modifier: &'d Modifier) {
        let Modifier { stacking, prefer, on_apply, on_turn, on_remove, triggers, .. } = modifier;
        if let Stacking::Promote(next) = *stacking {
            self.add([Part::Modifier(next)]);
        }
        self.read(&modifier.hazard);
        self.read(prefer.iter().chain(triggers.iter().flat_map(|trigger| &trigger.when)));
        self.run(on_apply.iter().chain(on_turn).chain(on_remove));
        triggers.iter().for_each(|trigger| self.name(&trigger.lets));
        self.run(triggers.iter().flat_map(|trigger| &trigger.actions));
    }

    fn name(&mut self, lets: &'d [Let]) {
        self.read(lets.iter().map(|it| &it.value));
    }

    fn bear(&mut self, passives: &[Passive]) {
        self.add(passives.iter().map(|passive| Part::Modifier(passive.modifier)));
    }

    fn hold(&mut self, cards: impl Iterator<Item = SkillId> + Clone) {
        self.cards.extend(cards.clone());
        self.add(cards.map(Part::Skill));
    }

    fn carry(&mut self, kit: &Kit) {
        self.add(kit.iter().map(|&(item, _)| Part::Item(item)));
    }

    fn pay(&mut self, cost: &'d Cost) {
        for (currency, price) in cost {
            self.read([price]);
            if let Currency::Pool(pool) = *currency {
                self.drawn_on.push(pool);
            }
        }
    }

    fn aim(&mut self, rule: &'d TargetRule) {
        self.read(rule.range.iter().chain(&rule.filter).chain(&rule.prefer));
        self.read(rule.most_chosen.iter().chain(&rule.weight).chain(&rule.min_range));
        match &rule.pick {
            Pick::Top(formula)
            | Pick::Draws(formula)
            | Pick::Lowest(formula)
            | Pick::Highest(formula) => {
                self.read([formula]);
            }
            Pick::Chosen | Pick::All | Pick::Random => {}
        }
    }

    fn run(&mut self, actions: impl IntoIterator<Item = &'d Action>) {
        for action in actions {
            let Action { verb, to, when, chance, times, reaches: _, by: _ } = action;
            self.actions.push(action);
            self.read(when.iter().chain(times).chain(chance.iter().map(|it| &it.percent)));
            if let To::Rule(rule) = to {
                self.aim(rule);
            }
            self.read(verb.formulas());
            self.add(verb.brings_in());
            if let Verb::Cards(verb) = verb {
                self.hold(verb.set().iter().map(|&(skill, _)| skill));
            }
            verb.lists().into_iter().for_each(|list| self.run(list));
        }
    }
}
