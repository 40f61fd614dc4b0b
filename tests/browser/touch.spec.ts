import { expect, type Page, test } from "@playwright/test";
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
  expect(fitted.y).toBeGreaterThanOrEqual(message.y + message.height - 1);
  expect(fitted.y + 3 * fitted.scale).toBeCloseTo(canvas.y + canvas.height / 2);

  await touch(page, [[[4, 1]]]);
  await expect(notices(page)).toBeEmpty();
  expect(await placement(page)).toEqual(fitted);
});

test("with the worlds open, a message leaves the result in view", async ({ page }) => {
  await openMap(page, "S.E");
  await button(page, "Explain").tap();
  await pasteText(page, "1 4 1\n0010");
  await expect(notices(page)).toContainText("Read as");
  const [message, answer] = [await notices(page).boundingBox(), await result(page).boundingBox()];
  expect(message.y).toBeGreaterThan(answer.y + answer.height);
});

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("every control of the first visit is in view and large enough", async ({ page }) => {
      await page.goto("./");
      await expect(result(page)).toHaveAttribute("aria-busy", "false");
      const controls = await page.locator("button:visible, input:visible").all();
      expect(controls.length).toBeGreaterThan(15);
      for (const control of controls) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const { width, height } = await control.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
      }
    });
  });
}
