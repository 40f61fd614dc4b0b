/** The loop round the library's hunt: ask for an input, run it, tell the outcome. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import {
  Helper,
  isPlainPass,
  isWorthHelping,
  type RunOne,
  type StartSpare,
} from "./hunt-helper.ts";
import type { HuntStart } from "./hunt-operations.ts";
import type { Outcome, Verdict } from "./hunt-types.ts";
import type { Scheduler } from "./scheduler.ts";

interface HuntOptions extends HuntStart {
  /** Tried first, in order: the `puzzles` of earlier failures. */
  readonly earlier?: readonly (readonly Puzzle[])[];
  /** Makes one run, and so hears of the hunt's progress. A rejection ends the hunt. */
  readonly run: RunOne;
  /** Given where there is a core to spare. */
  readonly startSpare?: StartSpare | undefined;
  /** Ends the hunt with what it knows, once the current `run` has settled either way. */
  readonly stop?: AbortSignal;
}

export async function hunt(
  client: Pick<Scheduler, "call">,
  { earlier = [], run, startSpare, stop, ...start }: HuntOptions,
): Promise<Verdict> {
  const began = performance.now();
  const offers = [...earlier];
  const step = (state: Uint8Array, outcome?: Outcome, helps = false) => {
    const now = stop?.aborted ? Infinity : (performance.now() - began) / 1000;
    return client.call("huntStep", { state, outcome, offer: offers.shift(), helps, now });
  };

  let reply = await step(await client.call("huntStart", start));
  let helper: Helper | undefined;
  try {
    for (let lastPass: Outcome | undefined; "request" in reply; ) {
      const { state, request } = reply;
      if (startSpare && lastPass && offers.length === 0 && isWorthHelping(request, lastPass)) {
        helper ??= new Helper(startSpare, (copy, outcome) => step(copy, outcome, true));
      }
      // Nearly every small run passes, so the solver's worker makes the next case meanwhile, on
      // another core. It is told the last pass's time, which over many runs comes to the same.
      const ahead =
        lastPass && request.stage === "small" && offers.length === 0
          ? step(state, { ...lastPass, output: request.expected })
          : undefined;
      ahead?.catch(() => {});
      const outcome = await (helper?.run(reply, run) ?? run(request)).catch((error) => {
        if (stop?.aborted) return undefined;
        throw error;
      });
      lastPass = isPlainPass(outcome, request) && !request.reference ? outcome : undefined;
      if (!lastPass && !request.reference) {
        helper?.close();
        helper = undefined;
      }
      reply = await ((lastPass && !stop?.aborted && ahead) || step(state, outcome));
    }
    return reply.verdict;
  } finally {
    helper?.close();
  }
}
