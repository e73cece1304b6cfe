//! Sheets of skills, modifiers, items and encounters, with a column for any key.

use delvekit_pack::{Diagnostics, Pack, PackSource, SheetFormat};

use crate::japanese::assert_has_japanese;
use crate::support::HEAD;

const RULES: &str = r#"
party_pool.gold = {}
creature.rat = {}
attack.burn = { parameters = { Heat = 1 }, damage = "amount * Heat" }
"#;

fn with(name: &str, text: &str) -> Result<Pack, Diagnostics> {
    let files = [("head.toml", HEAD), ("rules.toml", RULES), (name, text)];
    Pack::load(PackSource::from_files(files.map(|(name, text)| (name.into(), text.into())))?)
}

#[test]
fn a_row_says_what_its_toml_would() {
    let cases = [
        (
            "Skill,Per turn,Cost (Life),Target side,target.area,actions.0.do,actions[0].attack,Actions 0 amount,actions.0.heat\n\
             zap,1,2,enemy,row,damage,burn,1d6 + 2,3",
            "skill.zap = { per_turn = 1, cost.life = 2, target = { side = 'enemy', area = 'row' }, \
             actions = [{ do = 'damage', attack = 'burn', amount = '1d6 + 2', Heat = 3 }] }",
        ),
        (
            "Spells,v2\n\nskill;usable;target;actions.1.do;actions.2.do;actions.2.amount;let.Dose\nrest;battle;self;;heal;1,5;2\nTotal;;;;;1,5",
            "skill.rest = { usable = 'battle', target = 'self', actions = [{ do = 'heal', amount = 1.5 }], let.Dose = 2 }",
        ),
        (
            "Name,Modifier,Awake,Percent might,amount.max,stacking,on_turn\n\
             Rage,rage,yes,25%,9,{ update = {} },\"{ do = \"\"heal\"\", amount = 1 }\"",
            "modifier.rage = { name.en = 'Rage', awake = true, percent.might = 25, amount.max = 9, \
             stacking = { update = {} }, on_turn = [{ do = 'heal', amount = 1 }] }",
        ),
        (
            "Item,Slot,Price gold,Add Max Life,Tags,Notes\naxe,hand,30,-2,\"heavy, sharp\",too cheap",
            "item.axe = { slot = 'hand', price.gold = 30, add.max_life = -2, tags = ['heavy', 'sharp'] }",
        ),
        (
            "Encounter,Left,right.creature,Objective,objective.ja\nden,\"rat, rat\",rat,Win,勝て",
            "encounter.den = { left = ['rat', 'rat'], right = [{ creature = 'rat' }], objective = { en = 'Win', ja = '勝て' } }",
        ),
        (
            "creature,origin,skills,Size\nbat,a cave,[],1",
            "creature.bat = { origin = 'a cave', skills = [], size = 1 }",
        ),
        (
            "lookup.fee,Gold\nName,Fee\nname.ja,料金\ntags,\"a, b\"\n1,5",
            "lookup.fee = { name = { en = 'Fee', ja = '料金' }, tags = ['a', 'b'], 1 = 5 }",
        ),
    ];
    for (sheet, toml) in cases {
        let (read, written) = (with("a.csv", sheet).unwrap(), with("a.toml", toml).unwrap());
        assert_eq!(read.differences_from(&written), [""; 0], "{sheet}");
        let saved = Pack::load(read.source().clone()).unwrap();
        assert_eq!(saved.differences_from(&written), [""; 0], "{sheet}");
    }
}

#[test]
fn what_is_wrong_is_one_fault_at_its_cell() {
    let cases = [
        ("skill,like,Cooldwon\na,,1\nb,,2", "C1", "did you mean `cooldown`?"),
        ("skill,target.sid,target.side\na,ally,ally\nb,any,any", "B1", "did you mean `side`?"),
        ("skill,cost.lief\na,1\nb,2", "B1", "did you mean `life`?"),
        ("skill,cooldown\na,1\nb,soon", "B3", "expected a number"),
        ("skill,target,target.side\na,self,ally", "C2", "gives `target` both whole and in parts"),
        ("skill,target.side,target\na,ally,self", "C2", "gives `target` both whole and in parts"),
        ("skill,Per turn,per_turn\na,1,1", "C1", "holds this already"),
        ("skill,actions.0.do,actions.0.amount\na,heal,2-4", "C2", "a range or a subtraction"),
        ("skill,actions.0.do,actions.0.amount\na,,2", "C2", "`do` is missing"),
        ("skill,target\na,{ side = 'ally'", "B2", "never closed"),
        ("item,slot\na,hand\na,foot", "A3", "has a row already"),
        ("encounter,right\nden,rta", "B2", "did you mean `rat`?"),
    ];
    for (text, cell, cause) in cases {
        let faults = with("a.csv", text).unwrap_err();
        let [fault] = faults.as_slice() else { panic!("{faults}") };
        let shown = fault.to_string();
        assert!(shown.contains(&format!("a.csv, cell {cell}")) && shown.contains(cause), "{shown}");
        assert_has_japanese(fault);
    }
}

#[test]
fn a_word_that_heads_something_else_makes_no_definitions() {
    let files = |text: &str| {
        let sheets = with("loot.csv", text).unwrap().export(SheetFormat::Csv).unwrap();
        Vec::from_iter(sheets.into_iter().map(|it| it.0))
    };
    for table in ["d2,Item,Price\n1,Rope,3\n2,Lamp,5", "Item,Price,Weight\nRope,3,1\nLamp,5,2"] {
        assert_eq!(files(table), ["creatures.csv", "tables.csv"], "{table}");
    }
    assert_eq!(files("Item,Owner\nRope,Ann"), ["creatures.csv"]);
    assert_eq!(files("skill,like,actions.do\nroll,,skip_turn"), ["creatures.csv", "skills.csv"]);
    let faults = with("a.csv", "id,skill,name\nbat,7,Bat").unwrap_err();
    assert_eq!(faults.as_slice()[0].message(), "unknown stat `skill`");
}

#[test]
fn a_heading_of_endless_steps_is_an_unknown_key() {
    let faults = with("a.csv", &format!("skill,like,actions{}\na,,1", ".0.then".repeat(10_000)));
    assert!(faults.is_err());
}
