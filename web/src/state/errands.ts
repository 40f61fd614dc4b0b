/** Reading, writing and making maps, on a worker of their own so that no search holds them up. */

import { t } from "../i18n/page.ts";
import { createClient, failureOf, isAborted } from "../solver/client.ts";
import type { Args, Operation, Result } from "../solver/operations.ts";
import { dismiss, type Notice, notify } from "./notices.ts";

const SLOW_MS = 400;

const client = createClient();

export interface ErrandOptions {
  readonly signal?: AbortSignal;
  /** Offered if the errand fails. */
  readonly retry?: () => void;
  /** Shown if the errand takes long enough to notice. */
  readonly working?: Notice;
}

/** Undefined if it was aborted, or if it failed, which the user is told. */
export async function runErrand<Name extends Operation>(
  name: Name,
  args: Args<Name>,
  { signal, retry, working }: ErrandOptions = {},
): Promise<Result<Name> | undefined> {
  const timer = working && setTimeout(notify, SLOW_MS, working);
  try {
    return await client.call(name, args, { signal });
  } catch (error) {
    if (isAborted(error)) return undefined;
    const code = failureOf(error);
    const actions = retry && [{ label: () => t.tryAgain, run: retry }];
    const failure = { text: () => t.solverFailure[code], tone: "error", actions } as const;
    notify(failure);
    signal?.addEventListener("abort", () => dismiss(failure));
    return undefined;
  } finally {
    clearTimeout(timer);
    if (working) dismiss(working);
  }
}
