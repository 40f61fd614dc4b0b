/** A route as one would dictate it. */

import { type Move, moveAt } from "./moves.ts";
import type { Puzzle } from "./puzzle.ts";
import {
  BREAK,
  CUT,
  LEAVE,
  PASS_DOOR,
  PICK_UP,
  type Solution,
  TAKE_KEY,
  TAKE_SWORD,
  WAIT,
} from "./solution.ts";
import { letterOf } from "./tiles.ts";

type Direction = "up" | "down" | "left" | "right";

/** One direction, or for a diagonal the vertical and the horizontal one. */
export type Heading = readonly Direction[];

export type Leg =
  | { readonly kind: "walk"; readonly heading: Heading; readonly cells: number }
  | { readonly kind: "break" | "cut" | "leave"; readonly heading: Heading }
  | {
      readonly kind: "jump";
      readonly heading: Heading;
      readonly rows: number;
      readonly cols: number;
    }
  | { readonly kind: "key" | "door"; readonly letter: string }
  | { readonly kind: "wait" | "pickUp" | "sword" | "breakOut" };

const FORCEFUL: Readonly<Record<number, "break" | "cut" | "leave">> = {
  [BREAK]: "break",
  [CUT]: "cut",
  [LEAVE]: "leave",
};

function headingOf({ dRow, dCol }: Move): Heading {
  const heading: Direction[] = [];
  if (dRow) heading.push(dRow < 0 ? "up" : "down");
  if (dCol) heading.push(dCol < 0 ? "left" : "right");
  return heading;
}

/** The first `most` legs. */
export function legsOf(solution: Solution, puzzle: Puzzle, most: number): Leg[] {
  const { route, events } = solution;
  const legs: Leg[] = events[0] === BREAK ? [{ kind: "breakOut" }] : [];
  let lastMove: Move | undefined;
  for (let tick = 1; tick < route.length && legs.length <= most; tick++) {
    const event = events[tick] ?? 0;
    const move = moveAt(puzzle, solution, tick);
    if (!move) break;
    const last = legs.at(-1);
    const forceful = FORCEFUL[event];
    if (event === WAIT) legs.push({ kind: "wait" });
    else if (move.kind === "jump") {
      legs.push({
        kind: "jump",
        heading: headingOf(move),
        rows: Math.abs(move.dRow),
        cols: Math.abs(move.dCol),
      });
    } else if (forceful) legs.push({ kind: forceful, heading: headingOf(move) });
    else if (last?.kind === "walk" && move === lastMove) {
      legs[legs.length - 1] = { ...last, cells: last.cells + 1 };
    } else legs.push({ kind: "walk", heading: headingOf(move), cells: 1 });
    lastMove = move;

    if (event === PICK_UP) legs.push({ kind: "pickUp" });
    if (event === TAKE_SWORD) legs.push({ kind: "sword" });
    if (event === TAKE_KEY || event === PASS_DOOR) {
      const letter = letterOf(puzzle.grid[route[tick] ?? 0] ?? 0);
      legs.push({ kind: event === TAKE_KEY ? "key" : "door", letter });
    }
  }
  return legs.slice(0, most);
}
