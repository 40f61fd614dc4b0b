/** No items, on maps that are built to be slow: a fixed list, and a seeded search for worse. */

import { awkwardMap, CHOICES, randomNumbers } from "./awkward-maps.mjs";
import { mapText } from "./maps.mjs";
import { agree, figure, geometricMean, native, quickest, race, table, wasm } from "./measure.mjs";

const COLUMNS = ["Map", "K", "Steps", "Textbook ms", "Ours ms", "Speed-up"];

/** Quicker textbook runs than this are left out of the search. */
const SLOW_MS = 100;

const RECIPES = [
  { width: 3, thickness: 3, breaks: 10 },
  { width: 2, thickness: 4, breaks: 10 },
  // A snake and a maze, where prices pay at a small K.
  { width: 1, thickness: 1, breaks: 3 },
  { width: 1, thickness: 1, maze: 100, breaks: 5 },
  // The worst that `slowest` has found.
  { width: 2, thickness: 1, uneven: 1, pores: 2, maze: 50, breaks: 6, seed: 39 },
  { width: 2, thickness: 1, uneven: 1, pores: 2, breaks: 10, seed: 38 },
  { width: 1, thickness: 4, uneven: 1, pores: 2, maze: 50, breaks: 7, seed: 36 },
  { width: 100, thickness: 6, noise: 10, pores: 20, upright: true, breaks: 7, seed: 121 },
  { width: 10, thickness: 1, pores: 200, maze: 90, upright: true, breaks: 6, seed: 24 },
  { width: 2, thickness: 3, pores: 2, breaks: 9, seed: 54 },
  { width: 2, thickness: 6, pores: 2, upright: true, breaks: 17, seed: 601 },
];

function nameOf({ width, thickness, uneven, noise, pores, maze, upright, dayNight }) {
  return [
    `${width} wide, ${thickness}${uneven ? ` to ${thickness + uneven}` : ""} thick`,
    noise && `${noise / 10}% noise`,
    pores && `${pores / 10}% pores`,
    maze && `${maze}% maze`,
    upright && "upright",
    dayNight && "day and night",
  ]
    .filter(Boolean)
    .join(", ");
}

async function measure(recipe, rounds) {
  const text = mapText(awkwardMap(recipe), recipe);
  const [textbook, ours] = await race(
    rounds,
    () => native(text, "textbook"),
    () => quickest(2, () => wasm(text)),
  );
  agree(JSON.stringify(recipe), textbook, ours);
  const speedUp = textbook.ms / ours.ms;
  const times = [textbook.ms, ours.ms].map(figure);
  const cells = [nameOf(recipe), recipe.breaks, ours.steps, ...times, `${figure(speedUp)}×`];
  return { recipe, speedUp, slow: textbook.ms > SLOW_MS, cells };
}

export async function awkward() {
  const row = table("No items: awkward 1000×1000 maps", ...COLUMNS);
  const speedUps = [];
  for (const recipe of RECIPES) {
    for (const dayNight of [false, true]) {
      const { cells, speedUp } = await measure({ ...recipe, dayNight }, 3);
      speedUps.push(speedUp);
      row(...cells);
    }
  }
  const [mean, least] = [geometricMean(speedUps), Math.min(...speedUps)].map(figure);
  console.log(`\nSpeed-up: ${mean}× by geometric mean, and at least ${least}×.`);
}

/** Tries random recipes, and then changes to the worst so far. */
export async function slowest() {
  const seed = Number(process.env.BENCH_SEED ?? 1);
  const tries = Number(process.env.BENCH_TRIES ?? 60);
  const below = randomNumbers(seed);
  const parts = Object.keys(CHOICES);
  const choose = (part) => [part, CHOICES[part][below(CHOICES[part].length)]];
  const found = [];
  for (let trial = 0; trial < tries; trial++) {
    const parent = trial >= tries / 2 ? found[below(3)]?.recipe : undefined;
    const changed = parent ? [parts[below(parts.length)], parts[below(parts.length)]] : parts;
    const recipe = { ...parent, ...Object.fromEntries(changed.map(choose)), seed: seed + trial };
    const result = await measure(recipe, 1);
    if (result.slow) found.push(result);
    found.sort((a, b) => a.speedUp - b.speedUp);
  }
  const row = table(
    `The slowest of ${tries} awkward maps, from seed ${seed}`,
    ...COLUMNS,
    "Recipe",
  );
  for (const { cells, recipe } of found.slice(0, 8)) row(...cells, JSON.stringify(recipe));
}
