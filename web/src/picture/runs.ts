/**
 * A route as straight runs, a jump being a run of its own. Where runs share a stretch, each keeps
 * to its right, on a track of its own, so that a route that doubles back shows its passes side by
 * side.
 */

import { centreOf, type Point } from "./shapes.ts";

/** The distance between neighbouring tracks, in cells. */
const TRACK_GAP = 0.27;
const TRACKS = 3;
/** How far a jump's arc rises from the straight line, in cells. */
const ARC_HEIGHT = 0.5;

export interface Runs {
  readonly count: number;
  /** Run i lasts from ticks[i] to ticks[i + 1]. A wait belongs to the run before it. */
  readonly ticks: Int32Array;
  /** How far each run lies to the right of the cells' centres, in cells. */
  readonly offsets: Float32Array;
  /** The columns and the rows that each move of a run crosses. */
  readonly dx: Int8Array;
  readonly dy: Int8Array;
}

/** 1 for a run along the grid, 2 for a diagonal and 3 for a jump. */
export const strideOf = ({ dx, dy }: Runs, run: number) =>
  Math.abs(dx[run] ?? 0) + Math.abs(dy[run] ?? 0);
export const JUMP_STRIDE = 3;

const known = new WeakMap<Int32Array, Runs>();

export function runsOf(route: Int32Array, cols: number): Runs {
  let runs = known.get(route);
  if (!runs) {
    runs = splitIntoRuns(route, cols);
    const cells = highestCell(route) + 1;
    if (revisits(route, cells)) assignTracks(runs, route, cells);
    known.set(route, runs);
  }
  return runs;
}

function splitIntoRuns(route: Int32Array, cols: number): Runs {
  const ticks = new Int32Array(route.length + 1);
  const [dx, dy] = [new Int8Array(route.length), new Int8Array(route.length)];
  let count = 0;
  for (let tick = 1, col = (route[0] ?? 0) % cols; tick < route.length; tick++) {
    const cell = route[tick] ?? 0;
    const across = (cell % cols) - col;
    const down = (cell - (route[tick - 1] ?? 0) - across) / cols;
    col += across;
    const stride = Math.abs(across) + Math.abs(down);
    const onward = count > 0 && across === dx[count - 1] && down === dy[count - 1];
    if (stride === 0 || (onward && stride < JUMP_STRIDE)) continue;
    ticks[count] = count === 0 ? 0 : tick - 1;
    dx[count] = across;
    dy[count++] = down;
  }
  ticks[count] = route.length - 1;
  return { count, ticks, dx, dy, offsets: new Float32Array(count) };
}

function highestCell(route: Int32Array): number {
  let highest = 0;
  for (let tick = 0; tick < route.length; tick++) highest = Math.max(highest, route[tick] ?? 0);
  return highest;
}

/** The longest routes never do, and so need no tracks. */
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

function assignTracks(runs: Runs, route: Int32Array, cells: number): void {
  const { count, ticks, dx, dy, offsets } = runs;
  /** 0 right, 1 down, 2 left, 3 up. */
  const headingOf = (run: number) => (dx[run] ? 1 - (dx[run] ?? 0) : 2 - (dy[run] ?? 0));
  // Each cell counts the passes over its right and lower sides, in two bits for each heading.
  const passes = new Uint8Array(cells);
  const tracks = new Uint8Array(count);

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
    if (strideOf(runs, run) > 1) continue;
    const heading = headingOf(run);
    const track = Math.min(TRACKS, mostPasses(run, heading) + 1);
    mostPasses(run, heading, track);
    tracks[run] = track;
  }
  for (let run = 0; run < count; run++) {
    // A diagonal simply keeps a little to its right.
    if (strideOf(runs, run) === 2) offsets[run] = TRACK_GAP / 3;
    if (strideOf(runs, run) > 1) continue;
    const heading = headingOf(run);
    const track = tracks[run] ?? 1;
    const abreast = mostPasses(run, heading);
    const oncoming = mostPasses(run, heading ^ 2);
    const gap = abreast + oncoming > 3 ? TRACK_GAP * 0.7 : TRACK_GAP;
    offsets[run] = gap * (track - (abreast + 1 - oncoming) / 2);
  }
}

/** Moves a point from the middle of the cells onto the track of a run. */
export function ontoTrack(point: Point, { dx, dy, offsets }: Runs, run: number): Point {
  const offset = offsets[run] ?? 0;
  return { x: point.x - (dy[run] ?? 0) * offset, y: point.y + (dx[run] ?? 0) * offset };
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

/** Where the drawn line is at a tick, which may be fractional. It stays on the map. */
export function pointOnRoute(route: Int32Array, cols: number, tick: number): Point {
  const whole = Math.floor(tick);
  const from = centreOf(route[whole] ?? 0, cols);
  const to = centreOf(route[whole + 1] ?? route[whole] ?? 0, cols);
  const [dx, dy, part] = [to.x - from.x, to.y - from.y, tick - whole];
  const jumps = Math.abs(dx) + Math.abs(dy) === JUMP_STRIDE;
  // At right angles to the jump, on its upper side.
  const rise = jumps
    ? (Math.sign(dx) * ARC_HEIGHT * 4 * part * (1 - part)) / Math.hypot(dx, dy)
    : 0;
  const runs = runsOf(route, cols);
  const between = { x: from.x + dx * part + dy * rise, y: from.y + dy * part - dx * rise };
  return ontoTrack(between, runs, runAt(runs, tick));
}
