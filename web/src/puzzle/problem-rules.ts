/** What choosing a problem does to a puzzle. */

import type { Judge } from "../../../build/generated/formats.ts";
import { PROBLEMS } from "../../../build/generated/problems.ts";
import { RULES } from "../../../build/generated/rules.ts";
import { EXIT, FLOOR, NO_CELL, type Puzzle, type Rules, WALL } from "./puzzle.ts";

/** The rules agree with the problem's in all that its input does not state. */
export function followsProblem(rules: Rules, problem: Judge): boolean {
  const { rules: fixed, states, walledEnds } = PROBLEMS[problem];
  return RULES.every(
    ({ name }) =>
      rules[name] === fixed[name] || name === states || (name === "walledEnds" && walledEnds),
  );
}

/** The last cell without a marker, floor if there is any; or else the start, which may be shared. */
function placeForExit({ grid, start, items }: Puzzle): number {
  const last = (kind: number) =>
    grid.findLastIndex((here, cell) => here === kind && cell !== start && !items.includes(cell));
  return [last(FLOOR), last(WALL)].find((cell) => cell >= 0) ?? start;
}

/** The same drawing under other rules, which may add the exit, remove all, or unwall the ends. */
export function underRules(puzzle: Puzzle, rules: Rules): Puzzle {
  const grid = puzzle.grid.map((kind) => (rules.exits && kind === EXIT ? FLOOR : kind));
  const keepsExit = puzzle.exit !== NO_CELL;
  const exit = rules.exits ? NO_CELL : keepsExit ? puzzle.exit : placeForExit(puzzle);
  for (const end of [puzzle.start, exit])
    if (end !== NO_CELL && !rules.walledEnds) grid[end] = FLOOR;
  return { ...puzzle, grid, exit, rules };
}

/** It keeps the puzzle's own K, J or T if the input states one, and is the same object if it can be. */
export function underProblem(puzzle: Puzzle, problem: Judge | null): Puzzle {
  if (!problem || followsProblem(puzzle.rules, problem)) return puzzle;
  const { rules, states, walledEnds } = PROBLEMS[problem];
  return underRules(puzzle, {
    ...rules,
    ...(states && puzzle.rules[states] && { [states]: puzzle.rules[states] }),
    ...(walledEnds && puzzle.rules.walledEnds && { walledEnds }),
  });
}
