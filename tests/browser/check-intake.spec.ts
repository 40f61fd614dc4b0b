/** How programs get into Check my code, are kept, and leave it as files. */

import { readFileSync } from "node:fs";
import { expect, type Page, type Route, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { checkLink } from "./support/check.mjs";
import {
  button,
  clickCell,
  expectAccessible,
  expectMap,
  openMap,
  pasteText,
  problemSelect,
  result,
  withoutRuntimes,
} from "./support/page.ts";
import { changed, RIGHT } from "./support/programs.mjs";

const editor = (page: Page) => page.locator(".cm-content");
const problem = (page: Page) => page.getByLabel("Problem to check against");
const language = (page: Page) => page.getByLabel("Programming language");

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("pasted code opens Check with a guess, which changes neither map nor address", async ({
  page,
}) => {
  await withoutRuntimes(page.context());
  await openMap(page, "S.#E");
  await pasteText(page, RIGHT.python4179.source);
  await expect(editor(page)).toContainText("maze[y][x] = who");
  await expect(problem(page)).toHaveValue("4179");
  await expect(language(page)).toHaveValue("python");
  await expect(page).toHaveURL(/#view=check&map=/);
  await expectMap(page, "S.#E");
  await expectAccessible(page);

  await pasteText(page, RIGHT.js1194.source);
  await expect(problem(page)).toHaveValue("1194");
  await problem(page).selectOption("3055");
  await expect(page).toHaveURL(/problem=3055/);
  await expect(editor(page)).toContainText("createInterface");
  await button(page, "Undo").click();
  await expectMap(page, "S.#E");
});

test("a pasted input is read as one for the program's guessed problem", async ({ page }) => {
  await withoutRuntimes(page.context());
  await openMap(page, "SE");
  await pasteText(page, RIGHT.cpp14442.source);
  await pasteText(page, "1 4 1\n0010");
  await expect(result(page)).toContainText("4 cells");
  await expect(problem(page)).toHaveValue("14442");
});

test("the problem of a pasted or resumed map is no choice, but that of a link is", async ({
  page,
}) => {
  const expectProblem = async (wanted: string) => {
    await expect(problemSelect(page)).toHaveValue("2206");
    await pasteText(page, RIGHT.js1194.source);
    await expect(editor(page)).toContainText("createInterface");
    await expect(problem(page)).toHaveValue(wanted);
  };
  await openMap(page, "SE");
  await pasteText(page, "2 5\n00110\n10010");
  await expect(page).toHaveURL(/problem=2206/);
  const link = page.url();
  await page.reload();
  await expectProblem("1194");

  await pasteText(page, "2 3\n000\n000");
  await expectMap(page, "S../..E");
  await expect(problem(page)).toHaveValue("1194");
  await clickCell(page, 1, 2);
  await expectMap(page, "S#./..E");
  await page.goto("about:blank");
  await page.goto("./");
  await expectProblem("1194");

  await page.goto("about:blank");
  await page.goto(link);
  await expectProblem("2206");
  await page.reload();
  await expectProblem("2206");
});

test("a map among words about code opens as a map", async ({ page }) => {
  await openMap(page, "SE");
  await pasteText(page, "print(-1)이 나오는 반례입니다\n======\n2 5\n00110\n10010\n======");
  await expectMap(page, "S.##./#..#E");
  await expect(editor(page)).toHaveCount(0);
});

for (const [when, hold] of Object.entries({
  "its script has loaded": async (page: Page) => {
    const script = page.waitForRequest("**/assets/index-*.js");
    let route: Route;
    await page.route("**/assets/index-*.js", (held) => (route = held), { times: 1 });
    await page.goto("./", { waitUntil: "commit" });
    await script;
    return () => route.continue();
  },
  "storage has answered": async (page: Page) => {
    await page.addInitScript(() => {
      const request = navigator.locks.request.bind(navigator.locks);
      const released = new Promise((release) => Object.assign(window, { release }));
      navigator.locks.request = (...args) => released.then(() => request(...args));
    });
    await page.goto("./");
    return () => page.evaluate("release()");
  },
})) {
  test(`a paste before ${when} is opened`, async ({ page }) => {
    await openMap(page, "S.E");
    await page.keyboard.press("]");
    await page.goto("about:blank");
    const release = await hold(page);
    await page.waitForFunction("document.body", null, { polling: 10 });
    await expect(page.locator("canvas")).toHaveCount(0);
    await pasteText(page, "S#.E");
    await release();
    await expectMap(page, "S#.E");
  });
}

test("a dropped file's name counts, and a text with a map offers both", async ({ page }) => {
  await openMap(page, "SE");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "boj14923.py"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, RIGHT.python2206.source);
  await expect(problem(page)).toHaveValue("14923");

  await pasteText(page, `${RIGHT.python2206.source}\n2 5\n00110\n10010\n`);
  await expect(problem(page)).toHaveValue("2206");
  await expect(editor(page)).not.toContainText("00110");
  await button(page, "Open the map").click();
  await expectMap(page, "S.##./#..#E");
});

test("a program past 256 kB is refused, and the last one stays", async ({ page }) => {
  await openMap(page, "SE");
  await pasteText(page, "print(1)");
  await expect(editor(page)).toHaveText("print(1)");
  await pasteText(page, "print(2)\n".repeat(30_000));
  await expect(page.getByRole("alert")).toContainText("256 kB");
  await expect(editor(page)).toHaveText("print(1)");
});

test("a doubtful guess is settled by what the program prints", async ({ page }) => {
  await page.goto(`./${checkLink()}`);
  await expect(editor(page)).toBeVisible();
  await pasteText(page, changed(RIGHT.js16933.source, ["day", "odd"]));
  await expect(editor(page)).toContainText("odd");
  await expect(problem(page)).toHaveValue("14442");
  await button(page, "Check").click();
  await expect(problem(page)).toHaveValue("16933");
  await expect(page).not.toHaveURL(/problem=/);
});

test("a leftover link to a sibling problem does not condemn a right program", async ({ page }) => {
  await page.goto(`./${checkLink()}`);
  await pasteText(page, `// https://www.acmicpc.net/problem/14442\n${RIGHT.js16933.source}`);
  await expect(problem(page)).toHaveValue("14442");
  await button(page, "Check").click();
  await expect(problem(page)).toHaveValue("16933");
  await button(page, "My programs").click();
  await expect(page.locator(".kept")).toHaveText([/16933/]);
});

test("C++ that includes only stdio.h is not condemned as C", async ({ page }) => {
  test.slow();
  await page.goto(`./${checkLink("2206")}`);
  await pasteText(
    page,
    '#include <stdio.h>\nvoid f(bool &b) {}\nint main() { getchar(); puts("-1"); }',
  );
  await expect(language(page)).toHaveValue("c");
  await button(page, "Check").click();
  await page.locator("[data-verdict]").waitFor();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "wrong-answer");
  await expect(language(page)).toHaveValue("cpp");
});

