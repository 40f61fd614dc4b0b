/** The little that the page must know of the explanations before their code has loaded. */

import { computed, effect, signal } from "@preact/signals";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { takeBoard } from "../state/board-mode.ts";
import { linkExtras } from "../state/link.ts";
import { openTab } from "../state/panel.ts";
import { puzzle } from "../state/puzzle.ts";

/** A new object for each press of Play. Playback lasts until the puzzle changes. */
export const playRequest = signal<object | null>(null);

/** A K that gives a route to a puzzle that has none. */
export const remedy = signal<{ readonly puzzle: Puzzle; readonly breaks: number } | null>(null);

/** Whoever is trying the puzzle has earned its answer, or asked for it. */
export const revealed = signal(false);

const trying = computed(() => openTab.value === "try");
const hiding = computed(() => trying.value && !revealed.value);

export function stopPlayback(): void {
  playRequest.value = null;
  if (openTab.peek() === "steps") openTab.value = null;
}

/** Runs before the first paint, so that a link sent as a puzzle never flashes its answer. */
export function followTheMode(): void {
  effect(() => {
    if (linkExtras.value.mode === "play") openTab.value = "try";
    else if (trying.peek()) openTab.value = null;
  });
  effect(() => {
    const { mode, ...others } = linkExtras.peek();
    if (trying.value === (mode === "play")) return;
    linkExtras.value = trying.value ? { ...others, mode: "play" } : others;
  });
  effect(() => (hiding.value ? takeBoard({ hidesAnswer: true }) : undefined));
  effect(() => {
    void [puzzle.value, trying.value];
    stopPlayback();
    revealed.value = false;
  });
}
