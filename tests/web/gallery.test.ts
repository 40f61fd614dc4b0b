/** Each of our own maps shows what its caption says. */

import { expect, test } from "vitest";
import { withRules } from "../../web/src/puzzle/edits.ts";
import { GALLERY, LESSON_PROBLEMS } from "../../web/src/puzzle/gallery.ts";
import { followsProblem } from "../../web/src/puzzle/problem-rules.ts";
import {
  EXIT,
  FLOOD,
  FLOOR,
  KEY,
  type Puzzle,
  type Rules,
  SWORD,
} from "../../web/src/puzzle/puzzle.ts";
import { BREAK, PICK_UP } from "../../web/src/puzzle/solution.ts";
import { UPRIGHT_WELCOME, WELCOME } from "../../web/src/puzzle/welcome.ts";
import { run } from "./support/wasm.ts";

const timeLimit = 100;
const solve = (puzzle: Puzzle, rules: Partial<Rules> = {}) =>
  run("solve", { puzzle: withRules(puzzle, rules), timeLimit });
const mistakesThatPrint = (puzzle: Puzzle, printed: number) =>
  run("possibleMistakes", { puzzle, printed, timeLimit }).suspects.map(({ mistake }) => mistake);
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
  expect(mistakesThatPrint(GALLERY.visited, -1)).toContain("one-visited");
});

test("waiting beats walking round", () => {
  const waiting = solve(GALLERY.waiting);
  const round = solve(GALLERY.waiting, { breaks: 0 });
  expect(waiting.waits).toBeGreaterThan(0);
  expect(waiting.steps).toBeLessThan(round.steps);
  expect(mistakesThatPrint(GALLERY.waiting, round.steps + 1)).toContain("never-waits");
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

const without = (puzzle: Puzzle, kind: number) => ({
  ...puzzle,
  grid: puzzle.grid.map((here) => (here === kind ? FLOOR : here)),
});
const apart = ({ cols }: Puzzle, a: number, b: number) =>
  Math.abs((a % cols) - (b % cols)) + Math.abs(Math.floor(a / cols) - Math.floor(b / cols));

test("the route with one break is longer than one with two", () => {
  const fewest = solve(GALLERY.fewest);
  expect(fewest.breaks).toBe(1);
  const byTicks = (breaks: number) => solve(GALLERY.fewest, { goal: undefined, breaks }).steps;
  expect(byTicks(2)).toBe(byTicks(40));
  expect(byTicks(2)).toBeLessThan(fewest.steps);
});

test("the one jump is needed for the wall", () => {
  const map = GALLERY.jumps;
  expect(solve(map).status).toBe("shortest");
  expect(solve(map, { jumps: undefined }).status).toBe("no-route");
  expect(walk(map, map.start, map.cols + 4)).toBeLessThan(apart(map, map.start, map.cols + 4));
});

test("the key is needed, and is fetched over cells that are walked twice", () => {
  const { route } = solve(GALLERY.keys);
  expect(new Set(route).size).toBeLessThan(route.length);
  expect(solve(without(GALLERY.keys, KEY)).status).toBe("no-route");
});

test("the route ends at the exit that looks further", () => {
  const map = GALLERY.exits;
  const end = solve(map).route.at(-1);
  expect(map.grid[end]).toBe(EXIT);
  expect(apart(map, map.start, end)).toBeGreaterThan(apart(map, map.start, map.exit));
});

test("the sword shortens a route that would be in time without it", () => {
  expect(solve(GALLERY.sword).steps).toBe(11);
  expect(solve(without(GALLERY.sword, SWORD)).steps).toBe(17);
});

test("the deadline is met exactly, and only without the sword", () => {
  const map = GALLERY.deadline;
  const { deadline } = map.rules;
  expect(solve(map).steps).toBe(deadline);
  expect(solve(map, { deadline: deadline - 1 }).status).toBe("no-route");
  expect(
    solve({ ...map, exit: map.grid.indexOf(SWORD), grid: without(map, SWORD).grid }).status,
  ).toBe("no-route");
});

test("the flood closes the straight way", () => {
  expect([GALLERY.flood, without(GALLERY.flood, FLOOD)].map((map) => solve(map).steps)).toEqual([
    10, 6,
  ]);
});

test("the fire ties at the nearer way out", () => {
  const map = GALLERY.edge;
  const crossing = map.cols + 3;
  expect(apart(map, map.start, crossing)).toBe(apart(map, map.grid.indexOf(FLOOD), crossing));
  expect([map, without(map, FLOOD)].map((each) => solve(each).steps)).toEqual([5, 4]);
});

test("without an exit the route ends on an item, and does not begin with the nearest", () => {
  const map = GALLERY.noExit;
  const { route, events } = solve(map);
  const [nearest] = map.items.toSorted(
    (a, b) => apart(map, map.start, a) - apart(map, map.start, b),
  );
  expect(events.at(-1)).toBe(PICK_UP);
  expect(route[events.indexOf(PICK_UP)]).not.toBe(nearest);
});

test("only a diagonal move passes the wall", () => {
  expect(solve(GALLERY.diagonals).status).toBe("shortest");
  expect(solve(GALLERY.diagonals, { diagonals: undefined }).status).toBe("no-route");
});
