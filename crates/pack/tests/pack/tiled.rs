//! Maps that were made in Tiled.

use std::fs;

use delvekit_engine::view::MapView;
use delvekit_engine::{Game, Grid, Start};
use delvekit_pack::{Diagnostics, Pack, PackSource};
use serde_json::json;
use tempfile::TempDir;

use crate::support::HEAD;

const RULES: &str = r##"
tile = { wall = { glyph = "#", blocks = ["move"] }, deep_water.glyph = "~", brush.glyph = "f" }
creature.scout = {}
[encounter.trial]
map = "maps/keep.tmx"
left = ["scout"]
right = ["scout"]
"##;

/// Tile 1 is a mere picture, 2 is a wall by its class, and 3 is water by its property.
const TILES: &str = r#"<tile id="1" type="Wall"/>
<tile id="2" class="Pond"><properties><property name="tile" value="deep_water"/></properties></tile>"#;

const SQUARES: &str = r#"orientation="orthogonal" tilewidth="10" tileheight="10""#;

fn tmx(shape: &str, [columns, rows]: [u8; 2], layers: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map {shape} width="{columns}" height="{rows}">
        <tileset firstgid="1" name="Stone" tilewidth="10">{TILES}<image source="/home/me/a.png"/></tileset>
        {layers}</map>"#
    )
}

fn layer(name: &str, csv: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{csv}</data></layer>"#)
}

