/** The operations of c/wasm/practice.c. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import { SolverError } from "./errors.ts";
import { readPuzzle, writePuzzle } from "./layout.ts";
import type { Search } from "./search.ts";
import type { Pointer, Wasm } from "./wasm.ts";

/** In the order of the C enums. */
const FAMILIES = ["random", "maze", "rooms", "caves"] as const;
const MISTAKES = [
  "oneVisited",
  "brokeFlag",
  "exactLayer",
  "rightDown",
  "neverWaits",
  "plusTwo",
  "startsAtNight",
  "neverRevisits",
  "itemCount",
  "nearestItem",
  "wrongCount",
  "ignoresNight",
  "swapsSides",
  "stopsAtExit",
  "avoidsExit",
  "paysTwice",
] as const;

export type Family = (typeof FAMILIES)[number];
export type Mistake = (typeof MISTAKES)[number];

/** It mirrors `WbRecipe`, and gives the same map as `wallbreaker generate`. */
export interface Recipe {
  readonly family: Family;
  readonly rows: number;
  readonly cols: number;
  /** Whole percent of walls; only "random" uses it. */
  readonly density: number;
  /** At most 20, and at most rows * cols - 2. */
  readonly items: number;
  /** Start and exit anywhere, rather than in the corners. */
  readonly scattered: boolean;
  /** From 0 to 2 ** 32 - 1. */
  readonly seed: number;
}

/** A mistake, with a neighbour order under which it gives the number in question. */
export interface Suspect {
  readonly mistake: Mistake;
  readonly order: number;
}

export interface Diagnosis {
  /** False if a limit came before every mistake was tried under every neighbour order. */
  readonly complete: boolean;
  readonly suspects: readonly Suspect[];
}

/** A walk from the start, laid out as in a Solution. */
export interface Walk {
  readonly route: Int32Array;
  readonly events: Uint8Array;
}

/** How a wrong program came by its answer. It mirrors `WbEvidence`. */
export interface Evidence {
  /** The route that it reports; for "swapsSides", on its own grid. */
  readonly taken: Walk | null;
  /** A right route, as far as the state that the program dropped. */
  readonly needed: Walk | null;
  /** The walk that had marked that state visited, if that is why. */
  readonly rival: Walk | null;
}

export interface Shrunk {
  readonly puzzle: Puzzle;
  /** What the mistake gives on the new puzzle. */
  readonly printed: number;
  /** False if a limit came while more could perhaps go. */
  readonly minimal: boolean;
}

type Printed = { readonly printed: number };

function readWalk(wasm: Wasm, evidence: Pointer, index: number): Walk | null {
  const field = (offset: number) => wasm.readInt(evidence, 3 * index + offset);
  const length = field(0) + 1;
  if (length === 0) return null;
  return { route: wasm.readInts(field(1), length), events: wasm.readBytes(field(2), length) };
}

export const practiceOperations = {
  /** The puzzle has the default rules. */
  generate(wasm: Wasm, { family, rows, cols, density, items, scattered, seed }: Recipe): Puzzle {
    const recipe = [FAMILIES.indexOf(family), rows, cols, density, items, Number(scattered), seed];
    const messageSlot = wasm.writeInts(Int32Array.of(0));
    const puzzle = wasm.call("generate", ...recipe, messageSlot);
    const message = wasm.readInt(messageSlot, 0);
    if (message) throw new SolverError("invalid", wasm.readText(message));
    return readPuzzle(wasm, wasm.required(puzzle));
  },

  diagnose(wasm: Wasm, { puzzle, printed, timeLimit }: Search & Printed): Diagnosis {
    const result = wasm.call("diagnose", writePuzzle(wasm, puzzle), printed, timeLimit);
    const suspects = Array.from({ length: wasm.readInt(result, 1) }, (_, index) => ({
      mistake: MISTAKES[wasm.readInt(result, 2 + 2 * index)] as Mistake,
      order: wasm.readInt(result, 3 + 2 * index),
    }));
    return { complete: wasm.readBool(result, 0), suspects };
  },

  /** Null if a limit came first. */
  evidence(wasm: Wasm, { puzzle, mistake, order, timeLimit }: Search & Suspect): Evidence | null {
    const program = [MISTAKES.indexOf(mistake), order];
    const result = wasm.call("mistake_evidence", writePuzzle(wasm, puzzle), ...program, timeLimit);
    if (!result) return null;
    return {
      taken: readWalk(wasm, result, 0),
      needed: readWalk(wasm, result, 1),
      rival: readWalk(wasm, result, 2),
    };
  },

  shrink(wasm: Wasm, args: Search & Suspect & Printed): Shrunk {
    const puzzle = writePuzzle(wasm, args.puzzle);
    const answer = wasm.writeInts(Int32Array.of(args.printed));
    const program = [MISTAKES.indexOf(args.mistake), args.order];
    const minimal = wasm.call("shrink_for_mistake", puzzle, ...program, answer, args.timeLimit);
    return {
      puzzle: readPuzzle(wasm, puzzle),
      printed: wasm.readInt(answer, 0),
      minimal: minimal !== 0,
    };
  },
};
