import type { Puzzle } from "../puzzle/puzzle.ts";
import { tilesIn } from "../puzzle/tiles.ts";

/** Whether a `WbPuzzle` can hold it, so that the small first part of the module can solve it. */
export function isPlain({ grid, rules }: Puzzle): boolean {
  const { breaks: _k, dayNight: _night, walls: _walls, count: _count, ...further } = rules;
  return !Object.values(further).some(Boolean) && tilesIn(grid).size === 0;
}
