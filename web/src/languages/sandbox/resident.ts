/** Keeps a large runtime started between checks, since starting one takes seconds. */

import type { PrepareOptions, Stage } from "../runner.ts";
import { download, type RuntimeName } from "./download.ts";
import type { Files } from "./offline-fetch.ts";
import { abortable, Sandbox } from "./sandbox.ts";

/** An unused runtime gives its memory back after this long. */
const IDLE_MS = 10 * 60_000;

export class Resident<Served extends { start(files: Files): Promise<void> }> {
  readonly #name: RuntimeName;
  #idle: { sandbox: Sandbox<Served>; timer: ReturnType<typeof setTimeout> }[] = [];
  #warming: Promise<void> | null = null;
  #stage: Stage | null = null;
  readonly #waiting = new Set<PrepareOptions>();

  constructor(name: RuntimeName) {
    this.#name = name;
  }

  /** A started runtime, for the caller alone. */
  async take(options: PrepareOptions): Promise<Sandbox<Served>> {
    if (this.#warming && this.#idle.length === 0) await this.#join(this.#warming, options);
    const kept = this.#idle.pop();
    clearTimeout(kept?.timer);
    return kept?.sandbox.isOpen ? kept.sandbox : this.#start(options);
  }

  /** Waits for the warming, and shows its progress. */
  async #join(warming: Promise<void>, options: PrepareOptions): Promise<void> {
    this.#waiting.add(options);
    if (this.#stage) options.onStage?.(this.#stage);
    await new Promise<void>((close) => abortable({ close }, options.signal, warming.then(close)));
    this.#waiting.delete(options);
    options.signal.throwIfAborted();
  }

  #tell = (stage: Stage) => {
    this.#stage = stage;
    for (const { onStage } of this.#waiting) onStage?.(stage);
  };

  async #start(options: PrepareOptions): Promise<Sandbox<Served>> {
    const { source, files } = await download(this.#name, options);
    options.onStage?.({ kind: "start" });
    const sandbox = new Sandbox<Served>(source);
    try {
      await abortable(sandbox, options.signal, sandbox.call("start", files, Object.values(files)));
    } catch (error) {
      sandbox.close();
      throw error;
    }
    return sandbox;
  }

  /** Has one started by the time that it is wanted. */
  warm(): Promise<void> {
    if (this.#idle.some(({ sandbox }) => sandbox.isOpen)) return Promise.resolve();
    this.#warming ??= this.#start({ signal: new AbortController().signal, onStage: this.#tell })
      .then(
        (sandbox) => this.giveBack(sandbox),
        () => {},
      )
      .finally(() => {
        this.#warming = null;
      });
    return this.#warming;
  }

  /** One that is still at work is closed instead. */
  giveBack(sandbox: Sandbox<Served>): void {
    if (sandbox.isBusy) sandbox.close();
    if (!sandbox.isOpen) return;
    this.#idle.push({ sandbox, timer: setTimeout(() => sandbox.close(), IDLE_MS) });
  }
}
