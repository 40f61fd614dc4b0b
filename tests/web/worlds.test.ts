import fc from "fast-check";
import { expect, test } from "vitest";
import { captioned } from "../../web/src/explain/export/captioned.ts";
import { svgOf } from "../../web/src/explain/export/svg.ts";
import { findLesson } from "../../web/src/explain/worlds/lesson.ts";
import {
  breaksOf,
  cellOf,
  distanceOf,
  findWorlds,
  MAX_STATES,
  routeTo,
  worldOf,
  worldsAlong,
} from "../../web/src/explain/worlds/model.ts";
import { worldTable } from "../../web/src/explain/worlds/table.ts";
import { LIGHT } from "../../web/src/picture/palette.ts";
import { withRules } from "../../web/src/puzzle/edits.ts";
import { MAX_BREAKS } from "../../web/src/puzzle/puzzle.ts";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import { anyPuzzle } from "./support/random-puzzles.ts";
import { run } from "./support/wasm.ts";

const worldsOf = (puzzle) =>
  findWorlds(puzzle, {
    solve: async (subject) => run("solve", { puzzle: subject, timeLimit: Infinity }),
    distances: async (subject) => run("worlds", { puzzle: subject }),
  });

const saving = sketch(["S#.#..", ".#.##.", "...##.", "#####E"], { breaks: 1, count: "cells" });

test("the fast search's route has true distances in the worlds, and so has the route to any state", async () => {
  const property = fc.asyncProperty(anyPuzzle({ side: 6, items: 3, breaks: 3 }), async (puzzle) => {
    const worlds = await worldsOf(puzzle);
    const { route, ticks, order } = worlds;
    expect(route.map((state) => ticks[state])).toEqual(route.map((_, tick) => tick));
    const visited = worldsAlong(worlds, route);
    expect(order.slice(0, visited.length)).toEqual(visited);

    const reached = [...ticks.keys()].filter((state) => ticks[state] >= 0);
    expect(new Set(order)).toEqual(new Set(worldsAlong(worlds, reached)));
    for (const state of reached.filter((_, at) => at % 17 === 0)) {
      const cells = Int32Array.from(routeTo(worlds, state), (each) => cellOf(worlds, each));
      const walk = run("replay", { puzzle: worlds.puzzle, route: cells });
      expect([walk.fault, walk.route.length - 1]).toEqual([null, ticks[state]]);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test("the lesson is the cell that is reached sooner with no break left", async () => {
  const worlds = await worldsOf(saving);
  const { hasty, patient, wall } = findLesson(worlds);
  const facts = (state) => [
    cellOf(worlds, state),
    breaksOf(worlds, worldOf(worlds, state)),
    distanceOf(worlds, state),
  ];
  expect([facts(hasty), facts(patient), wall]).toEqual([[2, 1, 3], [2, 0, 7], 3]);
  expect(findLesson(await worldsOf(sketch(["S.#E"], { breaks: 1, dayNight: true })))).toBeNull();
});

test("a table is in the puzzle's count, with one grid for day and one for night", async () => {
  expect(worldTable(await worldsOf(saving), 0, [])).toBe(
    " 1 -1  7 -1 -1 -1\n 2 -1  6 -1 -1 -1\n 3  4  5 -1 -1 -1\n-1 -1 -1 -1 -1 -1\n",
  );
  const nightly = await worldsOf(sketch(["S.#E"], { breaks: 1, dayNight: true }));
  expect(worldTable(nightly, 1, ["day", "night"])).toBe(
    "# day\n 6  4  4  4\n\n# night\n 5  5  3  5\n",
  );
});

test("a huge K leaves out the deep worlds, but never one that the route needs", async () => {
  expect((await worldsOf(withRules(saving, { breaks: MAX_BREAKS }))).depth).toBe(30);
  const thick = await worldsOf(sketch([`S${"#".repeat(50)}E`], { breaks: MAX_BREAKS }));
  expect([thick.depth, thick.route.length]).toEqual([50, 52]);
});

test("the size limit is the same as in C, and worlds past it are refused", async () => {
  const side = Math.sqrt(MAX_STATES);
  const grid = new Uint8Array(MAX_STATES);
  const open = { ...saving, rows: side, cols: side, grid, start: 0, exit: 2 };
  expect((await worldsOf(open)).depth).toBe(0);
  expect(run("worlds", { puzzle: open })).toBeNull();
  expect(await worldsOf(withRules(open, { dayNight: true }))).toBeNull();
  const walled = grid.with(1, 1).with(side, 1);
  expect(await worldsOf({ ...open, grid: walled })).toBeNull();
});

test("markup in a caption stays text in an SVG", () => {
  const text = '<script>"&"</script>';
  const caption = { title: text, subtitle: "", legend: [], notes: [] };
  const svg = svgOf(captioned({ width: 10, height: 10, parts: () => [] }, caption), LIGHT, text);
  expect(svg).not.toContain("<script");
  expect(svg.match(/&#60;script&#62;&#34;&#38;&#34;/g)).toHaveLength(2);
});
