/** What has happened by any tick of a route, found without walking it again. */

import type { Direction } from "../puzzle/legs.ts";
import type { Cell, Puzzle } from "../puzzle/puzzle.ts";
import { BREAK, PICK_UP, type Solution } from "../puzzle/solution.ts";

export type Route = Pick<Solution, "route" | "events">;

export interface Timeline extends Route {
  readonly puzzle: Puzzle;
  readonly steps: number;
  readonly breakTicks: readonly number[];
  readonly pickUpTicks: readonly number[];
}

export interface Moment {
  readonly cell: Cell;
  /** Whether the coming tick is by night. */
  readonly night: boolean;
  readonly breaksLeft: number;
  /** In the order of picking up. */
  readonly bag: readonly Cell[];
  readonly openWalls: readonly Cell[];
}

export function timelineOf(puzzle: Puzzle, { route, events }: Route): Timeline {
  const ticksWith = (event: number) => {
    const ticks: number[] = [];
    for (let at = events.indexOf(event); at >= 0; at = events.indexOf(event, at + 1))
      ticks.push(at);
    return ticks;
  };
  const steps = route.length - 1;
  return {
    puzzle,
    route,
    events,
    steps,
    breakTicks: ticksWith(BREAK),
    pickUpTicks: ticksWith(PICK_UP),
  };
}

/** Whether `tick`, counted from 1, falls by night. */
export function isNight({ rules }: Puzzle, tick: number): boolean {
  return rules.dayNight && tick % 2 === 0;
}

/** How things stand once the whole `tick` is over; 0 is the start. */
export function momentAt(timeline: Timeline, tick: number): Moment {
  const { puzzle, route } = timeline;
  const cellsBy = (ticks: readonly number[]) =>
    ticks.filter((when) => when <= tick).map((when) => route[when] ?? 0);
  const cell = route[tick] ?? 0;
  const broken = cellsBy(timeline.breakTicks);
  return {
    cell,
    night: isNight(puzzle, tick + 1),
    breaksLeft: puzzle.rules.breaks - broken.length,
    bag: cellsBy(timeline.pickUpTicks),
    openWalls:
      puzzle.rules.walls === "stay" ? broken : broken.slice(-1).filter((wall) => wall === cell),
  };
}

/** Null for a wait. */
export function directionAt({ route, puzzle }: Timeline, tick: number): Direction | null {
  const move = (route[tick] ?? 0) - (route[tick - 1] ?? 0);
  if (move === 0) return null;
  if (Math.abs(move) === puzzle.cols) return move > 0 ? "down" : "up";
  return move > 0 ? "right" : "left";
}
