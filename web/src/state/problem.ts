/** The judge's problem that the map is drawn for. While one is chosen, the rules are its rules. */

import { computed } from "@preact/signals";
import type { Judge } from "../../../build/generated/formats.ts";
import { PROBLEMS } from "../../../build/generated/problems.ts";
import { withRules } from "../puzzle/edits.ts";
import { underProblem } from "../puzzle/problem-rules.ts";
import { UPRIGHT_WELCOME, WELCOME } from "../puzzle/welcome.ts";
import type { Extras } from "../share/link.ts";
import { puzzleLocked } from "./board-mode.ts";
import { onDemand } from "./on-demand.ts";
import { editDocument, openDocument } from "./puzzle.ts";

/** Null for Free drawing. */
export const problem = computed(() => openDocument.value.problem);

/** Opens the problem with its sample, and leaves the map on the board as it is. */
export async function openSample(name: Judge, view?: Extras): Promise<void> {
  await (await onDemand(import("./sample.ts")))?.openSample(name, view);
}

/**
 * Puts the map under a problem's rules, as one step to undo. The drawing stays, even where it
 * breaks the judge's promises; only the map of a first visit gives way to the problem's sample.
 */
export async function chooseProblem(name: Judge | null): Promise<void> {
  const { puzzle: drawn, problem: before } = openDocument.peek();
  if (name === before || puzzleLocked.peek()) return;
  if (name === null) return editDocument({ problem: null });
  if (drawn === WELCOME || drawn === UPRIGHT_WELCOME) return openSample(name);
  let puzzle = underProblem(drawn, name);
  const { states } = PROBLEMS[name];
  if (states && !puzzle.rules[states]) {
    // A number of 0 would switch off the very rule that the problem is about.
    const ample = Math.min(puzzle.grid.length, 10_000);
    puzzle = withRules(puzzle, { [states]: states === "deadline" ? ample : 1 });
  }
  editDocument({ problem: name, puzzle });
}
