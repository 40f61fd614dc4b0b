/** The map and the route in words, for screen readers. */

import { computed } from "@preact/signals";
import { t } from "../i18n/page.ts";
import { type Leg, legsOf } from "../puzzle/legs.ts";
import { type Cell, WALL } from "../puzzle/puzzle.ts";
import { letterOf, tileName } from "../puzzle/tiles.ts";
import { answerHidden } from "../state/board-mode.ts";
import { floodIsFire } from "../state/offer.ts";
import { puzzle } from "../state/puzzle.ts";
import { solution } from "../state/solving.ts";

const MOST_LEGS = 200;

const visibleSolution = computed(() => (answerHidden.value ? null : solution.value));

function describeTile(value: number): string | null {
  const name = tileName(value);
  if (name === "key" || name === "door") return `${t.tool[name]} ${letterOf(value)}`;
  if (name === "flood") return t.legend[floodIsFire.value ? "fire" : "flood"];
  return name && t.tool[name === "addExit" ? "exit" : name];
}

export function describeCell(cell: Cell): string {
  const { grid, cols, start, exit, items } = puzzle.value;
  const things = [
    cell === start && t.tool.start,
    cell === exit && t.tool.exit,
    items.includes(cell) && t.tool.item,
    grid[cell] === WALL && t.tool.wall,
    describeTile(grid[cell] ?? 0),
  ].filter(Boolean);
  const tick = visibleSolution.value?.route.indexOf(cell) ?? -1;
  const parts = [things.join(", ") || t.floor, t.position(cell, cols), tick > 0 && t.onRoute(tick)];
  return parts.filter(Boolean).join(", ");
}

function describeLeg(leg: Leg): string {
  if (leg.kind === "walk") return t.leg.walk(leg.heading, leg.cells);
  if (leg.kind === "jump") return t.leg.jump(leg.heading, leg.rows, leg.cols);
  if ("heading" in leg) return t.leg[leg.kind](leg.heading);
  return "letter" in leg ? t.leg[leg.kind](leg.letter) : t.leg[leg.kind];
}

/** Empty without a route. */
export const directions = computed(() => {
  const found = visibleSolution.value;
  if (!found?.route.length) return "";
  const { start, cols, rules } = puzzle.value;
  const legs = legsOf(found, puzzle.value, MOST_LEGS + 1);
  const ending = legs.length > MOST_LEGS ? t.andSoOn : t.arrive[rules.exits ?? "marked"];
  const words = [...legs.slice(0, MOST_LEGS).map(describeLeg), ending];
  return t.fromTo(t.position(start, cols), words.join(", "));
});
