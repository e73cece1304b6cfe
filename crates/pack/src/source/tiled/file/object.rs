//! The cells that objects lie on.

use super::Library;
use super::element::Element;
use super::lattice::{Lattice, Orientation, Point};
use super::tileset::{Tile, Tilesets};
use crate::source::tiled::Patch;

/// What lies just on the line between two cells goes to the right or the lower one.
const NUDGE: Point = [0.002, 0.001];

pub(super) struct Scene<'a> {
    pub(super) lattice: &'a Lattice,
    pub(super) tilesets: &'a Tilesets,
    /// The map's.
    pub(super) path: &'a str,
    /// How far the layer is moved, on the screen.
    pub(super) shift: Point,
}

/// Reckoned from an object's position, before it is rotated.
enum Shape {
    Dot(Point),
    /// A corner and a size, with the corners rounded off by two radii.
    Box {
        from: Point,
        size: Point,
        radii: Point,
    },
    Polygon(Vec<Point>),
    Path(Vec<Point>),
}

impl Scene<'_> {
    pub(super) fn patches(
        &self,
        layer: Element,
        library: &mut Library,
    ) -> Result<Vec<Patch>, String> {
        let (middles, mut patches) = (self.lattice.middles(), Vec::new());
        for object in layer.list("objects") {
            let patch = self.patch(object, &middles, library);
            let id = || object.whole("id").unwrap_or_default();
            patches.extend(patch.map_err(|cause| format!("for object {}, {cause}", id()))?);
        }
        Ok(patches)
    }

    /// `None` for a text, and for what is off the map.
    fn patch(
        &self,
        object: Element,
        middles: &[Point],
        library: &mut Library,
    ) -> Result<Option<Patch>, String> {
        let template = match object.text("template") {
            "" => None,
            written => Some(library.linked(self.path, written)?),
        };
        let model = template.as_ref().map_or(object, |(it, _)| Element(it).child("object"));
        let with = |key: &str| if object.has(key) { object } else { model };
        if with("text").has("text") {
            return Ok(None);
        }
        let tile = match (&template, with("gid").tile_number("gid")?) {
            (_, 0) => None,
            (Some((template, path)), number) if !object.has("gid") => {
                let own = [Element(template).child("tileset")].into_iter();
                let mut tile = Tilesets::read(library, own, path)?.tile(number)?;
                // A template numbers its tiles apart from the map.
                tile.picture.number = 0;
                Some(tile)
            }
            (_, number) => Some(self.tilesets.tile(number)?),
        };
        let shape = self.shape(&with, tile.as_ref())?;
        library.allowance.spend(middles.len() * shape.sides().div_ceil(4))?;
        let shift = self.lattice.projected(self.shift);
        let position = [object.real("x")? + shift[0], object.real("y")? + shift[1]];
        let cells = self.cells(&shape, position, with("rotation").real("rotation")?, middles);
        let (of_tile, picture) = tile.map(|it| (it.label, it.picture)).unzip();
        let label = object.typed_label()?.or(model.typed_label()?).or(of_tile.unwrap_or_default());
        let at = cells.first().map(|&first| self.lattice.spot(first));
        Ok(at.map(|at| Patch { label, picture, at, cells }))
    }

    fn shape<'v>(
        &self,
        with: &dyn Fn(&str) -> Element<'v>,
        tile: Option<&Tile>,
    ) -> Result<Shape, String> {
        let (has, real) = (|key| with(key).has(key), |key| with(key).real(key));
        let points = |key| -> Result<Vec<_>, String> {
            with(key).list(key).map(|it| Ok([it.real("x")?, it.real("y")?])).collect()
        };
        let size = [real("width")?, real("height")?];
        let rounded = |radii| Shape::Box { from: [0.0; 2], size, radii };
        Ok(match tile {
            Some(tile) => self.under_picture(tile, size),
            None if has("polygon") => Shape::Polygon(points("polygon")?),
            None if has("polyline") => Shape::Path(points("polyline")?),
            None if has("point") => Shape::Dot([0.0; 2]),
            None if has("ellipse") => rounded(size.map(|side| side / 2.0)),
            None if has("capsule") => rounded([size[0].min(size[1]) / 2.0; 2]),
            None => rounded([0.0; 2]),
        })
    }

    /// Seen from above, a picture covers its cells. Otherwise it stands on one.
    fn under_picture(&self, tile: &Tile, size: Point) -> Shape {
        let Lattice { orientation, tile: cell, .. } = *self.lattice;
        let size = [0, 1].map(|it| if size[it] > 0.0 { size[it] } else { cell[it] });
        let usual = [if orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0];
        let from = [0, 1].map(|it| -tile.anchor.unwrap_or(usual)[it] * size[it]);
        let foot = [from[0] + size[0] / 2.0, from[1] + size[1] - size[1].min(cell[1]) / 2.0];
        match orientation {
            Orientation::Orthogonal => Shape::Box { from, size, radii: [0.0; 2] },
            _ => Shape::Dot(self.lattice.projected(foot)),
        }
    }

    /// Those whose middles it covers or, if it is too small for any, the one that it is on.
    fn cells(&self, shape: &Shape, position: Point, degrees: f64, middles: &[Point]) -> Vec<u16> {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let turned = |[x, y]: Point, sine: f64| [x * cosine - y * sine, x * sine + y * cosine];
        let extent = self.lattice.extent();
        let offsets = middles.iter().map(|middle| minus(minus(*middle, position), NUDGE)).zip(0..);
        let reach = extent[0].min(extent[1]) / 2.0;
        let covered = offsets.clone().filter(|&(it, _)| shape.covers(turned(it, -sine), reach));
        let covered: Vec<_> = covered.map(|(_, cell)| cell).collect();
        if !covered.is_empty() {
            return covered;
        }
        let heart = turned(shape.middle(), sine);
        let apart = |it: Point| [0, 1].map(|axis| ((it[axis] - heart[axis]) / extent[axis]).abs());
        // The editor goes by the nearest middle, which for a squat hex is past its own tip.
        let is_hex = self.lattice.orientation == Orientation::Hexagonal;
        let furthest = if is_hex { 0.7 } else { 0.5 };
        let near = offsets.filter(|&(it, _)| apart(it).iter().all(|&share| share <= furthest));
        let distance = |it: Point| square(if is_hex { minus(it, heart) } else { apart(it) });
        let nearest = near.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        nearest.map(|(_, cell)| cell).into_iter().collect()
    }
}

