//! Has a skill heal by any formula.
#![no_main]

const RULES: &str = "
    pack = { id = 'trial', format = 1 }
    battle = { vital = 'life', field = { columns = 2, rows = 2 } }
    list.element = ['fire', 'water']
    stat = { might.default = 5, fire_resist.default = 1, water_resist.decimals = 2 }
    pool.life.max = 10
    modifier.poison.tags = ['foul']
    item.sword.slot = 'hand'
    creature.man = { skills = ['mend'], passives = ['poison'], items = ['sword'] }
    encounter.bout = { left = ['man'], right = ['man', 'man'] }
";

libfuzzer_sys::fuzz_target!(|formula: &str| {
    let action = format!("{{ do = 'heal', amount = {} }}", serde_json::Value::from(formula));
    let skill = format!("skill.mend = {{ target.side = 'any', actions = [{action}] }}");
    delvekit_fuzz::use_pack([("rules.toml", RULES.as_bytes()), ("skill.toml", skill.as_bytes())]);
});
