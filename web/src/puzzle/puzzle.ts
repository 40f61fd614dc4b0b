/** The puzzle as a value. It mirrors `WbPuzzle` in c/include/wallbreaker.h. */

export const MAX_SIDE = 4096;
export const MAX_ITEMS = 20;
export const MAX_BREAKS = 2 ** 31 - 1;

export const FLOOR = 0;
export const WALL = 1;

/** A position: row * cols + column, both counted from 0. People see them counted from 1. */
export type Cell = number;

export interface Rules {
  /** K, the most walls that may be broken. */
  readonly breaks: number;
  readonly dayNight: boolean;
  readonly walls: "stay" | "close";
  readonly count: "steps" | "cells";
}

/** Never changed in place: an edit makes a new puzzle. */
export interface Puzzle {
  readonly rows: number;
  readonly cols: number;
  /** rows * cols of FLOOR or WALL. */
  readonly grid: Uint8Array;
  readonly start: Cell;
  readonly exit: Cell;
  readonly items: readonly Cell[];
  readonly rules: Rules;
}
