/** `import { solve } from "wallbreaker"`. web/package/index.d.ts holds its contract. */

import wasmUrl from "../../../build/wallbreaker.wasm?url";
import type { Position, SolveOptions, SolveResult } from "../../package/index.d.ts";
import { checkOptions } from "./entry-options.ts";
import { readColumns, readRules, readSolution } from "./layout.ts";
import { type ReadSuccess, readInPlace } from "./text.ts";
import type { Format } from "./text-codes.ts";
import { type Pointer, Wasm } from "./wasm.ts";

const DEFAULT_SECONDS = 10;
/** WebAssembly memory never shrinks, so an instance that grew past this is dropped. */
const KEPT_MEMORY_BYTES = 256 * 2 ** 20;

let compiled: Promise<WebAssembly.Module> | undefined;
let starting: Promise<void> | undefined;
let instance: Wasm | undefined;

/** The build turns `wasmUrl` into a data URL, which `fetch` would read only where policy allows. */
function compile(): Promise<WebAssembly.Module> {
  const characters = atob(wasmUrl.slice(wasmUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return WebAssembly.compile(bytes);
}

async function start(): Promise<void> {
  try {
    compiled ??= compile();
    instance = await Wasm.start(await compiled);
  } finally {
    starting = undefined;
  }
}

function positions(cells: Int32Array, cols: number): Position[] {
  const route = new Array<Position>(cells.length);
  for (let tick = 0; tick < cells.length; tick++) {
    const cell = cells[tick] as number;
    route[tick] = [((cell / cols) | 0) + 1, (cell % cols) + 1];
  }
  return route;
}

function search(wasm: Wasm, reading: ReadSuccess<Pointer>, seconds: number): SolveResult {
  const solution = readSolution(wasm, wasm.call("solve", reading.puzzle, seconds));
  const { status, steps, lowerBound, stoppedBy, route: cells } = solution;
  const cols = readColumns(wasm, reading.puzzle);
  const extraCell = Number(readRules(wasm, reading.puzzle).count === "cells");
  let route: Position[] | undefined;
  const result = {
    status,
    answer: status === "no-route" ? -1 : steps === null ? null : steps + extraCell,
    steps,
    lowerBound,
    format: reading.format,
    get route() {
      route ??= positions(cells, cols);
      return route;
    },
  };
  return Object.defineProperties(result, {
    cells: { value: cells },
    notes: { value: reading.notes.map((note) => note.sentence) },
    stoppedBy: { value: stoppedBy },
    peakMemory: { value: wasm.call("peak_memory") },
  }) as SolveResult;
}

export async function solve(
  text: string | Uint8Array,
  options: SolveOptions = {},
): Promise<SolveResult> {
  if (typeof text !== "string" && !(text instanceof Uint8Array)) {
    throw new TypeError("The map must be a string or a Uint8Array.");
  }
  checkOptions(options);
  const { format, timeLimit = DEFAULT_SECONDS, ...rules } = options;
  while (!instance) {
    starting ??= start();
    await starting;
  }

  // Nothing awaits from here on, so overlapping calls never meet in the instance.
  const wasm = instance;
  try {
    wasm.begin();
    const reading = readInPlace(wasm, text, { ...rules, format: format?.toString() as Format });
    if (reading.ok) return search(wasm, reading, timeLimit);
    const { sentence, code, line, row, col } = reading.error;
    throw Object.assign(new Error(sentence), { code, line, row, col });
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) instance = undefined;
    throw error;
  } finally {
    if (wasm.buffer.byteLength > KEPT_MEMORY_BYTES) instance = undefined;
  }
}
