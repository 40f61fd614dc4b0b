/** The map and the route in words, for screen readers. */

import { computed } from "@preact/signals";
import { t } from "../i18n/page.ts";
import { type Leg, legsOf } from "../puzzle/legs.ts";
import { type Cell, WALL } from "../puzzle/puzzle.ts";
import { answerHidden } from "../state/board-mode.ts";
import { puzzle } from "../state/puzzle.ts";
import { solution } from "../state/solving.ts";

const MOST_LEGS = 200;

const visibleSolution = computed(() => (answerHidden.value ? null : solution.value));

export function describeCell(cell: Cell): string {
  const { grid, cols, start, exit, items } = puzzle.value;
  const things = [
    cell === start && t.tool.start,
    cell === exit && t.tool.exit,
    items.includes(cell) && t.tool.item,
    grid[cell] === WALL && t.tool.wall,
  ].filter(Boolean);
  const tick = visibleSolution.value?.route.indexOf(cell) ?? -1;
  const parts = [things.join(", ") || t.floor, t.position(cell, cols), tick > 0 && t.onRoute(tick)];
  return parts.filter(Boolean).join(", ");
}

function describeLeg(leg: Leg): string {
  if (leg.kind === "walk") return t.leg.walk(leg.direction, leg.cells);
  return leg.kind === "break" ? t.leg.break(leg.direction) : t.leg[leg.kind];
}

/** Empty without a route. */
export const directions = computed(() => {
  const found = visibleSolution.value;
  if (!found?.route.length) return "";
  const { start, cols } = puzzle.value;
  const legs = legsOf(found, cols, MOST_LEGS + 1);
  const ending = legs.length > MOST_LEGS ? t.andSoOn : t.arrive;
  const words = [...legs.slice(0, MOST_LEGS).map(describeLeg), ending];
  return t.fromTo(t.position(start, cols), words.join(", "));
});
