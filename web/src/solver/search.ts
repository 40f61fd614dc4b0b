/** The operations of c/wasm/solve.c. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Solution } from "../puzzle/solution.ts";
import { readSolution, writePuzzle } from "./layout.ts";
import type { Wasm } from "./wasm.ts";

export interface Search {
  readonly puzzle: Puzzle;
  /** Seconds; may be Infinity. */
  readonly timeLimit: number;
}

/** Why a puzzle has no route, and what would give it one. It mirrors `WbReach`. */
export interface Reach {
  /** Per cell, 1 if the walker can get there within the puzzle's K; null if a limit came first. */
  readonly reachable: Uint8Array | null;
  /** A K that gives a route; null if a limit came first. */
  readonly enoughBreaks: number | null;
  /** Proved: no smaller K gives one. */
  readonly fewest: boolean;
}

export const searchOperations = {
  solve(wasm: Wasm, { puzzle, timeLimit }: Search, report: (soFar: Solution) => void): Solution {
    wasm.onProgress = (soFar) => report(readSolution(wasm, soFar));
    return readSolution(wasm, wasm.call("solve", writePuzzle(wasm, puzzle), timeLimit));
  },

  reach(wasm: Wasm, { puzzle, timeLimit }: Search): Reach {
    const result = wasm.call("reach", writePuzzle(wasm, puzzle), timeLimit);
    const reachable = wasm.readInt(result, 0);
    const enoughBreaks = wasm.readInt(result, 1);
    return {
      reachable: reachable ? wasm.readBytes(reachable, puzzle.grid.length) : null,
      enoughBreaks: enoughBreaks < 0 ? null : enoughBreaks,
      fewest: wasm.readBool(result, 2),
    };
  },
};
