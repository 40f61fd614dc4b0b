/** Undo and redo within bounded memory. A step keeps only what it takes to get a puzzle back. */

import type { Puzzle } from "./puzzle.ts";

export const MOST_STEPS = 1000;
export const MOST_BYTES = 32 * 2 ** 20;

interface Step {
  readonly rest: Omit<Puzzle, "grid">;
  /** The cells that differ from the neighbouring puzzle's or, if smaller, all cells as bits. */
  readonly cells: Int32Array | Uint8Array;
}

export class History {
  #present: Puzzle;
  readonly #past: Step[] = [];
  readonly #future: Step[] = [];

  constructor(present: Puzzle) {
    this.#present = present;
  }

  get present(): Puzzle {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get bytes(): number {
    return [...this.#past, ...this.#future].reduce((sum, step) => sum + step.cells.byteLength, 0);
  }

  /** A puzzle that equals the present one makes no step. The oldest steps go first. */
  record(next: Puzzle): void {
    const step = stepTo(this.#present, next);
    this.#present = next;
    if (step.cells.length === 0 && sameBesideGrid(step.rest, next)) return;
    this.#past.push(step);
    this.#future.length = 0;
    while (this.#past.length > MOST_STEPS || this.bytes > MOST_BYTES) this.#past.shift();
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    const next = follow(step, this.#present);
    to.push(stepTo(this.#present, next));
    this.#present = next;
  }
}

function sameBesideGrid(a: Omit<Puzzle, "grid">, b: Omit<Puzzle, "grid">): boolean {
  const describe = ({ start, exit, items, rules }: typeof a) =>
    [start, exit, items.toSorted(), rules.breaks, rules.dayNight, rules.walls, rules.count].join();
  return describe(a) === describe(b);
}

function stepTo({ grid, ...rest }: Puzzle, from: Puzzle): Step {
  const alike = rest.rows === from.rows && rest.cols === from.cols;
  return { rest, cells: (alike && differences(grid, from.grid)) || packed(grid) };
}

function follow({ rest, cells }: Step, from: Puzzle): Puzzle {
  if (cells instanceof Uint8Array) return { ...rest, grid: unpacked(cells, rest.rows * rest.cols) };
  const grid = cells.length > 0 ? from.grid.slice() : from.grid;
  for (const cell of cells) grid[cell] = (grid[cell] ?? 0) ^ 1;
  return { ...rest, grid };
}

/** Null once the list would outgrow the grid as bits. */
function differences(a: Uint8Array, b: Uint8Array): Int32Array | null {
  const cells: number[] = [];
  for (let cell = a === b ? a.length : 0; cell < a.length; cell++) {
    if (a[cell] !== b[cell] && cells.push(cell) > a.length / 32) return null;
  }
  return Int32Array.from(cells);
}

function packed(grid: Uint8Array): Uint8Array {
  const bits = new Uint8Array(Math.ceil(grid.length / 8));
  for (let cell = 0; cell < grid.length; cell++) {
    bits[cell >> 3] = (bits[cell >> 3] ?? 0) | ((grid[cell] ?? 0) << (cell & 7));
  }
  return bits;
}

function unpacked(bits: Uint8Array, length: number): Uint8Array {
  const grid = new Uint8Array(length);
  for (let cell = 0; cell < length; cell++) grid[cell] = ((bits[cell >> 3] ?? 0) >> (cell & 7)) & 1;
  return grid;
}
