import { expect, test } from "@playwright/test";
import { GALLERY } from "../../web/src/puzzle/gallery.ts";
import { drawingOf } from "../web/support/drawing.ts";
import { run } from "../web/support/wasm.ts";
import {
  button,
  chooseFromMenu,
  clickCell,
  expectMap,
  notices,
  openMap,
  result,
} from "./support/page.ts";

test("a first visit shows a solved map, its legend, and a hint until the first edit", async ({
  page,
}) => {
  await page.goto("./");
  await expect(result(page)).toHaveText(/\d+ steps shortest 2 breaks · [1-9] waits?/);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText(
    /Item.*Broken wall.*Night wait/,
  );
  await expect(page.getByText("Drag to draw walls")).toBeVisible();
  await clickCell(page, 1, 1);
  await expect(page.getByText("Drag to draw walls")).toBeHidden();
});

test("a gallery map opens with its idea", async ({ page }) => {
  await openMap(page, "SE");
  await chooseFromMenu(page, "Gallery");
  await page.getByRole("button", { name: "An open hole matters" }).click();
  await expectMap(page, drawingOf(GALLERY.hole));
  await expect(notices(page)).toContainText("if the wall stays open");
});

test("a seed gives the generator's map, under the current rules", async ({ page }) => {
  await openMap(page, "SE", { breaks: 2 });
  await chooseFromMenu(page, "Generate a map");
  await page.getByRole("radio", { name: "Random" }).check();
  await page.getByRole("slider").fill("25");
  const recipe = { Rows: 6, Columns: 9, Items: 2, Seed: 7 };
  for (const [name, value] of Object.entries(recipe)) {
    await page.getByRole("spinbutton", { name }).fill(String(value));
  }
  await button(page, "Generate").click();
  const expected = run("generate", {
    family: "random",
    density: 25,
    rows: 6,
    cols: 9,
    items: 2,
    seed: 7,
    scattered: false,
  });
  await expectMap(page, drawingOf(expected));
  await expect(page.getByLabel("Breaks K")).toHaveValue("2");
});
