import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { JUDGES } from "../../build/generated/formats.ts";
import { MISTAKES } from "../../build/generated/mistakes.ts";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import { hunt } from "../../web/src/solver/hunt.ts";
import { run } from "./support/wasm.ts";

const timeLimit = Infinity;

/** Solves 2206, with one visited flag a cell if asked. */
function solve2206(input: string, oneFlag: boolean): string {
  const [, ...grid] = input.trim().split("\n");
  const seen = new Set(["0,0,0"]);
  const queue = [[0, 0, 0, 1]];
  for (const [row, col, broke, cells] of queue) {
    if (row === grid.length - 1 && col === grid[0].length - 1) return `${cells}\n`;
    for (const [r, c] of [
      [row + 1, col],
      [row, col + 1],
      [row - 1, col],
      [row, col - 1],
    ]) {
      const used = broke + Number(grid[r]?.[c] ?? 2);
      const mark = `${r},${c},${oneFlag ? 0 : used}`;
      if (used <= 1 && !seen.has(mark)) queue.push([r, c, used, cells + 1]);
      if (used <= 1) seen.add(mark);
    }
  }
  return "-1\n";
}

/** Each call starts with `begin`, so a hunt that kept anything in the module would fail here. */
const client = { call: async (name, args) => run(name, args) };
const options = { problem: "2206", seed: 1, timeLimit: 1000, runLimit: 100 };
const exit = (output: string) => ({ ending: "exit", output, seconds: 0.001 }) as const;

test("a hunt finds, shrinks, repeats and confirms, and tries that failure first next time", async () => {
  const stages = new Set();
  const verdict = await hunt(client, {
    ...options,
    async run({ input, stage }) {
      stages.add(stage);
      return exit(solve2206(input, true));
    },
  });
  expect([...stages]).toEqual(["find", "shrink", "repeat", "confirm"]);
  expect(verdict.failure).toMatchObject({
    kind: "wrong-answer",
    input: "2 5\n00110\n10010\n",
    expected: "6",
    got: "-1",
    puzzle: { rows: 2, cols: 5 },
    minimal: true,
    flaky: false,
    open: null,
    causes: [{ mistake: "one-visited" }],
  });

  const earlier = [[sketch(["S...", "##.#", "...E"], { breaks: 1, count: "cells" })]];
  const inputs = [];
  const stop = new AbortController();
  const stopped = await hunt(client, {
    ...options,
    earlier,
    stop: stop.signal,
    async run({ input }) {
      if (inputs.push(input) === 2) stop.abort();
      return exit(solve2206(input, false));
    },
  });
  expect(inputs[0]).toBe("3 4\n0000\n1101\n0000\n");
  expect(stopped).toMatchObject({ kind: "undecided", tried: 2, failure: null });
});

test("extra text is told from a wrong number", async () => {
  const chatty = async ({ input }) => exit(`start\n${solve2206(input, false)}`);
  const { failure } = await hunt(client, { ...options, run: chatty });
  expect(failure).toMatchObject({ input: "1 1\n0\n", extraText: true, causes: [] });
});

test.each(JUDGES)("growth cases for %s double up to the judge's limit", (problem) => {
  for (const family of ["open", "walls", "snake"] as const) {
    const [tiny, small, large] = [12, 100, 400].map((cells) =>
      run("growthCase", { problem, family, cells }),
    );
    expect(run("promises", { puzzle: tiny.puzzles[0], problem }).broken).toEqual([]);
    expect((large.rows * large.cols) / (small.rows * small.cols)).toBeGreaterThan(3);
  }
});

test("the pack is the command's", () => {
  const folder = mkdtempSync(join(tmpdir(), "wallbreaker-test-"));
  execFileSync("build/wallbreaker", ["pack", "--format", "3055", "--out", folder], {
    stdio: "pipe",
  });
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  rmSync(folder, { recursive: true });
  const pack = run("pack", { problem: "3055" });
  expect(pack.flatMap(({ input, expected }) => [input, expected])).toEqual(files);
  expect(run("packCase", { problem: "3055", number: 9 }).input).toBe(pack[8].input);
});

test("a pack of full-size maps compresses well", () => {
  const text = run("pack", { problem: "2206" })
    .map(({ input }) => input)
    .join("");
  expect(text.length).toBeGreaterThan(5_000_000);
  expect(deflateSync(text).length).toBeLessThan(120_000);
});

test("every mistake but one belongs to some problem", () => {
  const named = new Set(JUDGES.flatMap((problem) => run("mistakesOf", { problem })));
  expect(MISTAKES.filter((mistake) => !named.has(mistake))).toEqual(["pays-twice"]);
});

test.each([
  ["one-visited", "S#.#../.#.##./...##./#####E", { breaks: 1 }, -1, 18],
  ["exact-layer", "S.../...E", { breaks: 1 }, -1, 2],
  ["never-revisits", "X..S..E/#######", {}, -1, 3],
  ["one-visited-keys", "a.S.A.E/#######", {}, -1, 4],
  ["pays-twice", "X.#.S.E/..#....", { breaks: 1 }, -1, 4],
])(
  "%s is a possibility, is shown, shrunk and told apart",
  (mistake, map, rules, printed, mostCells) => {
    const puzzle = sketch(map.split("/"), rules);
    const suspectsIn = (claim) => run("possibleMistakes", { ...claim, timeLimit }).suspects;
    const suspects = suspectsIn({ puzzle, printed });
    const suspect = suspects.find((it) => it.mistake === mistake);

    const { needed } = run("mistakeEvidence", { puzzle, ...suspect, timeLimit });
    expect(needed.route[0]).toBe(puzzle.start);

    const shrunk = run("shrinkForMistake", { puzzle, ...suspect, timeLimit });
    expect(shrunk.minimal).toBe(true);
    expect(shrunk.puzzle.grid.length).toBeLessThanOrEqual(mostCells);
    expect(mostCells).toBeLessThan(puzzle.grid.length);
    expect(suspectsIn(shrunk).map((it) => it.mistake)).toContain(mistake);

    const telling = run("tellApart", { puzzle, suspects, timeLimit });
    expect(telling.answers.some((answer) => answer !== telling.right)).toBe(true);
  },
);

test("marking on popping queues a state once for each way to it", () => {
  const puzzle = sketch(["S..", "...", "..E"]);
  expect(run("countPushes", { puzzle, timeLimit })).toEqual({ states: 9, pushes: 19 });
});
