import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { openSavingMap, openTab, panel } from "./support/explain.ts";
import { button, openMap } from "./support/page.ts";

const happening = (page) => panel(page).locator(".happening");
const queue = (page) => panel(page).getByRole("list", { name: "Queue" }).getByRole("listitem");
const litLine = (page) =>
  panel(page).getByRole("list", { name: "Pseudocode" }).locator("[aria-current]");

test("steps both ways, with each neighbour's reason, the queue and the lit line", async ({
  page,
}) => {
  await openMap(page, "S.#/##E", { breaks: 1, dayNight: true });
  await openTab(page, "Queue");
  await expect(queue(page)).toHaveText([/\(1, 1\) d=0 0 breaks · day/]);
  for (const [words, line, length] of [
    ["Popped (1, 1)", "pop from the front", 0],
    ["Right (1, 2): pushed", "push it at the back", 1],
    ["Down (2, 1): pushed", "push it at the back", 2],
    ["Left: rejected, off the map", "rules forbid", 2],
  ] as const) {
    await button(page, "Step forward").click();
    await expect(happening(page)).toContainText(words);
    await expect(litLine(page)).toContainText(line);
    await expect(queue(page)).toHaveCount(length);
  }
  await button(page, "Step back").click();
  await expect(happening(page)).toContainText("Down (2, 1)");
  for (const key of ["PageDown", "PageDown", "ArrowLeft"])
    await panel(page).getByRole("slider").press(key);
  await expect(panel(page)).toContainText(/it is night.*seen already.*Wait \(1, 2\) pushed/);
  await panel(page).getByRole("slider").press("End");
  await expect(happening(page)).toContainText("The search prints 4");
});

test("a mistake stops where the searches part, and the link and the export keep the step", async ({
  page,
}) => {
  await openSavingMap(page);
  await openTab(page, "Queue");
  await page.getByLabel("With a known mistake").check();
  await expect(panel(page)).toContainText("It prints -1, not 13.");
  await expect(happening(page)).toContainText(/seen already.*part here.*pushed/);
  await button(page, "Where it loses").click();
  await expect(happening(page)).toContainText(/Up \(2, 3\)|Right \(3, 3\)|Right \(3, 2\)/);
  await button(page, "Step back").click();
  const before = await happening(page).innerText();
  await expect(page).toHaveURL(/(?=.*tab=queue)(?=.*mistake=)(?=.*step=)/);
  await page.reload();
  await expect(happening(page)).toHaveText(before);

  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await button(page, "Save SVG").click();
  const svg = await readFile(await (await download).path(), "utf8");
  for (const words of [before.trim(), "One visited flag", "pop from the front"])
    expect(svg).toContain(words);
});
