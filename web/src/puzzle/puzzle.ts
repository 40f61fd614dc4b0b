/** The puzzle as a value. It mirrors `WbLevel` in c/include/wallbreaker.h. */

export const MAX_SIDE = 4096;
export const MAX_ITEMS = 20;
export const MAX_BREAKS = 2 ** 31 - 1;

export const FLOOR = 0;
export const WALL = 1;
/** A further exit, beside `Puzzle.exit`. */
export const EXIT = 2;
export const SWORD = 3;
/** Flooded from the start. */
export const FLOOD = 4;
export const KEY_KINDS = 6;
/** Plus the kind of key, from 0. */
export const KEY = 5;
export const DOOR = KEY + KEY_KINDS;

export const NO_CELL = -1;

/** A position: row * cols + column, both counted from 0. People see them counted from 1. */
export type Cell = number;

export interface Rules {
  /** K, the most walls that may be broken. */
  readonly breaks: number;
  readonly dayNight: boolean;
  readonly walls: "stay" | "close";
  readonly count: "steps" | "cells";
  // Each further rule is absent when it is off, so that equal rules have equal fields.
  readonly goal?: "walls";
  readonly exits?: "none" | "edge";
  readonly diagonals?: true;
  /** The most knight's jumps, from 1. */
  readonly jumps?: number;
  /** The most ticks, from 1. */
  readonly deadline?: number;
  /** The start and exit may be walls, at a break each. */
  readonly walledEnds?: true;
}

/** Never changed in place: an edit makes a new puzzle. */
export interface Puzzle {
  readonly rows: number;
  readonly cols: number;
  /** rows * cols of FLOOR, WALL and the other kinds of cell above. */
  readonly grid: Uint8Array;
  readonly start: Cell;
  /** NO_CELL if the rules have `exits`. */
  readonly exit: Cell;
  readonly items: readonly Cell[];
  readonly rules: Rules;
}
