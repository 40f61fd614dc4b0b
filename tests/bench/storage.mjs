/**
 * What keeping work costs, in CPU time of the page's main thread: My maps and My programs with 500
 * entries, and saving an edit of the largest map. Give the folder of another build to measure that.
 */

import { chromium } from "@playwright/test";
import { serve } from "../../web/package/server.js";
import { chromiumOptions } from "../browsers.mjs";
import { paste } from "./paste.mjs";

const ENTRIES = 500;
const SIDE = 4096;
/** Long enough for the largest map to be encoded and stored. */
const SETTLE_MS = 5000;

const MAP = "#map=104qxTqUA8EI5sn94w2cACHt3Sr06EIy0npw9oX9PUJ0Io4GrM6sy";
const SOURCE = "for r in range(n):\n    print(r)\n".repeat(50);
const PROGRAM = JSON.stringify({ source: SOURCE, language: "c", problem: "2206", failures: [] });

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  return async (name, action, settleMs = 500) => {
    const before = await used();
    await action();
    await page.waitForTimeout(settleMs);
    console.log(`| ${name} | ${Math.round((await used()) - before)} |`);
  };
}

async function list(page, name, text, open) {
  const measure = await meter(page);
  const click = (selector) => page.$eval(selector, (found) => found.click());
  const rows = (count) =>
    page.waitForFunction((n) => document.querySelectorAll(".kept").length === n, count, {
      polling: 50,
    });
  const line = (_, n) => `${new Date(1e12 + n).toISOString()}\tNumber ${n}\t${text}\n`;
  await measure(`${name}: load a file of ${ENTRIES}`, async () => {
    await paste(page, `Wallbreaker: My maps\n${Array.from({ length: ENTRIES }, line).join("")}`);
    await page.locator(".notices :text('Added')").waitFor();
  });
  await measure(`${name}: open`, () => open().then(() => rows(ENTRIES)));
  await measure(`${name}: delete one`, () =>
    click(".kept [aria-label=Delete]").then(() => rows(ENTRIES - 1)),
  );
  await measure(`${name}: type a search`, async () => {
    await page.focus("[type=search]");
    await page.keyboard.type("number 49", { delay: 30 });
  });
  await measure(`${name}: save all as a file`, () =>
    Promise.all([page.waitForEvent("download"), click(".kept-files button:last-child")]),
  );
}

const CASES = {
  async maps(page) {
    await button(page, "Menu").click();
    await list(page, "My maps", MAP, () => button(page, "My maps").click());
  },
  async programs(page) {
    await page.click("#check-toggle");
    await page.locator(".cm-content").waitFor();
    if ((await button(page, "My programs").count()) === 0) return;
    await list(page, "My programs", PROGRAM, () => button(page, "My programs").click());
  },
  async spaces(page) {
    const measure = await meter(page);
    await measure("Paste a program with 80,000 spaces in a line", async () => {
      await paste(page, `import sys\nx = [\n${" ".repeat(80_000)}print(1)]\n`);
      await page.locator(".cm-line").first().waitFor();
    });
  },
  async edit(page) {
    const measure = await meter(page);
    let seed = 1;
    const cell = () => {
      seed = (seed * 48271) % 2147483647;
      return seed & 1024 ? "#" : ".";
    };
    const row = (_, at) =>
      (at ? "" : "SE") + Array.from({ length: SIDE - (at ? 0 : 2) }, cell).join("");
    await paste(page, Array.from({ length: SIDE }, row).join("\n"));
    await page.getByText("too large for a link").waitFor({ timeout: 0 });
    await page.waitForTimeout(SETTLE_MS);
    for (const which of ["first", "second"]) {
      const name = `${SIDE}×${SIDE}: the ${which} edit of one cell, painted and saved`;
      await measure(name, () => page.click("canvas"), SETTLE_MS);
    }
  },
};

const server = await serve(process.argv[2] ?? `${import.meta.dirname}/../../dist`, 0);
const browser = await chromium.launch(chromiumOptions());
try {
  console.log("\n## Keeping work\n\n| Task | Main thread, ms |\n|---|--:|");
  for (const run of Object.values(CASES)) {
    const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
    await page.goto(`http://localhost:${server.address().port}/`);
    await page.getByRole("status").first().waitFor();
    await run(page);
    await page.context().close();
  }
} finally {
  await browser.close();
  server.close();
}
