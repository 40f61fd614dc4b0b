/** Puzzles and solutions in the module's memory, as pinned in c/wasm/solve.c. */

import { MAX_ITEMS, type Puzzle } from "../puzzle/puzzle.ts";
import type { Solution } from "../puzzle/solution.ts";
import { SolverError } from "./errors.ts";
import type { Pointer, Wasm } from "./wasm.ts";

/** Field numbers: every field is 32 bits wide. */
const PUZZLE = {
  rows: 0,
  cols: 1,
  grid: 2,
  start: 3,
  exit: 4,
  itemCount: 5,
  items: 6,
  breaks: 26,
  dayNight: 27,
  walls: 28,
  count: 29,
} as const;
const PUZZLE_FIELDS = 36;

const RESULT = {
  status: 0,
  stoppedBy: 1,
  steps: 2,
  lowerBound: 3,
  breaks: 4,
  waits: 5,
  route: 6,
  events: 7,
} as const;

/** In the order of the C enums. */
const STATUSES = ["shortest", "no-route", "best-found", "unknown"] as const;
const LIMITS = [null, "time", "memory"] as const;

/** Writes a `WbPuzzle`. Throws unless C finds it sound, so no export need check it again. */
export function writePuzzle(wasm: Wasm, puzzle: Puzzle): Pointer {
  const { rows, cols, grid, items, rules } = puzzle;
  const fields = new Int32Array(PUZZLE_FIELDS);
  fields[PUZZLE.rows] = rows;
  fields[PUZZLE.cols] = cols;
  fields[PUZZLE.grid] = grid.length === rows * cols ? wasm.writeBytes(grid) : 0;
  fields[PUZZLE.start] = puzzle.start;
  fields[PUZZLE.exit] = puzzle.exit;
  fields[PUZZLE.itemCount] = items.length;
  fields.set(items.slice(0, MAX_ITEMS), PUZZLE.items);
  fields[PUZZLE.breaks] = rules.breaks === (rules.breaks | 0) ? rules.breaks : -1;
  fields[PUZZLE.dayNight] = Number(rules.dayNight);
  fields[PUZZLE.walls] = Number(rules.walls === "close");
  fields[PUZZLE.count] = Number(rules.count === "cells");
  const pointer = wasm.writeInts(fields);
  if (wasm.call("defect", pointer) !== 0) {
    throw new SolverError("invalid", wasm.readText(wasm.call("defect_message", pointer)));
  }
  return pointer;
}

/** Reads a sound `WbPuzzle`. */
export function readPuzzle(wasm: Wasm, pointer: Pointer): Puzzle {
  const field = (index: number) => wasm.readInt(pointer, index);
  const rows = field(PUZZLE.rows);
  const cols = field(PUZZLE.cols);
  return {
    rows,
    cols,
    grid: wasm.readBytes(field(PUZZLE.grid), rows * cols),
    start: field(PUZZLE.start),
    exit: field(PUZZLE.exit),
    items: [...wasm.readInts(pointer + 4 * PUZZLE.items, field(PUZZLE.itemCount))],
    rules: readRules(wasm, pointer),
  };
}

export const readColumns = (wasm: Wasm, puzzle: Pointer) => wasm.readInt(puzzle, PUZZLE.cols);

/** The rules of a `WbPuzzle`, without copying its grid. */
export function readRules(wasm: Wasm, puzzle: Pointer): Puzzle["rules"] {
  return {
    breaks: wasm.readInt(puzzle, PUZZLE.breaks),
    dayNight: wasm.readBool(puzzle, PUZZLE.dayNight),
    walls: wasm.readInt(puzzle, PUZZLE.walls) ? "close" : "stay",
    count: wasm.readInt(puzzle, PUZZLE.count) ? "cells" : "steps",
  };
}

/** Reads the `WbResult` of a sound puzzle. */
export function readSolution(wasm: Wasm, pointer: Pointer): Solution {
  const field = (index: number) => wasm.readInt(pointer, index);
  const status = STATUSES[field(RESULT.status)];
  if (!status) throw new SolverError("invalid", "The puzzle is not sound.");
  const steps = field(RESULT.steps);
  const lowerBound = field(RESULT.lowerBound);
  return {
    status,
    stoppedBy: LIMITS[field(RESULT.stoppedBy)] ?? null,
    steps: steps < 0 ? null : steps,
    lowerBound: lowerBound < 0 ? null : lowerBound,
    breaks: field(RESULT.breaks),
    waits: field(RESULT.waits),
    route: wasm.readInts(field(RESULT.route), steps + 1),
    events: wasm.readBytes(field(RESULT.events), steps + 1),
  };
}
