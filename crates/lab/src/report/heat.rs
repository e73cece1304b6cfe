//! Maps that show where units stand and fall.

use delvekit_engine::Cell;
use delvekit_text::Noun;
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::format::Format;
use super::words::Words;
use crate::finding::{FactionHeat, Ground, GroundTile, Heat, MapHeat};

/// Two maps go side by side in a terminal if neither is wider.
const HALF_SCREEN: usize = 38;
const HOTTEST_NAMED: usize = 3;
/// The distance between the middles of two cells, in a picture.
const PITCH: f64 = 20.0;
const MARGIN: f64 = 16.0;

/// One figure over a map.
struct Chart<'a> {
    /// `stands` or `falls`.
    id: &'static str,
    format: Format,
    heats: &'a [Heat],
    ground: &'a Ground,
    words: Words<'a>,
}

fn charts<'a>(faction: &'a FactionHeat, ground: &'a Ground, words: Words<'a>) -> [Chart<'a>; 2] {
    [("stands", Format::Rate, &faction.stands), ("falls", Format::Number, &faction.falls)]
        .map(|(id, format, heats)| Chart { id, format, heats, ground, words })
}

fn title(ground: &Ground, words: Words) -> String {
    match &ground.encounter {
        Some(id) => words.say("heat-of", &[("map", &words.narrator.name(Noun::Encounter, id))]),
        None => words.word("heat-of-fields"),
    }
}

fn cells(ground: &Ground) -> impl Iterator<Item = Cell> + use<> {
    let columns = ground.columns;
    (0..ground.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
}

pub(super) fn paragraphs(map: &MapHeat, words: Words) -> Vec<String> {
    let of_faction = |faction: &FactionHeat| {
        let [stands, falls] = charts(faction, &map.ground, words);
        let [left, right] = [&stands, &falls].map(|it| it.lines(&words.faction(&faction.faction)));
        let widest = left.iter().map(|line| line.width()).max().unwrap_or(0);
        let mut lines = if widest <= HALF_SCREEN {
            let beside = |(index, line): (usize, &String)| {
                let gap = " ".repeat(widest + 2 - line.width());
                format!("{line}{gap}{}", right.get(index).map_or("", String::as_str))
            };
            left.iter().enumerate().map(beside).collect()
        } else {
            [left, right].concat()
        };
        lines.extend([stands, falls].iter().filter_map(Chart::hottest));
        lines.iter().map(|line| format!("  {}", line.trim_end())).collect::<Vec<_>>().join("\n")
    };
    let heading = format!("{}\n{}", title(&map.ground, words), words.word("heat-key"));
    [heading].into_iter().chain(map.factions.iter().map(of_faction)).collect()
}

/// `number` tells it from the other maps of the page.
pub(super) fn section(map: &MapHeat, number: usize, words: Words) -> Markup {
    let (ground, id) = (&map.ground, format!("ground-{number}"));
    html! {
        section {
            h2 { (title(ground, words)) }
            p.note { (words.word("heat-note")) }
            @if ground.tiles.len() > 1 {
                ul.chips {
                    @for (index, tile) in ground.tiles.iter().enumerate() {
                        li {
                            i.swatch style=(format!("background: {}", fill(tile, index))) {}
                            (words.narrator.name(Noun::Tile, &tile.id))
                        }
                    }
                }
            }
            svg.unseen aria-hidden="true" { defs { (terrain(ground, &id, words)) } }
            @for faction in &map.factions {
                div.pair {
                    @for chart in charts(faction, ground, words) {
                        (chart.figure(&words.faction(&faction.faction), &id))
                    }
                }
            }
        }
    }
}

impl Chart<'_> {
    fn caption(&self, faction: &str) -> String {
        let none = if self.heats.is_empty() { "-none" } else { "" };
        self.words.say(&format!("heat-{}{none}", self.id), &[("faction", &faction)])
    }

    /// From 0 to 1, against the largest.
    fn warmth(&self, heat: &Heat) -> f64 {
        heat.estimate.value / self.heats[0].estimate.value
    }

    fn reading(&self, heat: &Heat) -> String {
        let cell = self.words.narrator.cell(heat.cell);
        format!("{cell} {}", super::text::cell(self.format, heat.estimate))
    }

    fn hottest(&self) -> Option<String> {
        let readings: Vec<_> =
            self.heats.iter().take(HOTTEST_NAMED).map(|it| self.reading(it)).collect();
        let list = self.words.list(&readings);
        (!readings.is_empty())
            .then(|| self.words.say(&format!("heat-{}-most", self.id), &[("list", &list)]))
    }

    fn lines(&self, faction: &str) -> Vec<String> {
        let (Ground { grid, columns, rows, .. }, mut lines) =
            (self.ground, vec![self.caption(faction)]);
        if self.heats.is_empty() {
            return lines;
        }
        let line = |label: String, sign: &dyn Fn(u8) -> char| {
            (0..*columns).fold(label, |line, column| format!("{line} {}", sign(column)))
        };
        // A name of two letters is written downward.
        for place in (0..=usize::from(*columns > 26)).rev() {
            let letter =
                |column| column_name(column, self.words).chars().nth_back(place).unwrap_or(' ');
            lines.push(line("  ".into(), &letter));
        }
        for row in 0..*rows {
            let (label, at) = (format!("{:>2}", row + 1), |column| Cell::new(column, row));
            if grid.is_by_columns() {
                for (label, is_lower) in [(label, false), ("  ".into(), true)] {
                    let half = |it| {
                        if grid.is_shifted(at(it)) == is_lower { self.sign(at(it)) } else { ' ' }
                    };
                    lines.push(line(label, &half));
                }
            } else {
                let lean = if grid.is_shifted(at(0)) { " " } else { "" };
                lines.push(line(label + lean, &|column| self.sign(at(column))));
            }
        }
        lines
    }

    fn sign(&self, cell: Cell) -> char {
        match self.heats.iter().find(|it| it.cell == cell) {
            Some(heat) => {
                char::from_digit((self.warmth(heat) * 9.0).round() as u32, 10).unwrap_or('9')
            }
            None if self.ground.tile(cell).is_some_and(|it| it.blocks_move) => '#',
            None => '.',
        }
    }

    fn figure(&self, faction: &str, terrain: &str) -> Markup {
        let ground = self.ground;
        let far =
            |axis: usize| cells(ground).map(|it| middle(ground, it)[axis]).fold(0.0, f64::max);
        let [width, height] = [0, 1].map(|axis| (far(axis) + 0.6 * PITCH).ceil());
        let tone = if self.id == "falls" { "bad" } else { "gold" };
        html! {
            figure.chart {
                figcaption { (self.caption(faction)) }
                svg class=(tone) role="img" aria-label=(self.caption(faction))
                    viewBox=(format!("0 0 {width} {height}")) style=(format!("max-width: {}px", 2.0 * width)) {
                    use href=(format!("#{terrain}")) {}
                    @for heat in self.heats {
                        @let [x, y] = middle(ground, heat.cell);
                        @let radius = PITCH * (0.07 + 0.38 * self.warmth(heat).sqrt());
                        circle cx=(tenths(x)) cy=(tenths(y)) r=(tenths(radius)) { title { (self.reading(heat)) } }
                    }
                }
                @if let Some(hottest) = self.hottest() { small { (hottest) } }
            }
        }
    }
}

