/**
 * How long the page holds the main thread while one paints, pans and zooms large maps.
 * Times come from a Chromium trace. CPU time leaves out what other programs took from the task.
 */

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { serve } from "../../web/package/server.js";

const CASES = [
  { side: 1000, family: "Random", density: 20, breaks: 10 },
  { side: 1000, family: "Maze", breaks: 0 },
  { side: 4096, family: "Random", density: 20, breaks: 10 },
];
const FRAME_MS = 16;
/** Long enough for the link to be made and stored. */
const SETTLE_MS = 1500;

async function generate(page, { side, family, density, breaks }) {
  await page.getByLabel("Day & night").uncheck();
  await page.getByLabel("Breaks K").fill(String(breaks));
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Generate a map" }).click();
  await page.getByRole("radio", { name: family }).check();
  if (density) await page.getByRole("slider").fill(String(density));
  await page.getByLabel("Rows", { exact: true }).fill(String(side));
  await page.getByLabel("Columns", { exact: true }).fill(String(side));
  await page.getByLabel("Seed").fill("1");
  await page.getByRole("button", { name: "Generate", exact: true }).click();
  await page.getByRole("button", { name: "Another" }).waitFor();
  await page
    .getByRole("status")
    .getByText(/steps|No route/)
    .waitFor();
  await page.waitForTimeout(SETTLE_MS);
}

async function sweep(page, height, button) {
  await page.mouse.move(450, height);
  await page.mouse.down({ button });
  for (let step = 1; step <= 40; step++) {
    await page.mouse.move(450 + 9 * step, height + 40 * Math.sin(step / 5));
    await page.waitForTimeout(FRAME_MS);
  }
  await page.mouse.up({ button });
}

const ACTIONS = {
  async "paint, link"(page) {
    for (const height of [250, 450]) {
      await sweep(page, height, "left");
      await page.waitForTimeout(SETTLE_MS);
    }
  },
  async "zoom, pan"(page) {
    for (let notch = 0; notch < 16; notch++) {
      await page.mouse.wheel(0, -120);
      await page.waitForTimeout(FRAME_MS);
      if (notch === 5) await sweep(page, 350, "middle");
    }
  },
};

/** The tasks of the page's main thread, in milliseconds. */
async function traceTasks(browser, page, action) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await action(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  return traceEvents
    .filter(({ name, dur }) => name === "RunTask" && dur)
    .filter((task) => threads.some(({ pid, tid }) => pid === task.pid && tid === task.tid))
    .map(({ dur, tdur = dur }) => ({ wall: dur / 1000, cpu: tdur / 1000 }));
}

const server = await serve(fileURLToPath(new URL("../../dist/", import.meta.url)), 0);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-background-networking", "--disable-component-update"],
});
try {
  console.log(
    "| Map | Action | Longest task, CPU ms | Longest task, wall ms | Over 50 ms of CPU |",
  );
  console.log("|---|---|--:|--:|--:|");
  for (const map of CASES) {
    const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
    await page.goto(`http://localhost:${server.address().port}/`);
    await generate(page, map);
    for (const [name, action] of Object.entries(ACTIONS)) {
      const tasks = await traceTasks(browser, page, action);
      const longest = (clock) => Math.max(...tasks.map((task) => task[clock])).toFixed(0);
      const slow = tasks.filter(({ cpu }) => cpu > 50).length;
      const title = `${map.side}×${map.side} ${map.family.toLowerCase()}, K=${map.breaks}`;
      console.log(`| ${title} | ${name} | ${longest("cpu")} | ${longest("wall")} | ${slow} |`);
    }
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
