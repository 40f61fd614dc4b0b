/** The page's way to the solver. */

import lessons from "../../../build/parts/lessons.wasm?url";
import search from "../../../build/parts/search.wasm?url";
import text from "../../../build/parts/text.wasm?url";
import type { Operation } from "./operations.ts";
import { Scheduler } from "./scheduler.ts";
import type { searchOperations } from "./search.ts";
import SolverWorker from "./worker.ts?worker";

export { failureOf, isAborted, type SolverErrorCode } from "./errors.ts";

export type Client = Scheduler;

/** The module comes in parts, so that the first route waits for the search alone. */
const PARTS: Partial<Record<Operation, string>> = {
  solve: search,
  reach: search,
  read: text,
} satisfies Record<keyof typeof searchOperations | "read", string>;

const partFor = (name: Operation) => PARTS[name] ?? lessons;

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Does not stream, since that fails on hosts that serve the file under another media type. */
async function download(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The solver's download gave status ${response.status}.`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Compiles once for all workers. A failure is forgotten, so that the next call tries again. */
export function loadModule(name: Operation): Promise<WebAssembly.Module> {
  const url = partFor(name);
  const module =
    compiled.get(url) ??
    download(url).catch((error) => {
      compiled.delete(url);
      throw error;
    });
  compiled.set(url, module);
  return module;
}

/** A queue of calls with a worker of its own, which starts at the first call. */
export const createClient = (): Client =>
  new Scheduler({ partFor, loadModule, spawnWorker: () => new SolverWorker() });
