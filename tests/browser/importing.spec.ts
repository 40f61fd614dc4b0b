import { expect, test } from "@playwright/test";
import {
  button,
  chooseFromMenu,
  expectMap,
  notices,
  openMap,
  pasteText,
  result,
} from "./support/page.ts";

const MARKUP = "<img src=x>";

test.beforeEach(({ page }) => openMap(page, "S.E"));

test("a judge's input opens with its rules, offers the other reading, and can be undone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("Input:\r\n1 4 1\r\n0010\r\n"));
  await page.keyboard.press("Control+v");
  await expect(result(page)).toHaveText("5 cells shortest 4 steps · 1 break · 1 wait");
  await expect(notices(page)).toContainText("Read as Baekjoon 16933");
  await page.getByRole("button", { name: "Read as Baekjoon 14442" }).click();
  await expect(result(page)).toContainText("4 cells");
  await expect(page.getByRole("button", { name: "Read as Baekjoon 16933" })).toBeVisible();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expectMap(page, "S.E");
  await expect(notices(page)).toBeEmpty();
});

test("a pasted link opens, from whatever copy of the page", async ({ page }) => {
  await pasteText(page, "Try https://example.org/app/#text=S..%0A.%23E and tell me");
  await expectMap(page, "S../.#E");
  const link = page.url();
  await openMap(page, "SE");
  await pasteText(page, link.slice(0, -2));
  await expect(page.getByRole("alert")).toContainText("cut short or damaged");
  await pasteText(page, link);
  await expectMap(page, "S../.#E");
});

test("of several maps, any can be chosen", async ({ page }) => {
  await pasteText(page, "1 2\n00\n\n2 2\n01\n00\n");
  await expect(notices(page)).toContainText("2 maps");
  await button(page, "Map 2").click();
  await expectMap(page, "S#/.E");
});

test("bad text leaves the map alone, and is mended in place", async ({ page }) => {
  await pasteText(page, "3 3\n000\n01\n000\n");
  await expect(page.getByRole("alert")).toContainText("Line 3: row 2");
  await expectMap(page, "S.E");

  await button(page, "Edit the text").click();
  const box = page.getByRole("textbox", { name: "Map text" });
  await expect(box).toHaveAttribute("aria-invalid", "true");
  await expect(box).toHaveAccessibleDescription(/row 2/);
  await button(page, "Open").click();
  await expect(box).toBeFocused();
  await page.keyboard.type("010");
  await expect(box).toHaveAccessibleDescription(/Read as Baekjoon 2206/);
  await button(page, "Open").click();
  await expectMap(page, "S../.#./..E");
});

test("pasting into the text box opens nothing by itself", async ({ page }) => {
  await chooseFromMenu(page, "Enter map text");
  await expect(page.getByRole("textbox", { name: "Map text" })).toBeFocused();
  await pasteText(page, "S#E");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectMap(page, "S.E");
});

test("a file opens from the picker, in UTF-16 too, and by dropping", async ({ page }) => {
  const choosing = page.waitForEvent("filechooser");
  await chooseFromMenu(page, "Open a file");
  const buffer = Buffer.from("\ufeff예제\nS#E\n...\n", "utf16le");
  await (await choosing).setFiles({ name: "map.txt", mimeType: "text/plain", buffer });
  await expectMap(page, "S#E/...");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["SXE"], "other.txt"));
    return data;
  });
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await expectMap(page, "SXE");
});

test("markup in text, file names and links shows as text", async ({ page }) => {
  const alert = page.getByRole("alert");
  await pasteText(page, `walls: ${MARKUP}\nS.E`);
  await expect(alert).toContainText("walls: <img");

  const choosing = page.waitForEvent("filechooser");
  await page.keyboard.press("Control+o");
  await (await choosing).setFiles({
    name: MARKUP,
    mimeType: "text/plain",
    buffer: Buffer.from("?"),
  });
  await expect(alert).toContainText(`“${MARKUP}” was not opened`);

  await page.goto(`./#text=${encodeURIComponent(`walls: ${MARKUP}\nS.E`)}`);
  await expect(alert).toContainText(/The text was not opened.*<img/);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a text link may name its format, but not an unknown one", async ({ page }) => {
  await page.goto("./#text=2+2%0A10%0A11&format=2178");
  await expectMap(page, "S#/.E");
  await page.goto("./#text=SE&format=bmp");
  await expect(page.getByRole("alert")).toContainText("unknown format, “bmp”");
  await expectMap(page, "S#/.E");
});
