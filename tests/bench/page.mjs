/**
 * How long the page holds the main thread while one paints, pans and zooms large maps.
 * Times come from a Chromium trace. CPU time leaves out what other programs took from the task.
 */

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { serve } from "../../web/package/server.js";
import { chromiumOptions } from "../browsers.mjs";
import { paste } from "./paste.mjs";

const CASES = {
  "1000×1000 random, K=10": (page) => generate(page, 1000, "Random", 10),
  "1000×1000 maze, K=0": (page) => generate(page, 1000, "Maze", 0),
  "1000×1000 snake, K=10": (page) => pasteSnake(page, 1000, 10),
  "4096×4096 random, K=10": (page) => generate(page, 4096, "Random", 10),
};
const FRAME_MS = 16;
const LONG_TASK_MS = 50;
/** Long enough for the link to be made and stored. */
const SETTLE_MS = 1500;

async function generate(page, side, family, breaks) {
  await page.getByLabel("Day & night").uncheck();
  await page.getByLabel("Breaks K").fill(String(breaks));
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Generate a map" }).click();
  await page.getByRole("radio", { name: family }).check();
  if (family === "Random") await page.getByRole("slider").fill("20");
  await page.getByLabel("Rows", { exact: true }).fill(String(side));
  await page.getByLabel("Columns", { exact: true }).fill(String(side));
  await page.getByLabel("Seed").fill("1");
  await page.getByRole("button", { name: "Generate", exact: true }).click();
  await page.getByRole("button", { name: "Another" }).waitFor();
}

/** One corridor through the whole map: the longest route to draw. */
async function pasteSnake(page, side, breaks) {
  const wall = "1".repeat(side - 1);
  const pattern = ["0".repeat(side), `${wall}0`, "0".repeat(side), `0${wall}`];
  const rows = Array.from({ length: side }, (_, row) => pattern[row === side - 1 ? 0 : row % 4]);
  await page.getByRole("status").waitFor();
  await paste(page, `${side} ${side} ${breaks}\n${rows.join("\n")}`);
  await page.getByText("Read as Baekjoon 16933").waitFor();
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
    await page.mouse.move(640, 350);
    for (let notch = 0; notch < 16; notch++) {
      await page.mouse.wheel(0, -120);
      await page.waitForTimeout(FRAME_MS);
      if (notch === 5) await sweep(page, 350, "middle");
    }
  },
};

/** The tasks of the page's main thread, in milliseconds. */
async function traceTasks(browser, page, action) {
  // Without "-*" every default category is recorded too, which slows the page and loses events.
  await browser.startTracing(page, { categories: ["-*", "disabled-by-default-devtools.timeline"] });
  await action(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  return traceEvents
    .filter(({ name, dur }) => name === "RunTask" && dur)
    .filter((task) => threads.some(({ pid, tid }) => pid === task.pid && tid === task.tid))
    .map(({ dur, tdur = dur }) => ({ wall: dur / 1000, cpu: tdur / 1000 }));
}

/**
 * On a busy machine a trace can lose events, and then shows several tasks as one. Such a trace has
 * a task longer than any that the page itself saw, and is taken again.
 */
async function measure(browser, open, action) {
  for (let attempt = 0; attempt < 5; attempt++) {
    const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
    await page.goto(`http://localhost:${server.address().port}/`);
    await open(page);
    await page
      .getByRole("status")
      .getByText(/shortest|No route/)
      .waitFor();
    await page.waitForTimeout(SETTLE_MS);
    const seen = await page.evaluateHandle(() => {
      const durations = [];
      const note = (list) => durations.push(...list.getEntries().map((task) => task.duration));
      new PerformanceObserver(note).observe({ type: "longtask" });
      return durations;
    });
    const tasks = await traceTasks(browser, page, action);
    const longestSeen = Math.max(LONG_TASK_MS, ...(await seen.jsonValue()));
    await page.close();
    if (tasks.every(({ wall }) => wall < longestSeen + FRAME_MS)) return tasks;
  }
  throw new Error("Every trace lost events. Try again on a quieter machine.");
}

const server = await serve(fileURLToPath(new URL("../../dist/", import.meta.url)), 0);
const browser = await chromium.launch(chromiumOptions());
try {
  console.log("\n## The page's main thread\n");
  console.log(
    "| Map | Action | Longest task, CPU ms | Longest task, wall ms | Over 50 ms of CPU |",
  );
  console.log("|---|---|--:|--:|--:|");
  for (const [title, open] of Object.entries(CASES)) {
    for (const [name, action] of Object.entries(ACTIONS)) {
      const tasks = await measure(browser, open, action);
      const longest = (clock) => Math.max(...tasks.map((task) => task[clock])).toFixed(0);
      const slow = tasks.filter(({ cpu }) => cpu > LONG_TASK_MS).length;
      console.log(`| ${title} | ${name} | ${longest("cpu")} | ${longest("wall")} | ${slow} |`);
    }
  }
} finally {
  await browser.close();
  server.close();
}
