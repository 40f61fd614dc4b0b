/** What to show of the worlds: which of them, up to what time, and with which routes. */

import type { Ink } from "../../picture/palette.ts";
import { findLesson, type Lesson } from "./lesson.ts";
import {
  cellOf,
  routeTo,
  type State,
  type World,
  type Worlds,
  worldOf,
  worldsAlong,
} from "./model.ts";

export const FIRST_WORLDS = 32;
/** A lesson whose detour visits more worlds than this would only tangle the picture. */
const LONGEST_DETOUR = 3;

/** The part of a route that lies in one world. Routes never return to a world. */
export interface Stay {
  readonly firstTick: number;
  /** Its cells, and then the one where it hops on, if it does. */
  readonly cells: Int32Array;
  readonly next: World | null;
}

export interface Thread {
  readonly ink: Ink;
  readonly states: readonly State[];
  readonly stays: ReadonlyMap<World, Stay>;
}

export interface WorldsView {
  readonly worlds: Worlds;
  readonly shown: readonly World[];
  readonly chosen: State | null;
  /** The shortest route, or the route to the chosen state. */
  readonly route: Thread;
  readonly lesson: (Lesson & { readonly detour: Thread }) | null;
  /** The last tick that the search has reached; Infinity once it is over. */
  readonly time: number;
}

/** Shows the first `count` worlds, and any others that the routes pass through. */
export function viewOf(
  worlds: Worlds,
  count = FIRST_WORLDS,
  chosen: State | null = null,
): WorldsView {
  const states = chosen === null ? worlds.route : routeTo(worlds, chosen);
  const route = threadOf(worlds, states, chosen === null ? "route" : "accent", 0);
  const found = chosen === null ? findLesson(worlds) : null;
  const detour = found && detourTo(worlds, found.hasty);
  const lesson =
    found && detour && detour.stays.size <= LONGEST_DETOUR ? { ...found, detour } : null;
  const needed = [worlds.route, lesson?.detour.states ?? []].flatMap((path) =>
    worldsAlong(worlds, path),
  );
  const shown = [...new Set([...needed, ...worlds.order.slice(0, count), ...route.stays.keys()])];
  return { worlds, shown, chosen, route, lesson, time: Infinity };
}

/** Drawn from where it leaves the shortest route. */
function detourTo(worlds: Worlds, target: State): Thread {
  const states = routeTo(worlds, target);
  const fork = states.findIndex((state, tick) => state !== worlds.route[tick]) - 1;
  return threadOf(worlds, states, "bad", fork);
}

function threadOf(worlds: Worlds, states: readonly State[], ink: Ink, from: number): Thread {
  const stays = new Map<World, Stay>();
  const cells = Int32Array.from(states, (state) => cellOf(worlds, state));
  let firstTick = from;
  for (let tick = from; tick < states.length; tick++) {
    const world = worldOf(worlds, states[tick] ?? 0);
    const following = states[tick + 1];
    const next = following === undefined ? null : worldOf(worlds, following);
    if (next === world) continue;
    stays.set(world, { firstTick, cells: cells.subarray(firstTick, tick + 2), next });
    firstTick = tick + 1;
  }
  return { ink, states, stays };
}

export function threadsOf({ route, lesson }: WorldsView): Thread[] {
  return lesson ? [lesson.detour, route] : [route];
}
