/** The judge or tool whose layout a text has. Numbers are Baekjoon Online Judge problems. */
export type Format =
  | "2206"
  | "14442"
  | "16933"
  | "17244"
  | "2178"
  | "14923"
  | "leetcode-1293"
  | "programmers-1844"
  | "programmers-159993"
  | "movingai"
  | "map";

/** [row, column], counted from 1. */
export type Position = [row: number, column: number];

/** Rules that are given here replace those of the text and its format. */
export interface SolveOptions {
  /** Detected unless given. A Baekjoon problem may be given as a number. */
  format?: Format | 2206 | 14442 | 16933 | 17244 | 2178 | 14923 | undefined;
  /** K, the most walls that may be broken: a whole number from 0 to 2147483647. */
  breaks?: number | undefined;
  /** Walls break by day only, which is every odd tick. */
  dayNight?: boolean | undefined;
  /** Whether a broken wall stays open, or closes behind the walker. */
  walls?: "stay" | "close" | undefined;
  /** What `answer` counts: ticks, or ticks + 1. */
  count?: "steps" | "cells" | undefined;
  start?: Readonly<Position> | undefined;
  exit?: Readonly<Position> | undefined;
  /** Which of several maps in the text, counted from 1. */
  map?: number | undefined;
  /** Seconds for the search; 10 unless given. May be Infinity. */
  timeLimit?: number | undefined;
}

/** The fields up to `route` are enumerable, and are those of `wallbreaker --json`. */
export interface SolveResult {
  /**
   * "shortest" and "no-route" are proved. After a limit, "best-found" has a valid route, and
   * "unknown" has neither found one nor ruled one out.
   */
  status: "shortest" | "no-route" | "best-found" | "unknown";
  /** The route's length in the puzzle's count; -1 for "no-route"; null for "unknown". */
  answer: number | null;
  /** Ticks, or null without a route. */
  steps: number | null;
  /** No route has fewer ticks; null for "no-route". */
  lowerBound: number | null;
  /** The format in which the text was read. */
  format: Format;
  /** The start and one position per tick; a wait repeats it. Built on first use. */
  readonly route: Position[];

  /** The route without building pairs: (row - 1) * columns + (column - 1). */
  readonly cells: Int32Array;
  /** What was assumed or skipped in reading the text, in English. */
  readonly notes: readonly string[];
  /** The limit that ended the search before a proof. */
  readonly stoppedBy: "time" | "memory" | null;
  /** The most bytes that the solver held at once, text and route included. */
  readonly peakMemory: number;
}

/**
 * Reads a map and finds a route with the fewest ticks. Bytes may be in any common encoding.
 * The search runs on the calling thread. Bad text or options reject with an Error that names the
 * cause.
 */
export function solve(text: string | Uint8Array, options?: SolveOptions): Promise<SolveResult>;
