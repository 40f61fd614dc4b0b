/** Reading, writing and making maps, on a worker of their own so that no search holds them up. */

import { t } from "../i18n/page.ts";
import { createClient, failureOf, isAborted } from "../solver/client.ts";
import type { Args, Operation, Result } from "../solver/operations.ts";
import { notify } from "./notices.ts";

const client = createClient();

interface Options {
  readonly signal?: AbortSignal;
  /** Offered if the errand fails. */
  readonly retry?: () => void;
}

/** Null if it was aborted, or if it failed, which the user is told. */
export async function runErrand<Name extends Operation>(
  name: Name,
  args: Args<Name>,
  { signal, retry }: Options = {},
): Promise<Result<Name> | null> {
  try {
    return await client.call(name, args, { signal });
  } catch (error) {
    if (isAborted(error)) return null;
    const code = failureOf(error);
    const actions = retry && [{ label: () => t.tryAgain, run: retry }];
    notify({ text: () => t.solverFailure[code], tone: "error", actions });
    return null;
  }
}
