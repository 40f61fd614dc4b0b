import { expect, test } from "vitest";
import { pointOnRoute } from "../../web/src/picture/lanes.ts";
import { legendOf } from "../../web/src/picture/legend.ts";
import { sceneOf, shapesOf, wholeView } from "../../web/src/picture/scene.ts";
import { trailShapes } from "../../web/src/picture/trail.ts";
import { legsOf } from "../../web/src/puzzle/legs.ts";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import { bestOf, NOTHING_KNOWN } from "../../web/src/puzzle/solution.ts";
import { run } from "./support/wasm.ts";

function solved(drawing: string, rules = {}) {
  const puzzle = sketch(drawing.split("/"), rules);
  const solution = run("solve", { puzzle, timeLimit: 100 });
  return { solution, scene: sceneOf(puzzle, solution) };
}

test("a lone pass keeps to the middle, and passes over one stretch lie side by side", () => {
  expect(pointOnRoute(Int32Array.of(0, 1, 2), 3, 0.5)).toEqual({ x: 1, y: 0.5 });
  const thereBackThere = Int32Array.of(0, 1, 0, 1);
  const heights = [0.5, 1.5, 2.5].map((tick) => pointOnRoute(thereBackThere, 3, tick).y).toSorted();
  expect(heights[1] - heights[0]).toBeGreaterThan(0.2);
  expect(heights[2] - heights[1]).toBeGreaterThan(0.2);
  expect(heights.every((y) => y > 0.1 && y < 0.9)).toBe(true);
});

test("items bear their order, as far as the route is shown", () => {
  const { scene, solution } = solved("X..SX.E");
  const numbers = (shown) =>
    shapesOf(shown, wholeView(shown, 40)).flatMap((shape) =>
      shape.kind === "text" ? [[shape.x, shape.text]] : [],
    );
  expect(numbers(scene)).toEqual([
    [0.5, "1"],
    [4.5, "2"],
  ]);
  expect(numbers({ ...scene, trails: [{ ...solution, until: 3 }] })).toEqual([[0.5, "1"]]);
});

test("the legend has just the marks in use", () => {
  const names = ({ scene }) =>
    legendOf(scene)
      .map(({ name }) => name)
      .join();
  expect(names(solved("S#E"))).toBe("start,exit");
  expect(names(solved("S.#E", { breaks: 1, dayNight: true }))).toBe("start,exit,route,broken,wait");
});

test("a route of a million turns is a few shapes, at least a pixel thick, at any zoom", () => {
  const size = { rows: 2000, cols: 1000 };
  const route = Int32Array.from({ length: 1_000_000 }, (_, tick) => {
    const [band, along] = [Math.floor(tick / 2000), tick % 2000];
    const col = band % 2 ? 999 - (along >> 1) : along >> 1;
    return (2 * band + (((along + 1) >> 1) & 1)) * 1000 + col;
  });
  const trail = { route, events: new Uint8Array(route.length) };
  const [whole, ...rest] = trailShapes(trail, size, wholeView(size, 0.2));
  expect(rest).toEqual([]);
  expect(whole.size * 0.2).toBeGreaterThanOrEqual(1);
  const close = trailShapes(trail, size, {
    left: 500,
    top: 500,
    right: 520,
    bottom: 510,
    scale: 40,
  });
  expect(close.length).toBeGreaterThan(0);
  expect(close.length).toBeLessThan(500);
});

test("directions join moves, and name waits, breaks and pick-ups", () => {
  const { solution } = solved("S/#/#/././X/E", { breaks: 2, dayNight: true });
  expect(legsOf(solution, 1, 9).map((leg) => Object.values(leg).join(" "))).toEqual([
    "break down",
    "wait",
    "break down",
    "walk down 3",
    "pickUp",
    "walk down 1",
  ]);
});

test("a new search keeps the better route and the higher bound of the last", () => {
  const found = (steps, lowerBound) => ({
    ...NOTHING_KNOWN,
    status: "best-found",
    steps,
    lowerBound,
  });
  expect(bestOf(found(20, 10), found(24, 12))).toMatchObject(found(20, 12));
  expect(bestOf(found(20, 10), NOTHING_KNOWN)).toMatchObject(found(20, 10));
  expect(bestOf(found(20, 10), found(24, 20)).status).toBe("shortest");
});
