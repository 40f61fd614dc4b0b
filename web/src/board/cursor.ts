/** The cell that the pointer or the keyboard is on. */

import { computed, signal } from "@preact/signals";
import { cellAt, type Spot } from "../puzzle/geometry.ts";
import { modeWith } from "../state/board-mode.ts";
import { puzzle } from "../state/puzzle.ts";

const pointed = signal<{ readonly spot: Spot; readonly byKeyboard: boolean } | null>(null);

export const cursor = computed(() => pointed.value && cellAt(puzzle.value, pointed.value.spot));
export const cursorIsKeyboard = computed(() => pointed.value?.byKeyboard ?? false);

export function pointAt(spot: Spot | null, byKeyboard = false): void {
  const before = cursor.peek();
  pointed.value = spot && { spot, byKeyboard };
  if (cursor.peek() !== before) modeWith("onHover")?.onHover?.(cursor.peek());
}
