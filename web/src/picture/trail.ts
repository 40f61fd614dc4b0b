/** A route as a line with direction. */

import { HEADING_X, HEADING_Y, intoLane, pointOnRoute, runAt, runsOf } from "./lanes.ts";
import type { Ink } from "./palette.ts";
import { centreOf, isNear, type Point, type Shape, type View } from "./shapes.ts";

/** A route and how to show it. A `Solution` is one. Its arrays must never change. */
export interface Trail {
  readonly route: Int32Array;
  readonly events: Uint8Array;
  /** The last tick to show, which may be fractional; the whole route unless given. */
  readonly until?: number;
  readonly ink?: Ink;
  readonly opacity?: number;
  /** Makes the line a band, this many times as wide and without arrowheads. */
  readonly weight?: number;
  /** The line alone: it breaks no wall, shows no moon and numbers no item. */
  readonly bare?: boolean;
}

interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** With more turns than this in view, stroking a line is slow and shows no more than blocks do. */
const MOST_TURNS = 4000;
const THINNEST_PIXELS = 2.5;
const ARROW_SPACING_PIXELS = 64;
const MOST_ARROWS = 400;

export function lastTick(trail: Trail): number {
  return Math.min(trail.until ?? Infinity, trail.route.length - 1);
}

export function trailShapes(trail: Trail, size: Size, view: View): Shape[] {
  if (lastTick(trail) <= 0) return [];
  const runs = visibleRuns(trail, size.cols, view);
  if (!runs) return [blocks(trail, size, view)];
  const usual = Math.max(THINNEST_PIXELS / view.scale, Math.min(0.13, 8 / view.scale));
  const lineWidth = usual * (trail.weight ?? 1);
  const paint = { stroke: trail.ink ?? "route", lineWidth, opacity: trail.opacity };
  const lines = polylines(trail, size.cols, runs);
  // Over small cells the line crosses walls and floor alike, and needs an edge to stand out.
  const edge = { ...paint, stroke: "floor", lineWidth: lineWidth * 1.8 } as const;
  return [
    ...(view.scale < 6 ? lines.map((points): Shape => ({ kind: "line", points, ...edge })) : []),
    ...lines.map((points): Shape => ({ kind: "line", points, ...paint })),
    ...(trail.weight ? [] : arrowheads(trail, size.cols, runs, view, lineWidth)),
  ];
}

/** The runs that cross the view, or null if they are too many. */
function visibleRuns(trail: Trail, cols: number, view: View): number[] | null {
  const runs = runsOf(trail.route, cols);
  const last = Math.min(runAt(runs, lastTick(trail)), runs.count - 1);
  const visible: number[] = [];
  for (let run = 0; run <= last; run++) {
    const from = trail.route[runs.ticks[run] ?? 0] ?? 0;
    const to = trail.route[runs.ticks[run + 1] ?? 0] ?? 0;
    const low = Math.min(from, to);
    const high = Math.max(from, to);
    if (high / cols < view.top - 2 || low / cols > view.bottom + 2) continue;
    if (high % cols < view.left - 2 || low % cols > view.right + 1) continue;
    if (visible.push(run) > MOST_TURNS) return null;
  }
  return visible;
}

function polylines(trail: Trail, cols: number, visible: readonly number[]): number[][] {
  const runs = runsOf(trail.route, cols);
  const until = lastTick(trail);
  const lines: number[][] = [];
  let points: number[] = [];
  const add = ({ x, y }: Point) => points.push(x, y);
  visible.forEach((run, index) => {
    const centre = centreOf(trail.route[runs.ticks[run] ?? 0] ?? 0, cols);
    const begin = intoLane(centre, runs, run);
    if (visible[index - 1] !== run - 1) {
      points = [];
      lines.push(points);
      add(begin);
    } else if (((runs.headings[run] ?? 0) ^ (runs.headings[run - 1] ?? 0)) === 2) {
      add(begin);
    } else {
      // Two lanes at right angles meet off the centre in both directions.
      points.length -= 2;
      add(intoLane(begin, runs, run - 1));
    }
    add(pointOnRoute(trail.route, cols, Math.min(until, runs.ticks[run + 1] ?? 0)));
  });
  return lines;
}

/** Heads stand between two cells, where no marker hides them. */
function arrowheads(
  trail: Trail,
  cols: number,
  visible: readonly number[],
  view: View,
  lineWidth: number,
): Shape[] {
  const { route } = trail;
  const runs = runsOf(route, cols);
  const detour = view.scale < 6 ? 3 : 1;
  const spacing = Math.max(2, Math.round((detour * ARROW_SPACING_PIXELS) / view.scale));
  const phase = Math.floor(Math.min(spacing, route.length - 1) / 2);
  const reach = lineWidth * 1.15;
  const ink = trail.ink ?? "route";
  const paint = { fill: ink, stroke: ink, lineWidth: lineWidth / 4, opacity: trail.opacity };
  const heads: Shape[] = [];
  for (const run of visible) {
    const heading = (runs.headings[run] ?? 0) as 0 | 1 | 2 | 3;
    const dx = HEADING_X[heading] * reach;
    const dy = HEADING_Y[heading] * reach;
    const end = Math.min(runs.ticks[run + 1] ?? 0, lastTick(trail) - 0.5);
    const first = Math.ceil(((runs.ticks[run] ?? 0) - phase) / spacing) * spacing + phase;
    for (let tick = first; tick < end; tick += spacing) {
      if (route[tick] === route[tick + 1]) continue;
      const { x, y } = pointOnRoute(route, cols, tick + 0.5);
      if (!isNear(view, { x, y }, 1)) continue;
      const back = { x: x - dx * 0.7, y: y - dy * 0.7 };
      const points = [back.x - dy, back.y + dx, x + dx, y + dy, back.x + dy, back.y - dx];
      heads.push({ kind: "line", points: [...points, back.x - dy, back.y + dx], ...paint });
    }
  }
  const stride = Math.ceil(heads.length / MOST_ARROWS);
  return heads.filter((_, index) => index % stride === 0);
}

const lastBlocks = new WeakMap<Int32Array, { side: number; until: number; values: Uint8Array }>();

/** The cells of the route, gathered into squares that are large enough to see. */
function blocks(trail: Trail, size: Size, view: View): Shape {
  const side = Math.max(1, Math.ceil(1.5 / view.scale));
  const until = Math.floor(lastTick(trail));
  const rows = Math.ceil(size.rows / side);
  const cols = Math.ceil(size.cols / side);
  let known = lastBlocks.get(trail.route);
  if (known?.side !== side || known.until !== until) {
    known = { side, until, values: new Uint8Array(rows * cols) };
    for (let tick = 0; tick <= until; tick++) {
      const cell = trail.route[tick] ?? 0;
      const row = (cell / size.cols) | 0;
      known.values[((row / side) | 0) * cols + (((cell - row * size.cols) / side) | 0)] = 1;
    }
    lastBlocks.set(trail.route, known);
  }
  const inks = [null, trail.ink ?? "route"];
  const { values } = known;
  return { kind: "cells", rows, cols, values, inks, size: side, opacity: trail.opacity };
}
