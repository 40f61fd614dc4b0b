/** Clang and its tools, on files in memory. */

import { Exit, runLLVM, type Tree } from "@yowasp/clang";
import everything from "../bits/stdc++.h?raw";

const SUPPORT = import.meta.glob<string>("../support/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface Result {
  /** Standard output. Null if the tool failed. */
  readonly product: Uint8Array<ArrayBuffer> | null;
  readonly printed: string;
}

const PlainInstance = WebAssembly.Instance;

const standing: Tree = { bits: { "stdc++.h": everything } };
for (const [path, text] of Object.entries(SUPPORT)) standing[`${path.split("/").at(-1)}`] = text;

/** `precompiled` holds the files that build.mk makes. */
export async function startLlvm(precompiled: Record<string, Uint8Array>): Promise<void> {
  Object.assign(standing, precompiled);
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/** Clang writes in pieces of a few bytes. */
class Collector {
  #room = new Uint8Array(1 << 16);
  #length = 0;

  readonly add = (bytes: Uint8Array | null): void => {
    if (!bytes) return;
    if (this.#length + bytes.length > this.#room.length) {
      const larger = new Uint8Array(2 * (this.#length + bytes.length));
      larger.set(this.bytes);
      this.#room = larger;
    }
    this.#room.set(bytes, this.#length);
    this.#length += bytes.length;
  };

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#room.subarray(0, this.#length);
  }
}

type Write = (file: number, pieces: number, count: number, written: number) => number;

/**
 * A kind of instance that writes straight to the collectors, by file number. Through the library's
 * layers, the 300,000 writes of a syntax tree take as long as compiling it.
 */
const writingTo = (collectors: Readonly<Record<number, Collector>>) =>
  function Instance(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
    const system = imports?.wasi_snapshot_preview1;
    if (!system) return new PlainInstance(module, imports);
    let view = new DataView(new ArrayBuffer(0));
    const write: Write = (file, pieces, count, written) => {
      const collector = collectors[file];
      if (!collector) return (system.fd_write as Write)(file, pieces, count, written);
      const { buffer } = instance.exports.memory as WebAssembly.Memory;
      if (view.buffer !== buffer) view = new DataView(buffer);
      let total = 0;
      for (let at = pieces >>> 0; count-- > 0; at += 8) {
        const length = view.getUint32(at + 4, true);
        collector.add(new Uint8Array(buffer, view.getUint32(at, true), length));
        total += length;
      }
      view.setUint32(written >>> 0, total, true);
      return 0;
    };
    const ours = { ...imports, wasi_snapshot_preview1: { ...system, fd_write: write } };
    const instance: WebAssembly.Instance = new PlainInstance(module, ours);
    return instance;
  };

/** Products go to standard output, since a file in memory copies itself at every write. */
export function invoke(command: string, files: Tree): Result {
  const [output, errors] = [new Collector(), new Collector()];
  const options = {
    stdout: output.add,
    stderr: errors.add,
    decodeASCII: false,
    synchronously: true,
  };
  let hasFailed = false;
  try {
    Object.assign(WebAssembly, { Instance: writingTo({ 1: output, 2: errors }) });
    runLLVM(command.trim().split(/\s+/), { ...standing, ...files }, options);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    hasFailed = true;
  } finally {
    WebAssembly.Instance = PlainInstance;
  }
  return {
    product: hasFailed ? null : output.bytes,
    printed: new TextDecoder().decode(errors.bytes),
  };
}
