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
  | "map"
  | "1261"
  | "2665"
  | "leetcode-2290"
  | "1600"
  | "1194"
  | "leetcode-864"
  | "17836"
  | "3055"
  | "4179"
  | "4991"
  | "leetcode-1091";

type AsNumber<Name> = Name extends `${infer Problem extends number}` ? Problem : never;

/** [row, column], counted from 1. */
export type Position = [row: number, column: number];

/** Rules that are given here replace those of the text and its format. */
export interface SolveOptions {
  /** Detected unless given. A Baekjoon problem may be given as a number. */
  format?: Format | AsNumber<Format> | undefined;
  /** K, the most walls that may be broken: a whole number from 0 to 2147483647. */
  breaks?: number | undefined;
  /** Walls break by day only, which is every odd tick. */
  dayNight?: boolean | undefined;
  /** Whether a broken wall stays open, or closes behind the walker. */
  walls?: "stay" | "close" | undefined;
  /** What `answer` counts: ticks, or ticks + 1. */
  count?: "steps" | "cells" | undefined;
  /** The fewest ticks, or the fewest broken walls whatever K is. */
  goal?: "ticks" | "walls" | undefined;
  /** The route ends on any marked exit, as soon as it has every item and key, or off the edge. */
  exits?: "marked" | "none" | "edge" | undefined;
  /** Moves go to any of eight neighbours. */
  diagonals?: boolean | undefined;
  /** The most knight's jumps. */
  jumps?: number | undefined;
  /** The most ticks; 0 for no deadline. */
  deadline?: number | undefined;
  /** The start and the exit may be walls, at a break each. */
  walledEnds?: boolean | undefined;
  /** What the map's symbols mean, such as "floor=~,space wall=o start=@ exit=$". */
  legend?: string | undefined;
  /** The name of the text's file, which may name its problem. */
  fileName?: string | undefined;
  /** Adds `routes` to the result. */
  countRoutes?: boolean | undefined;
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
  /** The route's length in the puzzle's count, or its breaks for the goal "walls";
   * -1 for "no-route"; null for "unknown". */
  answer: number | null;
  /** Ticks, or null without a route. */
  steps: number | null;
  /** No route has fewer ticks; null for "no-route". */
  lowerBound: number | null;
  /**
   * With `countRoutes`: how many shortest routes there are, waits left out. 1000000 stands for that
   * many or more, and null for a number that could not be told.
   */
  routes?: number | null;
  /** The format in which the text was read. */
  format: Format;
  /** The start and one position per tick; a wait repeats it. Built on first use. */
  readonly route: Position[];

  /** What the judge wants printed, such as "KAKTUS", with a line for each room; null if unknown. */
  readonly output: string | null;
  /** For an input of 4991 with several rooms: the result of each. The other fields are the first's. */
  readonly rooms?: readonly SolveResult[];
  /** If the format was detected, the others that read the text. */
  readonly alsoFit: readonly Format[];
  /** If that format gives no route, the first of the others that gives one. */
  readonly otherAnswer: { format: Format; answer: number } | null;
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
