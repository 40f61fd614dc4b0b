/** A static file server for this computer only. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

const MEDIA_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** The file that a request names. Normalising an absolute path removes every "..". */
function fileFor(folder, url) {
  const path = decodeURIComponent(url.split("?")[0]).replaceAll("\\", "/");
  return join(folder, posix.normalize(`/${path}${path.endsWith("/") ? "index.html" : ""}`));
}

/** Resolves to the listening server. Port 0 takes any free port. */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(folder, request.url);
      const contents = await readFile(file);
      response.writeHead(200, {
        "Content-Type": MEDIA_TYPES[extname(file)] ?? "application/octet-stream",
        "Cache-Control": "no-cache",
      });
      response.end(contents);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server));
  });
}
