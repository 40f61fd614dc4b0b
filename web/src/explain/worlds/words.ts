/** What the worlds are called, and what is said about them on screen and in exports. */

import { t } from "../../i18n/explain.ts";
import type { Solution } from "../../puzzle/solution.ts";
import { isProved } from "../../puzzle/solution.ts";
import { answerOf, placeOf } from "../words.ts";
import type { Lesson } from "./lesson.ts";
import {
  breaksOf,
  cellOf,
  distanceOf,
  isNightState,
  itemsOf,
  type State,
  type World,
  type Worlds,
  worldOf,
} from "./model.ts";

/** Items go by letters here, since numbers are distances. */
export const letterOf = (item: number) => String.fromCharCode(65 + item);

function lettersIn(worlds: Worlds, world: World): string[] {
  const set = itemsOf(worlds, world);
  return worlds.puzzle.items.flatMap((_, item) => (set & (1 << item) ? [letterOf(item)] : []));
}

export function nameOf(worlds: Worlds, world: World): string {
  const { rules, items } = worlds.puzzle;
  const letters = lettersIn(worlds, world);
  return t.worlds.name(
    rules.breaks > 0 ? breaksOf(worlds, world) : null,
    items.length > 0 ? `{${letters.join(letters.length > 5 ? "" : ", ") || " "}}` : null,
  );
}

export function subtitleOf(worlds: Worlds, world: World): string {
  const { rules, items } = worlds.puzzle;
  const used = breaksOf(worlds, world);
  if (rules.breaks > 0 || items.length === 0) return t.worlds.broken(used, rules.breaks - used);
  return t.bagHolds(lettersIn(worlds, world).length, items.length);
}

export function stateName(worlds: Worlds, state: State): string {
  const name = nameOf(worlds, worldOf(worlds, state));
  if (!worlds.puzzle.rules.dayNight) return name;
  return `${name} · ${isNightState(worlds, state) ? t.night : t.day}`;
}

export function describeRouteTo(worlds: Worlds, state: State): string {
  const { puzzle, ticks } = worlds;
  const place = placeOf(puzzle, cellOf(worlds, state));
  return t.worlds.routeTo(place, stateName(worlds, state), answerOf(puzzle, ticks[state] ?? 0));
}

const stepsOf = ({ route }: Worlds) => (route.length > 0 ? route.length - 1 : null);

export const worldsAnswer = (worlds: Worlds) => answerOf(worlds.puzzle, stepsOf(worlds));

export function lessonLines(worlds: Worlds, { hasty, patient, wall }: Lesson) {
  const { puzzle } = worlds;
  const place = placeOf(puzzle, cellOf(worlds, hasty));
  return {
    hasty: t.worlds.hasty(place, distanceOf(worlds, hasty), placeOf(puzzle, wall)),
    patient: t.worlds.patient(distanceOf(worlds, patient), worldsAnswer(worlds)),
  };
}

/** `open` solves the puzzle whose broken walls stay open. */
export function compareRules(worlds: Worlds, open: Solution | null): string {
  const close = worldsAnswer(worlds);
  if (!open || !isProved(open)) return t.worlds.onlyClose(close);
  if (open.steps === stepsOf(worlds)) return t.worlds.agree(close);
  return t.worlds.differ(close, answerOf(worlds.puzzle, open.steps));
}
