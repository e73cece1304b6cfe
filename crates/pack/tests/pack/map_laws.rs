//! Paths and sight on random maps, against geometry that is worked out here in another way.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_dice::Rng;
use delvekit_engine::view::Survey;
use delvekit_engine::{Cell, Command, Event, Game};

use crate::support::begin;

type Spot = (i32, i32);

const GRIDS: [&str; 6] =
    ["square4", "square8", "hex", "hex_even", "hex_columns", "hex_columns_even"];

/// They cover each size of set that the engine has, and the edges between them.
const SIZES: [Spot; 8] = [(1, 9), (7, 6), (16, 8), (13, 11), (64, 3), (3, 64), (32, 16), (27, 24)];

const TILES: &str = r##"
tile.wall = { glyph = "#", blocks = ["move", "sight"] }
tile.brush = { glyph = "f", cost = 2 }
tile.bog = { glyph = "b", cost = "user.might" }
creature.post = { object = true }
"##;

struct Land {
    grid: &'static str,
    tiles: BTreeMap<Spot, char>,
    size: Spot,
}

impl Land {
    fn random(grid: &'static str, size: Spot, letters: &str, rng: &mut Rng) -> Self {
        let spots = (0..size.0).flat_map(|x| (0..size.1).map(move |y| (x, y)));
        let mut letter = || letters.as_bytes()[rng.below(letters.len() as u32) as usize].into();
        Self { grid, size, tiles: spots.map(|it| (it, letter())).collect() }
    }

    fn picture(&self) -> String {
        let row = |y| (0..self.size.0).map(|x| self.tiles[&(x, y)]).collect::<String>() + "\n";
        (0..self.size.1).map(row).collect()
    }

    /// In half cells, so that the neighbours of a hex are the nearest six.
    fn middle(&self, (x, y): Spot) -> Spot {
        match self.grid {
            "hex" => (2 * x + (y & 1), y),
            "hex_even" => (2 * x + 1 - (y & 1), y),
            "hex_columns" => (2 * y + (x & 1), x),
            _ => (2 * y + 1 - (x & 1), x),
        }
    }

    fn neighbours(&self, from: Spot) -> Vec<Spot> {
        let around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (from.0 + x, from.1 + y)));
        let is_next = |&to: &Spot| match self.grid {
            "square4" => (to.0 - from.0).abs() + (to.1 - from.1).abs() == 1,
            "square8" => to != from,
            _ => {
                let (one, other) = (self.middle(from), self.middle(to));
                matches!(((one.0 - other.0).abs(), (one.1 - other.1).abs()), (2, 0) | (1, 1))
            }
        };
        around.filter(is_next).collect()
    }

    /// What a unit of size 1 or 2 covers.
    fn footprint(&self, at: Spot, size: u8) -> Vec<Spot> {
        let is_covered = |&it: &Spot| {
            let (one, other) = (self.middle(at), self.middle(it));
            matches!((other.0 - one.0, other.1 - one.1), (2, 0) | (1, 1))
        };
        match (size, self.grid.starts_with("hex")) {
            (1, _) => vec![at],
            (_, false) => vec![at, (at.0 + 1, at.1), (at.0, at.1 + 1), (at.0 + 1, at.1 + 1)],
            (_, true) => self.neighbours(at).into_iter().filter(is_covered).chain([at]).collect(),
        }
    }

    fn toll(&self, at: Spot, size: u8) -> Option<u32> {
        let of = |it| match self.tiles.get(&it)? {
            '#' => None,
            'f' => Some(2),
            'b' => Some(5),
            _ => Some(1),
        };
        self.footprint(at, size).into_iter().try_fold(0, |most, it| Some(most.max(of(it)?)))
    }

    fn step(&self, from: Spot, to: Spot, size: u8) -> Option<u32> {
        let corners = [(from.0, to.1), (to.0, from.1)];
        let cuts_corner =
            self.grid == "square8" && corners.iter().any(|&it| self.toll(it, size).is_none());
        let is_taken = self.footprint(to, size).iter().any(|it| self.tiles.get(it) == Some(&'o'));
        self.toll(to, size)
            .filter(|_| !cuts_corner && !is_taken && self.neighbours(from).contains(&to))
    }

    fn dijkstra(&self, start: Spot, size: u8) -> BTreeMap<Spot, u32> {
        let (mut costs, mut waiting) = (BTreeMap::new(), BTreeSet::from([(0, start)]));
        while let Some((cost, at)) = waiting.pop_first() {
            if *costs.entry(at).or_insert(cost) == cost {
                let next = self.neighbours(at).into_iter().filter(|it| !costs.contains_key(it));
                waiting.extend(next.filter_map(|to| Some((cost + self.step(at, to, size)?, to))));
            }
        }
        costs
    }

    fn game(&self, settings: &str, sides: &str) -> Game {
        let (grid, picture) = (self.grid, self.picture());
        begin(&format!(
            "{TILES}{settings}\n[encounter.trial]\ngrid = '{grid}'\nrout = false\nmap = '''\n{picture}'''\n{sides}"
        ))
    }
}

fn spot(cell: Cell) -> Spot {
    (cell.column().into(), cell.row().into())
}

