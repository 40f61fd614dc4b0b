import { expect, type Page, test } from "@playwright/test";
import { checkLink } from "./support/check.mjs";
import { blockAndKeep, openCorridor } from "./support/corridor.ts";
import {
  backupText,
  keptPrograms,
  keptSizes,
  keptSources,
  openMyPrograms,
} from "./support/library.ts";
import { button, expectAccessible, notices, pasteText, withoutRuntimes } from "./support/page.ts";

const editor = (page: Page) => page.locator(".cm-content");
const problem = (page: Page) => page.getByLabel("Problem to check against");
const verdict = (page: Page) => page.locator("[data-verdict]");

/** A wrong program that is quick to catch. */
const program = (name: string) => `// ${name}\nrequire("fs").readFileSync(0);\nconsole.log(-1);`;

test.beforeEach(({ context }) => withoutRuntimes(context));

async function openCheck(page: Page, chosen?: string) {
  await page.goto(`./${checkLink(chosen)}`);
  await expect(editor(page)).toBeVisible();
}

async function paste(page: Page, name: string) {
  await pasteText(page, program(name));
  await expect(editor(page)).toContainText(name);
}

test("a guess is still a guess after a check and a reload", async ({ page }) => {
  await openCheck(page);
  await paste(page, "BOJ 2206");
  const before = page.url();
  await button(page, "Check").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "wrong-answer");
  await expect(page).not.toHaveURL(before);
  await page.reload();
  await expect(editor(page)).toContainText("BOJ 2206");
  await expect(page).not.toHaveURL(/problem=/);
  await paste(page, "BOJ 14442");
  await expect(problem(page)).toHaveValue("14442");

  await problem(page).selectOption("2206");
  await expect(editor(page)).toContainText("BOJ 2206");
  await problem(page).selectOption("14442");
  await expect(editor(page)).toContainText("BOJ 14442");
  expect(await keptSources(page)).toEqual(["BOJ 14442", "BOJ 2206"].map(program));
});

test("Switch, and bringing a program along, leave the others as they were", async ({ page }) => {
  await openCheck(page, "2206");
  await paste(page, "first");
  await paste(page, "BOJ 4179");
  await expect(problem(page)).toHaveValue("2206");
  await button(page, "Switch to Baekjoon 4179").click();
  await expect(page).toHaveURL(/problem=4179/);
  await paste(page, "third");
  await problem(page).selectOption("2206");
  await expect(editor(page)).toContainText("first");
  await button(page, "Use the one that I just had").click();
  await expect(editor(page)).toContainText("third");

  await openCheck(page, "2178");
  await expect(editor(page)).toContainText("Paste your program");
  await openMyPrograms(page);
  await expect(keptPrograms(page)).toContainText(["2206", "4179", "2206"]);
  await keptPrograms(page).nth(1).click();
  await expect(editor(page)).toContainText("BOJ 4179");
  await expect(page).toHaveURL(/problem=4179/);
});

test("typing over everything starts an entry, and Undo returns to the one before", async ({
  page,
}) => {
  await openCheck(page);
  await editor(page).pressSequentially("n = 5");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("m = 6");
  await editor(page).blur();
  await paste(page, "pasted");
  await editor(page).press("Control+z");
  await expect(editor(page)).toHaveText("m = 6");
  await page.keyboard.press("Control+End");
  await page.keyboard.type("7");
  await page.reload();
  await expect(editor(page)).toHaveText("m = 67");
  expect(await keptSources(page)).toEqual(["m = 67", program("pasted"), "n = 5"]);
});

test("a file dropped on the editor is a new program, and no part of the old one", async ({
  page,
}) => {
  await openCheck(page);
  await paste(page, "first");
  await editor(page).evaluate((content, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "second.js"));
    const event = { dataTransfer, bubbles: true, composed: true, cancelable: true };
    content.dispatchEvent(new DragEvent("drop", event));
  }, program("second"));
  await expect(editor(page)).toContainText("second");
  expect(await keptSources(page)).toEqual(["second", "first"].map(program));
});

test("a checked version can be gone back to, renamed, deleted and brought back", async ({
  page,
}) => {
  await openCheck(page, "2206");
  await paste(page, "checked");
  await button(page, "Check").click();
  await expect(verdict(page)).toBeVisible();
  await openMyPrograms(page);
  await button(page, "Rename").click();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Mine</b>");
  await page.keyboard.press("Enter");
  await expect(keptPrograms(page)).toContainText(["<b>Mine</b>"]);
  await page.keyboard.press("Escape");
  await editor(page).pressSequentially("edited;");
  await openMyPrograms(page);
  await expect(keptPrograms(page)).toHaveText([
    /^<b>Mine.*2206 · JavaScript · 3 lines · Not checked · .* · in the editor$/,
    /^<b>Mine.*2206 · JavaScript · 3 lines · Wrong answer/,
  ]);
  await expectAccessible(page);

  await button(page, "Delete").last().click();
  await expect(keptPrograms(page)).toHaveCount(1);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(keptPrograms(page)).toHaveCount(2);
  await keptPrograms(page).last().click();
  await expect(editor(page)).not.toContainText("edited");
});

test("one file takes maps and programs to another browser", async ({ page, browser }) => {
  await openCorridor(page, 4);
  await blockAndKeep(page);
  await paste(page, "벽\t#map=1");
  await openMyPrograms(page);
  const file = await backupText(page);

  const other = await browser.newPage();
  await openCheck(other);
  await pasteText(other, file);
  await expect(notices(other)).toContainText("Added 1 map and 1 program.");
  await pasteText(other, file);
  await expect(notices(other)).toContainText("2 were there already");
  expect(await keptSources(other)).toEqual([program("벽\t#map=1")]);
  expect(await keptSizes(other)).toEqual(["1 × 5"]);
  await other.close();
});

test("without any storage, programs last for the visit and can be saved as a file", async ({
  page,
}) => {
  await page.addInitScript("IDBFactory.prototype.open = Storage.prototype.setItem = null");
  await openCheck(page);
  await paste(page, "first");
  await paste(page, "second");
  await expect(page.locator(".check").getByRole("alert")).toContainText("storage is blocked");
  expect(await keptSources(page)).toEqual(["second", "first"].map(program));
});

test("the editor keeps its room beside a verdict", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openCheck(page, "2206");
  await paste(page, "wrong");
  await button(page, "Check").click();
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  const line = await page.locator(".cm-line").first().boundingBox();
  expect((await page.locator(".code-editor").boundingBox()).height).toBeGreaterThan(
    13 * line.height,
  );
  await expect(page.locator(".code-editor")).toBeInViewport({ ratio: 1 });
});
