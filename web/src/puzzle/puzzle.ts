/** The puzzle as a value. It mirrors `WbLevel` in c/include/wallbreaker.h. */

/** EXIT is a further exit, FLOOD is flooded from the start, and KEY and DOOR add a kind from 0. */
export {
  DOOR,
  EXIT,
  FLOOD,
  FLOOR,
  KEY,
  KEY_KINDS,
  MAX_BREAKS,
  MAX_ITEMS,
  MAX_SIDE,
  NO_CELL,
  SWORD,
  TILE_COUNT,
  WALL,
} from "../../../build/generated/game.ts";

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
