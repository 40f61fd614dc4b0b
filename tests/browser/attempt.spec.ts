import { expect, test } from "@playwright/test";
import { LIGHT } from "../../web/src/picture/palette.ts";
import { openSavingMap, openTab, panel } from "./support/explain.ts";
import {
  board,
  button,
  chooseFromMenu,
  clickCell,
  colourAt,
  openMap,
  result,
} from "./support/page.ts";

async function startTrying(page) {
  await openTab(page, "Try it");
  await expect(board(page)).toBeFocused();
}

async function press(page, keys: string) {
  const names = {
    U: "ArrowUp",
    D: "ArrowDown",
    L: "ArrowLeft",
    R: "ArrowRight",
    W: "Space",
    B: "Backspace",
  };
  for (const key of keys) await page.keyboard.press(names[key]);
}

test("keys walk under the rules, and the shortest route is called perfect", async ({ page }) => {
  await openMap(page, "S.##E", { breaks: 2, dayNight: true });
  await startTrying(page);
  await press(page, "RR");
  await expect(panel(page)).toContainText("It is night.");
  await press(page, "WRLBWRR");
  await expect(panel(page)).toContainText("Perfect!");
  await expect(result(page)).toContainText("6 steps");
  await button(page, "Start again").click();
  await expect(result(page)).toHaveText(/Answer hidden/);
});

test("taps walk in lines, and a longer route is compared with the shortest", async ({ page }) => {
  await openSavingMap(page);
  await startTrying(page);
  await clickCell(page, 1, 6);
  await expect(panel(page)).toContainText("You have no breaks left.");
  await button(page, "Start again").click();
  await button(page, "Down").click();
  for (const [row, col] of [
    [1, 1],
    [3, 1],
    [3, 3],
    [1, 3],
    [1, 6],
    [4, 6],
  ])
    await clickCell(page, row, col);
  await expect(panel(page)).toContainText(
    /Your route\s*15 cells\s*Shortest\s*13 cells.*2 moves fewer/,
  );
});

test("a link sent as a puzzle shows no answer at any moment, until it is asked for", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSavingMap(page);
  await startTrying(page);
  await button(page, "Send as a puzzle").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("mode=play");
  const link = await copied();

  const friend = await context.newPage();
  await friend.addInitScript(() => {
    const seen = new Set();
    Object.assign(window, { seen });
    const watch = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => seen.add(document.body?.textContent)).observe(document, watch);
  });
  await friend.goto(link);
  await expect(panel(friend)).toContainText("So far");
  await friend.keyboard.press("d");
  await expect(friend.getByRole("tab", { name: "Worlds" })).toBeDisabled();
  await expect(button(friend, "Play")).toBeHidden();
  await chooseFromMenu(friend, "Export a picture");
  await expect(friend.getByRole("img", { name: "Preview" })).toHaveAccessibleName(
    /picture: 4 × 6 · K = 1$/,
  );
  await expect(friend.getByRole("radio", { name: "Worlds" })).toBeHidden();
  await friend.keyboard.press("Escape");
  expect(await colourAt(friend, 3, 2)).toBe(LIGHT.floor);
  expect(await friend.evaluate(() => [...window.seen].join())).not.toMatch(
    /13 cells|12 steps|break the wall/,
  );

  await button(friend, "Show the answer").click();
  await expect(result(friend)).toContainText("13 cells");
  expect(await colourAt(friend, 3, 2)).toBe(LIGHT.route);
  await button(friend, "Close").click();
  await expect(friend).not.toHaveURL(/mode=/);
});

test("a puzzle without a route does not give that away", async ({ page }) => {
  await openMap(page, "S.#E");
  await expect(button(page, "Use K = 1")).toBeVisible();
  await startTrying(page);
  await expect(page.locator("body")).not.toContainText(/No route|Use K|reach:/);
  expect(await colourAt(page, 1, 2)).toBe(LIGHT.floor);
  await button(page, "Show the answer").click();
  await expect(panel(page)).toContainText("has no route under these rules");
});
