/** Each of our own maps shows what its caption says. */

import { expect, test } from "vitest";
import { withRules } from "../../web/src/puzzle/edits.ts";
import { GALLERY, LESSON_PROBLEMS } from "../../web/src/puzzle/gallery.ts";
import { followsProblem } from "../../web/src/puzzle/problem-rules.ts";
import type { Puzzle, Rules } from "../../web/src/puzzle/puzzle.ts";
import { BREAK, PICK_UP } from "../../web/src/puzzle/solution.ts";
import { UPRIGHT_WELCOME, WELCOME } from "../../web/src/puzzle/welcome.ts";
import { run } from "./support/wasm.ts";

const timeLimit = 100;
const solve = (puzzle: Puzzle, rules: Partial<Rules> = {}) =>
  run("solve", { puzzle: withRules(puzzle, rules), timeLimit });
const mistakesThatPrint = (puzzle: Puzzle, printed: number) =>
  run("diagnose", { puzzle, printed, timeLimit }).suspects.map(({ mistake }) => mistake);
const walk = (puzzle: Puzzle, start: number, exit: number) =>
  solve({ ...puzzle, start, exit, items: [] }).steps;

test.each([WELCOME, UPRIGHT_WELCOME])("the first map uses items, breaks and a wait", (map) => {
  const { status, steps, breaks, waits, events } = solve(map);
  // The worlds follow the other rule, and should show a newcomer the same answer.
  expect(solve(map, { walls: "close" }).steps).toBe(steps);
  expect(status).toBe("shortest");
  expect(breaks).toBe(map.rules.breaks);
  expect(waits).toBeGreaterThan(0);
  expect(events.filter((event) => event === PICK_UP)).toHaveLength(3);
});

test("one visited array finds no route, where saving the break for the last wall does", () => {
  const { status, route, events } = solve(GALLERY.visited);
  expect(status).toBe("shortest");
  expect(route[events.indexOf(BREAK)] % GALLERY.visited.cols).toBe(7);
  expect(mistakesThatPrint(GALLERY.visited, -1)).toContain("oneVisited");
});

test("waiting beats walking round", () => {
  const waiting = solve(GALLERY.waiting);
  const round = solve(GALLERY.waiting, { breaks: 0 });
  expect(waiting.waits).toBeGreaterThan(0);
  expect(waiting.steps).toBeLessThan(round.steps);
  expect(mistakesThatPrint(GALLERY.waiting, round.steps + 1)).toContain("neverWaits");
});

test("the far item comes first, and the near one first is longer", () => {
  const map = GALLERY.nearest;
  const [near, far] = map.items.toSorted(
    (a, b) => walk(map, map.start, a) - walk(map, map.start, b),
  );
  const { steps, route, events } = solve(map);
  expect(route[events.indexOf(PICK_UP)]).toBe(far);
  expect(
    walk(map, map.start, near) + walk(map, near, far) + walk(map, far, map.exit),
  ).toBeGreaterThan(steps);
});

test("one break is enough only if the hole stays open", () => {
  expect(solve(GALLERY.hole)).toMatchObject({ status: "shortest", breaks: 1 });
  expect(solve(GALLERY.hole, { walls: "close" }).status).toBe("no-route");
});

test.each(Object.entries(LESSON_PROBLEMS).filter(([, problem]) => problem))(
  "%s is an input that %s could give",
  (lesson, problem) => {
    const puzzle = GALLERY[lesson];
    expect(followsProblem(puzzle.rules, problem)).toBe(true);
    expect(run("promises", { puzzle, problem })).toEqual({ broken: [], open: [] });
    expect(run("fit", { puzzle })).toContainEqual({ format: problem, cannotHold: [], drops: [] });
  },
);
