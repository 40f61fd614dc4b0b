/** The puzzle on the page. Every change to it goes through here, and can be undone. */

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { withRules } from "../puzzle/edits.ts";
import { clamp } from "../puzzle/geometry.ts";
import { History } from "../puzzle/history.ts";
import { MAX_BREAKS, type Puzzle, type Rules } from "../puzzle/puzzle.ts";
import { UPRIGHT_WELCOME, WELCOME } from "../puzzle/welcome.ts";

let history = new History(
  globalThis.innerHeight > 1.5 * globalThis.innerWidth ? UPRIGHT_WELCOME : WELCOME,
);
const shown = signal(history.present);

export const puzzle: ReadonlySignal<Puzzle> = shown;
export const canUndo = signal(false);
export const canRedo = signal(false);
/** Counts the maps that were opened, as opposed to edited. */
export const openings = signal(0);
/** The user made or changed this map, as opposed to only looking at it. */
export const isWork = signal(false);

function showPresent(work = isWork.peek() || history.present !== shown.peek()): void {
  batch(() => {
    isWork.value = work;
    shown.value = history.present;
    canUndo.value = history.canUndo;
    canRedo.value = history.canRedo;
  });
}

export function editPuzzle(next: Puzzle): void {
  const work = isWork.peek() || next !== history.present;
  history.record(next);
  showPresent(work);
}

export function setRules(change: Partial<Rules>): void {
  editPuzzle(withRules(shown.peek(), change));
}

export function changeBreaks(by: number): void {
  setRules({ breaks: clamp(shown.peek().rules.breaks + by, 0, MAX_BREAKS) });
}

/** Replaces the map and brings the new one into view. */
export function openPuzzle(next: Puzzle, { asWork = true } = {}): void {
  history.record(next);
  batch(() => {
    showPresent(asWork);
    openings.value++;
  });
}

/** Sets the first puzzle of a visit, which has nothing before it to undo to. */
export function beginWith(first: Puzzle): void {
  history = new History(first);
  openPuzzle(first, { asWork: false });
}

/** Shows a stroke in progress. It becomes a step with `editPuzzle`. */
export function previewPuzzle(draft: Puzzle): void {
  shown.value = draft;
}

export function dropPreview(): void {
  showPresent(isWork.peek());
}

/** During a stroke, takes back that stroke. */
export function undo(): void {
  if (shown.peek() === history.present) history.undo();
  showPresent();
}

export function redo(): void {
  history.redo();
  showPresent();
}
