/** Uses the page as a person does. Rows and columns count from 1. */

import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, expect, type Page } from "@playwright/test";
import type { Puzzle, Rules } from "../../../web/src/puzzle/puzzle.ts";
import { sketch } from "../../../web/src/puzzle/sketch.ts";
import { encodePuzzle } from "../../../web/src/share/code.ts";
import { fragmentFor, readFragment } from "../../../web/src/share/link.ts";
import { Job } from "../../../web/src/share/steps.ts";
import { drawingOf } from "../../web/support/drawing.ts";

export type Place = readonly [row: number, col: number];

export const board = (page: Page) => page.locator("canvas").first();
export const result = (page: Page) => page.getByRole("status").first();
export const notices = (page: Page) => page.locator(".notices");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const linkTo = (puzzle: Puzzle) =>
  `./${fragmentFor(new Job(encodePuzzle(puzzle)).finish(), {})}`;

export const problemSelect = (page: Page) => page.getByRole("banner").getByRole("combobox");

/**
 * Loads the page afresh on a map such as "S.#/..E", and waits for its result. `parameters` are more
 * of the link, as in "&problem=2206".
 */
export async function openMap(
  page: Page,
  map: string | Puzzle,
  rules: Partial<Rules> = {},
  parameters = "",
) {
  await page.goto("about:blank");
  await page.goto(
    linkTo(typeof map === "string" ? sketch(map.split("/"), rules) : map) + parameters,
  );
  await expect(result(page)).toHaveAttribute("aria-busy", "false");
}

export async function puzzleInAddress(page: Page): Promise<Puzzle | null> {
  const opened = readFragment(await page.evaluate(() => location.hash));
  return opened?.kind === "puzzle" ? opened.puzzle : null;
}

/** Waits until the page's address holds this map. */
export async function expectMap(page: Page, drawing: string) {
  const drawn = async () => {
    const puzzle = await puzzleInAddress(page);
    return puzzle && drawingOf(puzzle);
  };
  await expect.poll(drawn).toBe(drawing);
}

/** Where the map lies in the window, and the side of a cell, once the board has been painted. */
export function placement(page: Page) {
  return board(page).evaluate(async (canvas) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const [x, y, scale] = canvas.dataset.camera.split(" ").map(Number);
    const box = canvas.getBoundingClientRect();
    return { x: box.x + x, y: box.y + y, scale };
  });
}

export async function cellPoint(page: Page, row: number, col: number) {
  const { x, y, scale } = await placement(page);
  return { x: x + (col - 0.5) * scale, y: y + (row - 0.5) * scale };
}

export async function clickCell(page: Page, row: number, col: number) {
  await dragCells(page, [[row, col]]);
}

/** Jumps from place to place, as a fast drag does. */
export async function dragCells(
  page: Page,
  places: readonly Place[],
  {
    button = "left",
    release = true,
  }: { button?: "left" | "right" | "middle"; release?: boolean } = {},
) {
  const points = await Promise.all(places.map(([row, col]) => cellPoint(page, row, col)));
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down({ button });
  }
  if (release) await page.mouse.up({ button });
}

/** The colour, as #rrggbb, in the middle of a cell; fractions reach the rest of it. */
export async function colourAt(page: Page, row: number, col: number) {
  return board(page).evaluate(
    (canvas: HTMLCanvasElement, { x, y }) => {
      const box = canvas.getBoundingClientRect();
      const [left, top] = [x - box.x, y - box.y].map((length) => length * devicePixelRatio);
      const rgb = canvas.getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3);
      return `#${Array.from(rgb, (part) => part.toString(16).padStart(2, "0")).join("")}`;
    },
    await cellPoint(page, row, col),
  );
}

export async function pasteText(page: Page, text: string) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, text);
}

/** For a test that runs no Python, Java or C: the page starts such a runtime on seeing the code. */
export const withoutRuntimes = (context: BrowserContext) =>
  context.route("**/runtimes/*", (route) => route.abort());

export async function chooseFromMenu(page: Page, name: string) {
  await button(page, "Menu").click();
  await page.locator(".menu-list").getByRole("button", { name }).click();
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
