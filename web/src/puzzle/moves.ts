/** Looks up, in the table that C gives, the move that a tick of a route made. */

import { LEAVE, MOVES } from "../../../build/generated/game.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Solution } from "./solution.ts";

export type Move = (typeof MOVES)[number];

/** `tick` counts from 1. From a corner, a LEAVE takes the first step of MOVES that leads off. */
export function moveAt(
  { rows, cols }: Pick<Puzzle, "rows" | "cols">,
  { route, events }: Pick<Solution, "route" | "events">,
  tick: number,
): Move | undefined {
  const from = route[tick - 1] ?? 0;
  return MOVES.find(({ dRow, dCol }) => {
    const row = Math.floor(from / cols) + dRow;
    const col = (from % cols) + dCol;
    const onMap = row >= 0 && row < rows && col >= 0 && col < cols;
    return events[tick] === LEAVE ? !onMap : onMap && row * cols + col === route[tick];
  });
}
