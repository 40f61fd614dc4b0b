import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { JUDGES } from "../../build/generated/problems.ts";
import { likelyInfinity } from "../../web/src/features/check/judging/infinity.ts";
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
const options = { problem: "2206", language: "javascript", seed: 1, timeLimit: 1000 };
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
  expect([...stages]).toEqual(["small", "shrink", "repeat", "confirm"]);
  expect(verdict.failure).toMatchObject({
    kind: "wrong-answer",
    input: "2 5\n00110\n10010\n",
    expected: "6",
    got: "-1",
    puzzles: [{ rows: 2, cols: 5 }],
    minimal: true,
    flaky: false,
    open: null,
    cause: { mistake: "one-visited" },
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
  expect(stopped).toMatchObject({ kind: "too-few-runs", tried: 2 });
});

test("a failure is heard though the next case was made ahead of it", async () => {
  let runs = 0;
  let failing = "";
  const { failure, tried } = await hunt(client, {
    ...options,
    async run({ input, expected }) {
      if (++runs === 40) failing = input;
      return exit(input === failing ? "0" : expected);
    },
  });
  expect([failure.input, tried]).toEqual([failing, 40]);
});

/** The hunt's own runner stands still at its first run that can be shared, until the spare starts. */
async function huntWithSpare(
  own: (request) => string,
  spare: (request) => string,
  seconds = 0.001,
) {
  const made = { own: [], spare: [] };
  let life: AbortSignal;
  let release: (value?: unknown) => void;
  const begun = new Promise((resolve) => {
    release = resolve;
  });
  const verdict = await hunt(client, {
    ...options,
    async run(request) {
      const { stage, passed, input } = request;
      if (["shrink", "repeat", "confirm"].includes(stage)) expect(life.aborted).toBe(true);
      if (stage === "large" || (seconds > 0.1 && passed > 0)) await begun;
      made.own.push(input);
      return { ...exit(own(request)), seconds };
    },
    async startSpare(signal) {
      life = signal;
      release();
      return async (request) => {
        made.spare.push(request.input);
        return { ...exit(spare(request)), seconds };
      };
    },
  });
  return { verdict, made, life };
}

const right = ({ expected }) => expected;

test("a second runner takes large maps off the first, and the verdict is the same", async () => {
  const alone = await hunt(client, { ...options, run: async (request) => exit(right(request)) });
  const { verdict, made, life } = await huntWithSpare(right, right);
  expect(verdict).toEqual(alone);
  expect(made.spare.length).toBeGreaterThan(5);
  expect(made.spare.filter((input) => made.own.includes(input))).toEqual([]);
  expect(life.aborted).toBe(true);
});

test("a failure counts only on the hunt's own runner, which then has the computer alone", async () => {
  const doubted = await huntWithSpare(right, () => "0");
  expect([doubted.verdict.kind, doubted.made.spare.length]).toEqual(["passed", 1]);
  expect(doubted.made.own).toContain(doubted.made.spare[0]);

  const capped = ({ expected }) => (Number(expected) > 5000 ? "-1" : expected);
  const { verdict } = await huntWithSpare(capped, capped);
  expect(verdict.failure).toMatchObject({ got: "-1", cause: { mistake: "small-infinity" } });
});

test("every other small map of a slow program goes to the second runner", async () => {
  const { verdict, made } = await huntWithSpare(right, right, 0.2);
  expect(verdict.kind).toBe("passed");
  for (const inputs of [made.own, made.spare]) {
    expect(inputs.filter((input) => input.length < 60).length).toBeGreaterThan(20);
  }
});

test.each([
  ["INF = 200000", 200_000],
  ["INF = 2 * 10 ** 5; n = 1001", 200_000],
  ["best = 3e5 # or 1e9", 300_000],
  ["INF = 1 << 18", 262_144],
  ["INF = 250_000", 250_000],
  ["INF = 0x3ffff", 262_143],
  ["INF = 500*500", 250_000],
  ["a300000 = 10**6 + 987654321 + 999999 + 1000 * 1000 + 4", 4],
  ["print(input())", 0],
])("the likely infinity of %s is %d", (source, value) => {
  expect(likelyInfinity(source)).toBe(value);
});

test("a Python program gets the largest snake only if its infinity may need it", async () => {
  const capped = async ({ expected }) => exit(Number(expected) > 300_000 ? "-1" : expected);
  const python = { ...options, language: "python", run: capped };
  expect((await hunt(client, python)).longestAnswer).toBeLessThan(300_000);
  expect((await hunt(client, { ...python, infinity: 300_000 })).failure.got).toBe("-1");
});

test.each(JUDGES)("the core of %s is about a hundred cases", (problem) => {
  const { length } = run("coreCases", { problem });
  expect(length).toBeGreaterThan(30);
  expect(length).toBeLessThan(150);
});

test("the core has a second copy of a key", () => {
  expect(run("coreCases", { problem: "1194" }).map(({ input }) => input)).toContain("1 5\n0aaA1\n");
});

test.each([
  ["python/reference.py", "python3", "-c"],
  ["javascript/reference.js", process.execPath, "-e"],
])("%s solves 14442", (file, command, flag) => {
  const source = readFileSync(join("web/src/languages", file), "utf8");
  for (const { input, expected } of run("coreCases", { problem: "14442" }).slice(-3)) {
    expect(String(execFileSync(command, [flag, source], { input })).trim()).toBe(expected);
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
});

// The digests are of the files that the first release's `pack` wrote.
test.each([
  ["3055", 159, "420dddb5af8fbef2b1a3417895663a88"],
  ["4991", 150, "2e5c3a82c2f9b6965b70bca854d05a3d"],
  ["17836", 150, "d5023c6fcbda904a8e9485753427bb01"],
])("a link to a case of %s opens the one that it always did", (problem, number, digest) => {
  const { input } = run("packCase", { problem, number });
  expect(createHash("md5").update(input).digest("hex")).toBe(digest);
});

test("a pack of full-size maps compresses well", () => {
  const text = run("pack", { problem: "2206" })
    .map(({ input }) => input)
    .join("");
  expect(text.length).toBeGreaterThan(5_000_000);
  expect(deflateSync(text).length).toBeLessThan(120_000);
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

test("shrinking that runs out of time gives no answer, rather than a status for one", () => {
  const puzzle = sketch(
    ["S".padEnd(1000, "."), ...Array(998).fill(".".repeat(1000)), "E".padStart(1000, ".")],
    { breaks: 1 },
  );
  const suspect = { mistake: "one-visited", form: 0, order: 0 };
  expect(run("shrinkForMistake", { puzzle, ...suspect, timeLimit: 0 })).toBeNull();
});