fn survey(game: &Game, place: usize) -> Survey {
    game.seen().survey(Some(format!("left{place}").parse().unwrap())).unwrap()
}

#[test]
fn moves_and_their_paths_are_those_of_a_plain_dijkstra() {
    let (mut rng, mut routes) = (Rng::new(1), 0);
    for (grid, extent, size) in
        GRIDS.iter().flat_map(|it| SIZES.map(|extent| [(it, extent, 1), (it, extent, 2)])).flatten()
    {
        let letters = if size == 1 { ".......fffb##" } else { "..................ffffb#" };
        let mut land = Land::random(grid, extent, letters, &mut rng);
        let stands: Vec<_> =
            land.tiles.keys().copied().filter(|&it| land.toll(it, size).is_some()).collect();
        let mut any = || stands.get(rng.below(stands.len().max(1) as u32) as usize).copied();
        let Some((start, post)) = any().zip(any()) else { continue };
        let mut sides =
            format!("left = [{{ creature = 'scout', at = [{}, {}] }}]\n", start.0, start.1);
        if !land.footprint(start, size).contains(&post) {
            land.tiles.insert(post, 'o');
            sides += "right = [{ creature = 'post', at = 'o' }]";
        }
        let pace = [4, 9, 70][rng.below(3) as usize];
        let game =
            land.game(&format!("battle.move.cells = {pace}\ncreature.scout.size = {size}"), &sides);
        let mut expected = land.dijkstra(start, size);
        expected.retain(|_, cost| (1..=pace).contains(cost));
        let (moves, context) = (
            survey(&game, 1).moves,
            format!("{grid}, size {size} at {start:?}\n{}", land.picture()),
        );
        assert_eq!(
            BTreeMap::from_iter(moves.iter().map(|it| (spot(it.to), it.cost))),
            expected,
            "{context}"
        );
        let listed = game.legal_commands().into_iter().filter_map(|it| match it {
            Command::Move { to, .. } => Some(to),
            _ => None,
        });
        assert!(listed.eq(moves.iter().map(|it| it.to)), "{context}");
        for route in &moves {
            let cells: Vec<_> =
                [start].into_iter().chain(route.path.iter().copied().map(spot)).collect();
            let cost: Option<u32> = cells.windows(2).map(|it| land.step(it[0], it[1], size)).sum();
            assert_eq!((cost, route.path.last()), (Some(route.cost), Some(&route.to)), "{context}");
        }
        if let Some(route) = moves.last() {
            let walk = game
                .preview(&Command::Move { unit: "left1".parse().unwrap(), to: route.to })
                .unwrap();
            let steps = walk.events.iter().filter_map(|it| match it {
                Event::Moved { to, .. } => Some(to),
                _ => None,
            });
            assert!(steps.eq(&route.path), "{context}");
        }
        routes += moves.len();
    }
    assert!(routes > 2_000, "only {routes} routes were compared");
}

/// What a watcher on each open cell sees of the open cells.
fn sightlines(land: &Land) -> BTreeSet<(Spot, Spot)> {
    let game = land.game("creature.scout = {}", "left = [{ creature = 'scout', at = '.' }]");
    let watchers = game.seen().view().units.into_iter().map(|it| spot(it.cell.unwrap()));
    let seen = watchers.zip(1..).flat_map(|(from, place)| {
        survey(&game, place).sees.into_iter().map(move |to| (from, spot(to)))
    });
    seen.filter(|(_, to)| land.tiles[to] == '.').collect()
}

#[test]
fn sight_is_the_same_both_ways() {
    let mut rng = Rng::new(2);
    for (grid, extent) in GRIDS.iter().flat_map(|it| {
        [(8, 8), (16, 4), (4, 16), (9, 7)].repeat(2).into_iter().map(move |extent| (it, extent))
    }) {
        let land = Land::random(grid, extent, "....#", &mut rng);
        let (lines, open) =
            (sightlines(&land), land.tiles.values().filter(|&&it| it == '.').count());
        let one_way = lines.iter().find(|&&(from, to)| !lines.contains(&(to, from)));
        assert_eq!(one_way, None, "{grid}\n{}", land.picture());
        assert!((3 * open..open * open).contains(&lines.len()), "{grid}\n{}", land.picture());
    }
}

#[test]
fn on_open_ground_every_cell_sees_every_other() {
    for grid in GRIDS {
        let land = Land::random(grid, (8, 8), ".", &mut Rng::new(3));
        assert_eq!(sightlines(&land).len(), 64 * 64, "{grid}");
    }
}

#[test]
fn nobody_sees_a_cell_that_no_walk_could_reach() {
    let mut rng = Rng::new(4);
    for grid in GRIDS.repeat(4) {
        let land = Land::random(grid, (9, 9), "..###", &mut rng);
        let lines = sightlines(&land);
        for (&from, _) in land.tiles.iter().filter(|it| *it.1 == '.') {
            let room = land.dijkstra(from, 1);
            let leak = lines.iter().find(|it| it.0 == from && !room.contains_key(&it.1));
            assert_eq!(leak, None, "{grid}\n{}", land.picture());
        }
    }
}
