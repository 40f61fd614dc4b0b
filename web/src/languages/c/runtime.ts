/** C and C++. The program runs apart from the compiler, which so outlives an endless loop. */

import worker from "../../../../build/runner/wasi.js?raw";
import type { Preparation, PrepareOptions, Run, RunOptions, Source } from "../runner.ts";
import { Resident } from "../sandbox/resident.ts";
import { abortable, Sandbox } from "../sandbox/sandbox.ts";
import { supervise } from "../sandbox/supervisor.ts";
import type { ClangWorker } from "./clang-worker.ts";
import type { Compilation } from "./compile/compiler.ts";
import type { Executable } from "./run/execute.ts";
import type { Outcome } from "./run/program.ts";
import type { WasiWorker } from "./wasi-worker.ts";

const compilers = new Resident<ClangWorker>("clang");

export const warm = () => compilers.warm();

async function withCompiler<Value>(
  options: PrepareOptions,
  work: (clang: Sandbox<ClangWorker>) => Promise<Value>,
): Promise<Value> {
  const clang = await compilers.take(options);
  try {
    return await abortable(clang, options.signal, work(clang));
  } finally {
    compilers.giveBack(clang);
  }
}

/** Of the last program and the reference, so that a second runner or check compiles neither. */
const recent = new Map<string, Compilation>();
const MOST_RECENT = 2;

async function compile(source: Source, options: PrepareOptions): Promise<Compilation> {
  const key = JSON.stringify(source);
  const compilation =
    recent.get(key) ??
    (await withCompiler(options, (clang) => {
      options.onStage?.({ kind: "compile" });
      return clang.call("compile", source);
    }));
  recent.delete(key);
  recent.set(key, compilation);
  for (const old of [...recent.keys()].slice(0, -MOST_RECENT)) recent.delete(old);
  return compilation;
}

export async function prepare(source: Source, options: PrepareOptions): Promise<Preparation> {
  const compilation = await compile(source, options);
  if (compilation.kind !== "compiled") return compilation;
  const { builds, doubt } = compilation;

  async function start(signal: AbortSignal) {
    const sandbox = new Sandbox<WasiWorker>(worker);
    await abortable(sandbox, signal, sandbox.call("load", builds));
    return sandbox;
  }

  /** By stack: shrinking meets the same crash many times. */
  const lines = new Map<string, number | null>();
  async function withLine({ stack, build, ...run }: Outcome, signal: AbortSignal): Promise<Run> {
    if (!("line" in run.ending) || run.ending.line || stack.length === 0) return run;
    const key = `${build} ${stack}`;
    if (!lines.has(key)) {
      const crash = { module: builds[build].module, stack };
      lines.set(key, await withCompiler({ signal }, (clang) => clang.call("lineOf", crash)));
    }
    return { ...run, ending: { ...run.ending, line: lines.get(key) ?? null } };
  }

  const closing = new AbortController();
  const signal = AbortSignal.any([options.signal, closing.signal]);
  const plan = { first: await start(signal), restart: start, finish: withLine };
  const supervised = supervise<WasiWorker>(plan, signal);

  /** Built for the first traced run. Null if the program cannot be traced. */
  let traced: Promise<Executable | null> | undefined;
  async function run(input: string, given: RunOptions): Promise<Run> {
    if (!given.trace) return supervised.run(input, given);
    traced ??= withCompiler({ signal }, (clang) => clang.call("compileTraced", source)).catch(
      () => null,
    );
    const withCopy = { ...given, traced: await traced };
    return supervised.run(input, withCopy);
  }
  return { kind: "ready", runner: { doubt, run, close: () => closing.abort() } };
}
