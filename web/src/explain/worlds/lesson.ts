/** Finds the place that shows why a search must tell worlds apart. */

import type { Cell } from "../../puzzle/puzzle.ts";
import {
  breaksOf,
  cellOf,
  itemsOf,
  type State,
  statesIn,
  type Worlds,
  worldAt,
  worldOf,
} from "./model.ts";

/** Two ways to stand before a wall that the route breaks. */
export interface Lesson {
  /** Sooner, but with no break left. */
  readonly hasty: State;
  /** As the route does. */
  readonly patient: State;
  readonly wall: Cell;
}

/** The wall where haste seems to gain the most, or null if it never seems to. */
export function findLesson(worlds: Worlds): Lesson | null {
  const { route, depth, ticks } = worlds;
  if (depth < worlds.puzzle.rules.breaks) return null;
  let lesson: Lesson | null = null;
  let largestGain = 0;
  let arrival = 0;
  route.forEach((state, tick) => {
    const cell = cellOf(worlds, state);
    if (cell !== cellOf(worlds, route[arrival] ?? state)) arrival = tick;
    const world = worldOf(worlds, state);
    const next = route[tick + 1] ?? state;
    if (breaksOf(worlds, worldOf(worlds, next)) === breaksOf(worlds, world)) return;
    const [hasty] = statesIn(worlds, worldAt(worlds, itemsOf(worlds, world), depth), cell);
    if (hasty === undefined) return;
    const gain = arrival - (ticks[hasty] ?? arrival);
    if (gain <= largestGain) return;
    largestGain = gain;
    lesson = { hasty, patient: route[arrival] ?? state, wall: cellOf(worlds, next) };
  });
  return lesson;
}
