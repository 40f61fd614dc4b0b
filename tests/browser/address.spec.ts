import { expect, test } from "@playwright/test";
import {
  blockAndKeep,
  blockCorridor,
  corridor,
  expectResult,
  openCorridor,
  wallsInAddress,
} from "./support/corridor.ts";

test("the address follows edits without adding to the history", async ({ page }) => {
  await openCorridor(page, 4);
  const entries = await page.evaluate(() => history.length);
  for (const walls of [1, 0, 1]) {
    await blockCorridor(page);
    await expect.poll(() => wallsInAddress(page)).toBe(walls);
  }
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a burst of edits changes the address once", async ({ page }) => {
  await page.clock.install();
  await openCorridor(page, 4);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...args) => {
      window.changes++;
      replaceState(...args);
    };
  });
  for (let edit = 0; edit < 7; edit++) {
    await blockCorridor(page);
    await page.clock.runFor(100);
  }
  await page.clock.runFor(900);
  expect(await wallsInAddress(page)).toBe(1);
  expect(await page.evaluate(() => window.changes)).toBe(1);
});

test("a reload keeps an edit that the address does not hold yet", async ({ page }) => {
  await openCorridor(page, 4);
  await page.evaluate(() => {
    history.replaceState = () => {};
  });
  await blockCorridor(page);
  await page.reload();
  await expectResult(page, "No route");
  await expect.poll(() => wallsInAddress(page)).toBe(1);
});

test("a link opens in the same tab, and Back returns to the edited map", async ({ page }) => {
  await openCorridor(page, 4);
  await blockAndKeep(page);
  await openCorridor(page, 6);
  await page.goBack();
  await expectResult(page, "No route");
});

test("a cut link is reported, and the address returns to the current map", async ({ page }) => {
  await openCorridor(page, 4);
  await page.goto(`./${corridor(6).slice(0, -3)}`);
  await expect(page.getByText(/cut|damaged/).first()).toBeVisible();
  await expect(page).toHaveURL((url) => url.hash === corridor(4));
  await expectResult(page, "4 steps");
  await page.goBack();
  await expect(page.getByText(/cut|damaged/)).toHaveCount(0);
});

test("a text link opens in its format, and becomes a compact link", async ({ page }) => {
  await page.goto(`./#text=${encodeURIComponent("1 4 1\n0010")}&format=14442`);
  await expectResult(page, "4 cells");
  await expect.poll(() => wallsInAddress(page)).toBe(1);
});