impl Shape {
    fn sides(&self) -> usize {
        if let Self::Polygon(points) | Self::Path(points) = self { points.len().max(1) } else { 1 }
    }

    fn middle(&self) -> Point {
        match self {
            Self::Dot(point) => *point,
            Self::Box { from, size, .. } => [0, 1].map(|it| from[it] + size[it] / 2.0),
            Self::Polygon(points) | Self::Path(points) => [0, 1]
                .map(|axis| points.iter().map(|it| it[axis]).sum::<f64>() / self.sides() as f64),
        }
    }

    /// A path covers what is within `reach` of it.
    fn covers(&self, point: Point, reach: f64) -> bool {
        match self {
            Self::Dot(_) => false,
            Self::Box { size, radii, .. } => {
                let apart = minus(point, self.middle()).map(f64::abs);
                let in_corner = [0, 1].map(|it| match apart[it] - (size[it] / 2.0 - radii[it]) {
                    ..=0.0 => 0.0,
                    past => past / radii[it],
                });
                square(in_corner) <= 1.0
            }
            Self::Polygon(points) => {
                let sides = points.iter().zip(points.iter().cycle().skip(1));
                let crossed = sides.filter(|(a, b)| {
                    (a[1] > point[1]) != (b[1] > point[1])
                        && point[0] < a[0] + (point[1] - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
                });
                crossed.count() % 2 == 1
            }
            Self::Path(points) => points.windows(2).any(|ends| {
                let (way, to) = (minus(ends[1], ends[0]), minus(point, ends[0]));
                let share = ((way[0] * to[0] + way[1] * to[1]) / square(way)).clamp(0.0, 1.0);
                square(minus(to, way.map(|it| it * share))) < reach * reach
            }),
        }
    }
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn square([x, y]: Point) -> f64 {
    x * x + y * y
}
