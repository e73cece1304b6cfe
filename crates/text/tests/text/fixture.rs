//! A small pack, built in code because the pack loader depends on this crate.

use std::sync::Arc;

use delvekit_engine::def::*;
use delvekit_engine::{Cause, Event, Fixed, Operation, Rules, UnitId};
use delvekit_text::{Language, Narrator};

fn number(whole: i32) -> Formula {
    Formula::constant(Fixed::new(whole))
}

fn text(en: &str, ja: &str) -> Text {
    Text { en: Some(en.into()), ja: Some(ja.into()) }
}

fn named<T: Default>(catalog: &mut Catalog<T>, key: &str, name: Text) -> delvekit_engine::Id<T> {
    let id = catalog.declare(key);
    catalog.meta_mut(id).name = name;
    id
}

fn on_targets(verb: Verb) -> Action {
    let (to, reaches) = (To::Targets, Kind::Unit);
    Action { verb, to, reaches, by: None, when: None, chance: None, times: None }
}

/// A knight whose strike deals its might of 12 and poisons, against two rats who do nothing.
pub(crate) fn rules() -> Arc<Rules> {
    let mut pack = Definitions::default();
    let sheet = &mut pack.sheets[Kind::Unit];
    let might = named(&mut sheet.stats, "might", text("Might", "腕力"));
    (sheet.stats[might].default, sheet.stats[might].min) = (number(12), Some(number(10)));
    let life = named(&mut sheet.pools, "life", text("Life", "HP"));
    let ap = named(&mut sheet.pools, "ap", text("AP", "AP"));
    sheet.pools.declare("shield");
    sheet.pools[life].max = Some(number(20));
    sheet.pools[ap].per_turn = Some(number(3));
    pack.battle.vital = life;

    let weapon = pack.attacks.declare("weapon");
    let value = Formula::bind("user.might", &Scope::of_units(), &pack).unwrap();
    pack.attacks[weapon].steps =
        Some(vec![Step { key: "damage".into(), name: Text::default(), value }]);

    let poison = named(&mut pack.modifiers, "poison", text("Poison", "毒"));
    pack.modifiers[poison].group = pack.groups.declare("poison");
    let (operation, value) = (Operation::Percent, number(-50));
    pack.modifiers[poison].changes =
        vec![StatChange { of: Kind::Unit, stat: might, operation, value }];
    let debuff = Debuff {
        power: number(8),
        against: number(9),
        amount: Some(Bands { min: 0, step: 1, standard: 3, top: 5 }),
        duration: Duration::Until(delvekit_engine::Lasts::BattleEnd),
    };
    let strength = Box::new(Strength::Debuff(debuff));

    let strike = named(&mut pack.skills, "strike", text("Strike", "斬撃"));
    let among = Among::Units { team: Team::Enemy, fallen: false, objects: false, reserve: false };
    pack.skills[strike] = Skill {
        cost: vec![(Currency::Pool(PoolRef { of: Kind::Unit, pool: ap }), number(2))],
        target: Some(TargetRule { among, pick: Pick::Chosen, ..TargetRule::default() }),
        actions: vec![
            on_targets(Verb::Damage { attack: weapon, arguments: Vec::new(), on_hit: Vec::new() }),
            on_targets(Verb::Apply { modifier: poison, strength, uses: None }),
        ],
        ..Skill::default()
    };

    let knight = named(&mut pack.creatures, "knight", text("Knight", "騎士"));
    pack.creatures[knight].skills = vec![SkillEntry { skill: strike, ..SkillEntry::default() }];
    let rat = named(&mut pack.creatures, "rat", text("Rat", "ネズミ"));
    named(&mut pack.creatures, "oni", Text { en: None, ja: Some("鬼".into()) });
    named(&mut pack.creatures, "imp", text("\u{1b}[2J{ $unit }\n\u{202e}Imp\u{9b}", ""));

    let place = |creature| Placement { creature, at: None };
    let nest = named(&mut pack.encounters, "nest", text("Rat nest", "ネズミの巣"));
    pack.encounters[nest].left = vec![place(knight)];
    pack.encounters[nest].right = vec![place(rat), place(rat)];

    let progress = pack.sheets[Kind::Card].stats.declare("progress");
    pack.sheets[Kind::Card].stats[progress].default = number(4);
    pack.adventure.progress = progress;
    let terrain = Some(named(&mut pack.terrains, "passage", text("Passage", "通路")));
    let [nothing, battle] = ["nothing", "battle"].map(|key| pack.happenings.declare(key));
    let plain = || Face { happening: nothing, ..Face::default() };
    let fight = Face { terrain, happening: battle, battle: Some(nest), copies: 1, ..plain() };
    let cellar = named(&mut pack.dungeons, "cellar", text("the Cellar", "地下室"));
    pack.dungeons[cellar] = Dungeon {
        party: vec![place(knight)],
        goal: Fixed::new(8),
        faces: vec![plain(), plain(), fight],
        ..Dungeon::default()
    };
    Arc::new(Rules::new(pack).unwrap())
}

pub(crate) fn english() -> Narrator {
    Narrator::new(rules(), Language::En)
}

pub(crate) fn unit(place: &str) -> UnitId {
    place.parse().unwrap()
}

pub(crate) fn entered(place: &str, creature: &str) -> Event {
    let (unit, creature, member) = (unit(place), creature.into(), place.starts_with("left"));
    let (faction, cells) = (None, Vec::new());
    Event::Entered {
        unit,
        creature,
        own_id: None,
        name: None,
        faction,
        cell: None,
        cells,
        member,
        object: false,
        cause: Cause::Rules,
    }
}

pub(crate) fn told(narrator: &mut Narrator, events: &[Event]) -> Vec<String> {
    narrator.tell(events).into_iter().map(|line| line.text).collect()
}
