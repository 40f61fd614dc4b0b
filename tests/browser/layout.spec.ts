import { expect, test } from "@playwright/test";
import { sketch } from "../../web/src/puzzle/sketch.ts";
import { openSavingMap, openTab, panel } from "./support/explain.ts";
import { openMap } from "./support/page.ts";

const LARGE = sketch([`S${".".repeat(998)}E`, ...Array(999).fill(".".repeat(1000))], {
  breaks: 1_000_000,
});

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the bottom bar holds a large map's size and a long K at every width", async ({
      page,
    }) => {
      await openMap(page, LARGE);
      const overflowing = () =>
        page
          .locator(".dock, .outcome, .rules, .headline, #breaks")
          .evaluateAll((all) =>
            all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id || it.className),
          );
      for (const width of [390, 620, 849, 850, 979, 980, 1219, 1220, 1600]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await overflowing(), `at ${width} px`).toEqual([]);
      }
    });
  });
}

test("on a laptop the worlds and their lesson are in view together", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openSavingMap(page);
  await openTab(page, "Worlds");
  await expect(panel(page).locator(".lesson .way").last()).toBeInViewport({ ratio: 1 });
});
