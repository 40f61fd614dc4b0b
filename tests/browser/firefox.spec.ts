/** Playwright drives only its own build of Firefox, so Puppeteer drives the installed one. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../browsers.mjs";
import { corridor } from "./support/corridor.ts";
import { DIST } from "./support/site.ts";

test("Firefox solves, edits and keeps a map, served and from a file", async ({ baseURL }) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    timeout: 0,
    extraPrefsFirefox: {
      "intl.accept_languages": "en-US",
      // No background requests. The name localhost needs no look-up.
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    },
  });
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
