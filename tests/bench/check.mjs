/**
 * How long Check my code takes from its first run to the verdict, which leaves out loading the
 * runtime and compiling the program.
 */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../../web/package/server.js";
import { check, checkLink } from "../browser/support/check.mjs";
import { MISTAKEN, RIGHT } from "../browser/support/programs.mjs";
import { chromiumOptions } from "../browsers.mjs";
import { figure, table } from "./measure.mjs";

const COMMAND_SECONDS = 10;

/** Starts from no earlier failures, and leaves out the time until the first map is tried. */
async function timed(page, program) {
  await page.evaluate(() => {
    localStorage.clear();
    const noteFirstRun = (_, observer) => {
      if (!document.querySelector(".check-progress")?.textContent.includes("×")) return;
      performance.mark("first run");
      observer.disconnect();
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(noteFirstRun).observe(document.body, changes);
  });
  const outcome = await check(page, program);
  const { duration } = await page.evaluate(() => performance.measure("", "first run").toJSON());
  return { ...outcome, seconds: duration / 1000 };
}

function commandRate({ source, problem }) {
  const folder = mkdtempSync(join(tmpdir(), "wallbreaker-bench-"));
  const file = join(folder, "main.py");
  writeFileSync(file, source);
  const options = ["--format", problem, "--json", "--time-limit", String(COMMAND_SECONDS)];
  const began = performance.now();
  const { stdout } = spawnSync("build/wallbreaker", ["hunt", ...options, "--", "python3", file]);
  rmSync(folder, { recursive: true });
  return JSON.parse(stdout).tried / ((performance.now() - began) / 1000);
}

const runsOf = ({ sentence }) => Number(/all ([\d,]+) maps/.exec(sentence)?.[1].replace(",", ""));

const server = await serve(join(import.meta.dirname, "../../dist"), 0);
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`http://localhost:${server.address().port}/${checkLink()}`);

  const found = table("Finding a mistake", "Mistake", "Problem", "Language", "Named", "Seconds");
  for (const [id, program] of Object.entries(MISTAKEN)) {
    const { mistakes, seconds } = await timed(page, program);
    found(id, program.problem, program.language, mistakes || "none", figure(seconds));
  }

  const passed = table("Passing", "Problem", "Language", "Verdict", "Maps", "Largest", "Seconds");
  for (const program of Object.values(RIGHT)) {
    const outcome = await timed(page, program);
    const largest = /\d+ × \d+/.exec(outcome.sentence);
    passed(
      program.problem,
      program.language,
      outcome.verdict,
      runsOf(outcome),
      largest,
      figure(outcome.seconds),
    );
  }

  const rate = table("Runs a second, Python", "Problem", "Page", "Command", "Ratio");
  for (const program of [RIGHT.python2206, RIGHT.python1261]) {
    const outcome = await timed(page, program);
    const [here, there] = [runsOf(outcome) / outcome.seconds, commandRate(program)];
    rate(program.problem, figure(here), figure(there), figure(here / there));
  }
} finally {
  await browser.close();
  server.close();
}
