import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { DARK } from "../../web/src/picture/palette.ts";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import { openSavingMap, openTab, panel } from "./support/explain.ts";
import { button, chooseFromMenu, notices, openMap } from "./support/page.ts";

async function save(page, kind: "SVG" | "PNG") {
  const download = page.waitForEvent("download");
  await button(page, `Save ${kind}`).click();
  return readFile(await (await download).path());
}

/** Saves both files, and has the browser draw them. They must be the same picture. */
async function saveBoth(page) {
  const [svg, png] = [await save(page, "SVG"), await save(page, "PNG")];
  const urls = [
    `data:image/svg+xml;base64,${svg.toString("base64")}`,
    `data:image/png;base64,${png.toString("base64")}`,
  ];
  const { different, inked } = await page.evaluate(async (sources) => {
    const [a, b] = await Promise.all(
      sources.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(400, 400).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(image, 0, 0, 400, 400);
        return context.getImageData(0, 0, 400, 400).data;
      }),
    );
    const share = (holds) => a.filter((_, at) => at % 4 === 0 && holds(at)).length / (a.length / 4);
    return {
      different: share((at) => Math.abs(a[at] - b[at]) > 60),
      inked: share((at) => Math.abs(a[at] - a[0]) > 60),
    };
  }, urls);
  expect(inked).toBeGreaterThan(0.1);
  expect(different).toBeLessThan(0.02);
  return { svg: svg.toString(), width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

test("the map is exported with its route, result and legend, in either theme", async ({ page }) => {
  await openMap(page, "S.#X/###./E..#", { breaks: 2, dayNight: true, walls: "close" });
  await chooseFromMenu(page, "Export a picture");
  const { svg } = await saveBoth(page);
  for (const words of ["steps", "day and night", "Broken wall", "Item"])
    expect(svg).toContain(words);
  await page.getByRole("dialog").getByRole("radio", { name: "Dark" }).check();
  await page.getByLabel("Caption and legend").uncheck();
  const bare = String(await save(page, "SVG"));
  expect(bare).toContain(DARK.route);
  expect(bare).not.toContain("Broken wall");
});

test("with the worlds open, the menu's export begins on them", async ({ page }) => {
  await openSavingMap(page);
  await openTab(page, "Worlds");
  await chooseFromMenu(page, "Export a picture");
  await expect(page.getByRole("radio", { name: "Worlds" })).toBeChecked();
});

test("the worlds are exported whole from the menu, and as they stand from their tab", async ({
  page,
}) => {
  await openSavingMap(page);
  await chooseFromMenu(page, "Export a picture");
  await page.getByRole("radio", { name: "Worlds" }).check();
  const { svg } = await saveBoth(page);
  for (const words of [">World 1<", ">13<", "no break left"]) expect(svg).toContain(words);
  await page.keyboard.press("Escape");

  await openTab(page, "Worlds");
  await panel(page).getByRole("slider").fill("8");
  await button(page, "Export").click();
  const partway = String(await save(page, "SVG"));
  expect([partway.includes(">9<"), partway.includes(">10<")]).toEqual([true, false]);
});

test("a large map makes files of a modest size", async ({ page }) => {
  const side = 1500;
  const grid = Uint8Array.from({ length: side * side }, (_, cell) =>
    Number(cell % 300 > 150 && cell % (side * 100) > side * 20),
  );
  await openMap(page, {
    ...sketch(["SE"], {}),
    rows: side,
    cols: side,
    grid,
    exit: grid.length - side,
  });
  await chooseFromMenu(page, "Export a picture");
  const { svg, width, height } = await saveBoth(page);
  expect(svg.length).toBeLessThan(500_000);
  expect(width * height).toBeLessThan(4096 ** 2);
});

test("the image is copied, or the refusal explained", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSavingMap(page);
  await chooseFromMenu(page, "Export a picture");
  await button(page, "Copy image").click();
  await expect(notices(page)).toContainText("Image copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    "image/png",
  ]);
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await button(page, "Copy image").click();
  await expect(notices(page)).toContainText("Save the PNG instead.");
});
