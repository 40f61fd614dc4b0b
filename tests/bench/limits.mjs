/** How long after its time limit a search returns, whichever phase the limit falls in. */

import { generate, mapText } from "./maps.mjs";
import { figure, native, table } from "./measure.mjs";

const LIMITS = [0.01, 0.1, 0.3, 1, 2];

export function limits() {
  const row = table(
    `Time limits of ${LIMITS.join(", ")} s (native)`,
    ...["Map", "Items", "K", "Walls", "Worst overrun ms"],
  );
  for (const [kind, side, items, breaks, walls] of [
    ["maze", 4096, 0, 300, "stay"],
    ["maze", 4096, 20, 0, "close"],
    [45, 4096, 20, 300, "stay"],
    ["maze", 1000, 20, 300, "close"],
    ["maze", 1000, 20, 300, "stay"],
    [60, 50, 20, 30, "stay"],
    ["maze", 50, 20, 300, "stay"],
  ]) {
    const text = mapText(generate(kind, side, { items }), { breaks, dayNight: true, walls });
    const overruns = LIMITS.map((seconds) => native(text, "solve", seconds).ms - 1000 * seconds);
    const name = typeof kind === "number" ? `${kind}% random` : kind;
    row(`${name}, ${side}×${side}`, items, breaks, walls, figure(Math.max(0, ...overruns)));
  }
}
