/** The judge's problem that the map is drawn for. While one is chosen, the rules are its rules. */

import { batch, computed } from "@preact/signals";
import type { Judge } from "../../../build/generated/formats.ts";
import { PROBLEMS } from "../../../build/generated/problems.ts";
import { withRules } from "../puzzle/edits.ts";
import { underProblem } from "../puzzle/problem-rules.ts";
import { UPRIGHT_WELCOME, WELCOME } from "../puzzle/welcome.ts";
import type { Extras } from "../share/link.ts";
import { puzzleLocked } from "./board-mode.ts";
import { linkExtras } from "./link.ts";
import { onDemand } from "./on-demand.ts";
import { editDocument, openDocument, openPuzzle } from "./puzzle.ts";

/** Null for Free drawing. */
export const problem = computed(() => openDocument.value.problem);

/** Maps that only stand in until the user has one: the first visit's, and the samples. */
const standIns = new WeakSet([WELCOME, UPRIGHT_WELCOME]);

let sampleRequests = 0;

/** Opens the problem with its sample, unless another request or a change comes before it is read. */
export async function openSample(name: Judge, view?: Extras): Promise<void> {
  const request = ++sampleRequests;
  const before = openDocument.peek();
  const retry = () => openSample(name, view);
  const sample = await (await onDemand(import("./sample.ts")))?.readSample(name, retry);
  if (!sample || request !== sampleRequests || openDocument.peek() !== before) return;
  standIns.add(sample);
  batch(() => {
    openPuzzle(sample, { problem: name });
    if (view) linkExtras.value = view;
  });
}

/**
 * Puts the map under a problem's rules, as one step to undo. The drawing stays, even where it
 * breaks the judge's promises; only an unchanged stand-in gives way to the problem's sample.
 */
export async function chooseProblem(name: Judge | null): Promise<void> {
  const { puzzle: drawn, problem: before, title, note } = openDocument.peek();
  if (name === before || puzzleLocked.peek()) return;
  if (standIns.has(drawn) && !title && !note) return name ? openSample(name) : openPuzzle(drawn);
  if (name === null) return editDocument({ problem: null });
  let puzzle = underProblem(drawn, name);
  const { states } = PROBLEMS[name];
  if (states && !puzzle.rules[states]) {
    // A number of 0 would switch off the very rule that the problem is about.
    const ample = Math.min(puzzle.grid.length, 10_000);
    puzzle = withRules(puzzle, { [states]: states === "deadline" ? ample : 1 });
  }
  editDocument({ problem: name, puzzle });
}
