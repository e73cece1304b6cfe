//! `delvekit play` on drawn maps.

use unicode_width::UnicodeWidthStr;

use crate::play::{Table, assert_shows};

/// The scout's choices are 1 jab, 2 blast, 3 move.
const PACK: &str = r##"
pack = { id = "yard", format = 1 }
battle = { vital = "life", move.cells = 4 }
pool.life.max = 9
attack.blow.damage = "amount"
skill.jab = { target = { side = "enemy", range = 1 }, actions = [{ do = "damage", attack = "blow", amount = 1 }] }
skill.blast = { target = { cells = true, range = 30, area = 1 }, actions = [{ do = "damage", attack = "blow", amount = 2 }] }
creature = { scout.skills = ["jab", "blast"], rat.skills = ["jab"], ogre.size = 2, page = {} }
tile = { wall = { glyph = "#", blocks = ["move", "sight"] }, brush = { glyph = "f", cost = 2, cover = 1 } }
faction.pages.hostile = ["right"]

[encounter.court]
map = """
D D . # . o o T
D . f # . o o .
. p . . . . r .
"""
places = { throne = "T", door = "D" }
left = [{ creature = "scout", at = [0, 0] }]
right = [{ creature = "ogre", at = "o" }, { creature = "rat", at = "r" }]
units = [{ creature = "page", faction = "pages", at = "p" }]
win = "count(x in left where distance(x, throne) == 0) > 0"
objective = "Take the throne."

[encounter.muster]
like = "court"
deploy = "door"

[encounter.comb]
grid = "hex"
map = """
. # .
. . .
"""
left = ["scout"]
right = ["rat"]
"##;

fn play(encounter: &str, more: &str, input: &str) -> Vec<String> {
    let table = Table::holding("yard.toml", &format!("{PACK}\n{more}"));
    table.play(&format!("yard.toml --seed 1 --encounter {encounter}"), input)
}

/// 40 by 30, with the rat in the far corner and the ogre's first cell on `t2`.
fn plain() -> String {
    let rows = format!("{}\n", ".".repeat(40)).repeat(30);
    let right = "[{ creature = 'rat', at = [39, 29] }, { creature = 'ogre', at = [19, 1] }]";
    format!(
        "[encounter.plain]\nmap = '''\n{rows}'''\nleft = [{{ creature = 'scout', at = [14, 1] }}]\nright = {right}"
    )
}

#[test]
fn a_map_shows_tiles_places_large_units_factions_and_the_objective() {
    let screen = &play("court", "", "")[0];
    let map = "
      a   b   c   d   e   f   g   h
 1   L1  (.)  .  ###  .  R1  R1  {.}
 2   (.)  .   f  ###  .  R1  R1   .
 3    .  L2   .   .   .   .  R2   .
";
    let key = ["### Wall (blocks sight)", "f Brush (costs 2, cover 1)", "{ } Throne, the goal: h1"];
    assert_shows(screen, &[map, "Take the throne.", "Pages (allies)\n L2 Page", "R2 Rat   g3"]);
    assert_shows(screen, &key);
}

#[test]
fn hexes_are_shifted_by_rows_or_by_columns() {
    assert_shows(&play("comb", "", "")[0], &["\n 1   L1  ### R1\n 2      .   .   .\n"]);
    let by_columns = &play("comb --set encounter.comb.grid=hex_columns", "", "")[0];
    assert_shows(by_columns, &["\n 1   L1      R1\n         ###\n 2    .       .\n          .\n"]);
}

#[test]
fn danger_sight_and_moves_are_marked_on_request() {
    let screens = play("court", "", "danger\nsight L1\nmoves rat\nmap c2\nsight\n");
    assert_shows(&screens[1], &["Cells that enemies threaten", "\n 3    . !L2 ! . ! . ! ."]);
    assert_shows(&screens[2], &["\n 1  +L1 +(.)+ . +###  .  R1  R1  {.}\n"]);
    assert_shows(&screens[3], &["R2 Rat can reach", "\n 3    .  L2 * . * . * . * .  R2 * .\n"]);
    assert_shows(&screens[4], &["c2: Brush"]);
    assert_shows(&screens[5], &["Name one unit"]);
}

#[test]
fn the_party_is_deployed_before_the_first_round() {
    let screens = play("muster", "", "L1 A2\n2\n");
    assert_shows(
        &screens[0],
        &[
            "Muster, before the battle",
            "who starts somewhere else?",
            "2 Begin the battle",
            "where the party starts",
        ],
    );
    assert_shows(&screens[1], &["\n 2   L1   .   f"]);
    assert_shows(&screens[2], &["Round 1", "What does Scout do?"]);
}

#[test]
fn a_wide_map_is_seen_through_a_window() {
    let screens = play("plain", &plain(), "map R1\nmap all\nmap zz9\n");
    assert_shows(&screens[0], &["This is f1 to x28, of a map that goes to an30.", "R1 Rat   an30"]);
    assert_shows(&screens[1], &["This is v3 to an30", "an30: Ground, R1 Rat"]);
    assert_eq!(screens[2].matches(" . ").count() + screens[2].matches(" .\n").count(), 40 * 30 - 6);
    assert_shows(&screens[3], &["Name a cell"]);
    assert!(screens.iter().flat_map(|it| it.lines()).all(|line| line.width() <= 80));
}

#[test]
fn many_cells_are_chosen_by_name() {
    let screens = play("plain", &plain(), "3\nA30\np2\np 2 T1\n2 R2\n2 t2\n");
    assert_shows(&screens[1], &["Type the name of one of the", "* ."]);
    assert!(!screens[1].contains("[1]"));
    assert_shows(&screens[2], &["a30 is not among the choices."]);
    assert_shows(&screens[3], &["L1 Scout p2"]);
    assert_shows(&screens[4], &["Preview", "! . ! . ! .", "!R2"]);
    assert_shows(&screens[5], &["r2 is both a cell and a unit."]);
    assert_shows(&screens[6], &["7/9"]);
}
