/**
 * A route as straight runs. Where runs share a stretch, each keeps to its right, in a lane of its
 * own, so that a route that doubles back shows its passes side by side.
 */

import { centreOf, type Point } from "./shapes.ts";

/** The distance between neighbouring lanes, in cells. */
const LANE_GAP = 0.27;
const LANES = 3;

export interface Runs {
  readonly count: number;
  /** Run i lasts from ticks[i] to ticks[i + 1]. A wait belongs to the run before it. */
  readonly ticks: Int32Array;
  /** How far each run lies to the right of the cells' centres, in cells. */
  readonly offsets: Float32Array;
  /** The direction of each run: 0 right, 1 down, 2 left, 3 up. */
  readonly headings: Uint8Array;
}

export const HEADING_X = [1, 0, -1, 0] as const;
export const HEADING_Y = [0, 1, 0, -1] as const;

const known = new WeakMap<Int32Array, Runs>();

export function runsOf(route: Int32Array, cols: number): Runs {
  let runs = known.get(route);
  if (!runs) {
    runs = splitIntoRuns(route, cols);
    const cells = highestCell(route) + 1;
    if (revisits(route, cells)) assignLanes(runs, route, cells);
    known.set(route, runs);
  }
  return runs;
}

function splitIntoRuns(route: Int32Array, cols: number): Runs {
  const ticks = new Int32Array(route.length + 1);
  const headings = new Uint8Array(route.length);
  let count = 0;
  let lastMove = 0;
  for (let tick = 1; tick < route.length; tick++) {
    const move = (route[tick] ?? 0) - (route[tick - 1] ?? 0);
    if (move === 0 || move === lastMove) continue;
    ticks[count] = count === 0 ? 0 : tick - 1;
    headings[count++] = (Math.abs(move) === cols ? 1 : 0) + (move < 0 ? 2 : 0);
    lastMove = move;
  }
  ticks[count] = route.length - 1;
  return { count, ticks, headings, offsets: new Float32Array(count) };
}

function highestCell(route: Int32Array): number {
  let highest = 0;
  for (let tick = 0; tick < route.length; tick++) highest = Math.max(highest, route[tick] ?? 0);
  return highest;
}

/** The longest routes never do, and so need no lanes. */
function revisits(route: Int32Array, cells: number): boolean {
  const seen = new Uint8Array(cells);
  for (let tick = 0, last = -1; tick < route.length; tick++) {
    const cell = route[tick] ?? 0;
    if (seen[cell] && cell !== last) return true;
    seen[cell] = 1;
    last = cell;
  }
  return false;
}

function assignLanes(
  { count, ticks, headings, offsets }: Runs,
  route: Int32Array,
  cells: number,
): void {
  // Each cell counts the passes over its right and lower sides, in two bits for each heading.
  const passes = new Uint8Array(cells);
  const lanes = new Uint8Array(count);

  const mostPasses = (run: number, heading: number, newCount = 0) => {
    const shift = 2 * heading;
    let most = 0;
    for (let tick = ticks[run] ?? 0, end = ticks[run + 1] ?? 0; tick < end; tick++) {
      const from = route[tick] ?? 0;
      const to = route[tick + 1] ?? 0;
      if (from === to) continue;
      const edge = Math.min(from, to);
      const bits = passes[edge] ?? 0;
      most = Math.max(most, (bits >> shift) & 3);
      if (newCount) passes[edge] = (bits & ~(3 << shift)) | (newCount << shift);
    }
    return most;
  };

  for (let run = 0; run < count; run++) {
    const heading = headings[run] ?? 0;
    const lane = Math.min(LANES, mostPasses(run, heading) + 1);
    mostPasses(run, heading, lane);
    lanes[run] = lane;
  }
  for (let run = 0; run < count; run++) {
    const heading = headings[run] ?? 0;
    const lane = lanes[run] ?? 1;
    const abreast = mostPasses(run, heading);
    const oncoming = mostPasses(run, heading ^ 2);
    const gap = abreast + oncoming > 3 ? LANE_GAP * 0.7 : LANE_GAP;
    offsets[run] = gap * (lane - (abreast + 1 - oncoming) / 2);
  }
}

/** Moves a point from the middle of the cells into the lane of a run. */
export function intoLane(point: Point, runs: Runs, run: number): Point {
  const heading = (runs.headings[run] ?? 0) as 0 | 1 | 2 | 3;
  const offset = runs.offsets[run] ?? 0;
  return { x: point.x - HEADING_Y[heading] * offset, y: point.y + HEADING_X[heading] * offset };
}

/** The run that brings the walker to where it is at `tick`. */
export function runAt(runs: Runs, tick: number): number {
  let low = 0;
  let high = runs.count - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((runs.ticks[middle + 1] ?? 0) >= tick) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where the drawn line is at a tick, which may be fractional. */
export function pointOnRoute(route: Int32Array, cols: number, tick: number): Point {
  const whole = Math.floor(tick);
  const from = centreOf(route[whole] ?? 0, cols);
  const to = centreOf(route[whole + 1] ?? route[whole] ?? 0, cols);
  const part = tick - whole;
  const runs = runsOf(route, cols);
  const between = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  return intoLane(between, runs, runAt(runs, tick));
}
