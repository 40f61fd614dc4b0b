import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectLegal, program, scratch, start } from "./support/judging.ts";

const packs = new Map<string, Promise<{ input: string; output: string }[]>>();

async function write(format: string) {
  const folder = join(scratch, "new/folders", format);
  expect((await start("pack", "--format", format, "--out", folder)).status).toBe(0);
  const text = (name: string) => readFileSync(join(folder, name), "utf8");
  return Array.from({ length: readdirSync(folder).length / 2 }, (_, index) => {
    const name = String(index + 1).padStart(3, "0");
    return { input: text(`${name}.in`), output: text(`${name}.out`) };
  });
}

function casesOf(format: string) {
  if (!packs.has(format)) packs.set(format, write(format));
  return packs.get(format);
}

test.each(["2206", "16933", "17244", "2178", "leetcode-1293"])(
  "the cases for %s are legal and distinct, and reach its limits",
  async (format) => {
    const cases = await casesOf(format);
    const sizes = cases.map(({ input }) => expectLegal(format, input));
    expect(new Set(cases.map(({ input }) => input)).size).toBe(cases.length);
    expect(sizes.filter(({ isLargest }) => isLargest).length).toBeGreaterThan(4);
    const solvable = format === "17244" || format === "2178";
    expect(cases.some(({ output }) => output === "-1\n")).toBe(!solvable);
  },
);

test.each([
  ["2206", "one-visited three-directions checks-on-push 999-columns 16-bit small-queue"],
  ["16933", "plus-two no-wait-in-wall wait-costs-break nine-breaks eight-layers"],
  ["17244", "item-count never-enters-border four-items 8-bit"],
])("the cases for %s pass a right program, and fail every slip", async (format, slips) => {
  const cases = await casesOf(format);
  const [binary] = program(`${format}.c`);
  const passes = (...args: string[]) =>
    cases.every(
      ({ input, output }) => String(spawnSync(binary, args, { input }).stdout) === output,
    );
  expect(passes()).toBe(true);
  expect(slips.split(" ").filter((slip) => passes(slip))).toEqual([]);
});

test("overwrites nothing unasked, and never through a link", async () => {
  const folder = join(scratch, "taken");
  const precious = join(scratch, "precious");
  mkdirSync(folder);
  writeFileSync(precious, "mine");
  symlinkSync(precious, join(folder, "007.out"));
  const args = ["pack", "--format", "17244", "--out", folder];

  const refused = await start(...args);
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain("007.out' exists");
  expect(readdirSync(folder)).toEqual(["007.out"]);

  expect((await start(...args, "--force")).status).toBe(0);
  expect(readFileSync(join(folder, "007.out"), "utf8")).toMatch(/^\d+\n$/);
  expect(readFileSync(precious, "utf8")).toBe("mine");
});

test.each([
  [["--format", "2206"], "needs --out"],
  [["--out", "unused"], "needs --format"],
  [["--format", "17244", "--out", "package.json/cases"], "cannot make the folder"],
])("refuses %j", async (args, cause) => {
  const { status, stderr } = await start("pack", ...args);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});
