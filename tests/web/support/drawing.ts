import type { Puzzle } from "../../../web/src/puzzle/puzzle.ts";

/** A puzzle as "S.#/X.E". The start hides an exit on the same cell. */
export function drawingOf({ rows, cols, grid, start, exit, items }: Puzzle): string {
  const marks: string[] = Array.from(grid, (cell) => ".#E!~abcdefABCDEF"[cell]);
  for (const item of items) marks[item] = "X";
  if (exit >= 0) marks[exit] = "E";
  marks[start] = "S";
  return Array.from({ length: rows }, (_, row) =>
    marks.slice(row * cols, (row + 1) * cols).join(""),
  ).join("/");
}
