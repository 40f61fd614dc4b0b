import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { keptSizes, pickFile } from "./support/library.ts";
import {
  button,
  chooseFromMenu,
  expectAccessible,
  expectMap,
  notices,
  openMap,
  pasteText,
  result,
} from "./support/page.ts";

const MARKUP = "<img src=x>";

const open = (page: Page, name: string, contents: string | Buffer) =>
  pickFile(page, () => chooseFromMenu(page, "Open a file"), name, contents);

test.beforeEach(async ({ page }) => {
  // Playwright intercepts file pickers only a moment after its first listener: too late for a key.
  page.on("filechooser", () => {});
  await openMap(page, "S.E");
});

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
  await open(page, "map.txt", Buffer.from("\ufeff예제\nS#E\n...\n", "utf16le"));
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

  await pickFile(page, () => page.keyboard.press("Control+o"), MARKUP, "?");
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

const chooser = (page: Page) => page.getByRole("combobox", { name: "Problem" });

test("a judge's input chooses its problem, and a chosen problem reads what fits it", async ({
  page,
}) => {
  await pasteText(page, "1 4\n0010\n");
  await expect(chooser(page)).toHaveValue("2206");
  await chooser(page).selectOption("14442");
  await pasteText(page, "1 5 1\n00100\n");
  await expectMap(page, "S.#.E");
  await expect(chooser(page)).toHaveValue("14442");
  await pasteText(page, "S#\n.E\n");
  await expect(notices(page)).toContainText("not an input of Baekjoon 14442");
  await expect(chooser(page)).toHaveValue("");
});

test("where the kept reading has no route, one that answers comes first", async ({ page }) => {
  await pasteText(page, "3 3\n011\n111\n110\n");
  const alert = page.getByRole("alert");
  await expect(alert).toContainText(
    "no route as Baekjoon 2206, but as Baekjoon 1261 the answer is 3",
  );
  await alert.getByRole("button").first().click();
  await expect(chooser(page)).toHaveValue("1261");
  await expect(result(page)).toContainText("3");
});

test("a file's name says its problem, and a file may hold a link", async ({ page }) => {
  await open(page, "14442-1x4.txt", "1 4 1\n0010\n");
  await expect(result(page)).toContainText("4 cells");
  await open(page, "link.txt", "https://example.org/#map=104k5o8G13fcyXD2ZOcMR83P0\r\n");
  await expectMap(page, "S.#.X/.##../X.#.E");
});

test("a picture is refused, pasted or under any name, and the map stays", async ({ page }) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["S#E"], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("a picture, not text");
  await open(
    page,
    "map.txt",
    await readFile(new URL("../../docs/screenshot.png", import.meta.url)),
  );
  await expect(page.getByRole("alert")).toContainText(/map\.txt.*not text/);
  await expectMap(page, "S.E");
});

test("an SVG is a picture too, though it is text that holds a grid", async ({ page }) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg"><text>\nS#.\n..E\n</text></svg>';
    dataTransfer.items.add(new File([svg], "maze.svg", { type: "image/svg+xml" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText(/maze\.svg.*a picture, not text/);
  await expectMap(page, "S.E");
});

test("unknown symbols are given their meanings, with a preview", async ({ page }) => {
  await pasteText(page, "@~o~\n~~o$\n~~~~\n");
  await button(page, "Choose what the symbols mean").click();
  const preview = page.getByRole("dialog").locator("canvas");
  await expect(preview).toHaveCount(0);
  for (const [symbol, meaning] of Object.entries({
    "@": "Start",
    "~": "Floor",
    o: "Wall",
    $: "Exit",
  })) {
    await page.getByLabel(`Meaning of ${symbol}`).selectOption(meaning);
  }
  await expect(preview).toBeVisible();
  await expectAccessible(page);
  await button(page, "Open").click();
  await expectMap(page, "S.#./..#E/....");
});

test("a format lasts for one text, and a typed map is kept", async ({ page }) => {
  await chooseFromMenu(page, "Enter map text");
  await page.getByRole("textbox", { name: "Map text" }).fill("2 2\n10\n11\n");
  await page.getByRole("combobox", { name: "Format" }).selectOption("2178");
  await button(page, "Open").click();
  await expectMap(page, "S#/.E");
  expect(await keptSizes(page)).toEqual(["2 × 2"]);
  await chooseFromMenu(page, "Enter map text");
  await expect(page.getByRole("combobox", { name: "Format" })).toHaveValue("");
});

test("mending the second map of a text opens the second", async ({ page }) => {
  await pasteText(page, "1 2\n00\n\n3 3\n000\n01\n000\n");
  await button(page, "Map 2").click();
  await button(page, "Edit the text").click();
  await expect(page.getByRole("textbox", { name: "Map text" })).toHaveAttribute(
    "aria-invalid",
    "true",
  );
  await page.keyboard.type("010");
  await button(page, "Open").click();
  await expectMap(page, "S../.#./..E");
});
