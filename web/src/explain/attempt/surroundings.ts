import { t } from "../../i18n/explain.ts";
import { t as page } from "../../i18n/page.ts";
import { cellAt, spotOf } from "../../puzzle/geometry.ts";
import { type Puzzle, WALL } from "../../puzzle/puzzle.ts";
import type { Moment } from "../timeline.ts";
import { placeOf } from "../words.ts";

export const WAYS = [
  { direction: "up", dRow: -1, dCol: 0 },
  { direction: "left", dRow: 0, dCol: -1 },
  { direction: "right", dRow: 0, dCol: 1 },
  { direction: "down", dRow: 1, dCol: 0 },
] as const;

/** For those who play by ear: the time of day, the walls next to the walker and the next goals. */
export function describeSurroundings(puzzle: Puzzle, now: Moment): string {
  const { row, col } = spotOf(now.cell, puzzle.cols);
  const walled = WAYS.filter(({ dRow, dCol }) => {
    const cell = cellAt(puzzle, { row: row + dRow, col: col + dCol });
    return cell !== null && puzzle.grid[cell] === WALL && !now.openWalls.includes(cell);
  });
  const items = puzzle.items.filter((item) => !now.bag.includes(item));
  const lists = [
    [page.tool.wall, walled.map(({ direction }) => t.attempt.go[direction])],
    [page.tool.item, items.map((item) => placeOf(puzzle, item))],
    [page.tool.exit, [placeOf(puzzle, puzzle.exit)]],
  ] as const;
  const sky = puzzle.rules.dayNight ? [now.night ? t.nightNext : t.dayNext] : [];
  const listed = lists.flatMap(([name, list]) =>
    list.length > 0 ? [`${name}: ${list.join(", ")}`] : [],
  );
  return [...sky, ...listed].join(". ");
}
