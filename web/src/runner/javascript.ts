import worker from "../../../build/runner/javascript.js?raw";
import wrapper from "../../../c/wrappers/call.js?raw";
import type { Preparation, PrepareOptions, Source } from "./runner.ts";
import { abortable, Sandbox, WorkerError } from "./sandbox.ts";
import { supervise } from "./supervisor.ts";
import type { JavaScriptWorker } from "./workers/javascript.ts";

const SCOPE =
  "{ require, module, exports, process, console, global, __dirname, __filename, setTimeout, setImmediate }";

/** The worker is a classic script, so a module's imports become `require`, line for line. */
const asScript = (text: string) =>
  text
    .replace(/^#!/, "//")
    .replace(
      /^([ \t]*)import\s+(?:\*\s*as\s+)?(\w+|\{[^}]*\})\s*from\s*(["'][^"']+["'])/gm,
      (_, indent, names, from) =>
        `${indent}const ${names.replaceAll(" as ", ": ")} = require(${from})`,
    )
    .replace(/^export\s+(default\s+)?(?=function|class|const|let|var)/gm, "");

export async function prepareJavaScript(
  { text, called }: Source,
  options: PrepareOptions,
): Promise<Preparation> {
  const lines = text.split("\n").length;
  const script = asScript(text);
  const body = called
    ? `wallbreakerBegin();${script}\n;wallbreakerCall(${called.name});${wrapper}`
    : script;
  const source = `const wallbreakerProgram = (${SCOPE}) => async function () {${body}\n};\n${worker}`;

  async function start(signal: AbortSignal) {
    const sandbox = new Sandbox<JavaScriptWorker>(source);
    try {
      await abortable(sandbox, signal, sandbox.call("load", lines));
    } catch (error) {
      sandbox.close();
      throw error;
    }
    return sandbox;
  }

  try {
    const first = await start(options.signal);
    return { kind: "ready", runner: supervise({ first, restart: start }, options.signal) };
  } catch (error) {
    if (!(error instanceof WorkerError && /SyntaxError/.test(error.message))) throw error;
    const line = error.line && Math.min(error.line, lines);
    return { kind: "compile-error", message: error.message.replace(/^Uncaught /, ""), line };
  }
}
