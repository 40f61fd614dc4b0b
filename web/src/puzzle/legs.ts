/** A route as one would dictate it. */

import { BREAK, PICK_UP, type Solution, WAIT } from "./solution.ts";

export type Direction = "up" | "down" | "left" | "right";

export type Leg =
  | { readonly kind: "walk"; readonly direction: Direction; readonly cells: number }
  | { readonly kind: "break"; readonly direction: Direction }
  | { readonly kind: "wait" | "pickUp" };

/** The first `most` legs. */
export function legsOf({ route, events }: Solution, cols: number, most: number): Leg[] {
  const legs: Leg[] = [];
  for (let tick = 1; tick < route.length && legs.length <= most; tick++) {
    const move = (route[tick] ?? 0) - (route[tick - 1] ?? 0);
    const vertical = Math.abs(move) === cols;
    const direction = move < 0 ? (vertical ? "up" : "left") : vertical ? "down" : "right";
    const last = legs.at(-1);
    if (events[tick] === WAIT) legs.push({ kind: "wait" });
    else if (events[tick] === BREAK) legs.push({ kind: "break", direction });
    else if (last?.kind === "walk" && last.direction === direction) {
      legs[legs.length - 1] = { ...last, cells: last.cells + 1 };
    } else legs.push({ kind: "walk", direction, cells: 1 });
    if (events[tick] === PICK_UP) legs.push({ kind: "pickUp" });
  }
  return legs.slice(0, most);
}
