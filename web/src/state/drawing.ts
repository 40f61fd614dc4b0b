/** The chosen tool, and the stroke that is being drawn with it. */

import { signal } from "@preact/signals";
import { t } from "../i18n/page.ts";
import { markerAt } from "../puzzle/edits.ts";
import { nearestCell, type Spot } from "../puzzle/geometry.ts";
import { MAX_ITEMS, type Puzzle } from "../puzzle/puzzle.ts";
import { beginStroke, type DrawingTool, type Press, type Stroke } from "../puzzle/stroke.ts";
import { notify } from "./notices.ts";
import { dropPreview, editPuzzle, previewPuzzle, puzzle } from "./puzzle.ts";

export type Tool = DrawingTool | "pan";

export const tool = signal<Tool>("wall");

let current: { readonly stroke: Stroke; draft: Puzzle } | null = null;

/** A stroke lapses if anything else changes the puzzle under it. */
export function isDrawing(): boolean {
  if (current?.draft !== puzzle.peek()) current = null;
  return current !== null;
}

export function press(how: Press): void {
  release();
  const base = puzzle.peek();
  const addsItem =
    how.tool === "item" && !how.erasing && markerAt(base, nearestCell(base, how.at)) === null;
  if (addsItem && base.items.length >= MAX_ITEMS) {
    notify({ text: () => t.tooManyItems(MAX_ITEMS), topic: "items" });
    return;
  }
  current = { stroke: beginStroke(base, how), draft: base };
  drag([]);
}

export function drag(path: readonly Spot[]): void {
  if (!isDrawing() || !current) return;
  current.draft = current.stroke.extend(path);
  previewPuzzle(current.draft);
}

export function release(): void {
  if (isDrawing() && current) editPuzzle(current.stroke.finish());
  current = null;
}

export function cancelStroke(): void {
  if (isDrawing()) dropPreview();
  current = null;
}
