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

test("a puzzle is made for the chosen problem, from its seed", async ({ page }) => {
  await page.goto("./#problem=2206");
  await chooseFromMenu(page, "Generate a map");
  await page.getByRole("radio", { name: "Make a puzzle" }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  for (const [name, value] of Object.entries({ Rows: "9", Columns: "12", Seed: "7" })) {
    await page.getByRole("spinbutton", { name }).fill(value);
  }
  await button(page, "Generate").click();
  const request = { difficulty: "hard", rows: 9, cols: 12, seed: 7, problem: "2206" } as const;
  await expectMap(page, drawingOf(run("makePuzzle", request)));
  await expect(page).toHaveURL(/problem=2206/);
});

test("a puzzle that cannot be made is reported, and the map stays", async ({ page }) => {
  await openMap(page, "S#E", { breaks: 50 });
  await chooseFromMenu(page, "Generate a map");
  await page.getByRole("radio", { name: "Make a puzzle" }).check();
  for (const name of ["Rows", "Columns"]) await page.getByRole("spinbutton", { name }).fill("3");
  await button(page, "Generate").click();
  await expect(page.getByRole("alert")).toContainText("No such puzzle");
  await expectMap(page, "S#E");
});

test("a size out of range is refused in the page's language", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("wallbreaker.language", "ko"));
  await page.goto("./");
  await button(page, "메뉴").click();
  await page.getByRole("button", { name: "맵 생성" }).click();
  await page.getByRole("spinbutton", { name: "열" }).fill("5000");
  await button(page, "생성").click();
  await expect(page.getByRole("alert")).toHaveText("열: 1부터 4096까지의 정수를 입력하세요.");
});

test("slow generating shows that it is at work, and can be cancelled", async ({ page }) => {
  await openMap(page, "S#E");
  await page.route("**/*.wasm", () => {});
  await chooseFromMenu(page, "Generate a map");
  await button(page, "Generate").click();
  await expect(notices(page)).toContainText("Generating a 21 × 31 map");
  await button(page, "Cancel").click();
  await expect(notices(page)).toBeEmpty();
  await expectMap(page, "S#E");
});
