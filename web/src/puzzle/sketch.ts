import { FLOOR, type Puzzle, type Rules, WALL } from "./puzzle.ts";

export const PLAIN_RULES: Rules = { breaks: 0, dayNight: false, walls: "stay", count: "steps" };

/** A literal for the maps in our own source. It checks nothing: users' text goes to the parser. */
export function sketch(rows: readonly string[], rules: Partial<Rules>): Puzzle {
  const cells = [...rows.join("")];
  return {
    rows: rows.length,
    cols: cells.length / rows.length,
    grid: Uint8Array.from(cells, (mark) => (mark === "#" ? WALL : FLOOR)),
    start: cells.indexOf("S"),
    exit: cells.indexOf("E"),
    items: cells.flatMap((mark, cell) => (mark === "X" ? [cell] : [])),
    rules: { ...PLAIN_RULES, ...rules },
  };
}