test("a language that cannot run here gets the cases, and a link names one", async ({ page }) => {
  await page.goto(`./${checkLink("2178")}`);
  await language(page).selectOption("other");
  const files = unzipSync(await saved(page, "Save the test cases"));
  const [input, answer] = ["001.in", "001.out"].map((name) => strFromU8(files[name]));
  await page.goto(`./${checkLink("2178")}&case=1&got=77`);
  await expect(page.locator(".check")).toContainText(`The right answer is ${answer.trim()}.`);
  await expect(page.getByRole("figure").locator("pre")).toHaveText(input);
});

test("a link with a program's output opens its failure", async ({ page }) => {
  await page.goto(`./${checkLink("2206")}&text=2%205%0A00110%0A10010%0A&format=2206&got=-1`);
  await expect(result(page)).toContainText("6 cells");
  await expect(page.getByLabel("My program printed")).toHaveValue("-1");
  await expect(button(page, "One visited flag per cell")).toBeVisible();
  await expect(page).not.toHaveURL(/got=/);
});

test.describe("in Korean, on a dark phone", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark", viewport: { width: 390, height: 780 } });

  test("the wrong example is caught", async ({ page }) => {
    await page.goto(`./${checkLink()}`);
    await page.getByLabel("프로그래밍 언어").selectOption("javascript");
    await button(page, "틀린 예제로 해 보기").click();
    await button(page, "검사").click();
    await expect(page.locator("[data-verdict]")).toHaveAttribute("data-mistakes", "one-visited");
    await expect(page.locator("[data-verdict]")).toBeInViewport();
    await expectAccessible(page);

    await button(page, "한 줄씩 보기").click();
    for (const part of [".cm-line.current", ".check [type=range]", "canvas"])
      await expect(page.locator(part).first()).toBeInViewport();
  });

  test("a marked line is shown in the editor, and leaves the verdict in view", async ({ page }) => {
    await page.goto(`./${checkLink("2206")}`);
    await expect(page.locator(".cm-content")).toBeVisible();
    await pasteText(
      page,
      `const rows = require("fs").readFileSync(0);\n${"rows;\n".repeat(300)}rows.a.b;\n`,
    );
    await button(page, "검사").click();
    await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "crash");
    await expect(page.locator("[data-verdict]")).toBeInViewport();
    await page.locator(".code-editor").scrollIntoViewIfNeeded();
    // CodeMirror draws only the lines that are on the screen.
    await expect(page.locator(".blamed")).toHaveText("rows.a.b;");
    await expect(page.locator(".blamed")).toBeInViewport();
  });
});
