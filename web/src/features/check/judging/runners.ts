/** The programs of one check: the student's, and the reference solution that it is timed against. */

import { type Language, warm } from "../../../languages/index.ts";
import { prepare } from "../../../languages/prepare.ts";
import type {
  Preparation,
  Program,
  Run,
  Runner,
  RunOptions,
  Stage,
} from "../../../languages/runner.ts";

const REFERENCES = import.meta.glob<string>("../../../languages/*/reference.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function referenceFor(language: Language): Program {
  const same = language === "cpp" ? "c" : language;
  const path = Object.keys(REFERENCES).find((it) => it.includes(`/${same}/`));
  return { language: same, source: REFERENCES[path ?? ""] ?? "", problem: "14442" };
}

export class Runners {
  readonly #signal: AbortSignal;
  readonly #prepared = new Map<string, Preparation>();

  /** `signal` closes them all. */
  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  async prepare(program: Program, onStage?: (stage: Stage) => void): Promise<Preparation> {
    const key = program.language + program.source;
    const known = this.#prepared.get(key);
    if (known) return known;
    // Python programs take turns in one interpreter, since a second takes seconds to start.
    if (program.language === "python") {
      for (const other of this.#prepared.values()) if (other.kind === "ready") other.runner.close();
      this.#prepared.clear();
    }
    const prepared = await prepare(program, { signal: this.#signal, onStage });
    this.#prepared.set(key, prepared);
    return prepared;
  }

  async run(program: Program, input: string, options: RunOptions): Promise<Run> {
    const prepared = await this.prepare(program);
    if (prepared.kind !== "ready") throw new Error("A program could not be started.");
    return prepared.runner.run(input, options);
  }

  /** A runner of its own for a program, so that two runs can be made at once. */
  async twin(program: Program, signal: AbortSignal): Promise<Runner["run"]> {
    const other = new Runners(AbortSignal.any([signal, this.#signal]));
    // A runtime that is warmed is kept for the next check, even if it comes too late for this one.
    await warm(program.language);
    other.#signal.throwIfAborted();
    await other.prepare(program);
    return (input, options) => other.run(program, input, options);
  }
}
