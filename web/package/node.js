/** The entry in Node. It loads the built one on first use, to be able to say why that is missing. */

import { builtFile } from "./built.js";

let entry;

export async function solve(text, options) {
  entry ??= await import("../../build/entry/wallbreaker.js").catch((error) => {
    builtFile("build/entry/wallbreaker.js");
    throw error;
  });
  return entry.solve(text, options);
}
