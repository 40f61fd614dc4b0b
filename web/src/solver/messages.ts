/** What a client and its worker say to each other. The worker runs one call at a time. */

import type { SolverErrorCode } from "./errors.ts";
import type { Args, Operation } from "./operations.ts";

export type Request =
  | { readonly type: "start"; readonly module: WebAssembly.Module }
  | { readonly type: "call"; readonly name: Operation; readonly args: Args<Operation> };

export type Reply =
  | { readonly type: "ready" }
  | { readonly type: "alive" }
  | { readonly type: "left-out" }
  | { readonly type: "progress"; readonly value: unknown }
  | { readonly type: "done"; readonly value: unknown; readonly memoryBytes: number }
  | { readonly type: "failed"; readonly code: SolverErrorCode; readonly message: string };
