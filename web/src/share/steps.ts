/** Long work as a generator that yields every millisecond or so, and ways to run it. */

export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 8;

/** Calls `work` on consecutive ranges that cover 0 to `length`, a step each. */
export function* inRanges(
  length: number,
  size: number,
  work: (from: number, to: number) => void,
): Steps<void> {
  for (let from = 0; from < length; from += size) {
    work(from, Math.min(from + size, length));
    yield;
  }
}

/** Work that can be advanced a slice at a time, or finished at once when the page is closing. */
export class Job<Result> {
  readonly #steps: Steps<Result>;
  #last: IteratorResult<void, Result> | undefined;

  constructor(steps: Steps<Result>) {
    this.#steps = steps;
  }

  /** Works for a few milliseconds, and says whether the job is done. */
  advance(): boolean {
    const end = performance.now() + SLICE_MS;
    while (!this.#last?.done && performance.now() < end) this.#last = this.#steps.next();
    return this.#last?.done === true;
  }

  finish(): Result {
    while (!this.#last?.done) this.#last = this.#steps.next();
    return this.#last.value;
  }

  /** Lets the page respond between slices. */
  async finishInSlices(): Promise<Result> {
    while (!this.advance()) await new Promise((resume) => setTimeout(resume));
    return this.finish();
  }
}
