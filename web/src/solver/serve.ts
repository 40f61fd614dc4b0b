/** Runs operations off the main thread. */

import { LeftOut, SolverError } from "./errors.ts";
import type { Reply, Request } from "./messages.ts";
import type { AnyOperation, Operation } from "./operations.ts";
import { Wasm } from "./wasm.ts";

const HEARTBEAT_MS = 500;

let wasm: Wasm;
let lastReply = 0;

function reply(message: Reply, transfer: Transferable[] = []): void {
  lastReply = performance.now();
  postMessage(message, { transfer });
}

function heartbeat(): void {
  if (performance.now() - lastReply > HEARTBEAT_MS) reply({ type: "alive" });
}

/** The buffers of the typed arrays in a result, which can move instead of being copied. */
function buffersIn(value: unknown, found = new Set<Transferable>()): Set<Transferable> {
  if (ArrayBuffer.isView(value)) {
    found.add(value.buffer as ArrayBuffer);
  } else if (typeof value === "object" && value !== null) {
    for (const part of Object.values(value)) buffersIn(part, found);
  }
  return found;
}

type Table = Partial<Record<Operation, unknown>>;

async function answer(operations: Table, request: Request): Promise<void> {
  try {
    if (request.type === "start") {
      wasm = await Wasm.start(request.module, heartbeat);
      reply({ type: "ready" });
    } else {
      const report = (value: unknown) => reply({ type: "progress", value });
      wasm.begin();
      const value = (operations[request.name] as AnyOperation)(wasm, request.args, report);
      reply({ type: "done", value, memoryBytes: wasm.buffer.byteLength }, [...buffersIn(value)]);
    }
  } catch (error) {
    if (error instanceof LeftOut) return reply({ type: "left-out" });
    const { code, message } =
      error instanceof SolverError ? error : new SolverError("crashed", String(error));
    reply({ type: "failed", code, message });
  }
}

/** Makes this worker answer calls of `operations`. */
export function serve(operations: Table): void {
  self.onmessage = ({ data }: MessageEvent<Request>) => answer(operations, data);
}
