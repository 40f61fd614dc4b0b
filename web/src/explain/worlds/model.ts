/** The textbook search's distances, arranged as worlds. */

import type { Cell, Puzzle } from "../../puzzle/puzzle.ts";
import { BREAK, counted, PICK_UP, type Solution } from "../../puzzle/solution.ts";
import type { Distances } from "../../solver/explain.ts";

/** `WB_MAX_WORLD_STATES` in c/practice/worlds.h. */
export const MAX_STATES = 2 ** 22;
/** Worlds go on for as long as K does; past this many breaks, only those that the route needs. */
const USUAL_DEPTH = 30;

/** A number for (item set, breaks used). */
export type World = number;
/** A number for (world, day or night, cell). */
export type State = number;

export interface Worlds extends Distances {
  /** The puzzle as searched: walls close, and items are in reading order. */
  readonly puzzle: Puzzle;
  /** The most breaks of any world here. Less than K if the rest are left out. */
  readonly depth: number;
  /** The states of a shortest route, one per tick; empty without one. */
  readonly route: readonly State[];
  /** The worlds that can be reached: those on the route in its order, then the rest. */
  readonly order: readonly World[];
}

export interface Searcher {
  solve(puzzle: Puzzle): Promise<Solution>;
  distances(puzzle: Puzzle): Promise<Distances | null>;
}

/** Whether the puzzle's own rule can give another answer than its worlds do. */
export function keepsWallsOpen({ items, rules }: Puzzle): boolean {
  return rules.walls === "stay" && rules.breaks > 0 && items.length > 0;
}

export const phasesOf = ({ rules }: Puzzle) => (rules.dayNight ? 2 : 1);

function statesUpTo(puzzle: Puzzle, breaks: number): number {
  return puzzle.grid.length * phasesOf(puzzle) * 2 ** puzzle.items.length * (breaks + 1);
}

/**
 * Null if the worlds that the route needs have too many states. A world depends only on those with
 * no more breaks, so leaving out the deeper ones changes no distance.
 */
export async function findWorlds(original: Puzzle, searcher: Searcher): Promise<Worlds | null> {
  const affordable = Math.floor(MAX_STATES / statesUpTo(original, 0)) - 1;
  if (affordable < 0) return null;
  const puzzle: Puzzle = {
    ...original,
    items: original.items.toSorted((a, b) => a - b),
    rules: { ...original.rules, walls: "close" },
  };
  const solution = await searcher.solve(keepsWallsOpen(original) ? puzzle : original);
  if (solution.status !== "shortest" && solution.status !== "no-route") return null;
  const depth = Math.max(solution.breaks, Math.min(puzzle.rules.breaks, affordable, USUAL_DEPTH));
  const distances = await searcher.distances({
    ...puzzle,
    rules: { ...puzzle.rules, breaks: depth },
  });
  if (!distances) return null;
  const searched = { ...distances, puzzle, depth };
  const route = statesAlong(searched, solution);
  return { ...searched, route, order: inOrder(searched, route) };
}

type Extent = Pick<Worlds, "puzzle" | "depth">;

export const cellOf = ({ puzzle }: Extent, state: State): Cell => state % puzzle.grid.length;

export const worldOf = ({ puzzle }: Extent, state: State): World =>
  Math.floor(state / puzzle.grid.length / phasesOf(puzzle));

/** Whether the tick that follows the state is by night. */
export const isNightState = ({ puzzle }: Extent, state: State): boolean =>
  Math.floor(state / puzzle.grid.length) % phasesOf(puzzle) === 1;

export const breaksOf = ({ depth }: Extent, world: World): number => world % (depth + 1);

/** Bit i stands for `puzzle.items[i]`. */
export const itemsOf = ({ depth }: Extent, world: World): number => Math.floor(world / (depth + 1));

export const worldAt = ({ depth }: Extent, items: number, breaks: number): World =>
  items * (depth + 1) + breaks;

/** `phase` is 0 by day and 1 by night. */
const stateAt = ({ puzzle }: Extent, world: World, phase: number, cell: Cell): State =>
  (world * phasesOf(puzzle) + phase) * puzzle.grid.length + cell;

/** The distance of a state in the puzzle's count, or -1. */
export function distanceOf({ ticks, puzzle }: Worlds, state: State): number {
  const tick = ticks[state] ?? -1;
  return tick < 0 ? -1 : counted(puzzle, tick);
}

/** The states of one cell in one world that can be reached, the nearest first. */
export function statesIn(worlds: Worlds, world: World, cell: Cell): State[] {
  return statesAt(worlds, stateAt(worlds, world, 0, cell), stateAt(worlds, world + 1, 0, 0));
}

/** The same for one cell in every world. */
export function statesAt({ ticks, puzzle }: Worlds, first: Cell, end = ticks.length): State[] {
  const states: State[] = [];
  for (let state = first; state < end; state += puzzle.grid.length) {
    if ((ticks[state] ?? -1) >= 0) states.push(state);
  }
  return states.sort((a, b) => (ticks[a] ?? 0) - (ticks[b] ?? 0));
}

/** A shortest way to a state, the start first. It follows the shown route wherever it can. */
export function routeTo(worlds: Worlds, target: State): State[] {
  const tail: State[] = [];
  for (let state = target; state >= 0; state = worlds.previous[state] ?? -1) {
    const tick = worlds.ticks[state] ?? 0;
    if (worlds.route[tick] === state) return worlds.route.slice(0, tick + 1).concat(tail.reverse());
    tail.push(state);
  }
  return tail.reverse();
}

export function worldsAlong(extent: Extent, route: readonly State[]): World[] {
  return [...new Set(route.map((state) => worldOf(extent, state)))];
}

/** The distances of all of a world's states. */
export function ticksIn(worlds: Extent & Distances, world: World): Int32Array {
  return worlds.ticks.subarray(stateAt(worlds, world, 0, 0), stateAt(worlds, world + 1, 0, 0));
}

/** The greatest distance in a world, or -1 if it is never reached. */
export function lastTickIn(worlds: Extent & Distances, world: World): number {
  return ticksIn(worlds, world).reduce((a, b) => Math.max(a, b));
}

function statesAlong(extent: Extent, { route, events }: Solution): State[] {
  let items = 0;
  let breaks = 0;
  return Array.from(route, (cell, tick) => {
    if (events[tick] === BREAK) breaks++;
    if (events[tick] === PICK_UP) items |= 1 << extent.puzzle.items.indexOf(cell);
    return stateAt(extent, worldAt(extent, items, breaks), tick % phasesOf(extent.puzzle), cell);
  });
}

function inOrder(searched: Extent & Distances, route: readonly State[]): World[] {
  const order = new Set(worldsAlong(searched, route));
  for (let breaks = 0; breaks <= searched.depth; breaks++) {
    for (let items = 0; items < 2 ** searched.puzzle.items.length; items++) {
      const world = worldAt(searched, items, breaks);
      if (ticksIn(searched, world).some((tick) => tick >= 0)) order.add(world);
    }
  }
  return [...order];
}
