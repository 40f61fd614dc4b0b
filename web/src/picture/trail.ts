/** A route as a line with direction. */

import type { Size } from "../puzzle/geometry.ts";
import { moveAt } from "../puzzle/moves.ts";
import { LEAVE } from "../puzzle/solution.ts";
import type { Ink } from "./palette.ts";
import { JUMP_STRIDE, ontoTrack, pointOnRoute, runAt, runsOf, strideOf } from "./runs.ts";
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

/** With more turns than this in view, stroking a line is slow and shows no more than blocks do. */
const MOST_TURNS = 4000;
const THINNEST_PIXELS = 2.5;
const ARROW_SPACING_PIXELS = 64;
const MOST_ARROWS = 400;
const ARC_SEGMENTS = 12;
/** How far the step off the map is drawn from the middle of the last cell, in cells. */
const LEAVING_REACH = 0.72;

export function lastTick(trail: Trail): number {
  return Math.min(trail.until ?? Infinity, trail.route.length - 1);
}

/** Where the walker is at a tick, which may be fractional: on the line, or stepping off the map. */
export function pointOnTrail(trail: Trail, size: Size, tick: number): Point {
  const point = pointOnRoute(trail.route, size.cols, tick);
  const next = Math.ceil(tick);
  if (trail.events[next] !== LEAVE) return point;
  const { dRow = 0, dCol = 0 } = moveAt(size, trail, next) ?? {};
  const reach = LEAVING_REACH * (1 + tick - next);
  return { x: point.x + dCol * reach, y: point.y + dRow * reach };
}

export function trailShapes(trail: Trail, size: Size, view: View): Shape[] {
  if (lastTick(trail) <= 0) return [];
  const runs = visibleRuns(trail, size.cols, view);
  if (!runs) return [blocks(trail, size, view)];
  const usual = Math.max(THINNEST_PIXELS / view.scale, Math.min(0.13, 8 / view.scale));
  const lineWidth = usual * (trail.weight ?? 1);
  const paint = { stroke: trail.ink ?? "route", lineWidth, opacity: trail.opacity };
  const lines = polylines(trail, size.cols, runs);
  const heads = trail.weight ? [] : arrowTicks(trail, size.cols, runs, view);
  const last = Math.ceil(lastTick(trail));
  if (trail.events[last] === LEAVE) {
    const ends = [last - 1, lastTick(trail)].map((tick) => pointOnTrail(trail, size, tick));
    lines.push(ends.flatMap(({ x, y }) => [x, y]));
    if (!trail.weight) heads.push(lastTick(trail));
  }
  // Over small cells the line crosses walls and floor alike, and needs an edge to stand out.
  const edge = { ...paint, stroke: "floor", lineWidth: lineWidth * 1.8 } as const;
  return [
    ...(view.scale < 6 ? lines.map((points): Shape => ({ kind: "line", points, ...edge })) : []),
    ...lines.map((points): Shape => ({ kind: "line", points, ...paint })),
    ...heads.map((tick) => arrowhead(trail, size, tick, lineWidth)),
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
    const [left, right] = [Math.min(from % cols, to % cols), Math.max(from % cols, to % cols)];
    if (right < view.left - 2 || left > view.right + 1) continue;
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
    const first = runs.ticks[run] ?? 0;
    const begin = ontoTrack(centreOf(trail.route[first] ?? 0, cols), runs, run);
    const alongGrid = strideOf(runs, run) === 1 && strideOf(runs, run - 1) === 1;
    if (visible[index - 1] !== run - 1) {
      points = [];
      lines.push(points);
      add(begin);
    } else if (alongGrid && !runs.dx[run] !== !runs.dx[run - 1]) {
      // Two tracks at right angles meet off the centre in both directions.
      points.length -= 2;
      add(ontoTrack(begin, runs, run - 1));
    } else add(begin);
    const end = Math.min(until, runs.ticks[run + 1] ?? 0);
    const segments =
      strideOf(runs, run) === JUMP_STRIDE ? Math.ceil((end - first) * ARC_SEGMENTS) : 1;
    for (let left = segments - 1; left >= 0; left--) {
      add(pointOnRoute(trail.route, cols, end - left / ARC_SEGMENTS));
    }
  });
  return lines;
}

/** Heads stand between two cells, where no marker hides them. Every jump has one. */
function arrowTicks(trail: Trail, cols: number, visible: readonly number[], view: View): number[] {
  const { route } = trail;
  const runs = runsOf(route, cols);
  const detour = view.scale < 6 ? 3 : 1;
  const usual = Math.max(2, Math.round((detour * ARROW_SPACING_PIXELS) / view.scale));
  const phase = Math.floor(Math.min(usual, route.length - 1) / 2);
  const ticks: number[] = [];
  for (const run of visible) {
    const spacing = strideOf(runs, run) === JUMP_STRIDE && detour === 1 ? 1 : usual;
    const end = Math.min(runs.ticks[run + 1] ?? 0, lastTick(trail) - 0.5);
    const first = Math.ceil(((runs.ticks[run] ?? 0) - phase) / spacing) * spacing + phase;
    for (let tick = first; tick < end; tick += spacing) {
      const moves = route[tick] !== route[tick + 1];
      if (moves && isNear(view, pointOnRoute(route, cols, tick + 0.5), 1)) ticks.push(tick + 0.5);
    }
  }
  const stride = Math.ceil(ticks.length / MOST_ARROWS);
  return ticks.filter((_, index) => index % stride === 0);
}

function arrowhead(trail: Trail, size: Size, tick: number, lineWidth: number): Shape {
  const { x, y } = pointOnTrail(trail, size, tick);
  const before = pointOnTrail(trail, size, Math.max(0, tick - 0.02));
  const angle = Math.atan2(y - before.y, x - before.x);
  const [dx, dy] = [Math.cos(angle) * lineWidth * 1.15, Math.sin(angle) * lineWidth * 1.15];
  const back = { x: x - dx * 0.7, y: y - dy * 0.7 };
  const corner = [back.x - dy, back.y + dx];
  const points = [...corner, x + dx, y + dy, back.x + dy, back.y - dx, ...corner];
  const ink = trail.ink ?? "route";
  return {
    kind: "line",
    points,
    fill: ink,
    stroke: ink,
    lineWidth: lineWidth / 4,
    opacity: trail.opacity,
  };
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
