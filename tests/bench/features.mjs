/**
 * How long a person waits for each feature of the page, on a small map and on large ones.
 * `node tests/bench/features.mjs [PATTERN] [OTHER/dist]` times some, or those of another build.
 */

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../../web/package/server.js";
import { chromiumOptions } from "../browsers.mjs";
import { generate, mapText, PATH_MAPS } from "./maps.mjs";
import { table } from "./measure.mjs";
import { paste } from "./paste.mjs";

const [pattern = "", folder = join(import.meta.dirname, "../../dist")] = process.argv.slice(2);
const seed = Number(process.env.BENCH_SEED ?? 1);

const MAPS = {
  "20×30": () => mapText(generate("rooms", "20x30", { items: 2, seed }), { breaks: 2 }),
  "200×200": () => mapText(generate("maze", 200, { seed }), { breaks: 3, dayNight: true }),
  "1000×1000 random": () => mapText(generate(38, 1000, { seed }), { breaks: 10 }),
  "1000×1000 snake": () => mapText(PATH_MAPS.snake(1000), { breaks: 1 }),
  "4096×4096": () => mapText(generate("caves", 4096, { seed }), { breaks: 10 }),
};

/**
 * Runs in the page. A wait begins with a click, a key, a paste or the page's load. It ends with the
 * last change, download or long task before the page falls quiet.
 */
function watch() {
  const QUIET_MS = 700;
  let wait = { began: 0, ended: 0, longest: 0 };
  const extend = (time = performance.now()) => (wait.ended = Math.max(wait.ended, time));
  const begin = ({ type, target }) => {
    const saves = type === "click" && target.closest("button")?.textContent.startsWith("Save");
    wait = { began: performance.now(), ended: 0, longest: 0, saves };
  };
  for (const type of ["click", "keydown", "paste"]) addEventListener(type, begin, true);
  const isFading = ({ target, addedNodes }) => target.closest?.(".notices") && !addedNodes.length;
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver((all) => all.every(isFading) || extend()).observe(document, changes);
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      extend(startTime + duration);
      wait.longest = Math.max(wait.longest, duration);
    }
  }).observe({ type: "longtask" });
  HTMLAnchorElement.prototype.click = () => {
    wait.saves = false;
    extend();
  };

  const isBusy = () =>
    wait.saves ||
    document.querySelector("[aria-busy=true]") ||
    /(Searching|Counting|Generating|Reading)[^.]*…/.test(document.body.textContent);
  globalThis.settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 100));
    while (isBusy() || performance.now() < Math.max(wait.began, wait.ended) + QUIET_MS);
    return { ms: Math.max(0, wait.ended - wait.began), longest: wait.longest };
  };
}

const settled = (page) => page.evaluate(() => globalThis.settled());
const press = (page, name, role = "button") =>
  page.getByRole(role, { name, exact: true }).first().click();

async function pressIfThere(page, name, role = "button") {
  if ((await page.getByRole(role, { name, exact: true }).count()) === 0) return false;
  await press(page, name, role);
}

async function fromMenu(page, name) {
  if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
  await press(page, "Menu");
  await page.locator(".menu-list").getByRole("button", { name }).click();
}

async function generateLike(page, text, kind) {
  const rows = text.trim().split("\n").slice(3);
  await fromMenu(page, "Generate a map");
  await page.getByRole("radio", { name: kind }).check();
  await page.getByRole("spinbutton", { name: "Rows" }).fill(String(rows.length));
  await page.getByRole("spinbutton", { name: "Columns" }).fill(String(rows[0].length));
  await page.getByRole("spinbutton", { name: "Seed" }).fill(String(seed));
  await press(page, "Generate");
}

const exporting = (subject) => ({
  [`Export ${subject}: preview`]: async (page) => {
    if (subject === "Map and route") return fromMenu(page, "Export a picture");
    await page.getByRole("radio", { name: subject }).check();
  },
  [`Export ${subject}: PNG`]: (page) => pressIfThere(page, "Save PNG"),
  [`Export ${subject}: SVG`]: (page) => pressIfThere(page, "Save SVG"),
  [`Export ${subject}: GIF`]: (page) => pressIfThere(page, "Save GIF"),
});

/** Groups of steps, which each start on the map just pasted. A step that is not on offer is false. */
const GROUPS = [
  {
    Reload: (page) => page.reload(),
    Share: (page) => press(page, "Share"),
    "Text: preview": (page) => fromMenu(page, "Copy or save as text"),
    "Text: save": (page) => press(page, "Save as a file"),
    "Generate a maze": (page, text) => generateLike(page, text, "Maze"),
    "Generate caves": (page, text) => generateLike(page, text, "Caves"),
  },
  {
    Worlds: (page) => press(page, "Explain"),
    "Worlds: a step back": (page) => pressIfThere(page, "Step back"),
    Queue: (page) => press(page, "Queue", "tab"),
    "Queue: a step": (page) => pressIfThere(page, "Step forward"),
    "Queue: a mistake": (page) => page.getByRole("tabpanel").getByRole("checkbox").first().click(),
    Routes: (page) => press(page, "Routes", "tab"),
    "Routes: the next": (page) => pressIfThere(page, "Next route"),
    "K chart": (page) => pressIfThere(page, "K chart", "tab"),
    "Try it": (page) => press(page, "Try it", "tab"),
    "Try it: a move": (page) => page.keyboard.press("ArrowRight"),
  },
  { ...exporting("Map and route"), ...exporting("Worlds"), ...exporting("Queue") },
];

const server = await serve(folder, 0);
const browser = await chromium.launch(chromiumOptions());
const rows = new Map();
try {
  for (const [column, [size, make]] of Object.entries(MAPS).entries()) {
    const text = make();
    for (const group of GROUPS) {
      if (!Object.keys(group).some((name) => `${size} ${name}`.match(pattern))) continue;
      const options = {
        locale: "en-US",
        serviceWorkers: "block",
        permissions: ["clipboard-write"],
      };
      const page = await browser.newPage(options);
      page.setDefaultTimeout(20_000);
      await page.addInitScript(watch);
      await page.goto(`http://localhost:${server.address().port}/`);
      await settled(page);
      for (const [name, step] of Object.entries({ Paste: paste, ...group })) {
        if ((await step(page, text)) === false) continue;
        const { ms, longest } = await settled(page);
        if (!rows.has(name)) rows.set(name, Object.keys(MAPS).fill(""));
        rows.get(name)[column] = Math.round(ms) + (longest ? ` (${longest})` : "");
      }
      await page.context().close();
    }
  }
} finally {
  const row = table("The page: ms of waiting (longest task)", "Feature", ...Object.keys(MAPS));
  for (const [name, cells] of rows) row(name, ...cells);
  await browser.close();
  server.close();
}
