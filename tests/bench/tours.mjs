/** Items, under both wall rules. */

import { generate, mapText } from "./maps.mjs";
import { agree, figure, isProved, median, native, quickest, table, wasm } from "./measure.mjs";

const KINDS = [30, 45, "maze", "rooms"];
const share = (results) => `${results.filter(isProved).length} of ${results.length}`;
const medianMs = (results) => figure(median(results.map((result) => result.ms)));
const worstMs = (results) => figure(Math.max(...results.map((result) => result.ms)));

/** The percentage of the best route's length that lies above the lower bound. */
function gapOf(result) {
  if (isProved(result)) return 0;
  return result.steps < 0 ? 100 : 100 * (1 - result.lowerBound / result.steps);
}

/** A fresh map for every combination of kind, K and day and night. */
function* puzzles({ size, items, kinds = KINDS, ks, walls, nights = [false, true], repeats = 1 }) {
  let seed = Number(process.env.BENCH_SEED ?? 1);
  for (const kind of Array(repeats).fill(kinds).flat()) {
    for (const breaks of ks) {
      for (const dayNight of nights) {
        yield mapText(generate(kind, size, { items, seed: seed++ }), { breaks, dayNight, walls });
      }
    }
  }
}

export async function closing() {
  const row = table(
    "Items, with K = 0 or walls that close (wasm)",
    ...["Map", "Items", "K", "Proved", "Median ms", "Worst ms"],
  );
  for (const [size, items, breaks] of [
    ["50x50", 5, 0],
    ["50x50", 5, 10],
    ["1000x1000", 10, 0],
    ["1000x1000", 10, 10],
    ["50x50", 20, 0],
    ["50x50", 20, 10],
  ]) {
    const results = [];
    const kinds = [20, "maze", "rooms", "caves"];
    for (const text of puzzles({ size, items, kinds, ks: [breaks], walls: "close" })) {
      results.push(await quickest(items > 5 ? 1 : 3, () => wasm(text)));
    }
    row(size.replace("x", "×"), items, breaks, share(results), medianMs(results), worstMs(results));
  }
}

export async function staying() {
  const row = table(
    "Items, with walls that stay open: proved within 1 s",
    ...["Map", "Items", "Native", "Median ms", "Worst ms", "Wasm", "Median ms", "Worst ms"],
  );
  for (const size of ["20x30", "50x50"]) {
    for (const items of [2, 5]) {
      const [natives, wasms] = [[], []];
      for (const text of puzzles({ size, items, ks: [1, 2, 3, 5, 10], repeats: 3 })) {
        const both = [native(text, "solve", 1), await wasm(text, { timeLimit: 1 })];
        if (both.every(isProved)) agree(text, ...both);
        natives.push(both[0]);
        wasms.push(both[1]);
      }
      const summary = (results) => [share(results), medianMs(results), worstMs(results)];
      row(size.replace("x", "×"), items, ...summary(natives), ...summary(wasms));
    }
  }
}

export function proofs() {
  const seconds = 3;
  const row = table(
    `Walls that stay open: native, ${seconds} s`,
    ...["Map", "K", "Proved", "Worst gap", "Median ms", "Worst ms", "Peak MB"],
  );
  let seed = Number(process.env.BENCH_SEED ?? 1);
  for (const size of ["20x30", "50x50", "200x200"]) {
    for (const breaks of size === "200x200" ? [1, 5, 30] : [1, 2, 5, 30]) {
      const results = [];
      for (const kind of ["random", "maze", "rooms", "caves"]) {
        for (const items of [5, 10, 20]) {
          const rows = generate(kind, size, { items, seed: seed++, scatter: false });
          const dayNight = (seed + breaks) % 2 === 0;
          results.push(native(mapText(rows, { breaks, dayNight }), "solve", seconds));
        }
      }
      const gap = `${figure(Math.max(...results.map(gapOf)))}%`;
      const peak = figure(Math.max(...results.map((result) => result.megabytes)));
      row(
        size.replace("x", "×"),
        breaks,
        share(results),
        gap,
        medianMs(results),
        worstMs(results),
        peak,
      );
    }
  }
}

export async function beyond() {
  const seconds = 3;
  const row = table(
    `Larger puzzles with walls that stay open: native, K = 10, ${seconds} s`,
    ...["Map", "Items", "Proved", "Median gap", "Worst gap", "No longer than `close`"],
  );
  for (const [size, items] of [
    ["1000x1000", 2],
    ["1000x1000", 10],
  ]) {
    const results = [];
    let noLonger = 0;
    for (const text of puzzles({ size, items, kinds: [30, "maze", "rooms"], ks: [10] })) {
      const stay = native(text, "solve", seconds);
      const close = native(text.replace("stay", "close"), "solve", seconds);
      noLonger += close.steps < 0 || (stay.steps >= 0 && stay.steps <= close.steps);
      results.push(stay);
    }
    const gaps = results.map(gapOf);
    const percents = [median(gaps), Math.max(...gaps)].map((gap) => `${figure(gap)}%`);
    row(
      size.replace("x", "×"),
      items,
      share(results),
      ...percents,
      `${noLonger} of ${results.length}`,
    );
  }
}
