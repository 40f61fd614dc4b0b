/** What a hunt hands out, is told and concludes. It mirrors c/hunt/hunt.h and c/textbook. */

import type { MistakeId } from "../../../build/generated/mistakes.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

export type { MistakeId };

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** One input that keeps the judge's promises, with the size of its first map. */
export interface CaseText extends Size {
  readonly input: string;
  /** What the judge wants printed, without a final newline. */
  readonly expected: string;
}

export interface Case extends CaseText {
  /** One, unless the judge's input holds several rooms. */
  readonly puzzles: readonly Puzzle[];
}

/** "large" begins once every small map has passed. "time" measures the program or the computer. */
export type Stage = "small" | "large" | "time" | "shrink" | "repeat" | "confirm";

/** A run to be made. */
export interface Request extends CaseText {
  /** It is for the language's reference solution, and not for the program. */
  readonly reference: boolean;
  /** Stop the run once it takes more. */
  readonly seconds: number;
  readonly maxBytes: number;
  readonly stage: Stage;
  /** Runs that have passed before any failure. */
  readonly passed: number;
}

export interface Outcome {
  /**
   * "too-large" is neither pass nor failure: the hunt goes on, with smaller maps only. "stack", for
   * the browser's own being full, is the same, but a crash on a tiny map.
   */
  readonly ending:
    | "exit"
    | "crash"
    | "timeout"
    | "output-limit"
    | "memory-limit"
    | "stack"
    | "too-large";
  readonly output: string;
  readonly seconds: number;
  readonly peakBytes?: number | undefined;
  readonly movedEntries?: number | undefined;
}

/** A program with one known mistake. `form` and `order` say which of its variants. */
export interface Suspect {
  readonly mistake: MistakeId;
  /** Such as which direction is left out. */
  readonly form: number;
  /** The order in which it tries its neighbours. */
  readonly order: number;
}

export interface Cause extends Suspect {
  /** On how many further maps the program did just what this mistake does. */
  readonly agreed: number;
  /**
   * The least value seen to fail: the answer for "small-infinity", states for "small-queue", a side
   * for "small-array". Otherwise 0.
   */
  readonly threshold: number;
}

/** The `failure` of `wallbreaker hunt --json`. */
type FailureKind = "wrong-answer" | "crash" | "time-out" | "endless-output" | "memory";

/** A kind of input that the judge's statement neither promises nor rules out. */
type OpenInput = "inner-exit" | "walled-end" | "no-items";

export interface Failure extends Case {
  readonly kind: FailureKind;
  /** The index in `puzzles` of the first whose answer is wrong. */
  readonly room: number;
  /** That the run took, or was given. */
  readonly seconds: number;
  /** The start of the output, trimmed. */
  readonly got: string;
  /** The output holds more than an answer. */
  readonly extraText: boolean;
  /** It passed when it was run again on the same input. */
  readonly flaky: boolean;
  /** False if shrinking stopped while more could perhaps go. */
  readonly minimal: boolean;
  /** Such inputs are tried last, so the others have passed. */
  readonly open: OpenInput | null;
  /** Confirmed on further maps. Absent if no known mistake fits. */
  readonly cause?: Cause;
}

/** What the judge allows the program's language. */
export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
  /** False where the judge keeps them to itself, and these are usual ones. */
  readonly stated: boolean;
  /** The judge also offers a runtime that is several times as quick: PyPy. */
  readonly quickerRuntime: boolean;
}

export interface Verdict {
  /** The last two are undecided. */
  readonly kind: "passed" | "failed" | "too-few-runs" | "seems-slow";
  /** On a pass, one on an input that the statement leaves open. */
  readonly failure?: Failure;
  readonly limits: Limits;
  /** On a pass: what the judge's largest map would take, if that is near the limit, or else 0. */
  readonly nearSeconds: number;
  readonly nearMegabytes: number;
  /** It also prints more than the answer, which was overlooked. */
  readonly workedRoundText: boolean;
  /** Runs up to the first failure. */
  readonly tried: number;
  /** The map with the most cells that passed, and the greatest answer. */
  readonly largest: Size;
  readonly longestAnswer: number;
  /** False if maps at the judge's limits were left out. */
  readonly triedAllLarge: boolean;
}

/** A hunt that is waiting for the outcome of a run. */
export interface Waiting {
  readonly state: Uint8Array;
  readonly request: Request;
}

export type Reply = Waiting | { readonly verdict: Verdict };

/** A walk from the start, laid out as in a Solution. */
export interface Walk {
  readonly route: Int32Array;
  readonly events: Uint8Array;
}

/** How a wrong program came by its answer. Any part may be missing. */
export interface Evidence {
  /** The route that it reports; for "swaps-sides", on its own grid. */
  readonly taken: Walk | null;
  /** A right route, as far as the state that the program dropped. */
  readonly needed: Walk | null;
  /** The walk that had marked that state visited, if that is why. */
  readonly blocker: Walk | null;
}

/** Mistakes that give a number on one map: possibilities, and no more. */
export interface Diagnosis {
  /** False if a limit came before every mistake was tried. */
  readonly complete: boolean;
  readonly suspects: readonly Suspect[];
}

/** A small map on which suspects and a right program differ as much as could be found. */
export interface TellingMap {
  readonly puzzle: Puzzle;
  /** In the problem's format, or as a `map` text. */
  readonly input: string;
  /** -1 stands for no route, here and in `answers`. */
  readonly right: number;
  /** One for each suspect, the same under every neighbour order. */
  readonly answers: readonly number[];
}

export interface Shrunk {
  readonly puzzle: Puzzle;
  readonly suspect: Suspect;
  /** What the mistake gives on the new puzzle. */
  readonly printed: number;
  /** False if a limit came while more could perhaps go. */
  readonly minimal: boolean;
}
