/** What is known about a puzzle's route. It mirrors `WbResult` in c/include/wallbreaker.h. */

export type Status = "shortest" | "no-route" | "best-found" | "unknown";

/** What happens in a tick. */
export const MOVE = 0;
export const WAIT = 1;
export const BREAK = 2;
export const PICK_UP = 3;

export interface Solution {
  readonly status: Status;
  /** The limit that ended the search before a proof; null after a proof and while it runs. */
  readonly stoppedBy: "time" | "memory" | null;
  /** Ticks, or null without a route. */
  readonly steps: number | null;
  /** No route has fewer ticks; null for "no-route". */
  readonly lowerBound: number | null;
  readonly breaks: number;
  readonly waits: number;
  /** One cell per tick plus the start; a wait repeats the cell. Empty without a route. */
  readonly route: Int32Array;
  /** MOVE, WAIT, BREAK or PICK_UP: how each cell of the route was reached. */
  readonly events: Uint8Array;
}
