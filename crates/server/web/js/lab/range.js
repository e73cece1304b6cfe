/** Values worth trying in place of a number. */

/**
 * From about half of `value` to twice it for a sweep, in round steps of which it is one. A tuning
 * halves its way, so it can afford a wider range and the finest step.
 * @param {number} value
 * @param {"sweep" | "tune"} mode
 * @returns {{ from: number, to: number, step: number }}
 */
export function rangeAround(value, mode) {
  const decimals = String(value).split(".")[1]?.length ?? 0;
  // It is worked out in whole units of the last decimal place.
  const units = Math.round(Math.abs(value) * 10 ** decimals);
  const reach = mode === "sweep" ? 2 : 4;
  const [low, high] = units ? [Math.ceil(units / reach), Math.max(units * reach, units + 4)] : [0, 10];
  const step = mode === "sweep" ? roundStep((high - low) / 10) : 1;
  const ends = [low, high].map((end) => units + Math.trunc((end - units) / step) * step);
  const [one = 0, other = 0] = ends.map((end) => (value < 0 ? -end : end) / 10 ** decimals);
  return { from: Math.min(one, other), to: Math.max(one, other), step: step / 10 ** decimals };
}

/** As `--vary` takes it. @param {{ from: number | string, to: number | string, step: number | string }} range */
export const rangeText = ({ from, to, step }) => `${from}..${to}:${step}`;

/** @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((it) => it * power >= least) ?? 10);
}
