/** Pictures. Each is a `<symbol>` in a sprite file under art/, with an id such as `glyph-flame`. */

import { h, svg } from "./dom.js";

const SPRITES = "ui parts heroes people beasts monsters scenes glyphs things grounds tiles warband cards".split(" ");

/** Where a kind's pictures are looked for first. Any other kind is drawn as a glyph. */
const FAMILIES = new Map([
  ["creature", "figure"],
  ["terrain", "scene"],
  ["tile", "tile"],
  ["ui", "ui"],
]);

const EMBLEM_COLOURS = ["#f2c14e", "#f4857a", "#86d98b", "#6cc4f0", "#c3a1f5", "#f5a86b", "#63d0c4"];
const EMBLEM_SHAPES = [
  "M16 2l12 4v11c0 7-6 11-12 13C10 28 4 24 4 17V6z",
  "M16 2l12.5 7v14L16 30 3.5 23V9z",
  "M16 2a14 14 0 0 0 0 28 14 14 0 0 0 0-28z",
  "M10 3h12l7 7v12l-7 7H10l-7-7V10z",
  "M4 3h24v21l-12 6-12-6z",
];

const sprites = (await Promise.all(SPRITES.map(fetchSprite))).flat();
const pictures = new Map(sprites.map((picture) => [picture.id, picture]));
document.body.append(
  svg("svg", { class: "for-readers", "aria-hidden": "true" }, svg("defs", {}, sprites)),
);

/**
 * The picture of a definition: the pack's own `icon`, else ours for that id, else an emblem with
 * the first letter of its name. It is hidden from screen readers, so put the name beside it.
 * @param {string} kind A kind in the glossary, or `pack` or `ui`.
 * @param {string} id
 * @param {{ name: string, icon?: string | null } | null} [name]
 * @returns {HTMLElement | SVGElement}
 */
export function icon(kind, id, name) {
  if (name?.icon?.startsWith("data:image/")) {
    return h("img", { class: "icon", src: name.icon, alt: "", draggable: "false" });
  }
  // An id such as `chest.force` or `item.moth_cloak` can take its picture from either part.
  const picture = findPicture(kind, [name?.icon ?? "", ...id.split(".").reverse()]);
  if (!picture) return emblem(`${kind} ${id}`, name?.name ?? id);
  const ground = picture.getAttribute("data-ground");
  return frame(
    picture.getAttribute("viewBox"),
    picture.getAttribute("preserveAspectRatio"),
    ...(ground ? [svg("rect", { width: "100%", height: "100%", fill: ground })] : []),
    svg("use", { href: `#${picture.id}` }),
  );
}

/**
 * The first picture that has one of `names`, looking first in the family that suits `kind`.
 * @param {string} kind
 * @param {string[]} names
 */
export function findPicture(kind, names) {
  const families = familiesFor(kind);
  return names
    .flatMap((name) => families.map((family) => pictures.get(`${family}-${name}`)))
    .find(Boolean);
}

/** What an `icon` can name, starting with the family that suits `kind`. @param {string} kind */
export function pictureNames(kind) {
  const family = (/** @type {string} */ name) => [...pictures.keys()].flatMap((id) => (id.startsWith(`${name}-`) ? id.slice(name.length + 1) : []));
  return [...new Set(familiesFor(kind).flatMap(family))];
}

/** @param {string} kind */
const familiesFor = (kind) => [FAMILIES.get(kind) ?? "glyph", "glyph", "figure", "scene", "tile"];

/** @param {string} text */
export const hashOf = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);

/**
 * @param {string} seed The same seed always gives the same colour and shape.
 * @param {string} name
 */
function emblem(seed, name) {
  const hash = hashOf(seed);
  const colour = EMBLEM_COLOURS[hash % EMBLEM_COLOURS.length];
  const d = EMBLEM_SHAPES[hash % EMBLEM_SHAPES.length];
  const [initial = "?"] = name.trim().toUpperCase();
  const lettering = { "font-size": 16, "font-weight": 700, "text-anchor": "middle" };
  return frame(
    "0 0 32 32",
    null,
    svg("path", { d, fill: "#1d2336", stroke: colour, "stroke-width": 2, "stroke-linejoin": "round" }),
    svg("text", { x: 16, y: 21.5, fill: colour, ...lettering }, initial),
  );
}

/**
 * @param {string | null} viewBox
 * @param {string | null} preserveAspectRatio
 * @param {SVGElement[]} parts
 */
function frame(viewBox, preserveAspectRatio, ...parts) {
  return svg("svg", { class: "icon", viewBox, preserveAspectRatio, "aria-hidden": "true" }, parts);
}

/**
 * A sprite that fails to load costs only its pictures: emblems stand in for them.
 * @param {string} name
 */
async function fetchSprite(name) {
  try {
    const response = await fetch(new URL(`../art/${name}.svg`, import.meta.url));
    if (!response.ok) return [];
    const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    return [...sprite.documentElement.children];
  } catch {
    return [];
  }
}
