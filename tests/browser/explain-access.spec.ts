import { expect, test } from "@playwright/test";
import { en } from "../../web/src/i18n/en/explain.ts";
import { en as enPage } from "../../web/src/i18n/en/page.ts";
import { ko } from "../../web/src/i18n/ko/explain.ts";
import { ko as koPage } from "../../web/src/i18n/ko/page.ts";
import { panel } from "./support/explain.ts";
import { button, expectAccessible, openMap } from "./support/page.ts";

const SETTINGS = [
  { name: "English, light, desktop", t: en, words: enPage, use: {} },
  {
    name: "Korean, dark, phone",
    t: ko,
    words: koPage,
    use: {
      locale: "ko-KR",
      colorScheme: "dark",
      viewport: { width: 390, height: 780 },
      hasTouch: true,
    },
  },
] as const;

for (const { name, t, words, use } of SETTINGS) {
  test.describe(name, () => {
    test.use(use);

    test("every explanation is accessible and fits its panel", async ({ page }) => {
      const check = async (ready) => {
        await ready.waitFor();
        await expectAccessible(page);
        const spilling = page.locator(".panel-body, dialog, .playback");
        expect(
          await spilling.evaluateAll(
            (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length,
          ),
        ).toBe(0);
      };
      const tab = (label: string) => page.getByRole("tab", { name: label }).click();

      await openMap(page, "S#.#.X/.#.##./...##./#####E", { dayNight: true });
      await check(button(page, words.useBreaks(1)));
      await button(page, words.useBreaks(1)).click();
      await button(page, words.play).click();
      await button(page, t.playback.list).click();
      await page.getByRole("slider").press("End");
      await check(panel(page).getByRole("list"));
      await tab(words.tabBreaks);
      await check(page.getByText(t.chart.enough(2)));
      await tab(words.tabQueue);
      await page.getByLabel(t.queue.withMistake).check();
      await check(page.locator(".parting"));
      await tab(words.tabWorlds);
      await panel(page).getByRole("application").press("Enter");
      await check(button(page, t.worlds.backToRoute));
      await button(page, t.export.short).click();
      await check(button(page, t.export.svg));
      await page.keyboard.press("Escape");
      await tab(words.tabTry);
      await check(button(page, t.headings[1][1]));
      await button(page, t.attempt.giveUp).click();
      await check(page.getByText(t.attempt.unfinished));
    });
  });
}
