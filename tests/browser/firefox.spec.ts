import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { corridor } from "./support/corridor.ts";
import { launchFirefox } from "./support/firefox.ts";
import { DIST } from "./support/site.ts";

test("Firefox solves, edits and keeps a map, served and from a file", async ({ baseURL }) => {
  const browser = await launchFirefox();
  try {
    for (const address of [baseURL, pathToFileURL(join(DIST, "wallbreaker.html")).href]) {
      const page = await browser.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      const result = () => page.evaluate("document.querySelector('[role=status]')?.textContent");
      await page.goto(address + corridor(4));
      await expect.poll(result).toContain("4 steps");
      await page.click("canvas");
      await expect.poll(result).toContain("No route");
      await expect.poll(() => page.evaluate("location.hash")).not.toBe(corridor(4));
      await page.reload();
      await expect.poll(result).toContain("No route");
      expect(errors).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});
