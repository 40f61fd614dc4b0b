/** The operations of c/wasm/practice.c. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import { SolverError } from "./errors.ts";
import { huntOperations } from "./hunt-operations.ts";
import type { MistakeId } from "./hunt-types.ts";
import { readPuzzle } from "./layout.ts";
import type { Search } from "./search.ts";
import type { Wasm } from "./wasm.ts";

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

const dashed = ({ mistake, order }: Suspect) => ({
  mistake: mistake.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) as MistakeId,
  form: 0,
  order,
});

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

  diagnose(wasm: Wasm, args: Search & Printed): Diagnosis {
    const { complete, suspects } = huntOperations.possibleMistakes(wasm, args);
    const named = suspects.flatMap(({ mistake: id, order }) =>
      MISTAKES.map((mistake) => ({ mistake, order })).filter((it) => dashed(it).mistake === id),
    );
    return { complete, suspects: named };
  },

  /** Null if a limit came first. */
  evidence(wasm: Wasm, args: Search & Suspect): Evidence | null {
    return huntOperations.mistakeEvidence(wasm, { ...args, ...dashed(args) });
  },

  shrink(wasm: Wasm, args: Search & Suspect & Printed): Shrunk {
    return huntOperations.shrinkForMistake(wasm, { ...args, ...dashed(args) });
  },
};
