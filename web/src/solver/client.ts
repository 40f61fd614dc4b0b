/** The page's way to the solver. */

import hunt from "../../../build/parts/hunt.wasm?url";
import lessons from "../../../build/parts/lessons.wasm?url";
import levels from "../../../build/parts/levels.wasm?url";
import search from "../../../build/parts/search.wasm?url";
import text from "../../../build/parts/text.wasm?url";
import FullWorker from "./full-worker.ts?worker";
import type { huntOperations } from "./hunt-operations.ts";
import type { levelOperations } from "./levels.ts";
import type { Args, Operation } from "./operations.ts";
import { isPlain } from "./plain.ts";
import { Scheduler } from "./scheduler.ts";
import type { Search, searchOperations } from "./search.ts";
import SearchWorker from "./worker.ts?worker";

export { failureOf, isAborted, type SolverErrorCode } from "./errors.ts";

export type Client = Scheduler;

/** The module comes in parts, so that the first route waits for the search alone. */
const PARTS: Partial<Record<Operation, string>> = {
  solve: search,
  reach: search,
  floodTicks: levels,
  rulesInUse: levels,
  countRoutes: levels,
  read: text,
  huntStart: hunt,
  huntStep: hunt,
  growthCase: hunt,
  pack: hunt,
  packCase: hunt,
  mistakesOf: hunt,
  possibleMistakes: hunt,
  tellApart: hunt,
  mistakeEvidence: hunt,
  shrinkForMistake: hunt,
  countPushes: hunt,
} satisfies Record<
  keyof (typeof searchOperations & typeof levelOperations & typeof huntOperations) | "read",
  string
>;

/** Some puzzle has needed a method that the first part leaves out. */
let outgrown = false;

function partFor(name: Operation, args?: Args<Operation>): string {
  const part = PARTS[name] ?? lessons;
  return part === search && (outgrown || (args && !isPlain((args as Search).puzzle)))
    ? levels
    : part;
}

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Does not stream, since that fails on hosts that serve the file under another media type. */
async function download(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The solver's download gave status ${response.status}.`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Compiles once for all workers. A failure is forgotten, so that the next call tries again. */
export function loadModule(name: Operation, args?: Args<Operation>): Promise<WebAssembly.Module> {
  const url = partFor(name, args);
  const module =
    compiled.get(url) ??
    download(url).catch((error) => {
      compiled.delete(url);
      throw error;
    });
  compiled.set(url, module);
  return module;
}

const onlySearches = (name: Operation) => PARTS[name] === search;

/** A queue of calls with a worker of its own, which starts at the first call. */
export const createClient = (): Client =>
  new Scheduler({
    partFor,
    loadModule,
    useWholeParts() {
      outgrown = true;
    },
    spawnWorker: (name) => (onlySearches(name) ? new SearchWorker() : new FullWorker()),
    canRun: (first, next) => !onlySearches(first) || onlySearches(next),
  });
