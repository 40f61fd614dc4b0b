/** Prints the tables of docs/benchmarks.md: all of them, or those named as arguments. */

import { cpus } from "node:os";
import { libraries } from "./libraries.mjs";
import { limits } from "./limits.mjs";
import { paths, scaling } from "./paths.mjs";
import { beyond, closing, staying } from "./tours.mjs";

const TABLES = { paths, scaling, libraries, closing, staying, beyond, limits };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TABLES);
const unknown = names.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) {
  console.error(`There is no table "${unknown}". Choose from: ${Object.keys(TABLES).join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of names) await TABLES[name]();
