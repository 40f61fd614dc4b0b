import { expect, test } from "@playwright/test";
import {
  blockAndKeep,
  blockCorridor,
  corridor,
  expectResult,
  openCorridor,
} from "./support/corridor.ts";

test("a killed worker is replaced", async ({ page }) => {
  await openCorridor(page, 4);
  for (const worker of page.workers()) {
    await Promise.all([worker.waitForEvent("close"), worker.evaluate("setTimeout(close)")]);
  }
  await blockCorridor(page);
  await expectResult(page, "No route");
});

for (const [part, files] of [
  ["module", "**/*.wasm"],
  ["worker", "**/worker-*.js"],
]) {
  test(`a failed download of the ${part} is explained, and the map is kept`, async ({ page }) => {
    await page.route(files, (route) => route.abort());
    await page.goto(`./${corridor(4)}`);
    const retry = page.getByRole("button", { name: /Retry|Try again/ });
    await expect(retry).toBeVisible();
    await blockAndKeep(page);
    await page.unroute(files);
    await retry.click();
    await expectResult(page, "No route");
  });
}

test("a failed download of the page's script gets a sentence", async ({ page }) => {
  await page.route("**/index-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

for (const [locale, words] of [
  ["en-US", "needs a browser with WebAssembly"],
  ["ko-KR", "브라우저가 필요합니다"],
]) {
  test(`a browser without WebAssembly gets a sentence in ${locale}`, async ({ browser }) => {
    const page = await browser.newPage({ locale });
    await page.addInitScript("delete window.WebAssembly");
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.locator("canvas")).toHaveCount(0);
    await page.close();
  });
}
