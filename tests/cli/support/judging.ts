/** What the tests of hunt and pack share: the sample programs, and the judges' limits. */

import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";

const PROGRAMS = join(import.meta.dirname, "../programs");

/** Removed after the test file. */
export const scratch = mkdtempSync(join(tmpdir(), "wallbreaker-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Starts the command. The promise never rejects, and carries the process. */
export function start(...args: string[]) {
  let child: ReturnType<typeof execFile>;
  const ended = new Promise<{ status: number; signal: string; stdout: string; stderr: string }>(
    (resolve) => {
      child = execFile("build/wallbreaker", args, { maxBuffer: 2 ** 26 }, (_, stdout, stderr) =>
        resolve({ status: child.exitCode, signal: child.signalCode, stdout, stderr }),
      );
    },
  );
  return Object.assign(ended, { child });
}

/** The time limit is only there to end a hang, unless `options` gives another. */
export async function hunt(format: string, command: string[], options: string[] = []) {
  const limits = ["--time-limit", "100", ...options];
  const ended = await start("hunt", "--format", format, "--json", ...limits, "--", ...command);
  return { status: ended.status, ...JSON.parse(ended.stdout) };
}

const compiled = new Set<string>();

/** The command that runs a file of tests/cli/programs. */
export function program(file: string): string[] {
  const source = join(PROGRAMS, file);
  if (file.endsWith(".py")) return [python(), "-S", source];
  const binary = join(scratch, file.replace(".c", ""));
  if (!compiled.has(file)) execFileSync("cc", ["-O2", source, "-o", binary]);
  compiled.add(file);
  return [binary];
}

/** The interpreter itself, since a version manager's wrapper starts many times more slowly. */
function python(): string {
  return String(execFileSync("python3", ["-c", "import sys; print(sys.executable)"])).trim();
}

function parse(format: string, input: string) {
  if (format === "leetcode-1293") {
    const [, rows, breaks] = input.match(/^(\[.*\])\s+(\d+)\n$/s);
    return { grid: JSON.parse(rows).map((row) => row.join("")), breaks: Number(breaks) };
  }
  const [header, ...grid] = input.trimEnd().split("\n");
  const [first, second, breaks] = header.split(" ").map(Number);
  const sides = [grid.length, grid[0].length];
  expect(format === "17244" ? [second, first] : [first, second]).toEqual(sides);
  return { grid, breaks };
}

const SIDES = { 17244: [3, 50], 2178: [2, 100], "leetcode-1293": [1, 40] };

/** Checks all of a judge's limits but that there is a route, and returns the input's size. */
export function expectLegal(format: string, input: string) {
  const { grid, breaks } = parse(format, input);
  const [rows, cols] = [grid.length, grid[0].length];
  const [least, most] = SIDES[format] ?? [1, 1000];
  const cells = grid.join("");
  expect(grid.every((row) => row.length === cols)).toBe(true);
  expect(Math.min(rows, cols)).toBeGreaterThanOrEqual(least);
  expect(Math.max(rows, cols)).toBeLessThanOrEqual(most);
  if (format === "17244") {
    expect([...cells.replace(/[.#]/g, "")].sort().join("")).toMatch(/^ESX{0,5}$/);
    const border = grid[0] + grid.at(-1) + grid.map((row) => row[0] + row.at(-1)).join("");
    expect(border).toMatch(/^[#E]+$/);
  } else {
    expect(/^[01]+$/.test(cells)).toBe(true);
    expect(cells[0] + cells.at(-1)).toBe(format === "2178" ? "11" : "00");
  }
  const mostBreaks = { 14442: 10, 16933: 10, "leetcode-1293": rows * cols }[format];
  expect(mostBreaks ? breaks >= 1 && breaks <= mostBreaks : breaks === undefined).toBe(true);
  return { rows, cols, breaks, isLargest: rows === most && cols === most };
}
