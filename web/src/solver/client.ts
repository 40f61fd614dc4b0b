/** The page's way to the solver. */

import wasmUrl from "../../../build/wallbreaker.wasm?url";
import { Scheduler } from "./scheduler.ts";
import SolverWorker from "./worker.ts?worker";

export { isAborted, SolverError, type SolverErrorCode } from "./errors.ts";

export type Client = Scheduler;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Does not stream, since that fails on hosts that serve the file under another media type. */
async function download(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`The solver's download gave status ${response.status}.`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Compiles once for all workers. A failure is forgotten, so that the next call tries again. */
export function loadModule(): Promise<WebAssembly.Module> {
  compiled ??= download().catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/** A queue of calls with a worker of its own, which starts at the first call. */
export const createClient = (): Client =>
  new Scheduler({ loadModule, spawnWorker: () => new SolverWorker() });
