/** Runs the built command to its end. */

import { spawnSync } from "node:child_process";

function finish(file: string, args: string[], input: string | Uint8Array) {
  const { status, stdout, stderr } = spawnSync(file, args, { input, maxBuffer: 2 ** 26 });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

export const wallbreaker = (args: string[], input: string | Uint8Array = "") =>
  finish("build/wallbreaker", args, input);

/** For pipes, redirections and limits. */
export const shell = (script: string, input = "") => finish("sh", ["-c", script], input);
