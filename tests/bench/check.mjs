/**
 * How long Check my code takes from the press of Check to the verdict, with the runtime loaded.
 * `node tests/bench/check.mjs [--other CHECKOUT] [FILE...]` races it against another checkout's page.
 * Files are right programs to time in place of ours, named after their problems as 2206-1.py is.
 */

import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { serve } from "../../web/package/server.js";
import { MISTAKEN, RIGHT } from "../browser/support/programs.mjs";
import { chromiumOptions } from "../browsers.mjs";
import { namedProgram } from "./first-wrong-step/programs.mjs";
import { figure, geometricMean, table } from "./measure.mjs";

const options = { other: { type: "string" } };
const { values, positionals: files } = parseArgs({ options, allowPositionals: true });
const folders = [resolve(import.meta.dirname, "../.."), ...(values.other ? [values.other] : [])];
const racing = folders.length > 1;

/** Runs in the page: notes the press of Check, and when each stage is first announced. */
function watchProgress() {
  const watch = () => {
    const text = document.querySelector(".check-progress")?.textContent ?? "";
    if (text.includes("passed. Trying")) globalThis.times.small ??= performance.now();
    if (text.includes("trying large")) globalThis.times.large ??= performance.now();
    if (text.includes("It failed")) globalThis.times.failed ??= performance.now();
  };
  addEventListener("click", () => (globalThis.times = { press: performance.now() }), true);
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(watch).observe(document.body, changes);
}

async function timed({ page, check }, program) {
  const outcome = await check(page, program);
  const { press, small, large, failed } = await page.evaluate(() => globalThis.times);
  return { ...outcome, small: (large - small) / 1000, said: (failed - press) / 1000 };
}

/** Each checkout knows how to use its own page. */
async function open(browser, server, folder) {
  const driver = pathToFileURL(resolve(folder, "tests/browser/support/check.mjs"));
  const { check, checkLink } = await import(driver);
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`http://localhost:${server.address().port}/${checkLink()}`);
  await page.evaluate(watchProgress);
  for (const id of ["wrong-count", "broke-flag"]) await check(page, MISTAKEN[id]);
  return { page, check };
}

/** The builds take turns, so that a slow spell of the machine falls on both. */
async function compare(pages, title, programs, columns, cellsOf) {
  const others = racing ? ["Other's verdict", "Other's seconds", "Speed-up"] : [];
  const row = table(title, "Program", "Verdict", ...columns, "Seconds", ...others);
  const ratios = [];
  for (const [name, program] of Object.entries(programs)) {
    const ours = await timed(pages[0], program);
    const other = racing && (await timed(pages[1], program));
    const ratio = other?.verdict === ours.verdict && other.seconds / ours.seconds;
    if (ratio) ratios.push(ratio);
    const beside = other ? [other.verdict, figure(other.seconds), ratio ? figure(ratio) : ""] : [];
    row(name, ours.verdict, ...cellsOf(ours), figure(ours.seconds), ...beside);
  }
  if (racing) console.log(`\nGeometric mean of the speed-ups: ${figure(geometricMean(ratios))}`);
}

const servers = await Promise.all(folders.map((folder) => serve(resolve(folder, "dist"), 0)));
const browser = await chromium.launch(chromiumOptions());
try {
  const pages = [];
  for (const [at, server] of servers.entries())
    pages.push(await open(browser, server, folders[at]));
  const given = Object.fromEntries(files.map((file) => [basename(file), namedProgram(file)]));
  const right = files.length > 0 ? given : RIGHT;
  await compare(pages, "Passing", right, ["Maps", "Largest", "Small maps, s"], (outcome) => [
    /all ([\d,]+) maps/.exec(outcome.sentence)?.[1],
    /\d+ × \d+/.exec(outcome.sentence),
    figure(outcome.small),
  ]);
  if (files.length === 0) {
    await compare(pages, "Finding a mistake", MISTAKEN, ["Named", "“It failed”, s"], (outcome) => [
      outcome.mistakes || "none",
      outcome.said ? figure(outcome.said) : "",
    ]);
  }
} finally {
  await browser.close();
  for (const server of servers) server.close();
}
