/**
 * A layer is the cells of one kind, as compressed bytes: run lengths where they are sparse, else a
 * bit a cell, then DEFLATE.
 */

import { Deflate, Inflate } from "fflate";
import { FLOOR } from "../puzzle/puzzle.ts";
import { ByteReader, ByteWriter, MAX_NUMBER_BYTES } from "./bytes.ts";
import { demand, LinkError } from "./errors.ts";
import { inRanges, type Steps } from "./steps.ts";

export interface Layer {
  readonly asRuns: boolean;
  readonly deflated: Uint8Array;
}

const CELLS_PER_STEP = 1 << 16;
const DEFLATE_BYTES_PER_STEP = 1 << 13;
/** DEFLATE expands about 1000 times at most, so a bomb is noticed within 4 MB. */
const INFLATE_BYTES_AT_ONCE = 1 << 12;

const bitBytes = (cells: number) => Math.ceil(cells / 8);

/** The kinds of cell in a grid, other than floor, in rising order. */
export function* kindsIn(grid: Uint8Array): Steps<number[]> {
  let kinds = 0;
  yield* inRanges(grid.length, 4 * CELLS_PER_STEP, (from, to) => {
    let found = 0;
    for (let cell = from; cell < to; cell++) found |= 1 << (grid[cell] as number);
    kinds |= found;
  });
  return [...Array(32).keys()].filter((kind) => kind !== FLOOR && kinds & (1 << kind));
}

/** Alternating lengths outside the layer and in it, or null if they take more room than bits. */
function* toRuns(grid: Uint8Array, kind: number): Steps<Uint8Array | null> {
  const limit = bitBytes(grid.length);
  const runs = new ByteWriter(limit + 2 * MAX_NUMBER_BYTES);
  let runStart = 0;
  let runIsInside = false;
  yield* inRanges(grid.length, CELLS_PER_STEP, (from, to) => {
    if (runs.length > limit) return;
    for (let cell = from, inside = runIsInside; cell < to; cell++) {
      if ((grid[cell] === kind) === inside) continue;
      runs.number(cell - runStart);
      if (runs.length > limit) return;
      runStart = cell;
      runIsInside = inside = !inside;
    }
  });
  runs.number(grid.length - runStart);
  return runs.length > limit ? null : runs.written;
}

function fromRuns(bytes: Uint8Array, kind: number, grid: Uint8Array): void {
  const runs = new ByteReader(bytes);
  for (let cell = 0, inside = false; cell < grid.length; inside = !inside) {
    const end = cell + runs.number();
    demand(end <= grid.length);
    if (inside) grid.fill(kind, cell, end);
    cell = end;
  }
  demand(runs.rest.length === 0);
}

function* toBits(grid: Uint8Array, kind: number): Steps<Uint8Array> {
  const bits = new Uint8Array(bitBytes(grid.length));
  yield* inRanges(grid.length, CELLS_PER_STEP, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      (bits[cell >> 3] as number) |= Number(grid[cell] === kind) << (cell & 7);
    }
  });
  return bits;
}

function fromBits(bits: Uint8Array, kind: number, grid: Uint8Array): void {
  demand(bits.length === bitBytes(grid.length));
  for (let cell = 0; cell < grid.length; cell++) {
    // Without a branch, which random walls would mispredict.
    const mask = -(((bits[cell >> 3] as number) >> (cell & 7)) & 1);
    grid[cell] = ((grid[cell] as number) & ~mask) | (kind & mask);
  }
}

function* deflate(bytes: Uint8Array): Steps<Uint8Array> {
  // Bytes that do not compress grow by a few in each block.
  const deflated = new ByteWriter(2 * bytes.length + 64);
  const stream = new Deflate({ level: 6, mem: 4 }, (chunk) => deflated.append(chunk));
  yield* inRanges(bytes.length, DEFLATE_BYTES_PER_STEP, (from, to) =>
    stream.push(bytes.subarray(from, to), to === bytes.length),
  );
  return deflated.written;
}

function inflate(bytes: Uint8Array, limit: number): Uint8Array {
  const inflated = new ByteWriter(limit);
  const stream = new Inflate((chunk) => {
    demand(inflated.length + chunk.length <= limit);
    inflated.append(chunk);
  });
  try {
    for (let from = 0; from < bytes.length; from += INFLATE_BYTES_AT_ONCE) {
      const to = from + INFLATE_BYTES_AT_ONCE;
      stream.push(bytes.subarray(from, to), to >= bytes.length);
    }
  } catch {
    throw new LinkError("damaged");
  }
  return inflated.written;
}

export function* packLayer(grid: Uint8Array, kind: number): Steps<Layer> {
  const runs = yield* toRuns(grid, kind);
  return { asRuns: runs !== null, deflated: yield* deflate(runs ?? (yield* toBits(grid, kind))) };
}

/** Paints the layer over the grid. */
export function unpackLayer({ asRuns, deflated }: Layer, kind: number, grid: Uint8Array): void {
  (asRuns ? fromRuns : fromBits)(inflate(deflated, bitBytes(grid.length)), kind, grid);
}
