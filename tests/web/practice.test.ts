import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import { run } from "./support/wasm.ts";

const timeLimit = Infinity;
const recipe = { rows: 23, cols: 30, density: 30, items: 4, scattered: true, seed: 4_000_000_000 };
const options = "--size 23x30 --items 4 --scatter --seed 4000000000";
const sorted = (puzzle) => ({ ...puzzle, items: puzzle.items.toSorted((a, b) => a - b) });

test.each(["random", "maze", "rooms", "caves"] as const)(
  "a seed gives the same %s map as in the command",
  (family) => {
    const text = execFileSync("build/wallbreaker", ["generate", family, ...options.split(" ")]);
    expect(run("read", { text })).toMatchObject({
      puzzle: sorted(run("generate", { ...recipe, family })),
    });
  },
);

test("a bad recipe is refused with its cause", () => {
  expect(() => run("generate", { ...recipe, family: "maze", rows: 1, cols: 3 })).toThrow(
    "too small",
  );
});

test.each([
  ["oneVisited", "S.##./#..#E", { breaks: 1 }, -1],
  ["brokeFlag", "S.###/#.##E", { breaks: 2 }, -1],
  ["exactLayer", "SE", { breaks: 1 }, -1],
  ["rightDown", "S##.../#...#E", { breaks: 1 }, -1],
  ["neverWaits", "S.#E", { breaks: 1, dayNight: true }, -1],
  ["plusTwo", "S.#/.../#.E", { breaks: 1, dayNight: true }, 5],
  ["startsAtNight", "S#E", { breaks: 1, dayNight: true }, 3],
  ["neverRevisits", "XSE", {}, -1],
  ["itemCount", "X..SX.E", {}, -1],
  ["nearestItem", "X..SX.E", {}, 11],
  ["wrongCount", "SE", {}, 2],
  ["ignoresNight", "S.#E", { breaks: 1, dayNight: true }, 3],
  ["swapsSides", "S.E/...", {}, 1],
  ["stopsAtExit", "SE.X", {}, 1],
  ["avoidsExit", "SE.X", {}, -1],
  ["paysTwice", "X#SE", { breaks: 1 }, -1],
])("%s is diagnosed, shown and shrunk through the wasm", (mistake, map, rules, printed) => {
  const puzzle = sketch(map.split("/"), rules);
  const suspectIn = (claim) =>
    run("diagnose", { ...claim, timeLimit }).suspects.find((it) => it.mistake === mistake);
  const suspect = suspectIn({ puzzle, printed });
  expect(suspect).toBeDefined();

  const { taken, needed } = run("evidence", { puzzle, ...suspect, timeLimit });
  expect((printed < 0 ? needed : taken).route[0]).toBe(puzzle.start);

  const shrunk = run("shrink", { puzzle, printed, ...suspect, timeLimit });
  expect(shrunk.minimal).toBe(true);
  expect(shrunk.puzzle.grid.length).toBeLessThanOrEqual(puzzle.grid.length);
  expect(suspectIn(shrunk)).toBeDefined();
});
