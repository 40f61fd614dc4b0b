import { expect, test } from "@playwright/test";
import { button, openMap, pasteText, result } from "./support/page.ts";

test.use({ locale: "ko-KR" });

test("a Korean browser gets Korean, errors too, and the switch changes all and is remembered", async ({
  page,
}) => {
  await openMap(page, "S.#E", { breaks: 1, dayNight: true });
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(result(page)).toHaveText("4걸음 최단 경로 부수기 1번 · 기다리기 1번");
  await pasteText(page, "2 3\n000\n01\n");
  await expect(page.getByRole("alert")).toContainText("2행은 3칸이어야 하는데 2칸입니다");

  await button(page, "메뉴").click();
  await page.getByRole("radio", { name: "English" }).check();
  await expect(page.getByRole("alert")).toContainText("row 2");
  await expect(page).toHaveTitle(/shortest route/);
  await page.reload();
  await expect(result(page)).toContainText("4 steps");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
