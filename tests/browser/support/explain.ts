import type { Page } from "@playwright/test";
import { button, openMap } from "./page.ts";

/** With one break, the route must walk past the first wall and save it for the second. */
export const openSavingMap = (page: Page) =>
  openMap(page, "S#.#../.#.##./...##./#####E", { breaks: 1, count: "cells" });

export const legend = (page: Page) => page.locator(".legend");
export const panel = (page: Page) => page.getByRole("tabpanel");

export async function openTab(page: Page, name: string) {
  await button(page, "Explain").click();
  await page.getByRole("tab", { name }).click();
}
