/** The operations of c/wasm/explain.c. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import { SolverError } from "./errors.ts";
import { writePuzzle } from "./layout.ts";
import type { Wasm } from "./wasm.ts";

/** It mirrors `WbWorlds` in c/practice/worlds.h, which says how states are numbered. */
export interface Distances {
  /** Per state, the fewest ticks to it, or -1. */
  readonly ticks: Int32Array;
  /** Per state, the one before it on such a route, or -1. */
  readonly previous: Int32Array;
}

/** In the order of the C enums. */
const WORLDS_STATUSES = ["done", "too-large", "memory"] as const;
const FAULTS = [null, "memory", "wrong-start", "jump", "night-break", "too-many-breaks"] as const;
const BY_REFUSAL = [0, 3, 3, 5, 5, 4];

/** The legal part of a route, and why it ends if it ends early. */
export interface Walk {
  readonly route: Int32Array;
  readonly events: Uint8Array;
  readonly fault: Exclude<(typeof FAULTS)[number], "memory">;
  /** Legal throughout, and ends on the exit with every item. */
  readonly finished: boolean;
}

const outOfMemory = () => new SolverError("memory", "The solver ran out of memory.");

export const explainOperations = {
  /** Null if there are too many states. */
  worlds(wasm: Wasm, { puzzle }: { puzzle: Puzzle }): Distances | null {
    const result = wasm.call("worlds", writePuzzle(wasm, puzzle));
    const status = WORLDS_STATUSES[wasm.readInt(result, 0)];
    if (status === "memory") throw outOfMemory();
    if (status === "too-large") return null;
    const table = (field: number) =>
      wasm.readInts(wasm.readInt(result, field), wasm.readInt(result, 1));
    return { ticks: table(2), previous: table(3) };
  },

  /** `route` holds at least the start. */
  replay(wasm: Wasm, { puzzle, route }: { puzzle: Puzzle; route: Int32Array }): Walk {
    const events = wasm.allocate(route.length);
    const walked = [writePuzzle(wasm, puzzle), wasm.writeInts(route), route.length - 1];
    const result = wasm.call("replay", ...walked, events);
    const fault = FAULTS[BY_REFUSAL[wasm.readInt(result, 5)] || wasm.readInt(result, 0)] ?? null;
    if (fault === "memory") throw outOfMemory();
    const length = fault === "wrong-start" ? 0 : wasm.readInt(result, 1) + 1;
    return {
      route: route.slice(0, length),
      events: wasm.readBytes(events, length),
      fault,
      finished: wasm.readBool(result, 4),
    };
  },
};
