/** How a faction shows: the side that it stands with, and its colour. */

/** @import { View } from "../../types/protocol" */

/** For factions that the pack gives no colour. `left` and `right` have theirs from the style sheet. */
const COLOURS = {
  own: ["#6cc4f0"],
  ally: ["#86d98b", "#63d0c4", "#b5dd6a"],
  neutral: ["#e3d9a8", "#b9c6d8", "#d9b38c"],
  enemy: ["#c3a1f5", "#f5a86b", "#f08fd0", "#e0c341", "#9aa0ff", "#c98d5e"],
};

/**
 * @param {View} view
 * @param {string} faction
 * @returns {{ stance: keyof typeof COLOURS, side: "left" | "right", style: Record<string, string> }}
 */
export function allegiance({ factions }, faction) {
  const { stance = "enemy", color } = factions.find((it) => it.id === faction) ?? {};
  const peers = factions.filter((it) => it.stance === stance && !isSide(it.id));
  const place = peers.findIndex((it) => it.id === faction);
  const colour = color ?? (place < 0 ? undefined : COLOURS[stance][place % COLOURS[stance].length]);
  const style = colour ? { "--side": colour, "--life": `color-mix(in srgb, ${colour} 62%, #07090f)` } : undefined;
  return { stance, side: stance === "enemy" ? "right" : "left", style: style ?? {} };
}

/** Whether it is one of the two that every pack has. @param {string} faction */
export const isSide = (faction) => faction === "left" || faction === "right";
