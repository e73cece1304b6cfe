//! Bots go for what a battle is won by, with no hints.

use delvekit_bot::BotKind;
use delvekit_engine::{Game, Outcome};
use delvekit_pack::Pack;

use crate::{experiment, load};

/// The giant cannot be beaten, and wins in the end.
fn hall(map: &str, win: &str, rounds: u32) -> Pack {
    load(&format!(
        r##"
        pack = {{ id = "hall", format = 1 }}
        battle = {{ vital = "life", move.cells = 4 }}
        stat.max_life.default = 20
        pool.life.max = "max_life"
        attack.blow.damage = "amount"
        modifier.enthroned = {{}}
        tile.wall = {{ glyph = "#", blocks = ["move", "sight"] }}
        tile.throne = {{ glyph = "T", passives = ["enthroned"] }}
        skill.cut = {{ target = {{ side = "enemy", range = 1 }}, actions = [{{ do = "damage", attack = "blow", amount = "1d4" }}] }}
        creature = {{ knight.skills = ["cut"], giant.stats.max_life = 900 }}

        [encounter.hall]
        map = """{map}"""
        places.throne = "T"
        left = [{{ creature = "knight", at = "k" }}]
        right = [{{ creature = "giant", at = "g" }}]
        win = "count(x in left where {win}) > 0"
        lose = "round > {rounds}"
        "##
    ))
}

const ON_THE_THRONE: &str = "distance(x, throne) == 0";

fn wins(pack: &Pack, bot: BotKind, seed: u64) -> bool {
    let rules = pack.rules();
    let (mut game, _) = Game::new(rules.clone(), rules.default_start().unwrap(), seed).unwrap();
    let mut bot = bot.build(seed);
    while game.outcome().is_none() {
        game.apply(&bot.choose(&game.seen())).unwrap();
    }
    game.outcome() == Some(Outcome::Victory)
}

#[test]
fn a_throne_one_step_away_is_taken_every_time_however_the_win_is_written() {
    let map = "
        . . . . . .
        . T k g . .
        . . . . . .";
    for win in [ON_THE_THRONE, "has(x, enthroned)", "x.column == 1 and x.row == 1"] {
        let pack = hall(map, win, 1);
        assert_eq!(
            experiment(&pack).bot(BotKind::Search).runs(50).run().unwrap().wins,
            50,
            "{win}"
        );
        assert!((0..5).all(|seed| wins(&pack, BotKind::Search, seed)), "{win}");
    }
}

#[test]
fn every_bot_that_thinks_finds_a_throne_behind_a_wall_in_time() {
    let map = "
        g k . . . . . . .
        # # # # # # # # .
        T . . . . . . . .";
    let pack = hall(map, ON_THE_THRONE, 5);
    for bot in [BotKind::Search, BotKind::Casual, BotKind::Rules, BotKind::Simple] {
        assert!(wins(&pack, bot, 1), "{bot:?}");
    }
}
