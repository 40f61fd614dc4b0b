/** Benchmark maps, as arrays of rows in the `map` format's letters. */

import { execFileSync } from "node:child_process";

/** `kind` is a generator, or a percentage of random walls. */
export function generate(kind, size, { items = 0, seed = 1, scatter = items > 0 } = {}) {
  const args = typeof kind === "number" ? ["random", "--density", `${kind}%`] : [kind];
  args.push("--size", size, "--items", items, "--seed", seed, ...(scatter ? ["--scatter"] : []));
  return execFileSync("build/wallbreaker", ["generate", ...args.map(String)], {
    encoding: "latin1",
    maxBuffer: 2 ** 26,
  })
    .trimEnd()
    .split("\n");
}

const redraw = (rows, isWall) =>
  rows.map((line, row) =>
    [...line].map((cell, col) => (!"SE".includes(cell) && isWall(row, col) ? "#" : cell)).join(""),
  );

/** Corridors along every other row, joined at alternate ends. */
const snake = (side) =>
  redraw(generate(0, side), (row, col) => {
    const door = row % 4 === 1 ? side - 1 : 0;
    return row % 2 === 1 && row < side - 1 && col !== door;
  });

/** The exit lies behind 12 walls in every direction. */
const sealed = (side) => redraw(generate(20, side), (row, col) => Math.min(row, col) >= side - 13);

export const PATH_MAPS = {
  open: (side) => generate(0, side),
  "20% random": (side) => generate(20, side),
  "40% random": (side) => generate(40, side),
  maze: (side) => generate("maze", side),
  snake,
  "sealed exit": sealed,
};

/** The text is flattened through a buffer, as text read from a file or a paste would be. */
export function mapText(rows, { breaks = 0, dayNight = false, walls = "stay" } = {}) {
  const keys = [`breaks: ${breaks}`, `day-night: ${dayNight ? "on" : "off"}`, `walls: ${walls}`];
  return Buffer.from([...keys, ...rows, ""].join("\n")).toString();
}
