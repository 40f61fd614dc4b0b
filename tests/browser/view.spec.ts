import { expect, test } from "@playwright/test";
import { LIGHT } from "../../web/src/picture/palette.ts";
import { resize } from "../../web/src/puzzle/edits.ts";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import {
  board,
  button,
  cellPoint,
  colourAt,
  dragCells,
  expectMap,
  openMap,
  placement,
  result,
} from "./support/page.ts";

test("a map opens centred and wholly in view, with the wall tool", async ({ page }) => {
  for (const [rows, cols] of [
    [1, 2],
    [300, 7],
    [9, 900],
  ]) {
    await openMap(page, resize(sketch(["SE"], {}), rows, cols));
    const { x, y, scale } = await placement(page);
    const box = await board(page).boundingBox();
    expect(x + (cols * scale) / 2).toBeCloseTo(box.x + box.width / 2);
    expect(y + (rows * scale) / 2).toBeCloseTo(box.y + box.height / 2);
    expect(x > box.x && y > box.y).toBe(true);
  }
  await expect(button(page, "Wall")).toHaveAttribute("aria-pressed", "true");
});

test("the wheel zooms about the pointer, a trackpad pans, and buttons zoom and fit", async ({
  page,
}) => {
  await openMap(page, "S..../...../....E");
  const fitted = await placement(page);
  const point = await cellPoint(page, 2, 4);
  await page.mouse.move(point.x, point.y);
  await expect(page.getByText("row 2, column 4", { exact: true })).toBeVisible();
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await placement(page)).scale).toBeGreaterThan(fitted.scale);
  expect(Math.abs((await cellPoint(page, 2, 4)).x - point.x)).toBeLessThan(1);

  await button(page, "Fit to window").click();
  expect(await placement(page)).toEqual(fitted);
  await button(page, "Zoom out").click();
  expect((await placement(page)).scale).toBeLessThan(fitted.scale);

  await openMap(page, "S..../...../....E");
  await page.mouse.move(point.x, point.y);
  await page.mouse.wheel(30, 10);
  await expect
    .poll(() => placement(page))
    .toEqual({ ...fitted, x: fitted.x - 30, y: fitted.y - 10 });
});

test("the middle button and the pan tool move the view, and draw nothing", async ({ page }) => {
  // On Linux, the middle button also pastes whatever was last selected.
  await openMap(page, "S..../....E");
  await page.locator("h1").dblclick();
  await page.evaluate(() => addEventListener("paste", () => (document.title = "Pasted")));
  const { x, scale } = await placement(page);
  await dragCells(
    page,
    [
      [1, 2],
      [1, 3],
    ],
    { button: "middle" },
  );
  await button(page, "Pan").click();
  await dragCells(page, [
    [1, 2],
    [1, 3],
  ]);
  expect((await placement(page)).x).toBeCloseTo(x + 2 * scale);
  expect(await page.title()).not.toBe("Pasted");
  await expectMap(page, "S..../....E");
});

test("on the largest map the route and a new wall show, though cells are under a pixel", async ({
  page,
}) => {
  const empty = resize(sketch(["SE"], {}), 4096, 4096);
  await openMap(page, { ...empty, start: 2000 * 4096, exit: 2000 * 4096 + 4095 });
  await expect(result(page)).toContainText("4095 steps");
  await expect.poll(() => colourAt(page, 2001, 1000)).toBe(LIGHT.route);
  const before = await board(page).screenshot();
  await dragCells(page, [
    [500, 500],
    [500, 3000],
  ]);
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await board(page).screenshot()).equals(before)).toBe(false);
  await dragCells(page, [
    [1000, 1000],
    [3000, 1000],
  ]);
  await expect(result(page)).toContainText(/6\d\d\d steps/);

  // Only the changed pixels are remade, and they must be those of a picture made afresh.
  await page.mouse.move(0, 0);
  const pixels = async () => {
    await placement(page);
    return board(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const patched = await pixels();
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(async () => (await pixels()) === patched).toBe(colorScheme === "light");
  }
});
