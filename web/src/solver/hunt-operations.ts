/**
 * The operations of c/hosts/wasm/hunt.c and hunt_mistakes.c. A hunt's state goes out with each
 * reply and comes back with the next call, so its worker may be replaced at any time.
 */

import { MISTAKES } from "../../../build/generated/mistakes.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type * as Hunt from "./hunt-types.ts";
import type { Search } from "./search.ts";
import type { Wasm } from "./wasm.ts";

/** A format's name. */
type Problem = { readonly problem: string };
/** With a problem, only its own mistakes count, and new maps keep its promises. */
type Question = Search & { readonly problem?: string | null };

export interface HuntStart extends Problem {
  /** The program's, which decides the judge's limits. */
  readonly language: string;
  readonly seed: number;
  /** Seconds. A hunt ends much sooner unless the program or the computer is slow. */
  readonly timeLimit: number;
  /** What the program may take for infinity. It gets a longer route, if the problem has one. */
  readonly infinity?: number;
}

interface HuntStep {
  readonly state: Uint8Array;
  /** Of the run that the last step asked for. */
  readonly outcome?: Hunt.Outcome | undefined;
  /** To be tried next, if it is legal and nothing has failed yet. */
  readonly offer?: readonly Puzzle[] | undefined;
  /** The state is a copy, which is to go for the longest runs first. */
  readonly helps?: boolean;
  /** Seconds since the hunt began. Infinity ends it. */
  readonly now: number;
}

/** In the order of `WbEnding`. */
const ENDINGS = ["exit", "crash", "timeout", "output-limit", "memory-limit", "stack", "too-large"];

const numbersOf = ({ mistake, form, order }: Hunt.Suspect) => [
  MISTAKES.indexOf(mistake),
  form,
  order,
];

export const huntOperations = {
  /** The state for the first `huntStep`. `hunt` in hunt.ts is the loop round these two. */
  huntStart: (wasm: Wasm, { problem, language, seed, timeLimit, infinity }: HuntStart) =>
    wasm.ask<Uint8Array>("hunt_start", problem, language, seed, timeLimit, infinity),

  huntStep(wasm: Wasm, { state, outcome, offer, helps, now }: HuntStep) {
    const { ending = "exit", output, seconds, peakBytes, movedEntries } = outcome ?? {};
    const told = [ENDINGS.indexOf(ending), output, seconds, peakBytes, movedEntries];
    return wasm.ask<Hunt.Reply>("hunt_step", state, offer, helps, now, ...told);
  },

  /** The hundred or so small cases that every pass needs, smallest first. */
  coreCases: (wasm: Wasm, { problem }: Problem) =>
    wasm.ask<Hunt.CaseText[]>("list_cases", problem, true),

  /** The texts of the files that `wallbreaker pack` writes. */
  pack: (wasm: Wasm, { problem }: Problem) =>
    wasm
      .ask<Hunt.CaseText[]>("list_cases", problem, false)
      .map(({ input, expected }) => ({ input, expected: `${expected}\n` })),

  /** The case that a link names by its number in the pack. */
  packCase: (wasm: Wasm, { problem, number }: Problem & { readonly number: number }) =>
    wasm.ask<Hunt.Case | null>("linked_case", problem, number),

  /** `printed` is -1 for no route. */
  possibleMistakes(wasm: Wasm, args: Question & { readonly printed: number }) {
    const { problem, puzzle, printed, timeLimit } = args;
    return wasm.ask<Hunt.Diagnosis>("possible_mistakes", problem, puzzle, printed, timeLimit);
  },

  /** Null if no map was found on which a suspect is wrong. Another `seed` gives another map. */
  tellApart(
    wasm: Wasm,
    args: Question & { readonly suspects: readonly Hunt.Suspect[]; readonly seed?: number },
  ) {
    const { problem, puzzle, suspects, seed = 1, timeLimit } = args;
    const about = [problem, puzzle, suspects.flatMap(numbersOf)];
    return wasm.ask<Hunt.TellingMap | null>("tell_apart", ...about, seed, timeLimit);
  },

  /** Null if a limit came first. */
  mistakeEvidence: (wasm: Wasm, args: Search & Hunt.Suspect) =>
    wasm.ask<Hunt.Evidence | null>("evidence_of", args.puzzle, numbersOf(args), args.timeLimit),

  /**
   * A map that defeats the mistake under every neighbour order still does when it is shrunk. Null
   * if a limit came before anything was proved.
   */
  shrinkForMistake(wasm: Wasm, args: Question & Hunt.Suspect) {
    const { problem, puzzle, timeLimit } = args;
    return wasm.ask<Hunt.Shrunk | null>("shrink_for", problem, puzzle, numbersOf(args), timeLimit);
  },
};
