import { expect, type Page, test } from "@playwright/test";
import { encodePuzzle } from "../../web/src/share/code.ts";
import { Job } from "../../web/src/share/steps.ts";
import { randomPuzzle } from "../web/support/random-puzzles.ts";
import {
  blockAndKeep,
  corridor,
  expectResult,
  openCorridor,
  wallsInAddress,
} from "./support/corridor.ts";
import { expectMap, notices } from "./support/page.ts";

const stored = (page: Page, area: string, key: string) =>
  page.evaluate(([area, key]) => window[area].getItem(key), [area, key]);

test("a plain visit restores the last work, not a link that was only seen", async ({ context }) => {
  const [working, looking, returning] = await Promise.all([1, 2, 3].map(() => context.newPage()));
  await openCorridor(working, 4);
  await blockAndKeep(working);
  await openCorridor(looking, 6);
  await expect.poll(() => stored(looking, "sessionStorage", "wallbreaker.tab")).not.toBeNull();
  await returning.goto("./");
  await expectResult(returning, "No route");
});

test("work that was saved by version 1 is restored", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("wallbreaker.work", "104k5o8G13fcyXD2ZOcMR83P0"),
  );
  await page.goto("./");
  await expectMap(page, "S.#.X/.##../X.#.E");
});

test("damaged storage is passed over", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("wallbreaker.work", "1oops"));
  await page.goto("./");
  await expectResult(page, /\d+ steps/);
});

test("a map too large for a link outlives a reload and a second tab", async ({ page, context }) => {
  const large = randomPuzzle({ rows: 1200, cols: 1200, density: 0.5 });
  large.grid.fill(0, 0, 8);
  await page.goto(`./#map=${new Job(encodePuzzle({ ...large, start: 0, exit: 7 })).finish()}`);
  await expectResult(page, "7 steps");
  await expect.poll(() => page.evaluate(() => location.hash)).toBe("");
  await expect(notices(page)).toContainText("too large for a link");

  const second = await context.newPage();
  await openCorridor(second, 6);
  await blockAndKeep(second);
  await page.reload();
  await expectResult(page, "7 steps");

  await openCorridor(page, 4);
  await expect.poll(() => stored(page, "sessionStorage", "wallbreaker.tab.1")).toBeNull();
  await page.goto("./");
  await expectResult(page, "4 steps");
});

const breakages = {
  blocked: () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [problem, breakStorage] of Object.entries(breakages)) {
  test(`${problem} storage is reported and breaks nothing`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto(`./${corridor(4)}`);
    await expectResult(page, "4 steps");
    await blockAndKeep(page);
    await expect(notices(page)).toContainText(problem);
    await page.reload();
    await expectResult(page, "No route");
    expect(await wallsInAddress(page)).toBe(1);
  });
}
