/**
 * A second runner for a hunt. It follows a copy of the hunt, where it takes every other small map
 * and the longest runs first, and neither makes a run that the other has passed. The hunt itself is
 * told of every map in its own order, and sees any failure on its own runner.
 */

import type { Outcome, Reply, Request, Waiting } from "./hunt-types.ts";

export type RunOne = (request: Request) => Promise<Outcome>;
/** Starts the second runner, which lasts until the signal. */
export type StartSpare = (signal: AbortSignal) => Promise<RunOne>;
type Step = (state: Uint8Array, outcome: Outcome) => Promise<Reply>;

/** Maps that are all done this soon are not worth starting a runtime for. */
const DELAY_MS = 200;
/** The next size takes four times as much, which a phone may not have twice. */
const MOST_BYTES = 100 * 2 ** 20;

export const isPlainPass = (outcome: Outcome | undefined, { expected }: Request) =>
  outcome?.ending === "exit" && outcome.output.trim() === expected;

/** With quicker runs than this, it is making the small maps that takes the time. */
const SLOW_SECONDS = 0.02;

export const isWorthHelping = ({ stage }: Request, lastPass: Outcome) =>
  stage === "large" || (stage === "small" && lastPass.seconds > SLOW_SECONDS);

export class Helper {
  readonly #life = new AbortController();
  /** By input: what either runner has begun. Undefined for a run that was broken off. */
  readonly #runs = new Map<string, Promise<Outcome | undefined>>();
  #latest: Reply | undefined;

  constructor(startSpare: StartSpare, step: Step) {
    const timer = setTimeout(() => this.#help(startSpare, step).catch(() => {}), DELAY_MS);
    this.#life.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  async #help(startSpare: StartSpare, step: Step): Promise<void> {
    const { signal } = this.#life;
    const spare = await startSpare(signal);
    let last: Outcome | undefined;
    let reply = this.#latest;
    for (let skips = false; reply && "request" in reply && !signal.aborted; skips = !skips) {
      const { state, request } = reply;
      const begun = this.#runs.get(request.input);
      last =
        last && request.stage === "small" && (skips || begun)
          ? { ...last, output: request.expected }
          : await (begun ?? this.#begin(request, spare));
      if (!last || !isPlainPass(last, request) || (last.peakBytes ?? 0) > MOST_BYTES) return;
      reply = await step(state, last);
    }
  }

  #begin(request: Request, run: RunOne): Promise<Outcome> {
    const outcome = run(request);
    this.#runs.set(
      request.input,
      outcome.catch(() => undefined),
    );
    return outcome;
  }

  /** The outcome that the hunt is waiting for: the helper's pass, or else that of `own`. */
  async run(waiting: Waiting, own: RunOne): Promise<Outcome> {
    const { request } = waiting;
    if (request.reference) return own(request);
    this.#latest = waiting;
    const begun = this.#runs.get(request.input);
    const helped = begun && (await begun);
    return helped && isPlainPass(helped, request) && helped.seconds <= request.seconds
      ? helped
      : this.#begin(request, own);
  }

  /** Ends its run at once, so that the next can be timed alone. */
  close(): void {
    this.#life.abort();
  }
}
