/** A copy of dist/ on a server of its own, under a sub-path. */

import { cp, mkdtemp, rm } from "node:fs/promises";
import type { Server } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { serve } from "../../../web/package/server.js";

export const DIST = join(import.meta.dirname, "../../../dist");
const SUB_PATH = "some%20one/maps/";

interface Site {
  url: string;
  folder: string;
  server: Server;
  stop(): void;
}

export const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const root = await mkdtemp(join(tmpdir(), "wallbreaker-site-"));
    const folder = join(root, decodeURI(SUB_PATH));
    await cp(DIST, folder, { recursive: true });
    const server = await serve(root, 0);
    const stop = () => server.close().closeAllConnections();
    await use({
      url: `http://localhost:${server.address().port}/${SUB_PATH}`,
      folder,
      server,
      stop,
    });
    stop();
    await rm(root, { recursive: true });
  },
});
