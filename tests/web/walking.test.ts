import { expect, test } from "vitest";
import { Attempt } from "../../web/src/explain/attempt/attempt.ts";
import { momentAt, timelineOf } from "../../web/src/explain/timeline.ts";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import { run } from "./support/wasm.ts";

function attemptAt(map, rules) {
  const puzzle = sketch(map.split("/"), rules);
  const attempt = new Attempt(puzzle, async (route) => run("replay", { puzzle, route }));
  const state = () => [[...attempt.walk.value.route], attempt.refusal.value];
  return { attempt, state };
}

test("a moment knows the sky, the breaks left, the bag and which walls are open", () => {
  const moments = (walls) => {
    const puzzle = sketch(["S##XE"], { breaks: 3, dayNight: true, walls });
    const timeline = timelineOf(puzzle, run("solve", { puzzle, timeLimit: Infinity }));
    return [0, 1, 2, 3, 4].map((tick) => {
      const { night, breaksLeft, bag, openWalls } = momentAt(timeline, tick);
      return [night, breaksLeft, bag, openWalls];
    });
  };
  expect(moments("close")).toEqual([
    [false, 3, [], []],
    [true, 2, [], [1]],
    [false, 2, [], [1]],
    [true, 1, [], [2]],
    [false, 1, [3], []],
  ]);
  expect(moments("stay").at(-1)).toEqual([false, 1, [3], [1, 2]]);
});

test("moves made without waiting for the judge keep their order", async () => {
  const { attempt, state } = attemptAt("S../..E", {});
  void attempt.step(0, 1);
  void attempt.step(1, 0);
  void attempt.takeBack(1);
  await attempt.step(0, 1);
  expect(state()).toEqual([[0, 1, 2], null]);
});

test("an illegal move is refused with its reason, and loses nothing", async () => {
  const { attempt, state } = attemptAt("S.##E/.....", { breaks: 1, dayNight: true });
  await attempt.step(0, -1);
  expect(state()).toEqual([[0], "edge"]);
  await attempt.walkTo(6);
  expect(state()).toEqual([[0], "far"]);
  await attempt.walkTo(4);
  expect(state()).toEqual([[0, 1], "night-break"]);
  await attempt.walkTo(1);
  await attempt.walkTo(4);
  expect(state()).toEqual([[0, 1, 1, 2], "too-many-breaks"]);
});

test("a straight walk crosses the exit until every item is held, and then ends on it", async () => {
  const { attempt, state } = attemptAt("S.E.X", {});
  await attempt.walkTo(4);
  await attempt.walkTo(0);
  await attempt.step(0, -1);
  expect(state()).toEqual([[0, 1, 2, 3, 4, 3, 2], null]);
  expect(attempt.walk.value.finished).toBe(true);
});

test("a judge that fails once does not end the attempt", async () => {
  const puzzle = sketch(["S.E"], {});
  let calls = 0;
  const attempt = new Attempt(puzzle, async (route) => {
    if (calls++ === 0) throw new Error("The worker failed.");
    return run("replay", { puzzle, route });
  });
  await attempt.step(0, 1);
  expect(attempt.refusal.value).toBe("failed");
  await attempt.step(0, 1);
  expect([...attempt.walk.value.route]).toEqual([0, 1]);
});
