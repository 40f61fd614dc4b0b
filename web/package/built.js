import { existsSync } from "node:fs";

/** The URL of a file that `make` builds. A git install that ran no scripts has none. */
export function builtFile(path) {
  const url = new URL(`../../${path}`, import.meta.url);
  if (existsSync(url)) return url;
  throw new Error(
    `Wallbreaker is not built: ${path} is missing. Install it from git without --ignore-scripts ` +
      "(that needs Emscripten), or install a tarball from npm pack. In a checkout, run make build.",
  );
}