fn column_name(column: u8, words: Words) -> String {
    words.narrator.cell(Cell::new(column, 0)).replace(char::is_numeric, "")
}

fn tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

fn middle(Ground { grid, .. }: &Ground, cell: Cell) -> [f64; 2] {
    let mut point = [cell.column(), cell.row()].map(f64::from);
    if grid.is_hex() {
        let along = usize::from(grid.is_by_columns());
        point[along] += if grid.is_shifted(cell) { 0.5 } else { 0.0 };
        point[1 - along] *= 0.75_f64.sqrt();
    }
    point.map(|it| MARGIN + (it + 0.5) * PITCH)
}

/// Faint, so that the dots stand out. A tile with no colour of its own gets one by its `index`.
fn fill(tile: &GroundTile, index: usize) -> String {
    let digits =
        tile.color.as_ref().and_then(|it| u32::from_str_radix(it.strip_prefix('#')?, 16).ok());
    match digits {
        Some(digits) => format!("#{digits:06x}80"),
        None if tile.blocks_move => "#9aa3bd80".into(),
        None => format!("hsl({} 35% 40% / 40%)", (220 + 137 * index) % 360),
    }
}

/// A path for each tile, and the names of the columns and rows.
fn terrain(ground: &Ground, id: &str, words: Words) -> Markup {
    let outline = match ground.grid {
        grid if grid.is_by_columns() => "m-11.5 0 5.8-10h11.5l5.8 10-5.8 10h-11.5z",
        grid if grid.is_hex() => "m0-11.5 10 5.8v11.5l-10 5.8-10-5.8v-11.5z",
        _ => "m-10-10h20v20h-20z",
    };
    let shape = |cell| {
        let [x, y] = middle(ground, cell).map(tenths);
        format!("M{x} {y}{outline}")
    };
    let every = usize::from(ground.columns.max(ground.rows)).div_ceil(24);
    let size = 8 + 2 * every;
    html! {
        g.ground id=(id) font-size=(size) {
            @for (index, tile) in ground.tiles.iter().enumerate() {
                @let path: String = cells(ground).filter(|&it| ground.tile(it) == Some(tile)).map(shape).collect();
                path d=(path) fill=(fill(tile, index)) {
                    title { (words.narrator.name(Noun::Tile, &tile.id)) }
                }
            }
            @for column in (0..ground.columns).step_by(every) {
                text x=(tenths(middle(ground, Cell::new(column, 0))[0])) y="11" { (column_name(column, words)) }
            }
            @for row in (0..ground.rows).step_by(every) {
                text x="7" y=(tenths(middle(ground, Cell::new(0, row))[1] + 3.5)) { (row + 1) }
            }
        }
    }
}
