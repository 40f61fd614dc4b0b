/** A puzzle with what its author says about it: the unit of history, links and My maps. */

import type { Puzzle } from "./puzzle.ts";

/** In characters. */
export const MAX_TITLE = 80;
export const MAX_NOTE = 500;

export interface Details {
  /** The chosen problem, by the name of its format. Null for Free drawing. */
  readonly problem: string | null;
  /** Plain text, as is the note. Empty for none. */
  readonly title: string;
  readonly note: string;
}

export interface MapDocument extends Details {
  readonly puzzle: Puzzle;
}

export const NO_DETAILS: Details = { problem: null, title: "", note: "" };
