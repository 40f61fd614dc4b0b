import { expect, test } from "@playwright/test";
import { run } from "../web/support/wasm.ts";
import { openTab, panel } from "./support/explain.ts";
import { button, openMap, pasteText, result } from "./support/page.ts";

/** Far past what can be proved. */
const HARD = run("generate", {
  family: "maze",
  rows: 150,
  cols: 150,
  density: 0,
  items: 20,
  scattered: true,
  seed: 1,
});
const UNPROVED = /(\d+) steps.* best found; none is shorter than (\d+)/;

test("a long search shows its best so far, stops, goes on, and gives way to a new map", async ({
  page,
}) => {
  const figures = async () =>
    UNPROVED.exec(await result(page).textContent())
      .slice(1)
      .map(Number);
  await openMap(page, { ...HARD, rules: { ...HARD.rules, breaks: 25 } });
  await expect(result(page)).toHaveText(UNPROVED);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  const [steps, bound] = await figures();
  expect(bound).toBeLessThan(steps);

  await button(page, "Keep searching").click();
  await expect(button(page, "Stop")).toBeVisible();
  const [laterSteps, laterBound] = await figures();
  expect(laterSteps).toBeLessThanOrEqual(steps);
  expect(laterBound).toBeGreaterThanOrEqual(bound);

  await pasteText(page, "S..E");
  await expect(result(page)).toContainText("3 steps shortest");
  await expect(button(page, "Stop")).toBeHidden();
});

test("Keep searching goes on with the search that was stopped", async ({ page }) => {
  await page.addInitScript(() => {
    const seen = { workers: new Set(), tickets: new Set(), pauses: 0 };
    Object.assign(window, { seen });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.args?.turn) {
        seen.workers.add(this);
        seen.tickets.add(request.args.turn.ticket);
        this.addEventListener("message", count);
      }
      post.call(this, request);
    };
    function count({ data }) {
      if (data.value?.paused) seen.pauses++;
    }
  });
  const seen = () =>
    page.evaluate("[seen.pauses, seen.workers.size, seen.tickets.size]") as Promise<number[]>;
  const pausesAbove = (count) =>
    expect.poll(async () => (await seen())[0], { timeout: 30_000 }).toBeGreaterThan(count);
  await openMap(page, { ...HARD, rules: { ...HARD.rules, breaks: 8 } });
  await pausesAbove(0);
  await button(page, "Stop").click();
  const [pauses, ...before] = await seen();
  await button(page, "Keep searching").click();
  await pausesAbove(pauses + 1);
  expect((await seen()).slice(1)).toEqual(before);
});

test("the K chart marks the lengths that are not proved", async ({ page }) => {
  await openMap(page, HARD);
  await openTab(page, "K chart");
  await expect(panel(page).locator("circle.unproved").first()).toBeVisible();
  await expect(panel(page).getByRole("listitem").filter({ hasText: "not proved" })).not.toHaveCount(
    0,
  );
  await expect(panel(page)).toContainText("A hollow point is the best found");
});

test("the result of an old map is never stated for a new one", async ({ page }) => {
  await openMap(page, "S#E", { breaks: 1 });
  const justAfter = await button(page, "Decrease K").evaluate(async (control: HTMLElement) => {
    control.click();
    await Promise.resolve();
    return document.querySelector("[role=status]").textContent;
  });
  expect(justAfter).toContain("Searching");
  await expect(result(page)).toContainText("No route");
});
