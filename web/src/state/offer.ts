/** Which tools and rules the page offers: the chosen problem's, or in Free drawing those in use. */

import { computed, effect, signal } from "@preact/signals";
import { PROBLEMS } from "../../../build/generated/problems.ts";
import type { Rules } from "../puzzle/puzzle.ts";
import { type TileName, tilesIn } from "../puzzle/tiles.ts";
import { problem } from "./problem.ts";
import { openDocument } from "./puzzle.ts";

/** The chosen problem's record; null in Free drawing. */
export const record = computed(() => problem.value && PROBLEMS[problem.value]);

/** What waits behind "More rules". */
type Extra = TileName | "jumps" | "deadline";

/** What this map has used. Nothing leaves before the next map: no control goes from under a finger. */
const used = signal<ReadonlySet<Extra | null>>(new Set());

export function markUsed(...extras: readonly (Extra | null)[]): void {
  if (!extras.every((extra) => used.peek().has(extra)))
    used.value = new Set([...used.peek(), ...extras]);
}

let lastMap: string | undefined;
effect(() => {
  const { id, puzzle } = openDocument.value;
  if (id !== lastMap) used.value = new Set();
  lastMap = id;
  markUsed(
    ...tilesIn(puzzle.grid),
    ...(["jumps", "deadline"] as const).filter((rule) => puzzle.rules[rule]),
  );
});

/** Whether the rules bar has a control for a rule. */
export function offersRule(rule: keyof Rules): boolean {
  if (record.value) return record.value.states === rule;
  if (rule === "breaks") return !openDocument.value.puzzle.rules.goal;
  return rule === "jumps" || rule === "deadline" ? used.value.has(rule) : true;
}

/** Whether there is a tool to place a thing. */
export function offersThing(thing: TileName | "item" | "start" | "exit"): boolean {
  if ((thing === "exit" || thing === "addExit") && openDocument.value.puzzle.rules.exits)
    return false;
  const keyed = thing === "key" || thing === "door";
  if (record.value) {
    const { items, freeEnds, severalExits, keys, sword, flood } = record.value;
    const has = {
      item: items,
      start: freeEnds,
      exit: freeEnds,
      addExit: severalExits,
      sword,
      flood,
    };
    return Boolean(keyed ? keys : has[thing]);
  }
  if (keyed) return used.value.has("key") || used.value.has("door");
  return thing === "item" || thing === "start" || thing === "exit" || used.value.has(thing);
}

/** The one problem whose flood is a fire. It spreads just the same. */
export const floodIsFire = computed(() => problem.value === "4179");
