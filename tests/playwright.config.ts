import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./browsers.mjs";

// Not the port of `make run`, so that the tests can run beside it.
const port = process.env.PORT ?? "4174";

export default defineConfig({
  testDir: "browser",
  outputDir: "../build/browser-results",
  reporter: "list",
  // One more than the cores of a small machine, since a test often waits.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // No test is timed: these only end a hang, and leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://localhost:${port}/`,
    locale: "en-US",
    // Chrome allows this unasked, but its headless shell does not.
    permissions: ["clipboard-write"],
    // It would answer requests that tests intercept. The offline tests allow it.
    serviceWorkers: "block",
    launchOptions: chromiumOptions(),
  },
  webServer: {
    command: "node web/package/page.js",
    cwd: "..",
    env: { PORT: port },
    port: Number(port),
  },
});
