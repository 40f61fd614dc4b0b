/** Puts the large runtimes in the site, and tells the page their addresses and sizes. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

export const RUNTIMES_FOLDER = "runtimes/";
const ID = "virtual:runtimes";
const BUILT = new URL("../../build/runtimes/", import.meta.url);

/**
 * The files stay gzipped, so that they are small on any host. Their ending does not say so, since
 * some hosts would then unpack them on the way.
 */
export const runtimes = ({ leftOut }: { leftOut: boolean }): Plugin => ({
  name: "runtimes",
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load(id) {
    if (id !== `\0${ID}`) return null;
    if (leftOut) return "export const RUNTIMES = null;";
    const emit = (runtime: string, packed: string) => {
      const source = readFileSync(new URL(`${runtime}/${packed}`, BUILT));
      const name = packed.replace(/\.gz$/, "");
      const hash = createHash("sha256").update(source).digest("hex").slice(0, 10);
      const url = `${RUNTIMES_FOLDER}${name.replaceAll(".", "-")}-${hash}.bin`;
      this.emitFile({ type: "asset", fileName: url, source });
      return { name, url, bytes: source.length };
    };
    const lists = readdirSync(BUILT).map((runtime) => [
      runtime,
      readdirSync(new URL(runtime, BUILT)).map((packed) => emit(runtime, packed)),
    ]);
    return `export const RUNTIMES = ${JSON.stringify(Object.fromEntries(lists))};`;
  },
});
