import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { run } from "./support/wasm.ts";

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
