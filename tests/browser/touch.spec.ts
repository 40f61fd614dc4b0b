import { expect, type Page, test } from "@playwright/test";
import { openTab } from "./support/explain.ts";
import {
  board,
  button,
  cellPoint,
  expectMap,
  notices,
  openMap,
  pasteText,
  placement,
  result,
} from "./support/page.ts";

test.use({
  viewport: { width: 390, height: 760 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

/** Each frame holds the places of all fingers. */
async function touch(page: Page, frames: number[][][]) {
  const session = await page.context().newCDPSession(page);
  const points = await Promise.all(
    frames.map((fingers) =>
      Promise.all(
        fingers.map(async ([row, col], id) => ({ id, ...(await cellPoint(page, row, col)) })),
      ),
    ),
  );
  for (const [index, touchPoints] of points.entries()) {
    const type = touchPoints.length > (points[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a finger draws, drags a marker and taps an item in", async ({ page }) => {
  await openMap(page, "S...../....../.....E");
  await touch(page, [[[2, 1]], [[2, 5]]]);
  await touch(page, [[[3, 6]], [[3, 1]]]);
  await button(page, "Item").tap();
  await touch(page, [[[1, 3]]]);
  await expectMap(page, "S.X.../#####./E.....");
  await expect(result(page)).toContainText("12 steps");
});

test("a pinch zooms, and its first finger draws nothing", async ({ page }) => {
  await openMap(page, "S...../....../.....E");
  const { scale } = await placement(page);
  await touch(page, [
    [[2, 3]],
    [
      [2, 3],
      [2, 4],
    ],
    [
      [2, 2],
      [2, 5],
    ],
  ]);
  expect((await placement(page)).scale).toBeCloseTo(3 * scale, -1);
  await expect(button(page, "Undo")).toBeDisabled();
  await expectMap(page, "S...../....../.....E");
});

test("a pasted map lies clear of its message, and stays put when that goes", async ({ page }) => {
  await openMap(page, "S.E");
  await pasteText(page, "6 4 2\n0100\n1110\n1000\n0000\n0111\n0000");
  await expect(notices(page)).toContainText("Read as");
  const fitted = await placement(page);
  const [message, canvas] = [await notices(page).boundingBox(), await board(page).boundingBox()];
  expect(message.y).toBeGreaterThanOrEqual(canvas.y + canvas.height - 1);
  expect(fitted.y + 3 * fitted.scale).toBeCloseTo(canvas.y + canvas.height / 2);

  await touch(page, [[[4, 1]]]);
  await expect(notices(page)).toBeEmpty();
  expect(await placement(page)).toEqual(fitted);
});

test("a tap on a message, or on numbers that lie over the map, draws nothing", async ({ page }) => {
  await openMap(page, "S...../....../....../.....E");
  for (let zooms = 0; zooms < 3; zooms++) await button(page, "Zoom in").tap();
  const canvas = await board(page).boundingBox();
  expect((await placement(page)).y).toBeLessThan(canvas.y);
  await page.touchscreen.tap(canvas.x + canvas.width / 2, canvas.y + 8);
  await page.touchscreen.tap(canvas.x + 5, canvas.y + canvas.height / 2);
  await button(page, "Share").tap();
  await notices(page).locator("p").tap();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("Line, Rectangle and Pan wait behind More, which shows that one is in hand", async ({
  page,
}) => {
  await openMap(page, "S...E/.....");
  await expect(button(page, "Line")).toBeHidden();
  await button(page, "More").tap();
  await button(page, "Line").tap();
  await expect(button(page, "More")).toHaveClass(/chosen/);
  await touch(page, [[[2, 1]], [[1, 3]], [[2, 4]]]);
  await expectMap(page, "S...E/####.");
});

test("a panel leaves the map readable, and takes its place when asked to", async ({ page }) => {
  await page.goto("./");
  await openTab(page, "Try it");
  expect((await placement(page)).scale).toBeGreaterThanOrEqual(16);
  await button(page, "Larger").tap();
  await expect(board(page)).toBeHidden();
  await button(page, "Map").tap();
  await expect(board(page)).toBeVisible();
});
