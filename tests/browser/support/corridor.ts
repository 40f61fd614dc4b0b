/** A map so plain that one click changes its result, for tests of links and hosting. */

import { expect, type Page } from "@playwright/test";
import { sketch } from "../../../web/src/puzzle/sketch.ts";
import { board, linkTo, puzzleInAddress, result } from "./page.ts";

/** The fragment of one row of floor. When `steps` is even, `blockCorridor` cuts it. */
export const corridor = (steps: number) =>
  linkTo(sketch([`S${".".repeat(steps - 1)}E`], {})).replace("./", "");

export const expectResult = (page: Page, text: string | RegExp) =>
  expect(result(page)).toContainText(text);

export async function openCorridor(page: Page, steps: number, address = "./") {
  await page.goto(address + corridor(steps));
  await expectResult(page, `${steps} steps`);
}

/** Draws a wall on the middle cell, or erases it. */
export const blockCorridor = (page: Page) => board(page).click();

/** How many walls the puzzle in the address has; null if it holds none. */
export async function wallsInAddress(page: Page) {
  return (await puzzleInAddress(page))?.grid.reduce((sum, cell) => sum + cell) ?? null;
}

/** Blocks an open corridor, and waits until that is in the address and in storage. */
export async function blockAndKeep(page: Page) {
  await blockCorridor(page);
  await expect.poll(() => wallsInAddress(page)).toBe(1);
}

/** The help sheet is loaded only when it is asked for. */
export async function usesLazyPart(page: Page) {
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Undo");
}
