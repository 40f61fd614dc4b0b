import { expect, test } from "@playwright/test";
import { DARK, LIGHT } from "../../web/src/picture/palette.ts";
import {
  button,
  chooseFromMenu,
  colourAt,
  expectAccessible,
  openMap,
  pasteText,
  result,
} from "./support/page.ts";

const DIALOGS = [
  "Enter map text",
  "Gallery",
  "Generate a map",
  "Copy or save",
  "Size and rules",
  "More rules",
  "Help",
];

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 720 }],
  ["dark", { width: 390, height: 700 }],
] as const) {
  test.describe(`${colorScheme}, ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport });

    test("axe finds nothing in the page, its messages, menu and dialogs", async ({ page }) => {
      await page.goto("./");
      await expect(result(page)).toContainText("shortest");
      await expectAccessible(page);
      await pasteText(page, "S#E");
      await expect(result(page)).toContainText("No route");
      await pasteText(page, "2 2\n00\n0");
      await expect(page.getByRole("alert")).toBeVisible();
      await button(page, "Menu").click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      for (const name of DIALOGS) {
        await chooseFromMenu(page, name);
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
    });
  });
}

test("the board follows the system's theme until one is chosen", async ({ page }) => {
  await openMap(page, "S#E");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => colourAt(page, 1, 2)).toBe(DARK.wall);
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Light" }).check();
  await expect.poll(() => colourAt(page, 1, 2)).toBe(LIGHT.wall);
});
