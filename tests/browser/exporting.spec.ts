import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { run } from "../web/support/wasm.ts";
import {
  button,
  chooseFromMenu,
  expectMap,
  notices,
  openMap,
  pasteText,
  result,
} from "./support/page.ts";

async function saved(page: Page) {
  const downloading = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  return readFile(await (await downloading).path(), "utf8");
}

const noise = (side: number) =>
  run("generate", {
    family: "random",
    rows: side,
    cols: side,
    density: 50,
    items: 0,
    scattered: false,
    seed: 1,
  });

test("a format says what it drops, and its text is copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openMap(page, "S#/.E", { breaks: 3, dayNight: true, count: "cells" });
  await chooseFromMenu(page, "Copy or save as text");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("holds the whole puzzle");
  await dialog.getByRole("combobox").selectOption("2206");
  await expect(dialog).toContainText("drops K = 3 and day and night");
  await button(page, "Copy").click();
  await expect(notices(page)).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("2 2\n01\n00\n");
});

test("only formats that hold the puzzle are offered, and the file opens as it", async ({
  page,
}) => {
  await openMap(page, "X#SE", { breaks: 2, walls: "close" });
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("option", { name: /2206.*cannot hold/ })).toBeDisabled();
  const text = await saved(page);
  await openMap(page, "SE");
  await pasteText(page, text);
  await expectMap(page, "X#SE");
  await expect(result(page)).toHaveText("5 steps shortest 2 breaks");
});

test("with the clipboard denied, the link is shown for copying by hand", async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.assign(navigator.clipboard, { write: deny, writeText: deny });
  });
  await openMap(page, "S#E");
  await button(page, "Share").click();
  await expect(notices(page)).toContainText("blocked the clipboard");
  await expect(notices(page)).not.toContainText("copied");
  await expect(page.getByLabel("Text to copy")).toHaveValue(page.url());
  await expect(page.getByLabel("Text to copy")).toBeFocused();
});

test("a link too long for chat comes with a warning and the file", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const puzzle = noise(150);
  await openMap(page, puzzle);
  await button(page, "Share").click();
  await expect(notices(page)).toContainText(/Link copied.*too long for some chat apps/);
  expect(run("read", { text: await saved(page) }).puzzle).toEqual(puzzle);
});

test("a map too large for any link says so, and offers the file", async ({ page }) => {
  const text = run("write", { puzzle: noise(1200), format: "map" });
  await openMap(page, "SE");
  await pasteText(page, text);
  await expect(notices(page)).toContainText("too large for a link");
  await button(page, "Share").click();
  await expect(page.getByRole("alert")).toContainText("too large for a link");
  expect((await saved(page)) === text).toBe(true);
});

test("a browser without ClipboardItem copies the link all the same", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript("delete window.ClipboardItem");
  await openMap(page, "S#E");
  await button(page, "Share").click();
  await expect(notices(page)).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("the preview holds all of a long text", async ({ page }) => {
  const puzzle = noise(200);
  await openMap(page, puzzle);
  await chooseFromMenu(page, "Copy or save as text");
  await expect(page.getByLabel("Preview")).toHaveValue(run("write", { puzzle, format: "map" }));
});

test("without the solver the dialog promises nothing, and can try again", async ({ page }) => {
  await openMap(page, "S#E");
  await page.route("**/*.wasm", (route) => route.abort());
  await chooseFromMenu(page, "Copy or save as text");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("could not be downloaded");
  await expect(dialog).not.toContainText("holds the whole puzzle");
  await expect(button(page, "Save as a file")).toBeDisabled();
  await page.unroute("**/*.wasm");
  await dialog.getByRole("button", { name: "Try again" }).click();
  await expect(dialog).toContainText("holds the whole puzzle");
});
