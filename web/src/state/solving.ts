/** Keeps the solution in step with the puzzle. */

import { computed, effect, signal } from "@preact/signals";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { bestOf, isProved, NOTHING_KNOWN, type Solution } from "../puzzle/solution.ts";
import { createClient, failureOf, isAborted, type SolverErrorCode } from "../solver/client.ts";
import { puzzle } from "./puzzle.ts";

const FIRST_SECONDS = 10;
/** A search cannot resume, so each further one must be much longer to get further. */
const LONGER = 6;

interface Search {
  readonly puzzle: Puzzle;
  readonly seconds: number;
  readonly began: number;
  readonly running: boolean;
  /** The user asked for more, after an earlier search of this puzzle. */
  readonly resumed: boolean;
  readonly solution: Solution | null;
  readonly failure: SolverErrorCode | null;
}

const client = createClient();
const latest = signal<Search | null>(null);

/** The search for the current puzzle. Nothing found for another puzzle gets past here. */
export const search = computed(() => (latest.value?.puzzle === puzzle.value ? latest.value : null));
export const solution = computed(() => search.value?.solution ?? null);
export const searching = computed(() => search.value?.running ?? true);

async function run(subject: Puzzle, seconds: number, known: Solution | null): Promise<void> {
  const began = performance.now();
  let state: Search = {
    puzzle: subject,
    seconds,
    began,
    running: true,
    resumed: known !== null,
    solution: known,
    failure: null,
  };
  latest.value = state;
  const update = (change: Partial<Search>) => {
    if (latest.peek() !== state) return;
    state = { ...state, ...change };
    latest.value = state;
  };
  const onProgress = (soFar: Solution) => update({ solution: bestOf(state.solution, soFar) });
  try {
    const args = { puzzle: subject, timeLimit: seconds };
    const found = await client.call("solve", args, { supersede: true, onProgress });
    update({ running: false, solution: bestOf(state.solution, found) });
  } catch (error) {
    if (isAborted(error)) return;
    update({ running: false, failure: failureOf(error) });
  }
}

export function solveEveryEdit(): void {
  effect(() => void run(puzzle.value, FIRST_SECONDS, null));
}

export function stopSearching(): void {
  const state = search.peek();
  if (!state?.running) return;
  client.abortAll();
  latest.value = { ...state, running: false, solution: state.solution ?? NOTHING_KNOWN };
}

/** After a limit, a stop or a failure. What was found so far stays until it is bettered. */
export function keepSearching(): void {
  const state = search.peek();
  if (!state || state.running || (state.solution && isProved(state.solution))) return;
  const seconds = state.solution?.stoppedBy === "time" ? state.seconds * LONGER : state.seconds;
  void run(state.puzzle, seconds, state.solution && { ...state.solution, stoppedBy: null });
}