fn objects(objects: &str) -> String {
    format!(r#"<objectgroup name="Object Layer 1">{objects}</objectgroup>"#)
}

fn source(keys: &str, files: &[(&str, &str)]) -> Result<PackSource, Diagnostics> {
    let rules = format!("{HEAD}{RULES}{keys}");
    let files = [("pack.toml", &*rules)].into_iter().chain(files.iter().copied());
    PackSource::from_files(files.map(|(name, text)| (name.into(), text.into())))
}

fn load(keys: &str, map: &str) -> Result<Pack, Diagnostics> {
    Pack::load(source(keys, &[("maps/keep.tmx", map)])?)
}

fn view(pack: &Pack) -> MapView {
    let (game, _) = Game::new(pack.rules().clone(), &Start::Encounter("trial".into()), 1).unwrap();
    game.seen().view().map.unwrap()
}

/// Its rows, with a space between them.
fn drawn(pack: &Pack) -> String {
    let map = view(pack);
    let row = |cells: &[u16]| {
        String::from_iter(cells.iter().map(|&it| map.tiles[usize::from(it)].glyph.unwrap()))
    };
    Vec::from_iter(map.cells.chunks(map.columns.into()).map(row)).join(" ")
}

/// As in `gate 0,1 1,1`.
fn places(pack: &Pack) -> Vec<String> {
    let of = |place: &delvekit_engine::view::PlaceView| {
        let cells = place.cells.iter().map(|it| format!(" {},{}", it.column(), it.row()));
        format!("{}{}", place.id, String::from_iter(cells))
    };
    view(pack).places.iter().map(of).collect()
}

#[track_caller]
fn assert_refused(pack: Result<Pack, Diagnostics>, parts: &[&str]) {
    let text = pack.unwrap_err().to_string();
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn every_encoding_gives_the_same_map() {
    // The third tile is flipped.
    let numbers = [1_u32, 2, 0x8000_0002, 3, 0, 1];
    let packed = [
        ("", "AQAAAAIAAAACAACAAwAAAAAAAAABAAAA"),
        ("zlib", "eJxjZGBgYILgBmYGCGAEYgAHIACK"),
        ("gzip", "H4sIAAAAAAACA2NkYGBgguAGZgYIYARiAGpswgAYAAAA"),
        ("zstd", "KLUv/QRYpQAAYAEAAAACgAMAAQAAAAIAuDEenBY9Lni9"),
    ];
    let in_xml = |data: String| tmx(SQUARES, [3, 2], &format!("<layer>{data}</layer>"));
    let in_json = |layer| {
        let water = json!({ "id": 2, "properties": [{ "name": "tile", "value": "deep_water" }] });
        let tilesets = json!([{ "firstgid": 1, "tiles": [{ "id": 1, "type": "wall" }, water] }]);
        json!({ "orientation": "isometric", "width": 3, "height": 2, "tilesets": tilesets, "layers": [layer] }).to_string()
    };
    let mut maps = vec![
        in_xml(format!(
            "<data>{}</data>",
            numbers.map(|it| format!("<tile gid='{it}'/>")).concat()
        )),
        in_xml("<data encoding='csv'>\r\n1,2,2147483650,\r\n3,0,1\r\n</data>".into()),
        in_json(json!({ "type": "tilelayer", "data": numbers })),
        in_json(json!({ "type": "tilelayer", "data": numbers.map(f64::from) })),
    ];
    for (compression, data) in packed {
        maps.push(in_xml(format!(
            "<data encoding='base64' compression='{compression}'>\n {data}\n</data>"
        )));
        maps.push(in_json(json!({ "type": "tilelayer", "encoding": "base64", "compression": compression, "data": data })));
    }
    for map in maps {
        assert_eq!(drawn(&load("", &map).unwrap()), ".## ~..", "{map}");
    }
}

#[test]
fn the_topmost_tile_that_means_anything_counts() {
    let upper = format!("<group visible='0'>{}</group>", layer("Shadows", "1,3,0,0,0"));
    let crate_ = objects("<object type='brush' x='30' y='0' width='10' height='10'/>");
    let map = tmx(SQUARES, [5, 1], &[layer("Floor", "2,2,1,1,0"), upper, crate_].concat());
    assert_eq!(drawn(&load("", &map).unwrap()), "#~.f.");
}

#[test]
fn a_legend_names_numbers_tilesets_classes_layers_and_empty_cells() {
    let map = tmx(
        SQUARES,
        [7, 1],
        &[layer("Floor", "1,2,4,5,6,0,0"), layer("Collision", "0,0,0,0,0,0,1")].concat(),
    );
    for (legend, expected) in [
        ("4 = 'brush', 0 = 'deep_water'", ".#f..~."),
        ("'4..6' = 'brush', 5 = 'wall'", ".#f#f.."),
        ("'stone:3' = 'brush', Collision = 'wall'", ".#f...#"),
        ("wall = 'brush', '.' = 'deep_water'", "~f~~~~~"),
    ] {
        assert_eq!(drawn(&load(&format!("legend = {{ {legend} }}"), &map).unwrap()), expected);
    }
    assert_refused(load("legend.Colision = 'wall'", &map), &["did you mean `Collision`?"]);
}

#[test]
fn each_stagger_is_its_own_grid_and_a_point_finds_its_hex() {
    // The point is in the middle of the hex in column 1 and row 1.
    for (axis, index, grid, [x, y]) in [
        ("y", "odd", Grid::Hex, [40, 25]),
        ("y", "even", Grid::HexEven, [30, 25]),
        ("x", "odd", Grid::HexColumns, [25, 40]),
        ("x", "even", Grid::HexColumnsEven, [25, 30]),
    ] {
        let shape = format!(
            "orientation='hexagonal' tilewidth='20' tileheight='20' hexsidelength='10' staggeraxis='{axis}' staggerindex='{index}'"
        );
        let map = tmx(
            &shape,
            [3, 3],
            &objects(&format!("<object name='well' x='{x}' y='{y}'><point/></object>")),
        );
        let pack = load("grid = 'hex'", &map).unwrap();
        assert_eq!((view(&pack).grid, places(&pack)), (grid, vec!["well 1,1".to_owned()]));
        assert_refused(load("grid = 'square8'", &map), &["not the encounter's `grid`"]);
    }
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles_and_keeps_its_stagger() {
    let chunks = "<layer><data encoding='csv'>
        <chunk x='-2' y='-2' width='2' height='2'>0,0,0,2</chunk>
        <chunk x='0' y='0' width='2' height='2'>1,3,0,0</chunk></data></layer>";
    let shape = "orientation='hexagonal' infinite='1' staggeraxis='y' staggerindex='odd'";
    let pack = load("", &tmx(shape, [200, 200], chunks)).unwrap();
    assert_eq!((drawn(&pack), view(&pack).grid), ("#.. ..~".into(), Grid::HexEven));
}

#[test]
fn staggered_diamonds_are_turned_so_that_neighbours_stay_neighbours() {
    let shape =
        "orientation='staggered' tilewidth='20' tileheight='10' staggeraxis='y' staggerindex='odd'";
    let well = objects("<object name='well' x='20' y='10'><point/></object>");
    let map = tmx(shape, [2, 3], &(layer("Floor", "1,1,3,1,1,1") + &well));
    let pack = load("legend.0 = 'wall'", &map).unwrap();
    assert_eq!((drawn(&pack), places(&pack)), ("#.. .~. #.#".into(), vec!["well 1,1".to_owned()]));
    assert_refused(load("", &map), &["leaves its corners empty"]);
}

#[test]
fn objects_and_their_layers_are_places() {
    let shapes = objects(
        "<object name='Great Hall' x='10' y='0' width='20' height='10'/>
        <object name='turned' x='10' y='0' width='20' height='10' rotation='90'/>
        <object name='speck' x='21' y='21' width='2' height='2'/>
        <object name='pond' x='0' y='0' width='40' height='24'><ellipse/></object>
        <object name='wedge' x='0' y='20'><polygon points='0,0 22,20 0,20'/></object>
        <object name='road' x='35' y='15'><polyline points='0,0 0,20'/></object>
        <object name='statue' gid='1' x='0' y='20' width='10' height='10'/>
        <object name='note' x='0' y='0' width='40' height='40'><text>later</text></object>
        <object name='far' x='400' y='0'><point/></object>",
    );
    let posts = "<objectgroup name='Posts' offsetx='10'><object x='0' y='30'/><object x='20' y='30'/></objectgroup>";
    assert_eq!(
        places(&load("", &tmx(SQUARES, [4, 4], &(shapes + posts))).unwrap()),
        [
            "great_hall 1,0 2,0",
            "turned 0,0 0,1",
            "speck 2,2",
            "pond 0,0 1,0 2,0 3,0 0,1 1,1 2,1 3,1",
            "wedge 0,2 0,3 1,3",
            "road 3,1 3,2 3,3",
            "statue 0,1",
            "posts 1,3 3,3"
        ]
    );
}

#[test]
fn units_start_on_objects_by_name_class_or_template() {
    let template = "<template><object type='Sentry' width='10' height='10'/></template>";
    let guards =
        "<object template='../sentry.tx' x='20' y='0'/><object name='Throne' x='15' y='5'/>";
    let map = tmx(SQUARES, [4, 1], &objects(guards));
    let keys = "units = [{ creature = 'scout', faction = 'right', at = 'sentry' }]
        win = 'count(x in left where distance(x, throne) == 0) > 0'";
    let pack =
        Pack::load(source(keys, &[("maps/keep.tmx", &map), ("sentry.tx", template)]).unwrap())
            .unwrap();
    let (game, _) = Game::new(pack.rules().clone(), &Start::Encounter("trial".into()), 1).unwrap();
    let mut columns =
        Vec::from_iter(game.seen().view().units.iter().map(|it| it.cell.unwrap().column()));
    columns.sort_unstable();
    assert_eq!((columns, places(&pack)), (vec![0, 2, 3], vec!["throne 1,0".to_owned()]));
}

#[test]
fn faults_name_the_layer_the_row_and_the_column() {
    let map = |layers: &str| tmx(SQUARES, [3, 2], layers);
    let misspelt = map(&layer("Floor", "1,1,1,1,1,2")).replace("Wall", "wal");
    assert_refused(
        load("", &misspelt),
        &["`wal` at row 1, column 2 of layer `Floor`", "did you mean `wall`?", "pack.toml:"],
    );
    assert_refused(load("", &map(&layer("Floor", "1,1,1,x,1,1"))), &["`Floor`", "row 1, column 0"]);
    assert_refused(
        load("", &map(&layer("Floor", "1,1,1"))),
        &["should have 3 by 2 cells, and has 3"],
    );
    assert_refused(load("", &map(&layer("Floor", "1,1,1,7,8,1"))), &["nothing says", "1, 7, 8"]);
    assert_refused(load("", &map("\n<layer>")), &["not valid XML", "line 5"]);
    assert_refused(load("", "{}"), &["no Tiled map"]);
    let seize = "win = 'count(x in left where distance(x, throne) == 0) > 0'";
    assert_eq!(load(seize, "").unwrap_err().as_slice().len(), 1);
    assert_refused(source("", &[]).and_then(Pack::load), &["no file `maps/keep.tmx`"]);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    // 40,000 zero bytes.
    let bomb =
        "eNrtwTEBAAAAwqD1T+1lC6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAbnEAAAQ==";
    let bomb = format!("<layer><data encoding='base64' compression='zlib'>{bomb}</data></layer>");
    for (size, layers, cause) in [
        ([65, 2], String::new(), "65 by 2"),
        ([2, 2], bomb, "and has more"),
        ([2, 2], layer("a", "1,1,1,1").repeat(257), "more layers"),
        ([2, 2], objects(&"<object/>".repeat(4097)), "more objects"),
        ([2, 2], "<group>".repeat(100_000), "nested"),
        ([2, 2], " ".repeat(8 << 20), "8 MiB"),
    ] {
        assert_refused(load("", &tmx(SQUARES, size, &layers)), &[cause]);
    }
}

#[test]
fn a_redrawn_map_is_a_difference_and_an_override_can_name_another() {
    let [open, shut] = ["1,1,1", "1,2,1"].map(|csv| tmx(SQUARES, [3, 1], &layer("Floor", csv)));
    let [before, after] = [&open, &shut].map(|map| load("", map).unwrap());
    assert_eq!(after.differences_from(&before), ["maps/keep.tmx"]);
    assert!(!after.source().reads_as(before.source()));

    let both =
        source("", &[("maps/keep.tmx", &open), ("maps/shut.tmx", &shut), ("maps/broken.tmx", "<")]);
    let both = Pack::load(both.unwrap()).unwrap();
    assert_eq!(both.source(), before.source());
    let changed = both.with(["encounter.trial.map=maps/shut.tmx".parse().unwrap()]).unwrap();
    assert_eq!(drawn(&Pack::load(changed.source().clone()).unwrap()), ".#.");
}

#[test]
#[cfg(feature = "folders")]
fn nothing_outside_the_folder_is_read_and_no_path_is_kept() {
    let root = TempDir::new().unwrap();
    let (folder, outside) = (root.path().join("pack"), root.path().join("stone.tsx"));
    fs::create_dir_all(folder.join("maps")).unwrap();
    fs::write(folder.join("pack.toml"), [HEAD, RULES].concat()).unwrap();
    let tileset =
        format!("<tileset tilewidth='8'>{TILES}<image source='/home/me/a.png'/></tileset>");
    fs::write(&outside, &tileset).unwrap();
    fs::write(folder.join("secret_art.tsx"), &tileset).unwrap();
    let open = |written: &str, allowed: &[_]| {
        let map = format!(
            "<map {SQUARES} width='3' height='1'><tileset firstgid='1' source='{written}'/>{}</map>",
            layer("a", "1,2,1")
        );
        fs::write(folder.join("maps/keep.tmx"), map).unwrap();
        Pack::load(PackSource::open_allowing(folder.to_str().unwrap(), allowed)?)
    };
    let saved = serde_json::to_string(open("../secret_art.tsx", &[]).unwrap().source()).unwrap();
    assert!(
        ["secret_art", "/home/me", root.path().to_str().unwrap()]
            .iter()
            .all(|it| !saved.contains(it))
    );
    assert_eq!(drawn(&Pack::load(serde_json::from_str(&saved).unwrap()).unwrap()), ".#.");
    let tampered = saved.replace(r#""cells":[1]"#, r#""cells":[9]"#);
    assert_refused(Pack::load(serde_json::from_str(&tampered).unwrap()), &["damaged"]);

    for written in ["../../stone.tsx", outside.to_str().unwrap()] {
        assert_refused(open(written, &[]), &["nothing outside its folder is read"]);
    }
    assert_eq!(drawn(&open("../../stone.tsx", &[root.path().into()]).unwrap()), ".#.");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.join("link.tsx")).unwrap();
        assert_refused(open("../link.tsx", &[]), &["nothing outside its folder is read"]);
    }
}
