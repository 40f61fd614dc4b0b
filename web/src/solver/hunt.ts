/** The loop round the library's hunt: ask for an input, run it, tell the outcome. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import type { HuntStart } from "./hunt-operations.ts";
import type { Outcome, Request, Verdict } from "./hunt-types.ts";
import type { Scheduler } from "./scheduler.ts";

export type * from "./hunt-types.ts";

export interface HuntOptions extends HuntStart {
  /** Tried first, in order: the `puzzles` of earlier failures. */
  readonly earlier?: readonly (readonly Puzzle[])[];
  /** Runs the program once, and so hears of the hunt's progress. A rejection ends the hunt. */
  run(request: Request): Promise<Outcome>;
  /** Ends the hunt with what it knows, once the current `run` has settled either way. */
  readonly stop?: AbortSignal;
}

export async function hunt(
  client: Pick<Scheduler, "call">,
  { earlier = [], run, stop, ...start }: HuntOptions,
): Promise<Verdict> {
  let state = await client.call("huntStart", start);
  const began = performance.now();
  const offers = [...earlier];
  for (let outcome: Outcome | undefined; ; ) {
    const offer = offers.shift();
    const now = stop?.aborted ? Infinity : (performance.now() - began) / 1000;
    const step = { state, now, ...(outcome && { outcome }), ...(offer && { offer }) };
    const reply = await client.call("huntStep", step);
    if ("verdict" in reply) return reply.verdict;
    state = reply.state;
    outcome = await run(reply.request).catch((error) => {
      if (stop?.aborted) return undefined;
      throw error;
    });
  }
}
