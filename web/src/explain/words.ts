/** Phrases that several explanations share. */

import { t } from "../i18n/explain.ts";
import { t as page } from "../i18n/page.ts";
import { spotOf } from "../puzzle/geometry.ts";
import type { Cell, Puzzle } from "../puzzle/puzzle.ts";
import { BREAK, PICK_UP } from "../puzzle/solution.ts";
import { directionAt, type Timeline } from "./timeline.ts";

/** "(row, column)", counted from 1. */
export function placeOf({ cols }: Puzzle, cell: Cell): string {
  const { row, col } = spotOf(cell, cols);
  return `(${row + 1}, ${col + 1})`;
}

/** A length in the puzzle's count, or that there is no route. */
export function answerOf({ rules }: Puzzle, steps: number | null): string {
  return steps === null ? page.noRoute : page.length(steps, rules);
}

/** What happens in a tick. */
export function describeStep(timeline: Timeline, tick: number): string {
  if (tick === 0) return t.steps.start;
  const direction = directionAt(timeline, tick);
  if (!direction) return t.steps.wait;
  if (timeline.events[tick] === BREAK) return t.steps.break(direction);
  if (timeline.events[tick] !== PICK_UP) return t.steps.move(direction);
  return t.steps.pickUp(direction, timeline.pickUpTicks.indexOf(tick) + 1);
}
