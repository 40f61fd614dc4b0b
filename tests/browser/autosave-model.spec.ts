/**
 * Seeded walks through all that can replace a map or a program. The model knows one thing: a state
 * that the user made is owed to them until they edit that very state further, and a checked program
 * is owed for ever. Every opened map has a size of its own and every edit sets a K of its own, so
 * "size K" names a state. A program's state is its source.
 */

import { type BrowserContext, expect, type Locator, type Page, test } from "@playwright/test";
import { GALLERY } from "../../web/src/puzzle/gallery.ts";
import type { Puzzle } from "../../web/src/puzzle/puzzle.ts";
import { PLAIN_RULES, randomPuzzle, seededRandom } from "../web/support/random-puzzles.ts";
import {
  keptMaps,
  keptPrograms,
  keptPuzzles,
  keptSources,
  openMyMaps,
  openMyPrograms,
} from "./support/library.ts";
import {
  board,
  button,
  chooseFromMenu,
  linkTo,
  pasteText,
  puzzleInAddress,
  withoutRuntimes,
} from "./support/page.ts";

const SEEDS = Number(process.env.MODEL_SEEDS ?? 2);
const ACTIONS = 40;

const stateOf = ({ rows, cols, rules }: Puzzle) => `${rows}x${cols} ${rules.breaks}`;
const sizeOf = (state: string) => state.split(" ")[0];

function linkToState(state: string) {
  const [rows, cols, breaks] = state.split(/[x ]/).map(Number);
  return linkTo(randomPuzzle({ rows, cols, density: 0, rules: { ...PLAIN_RULES, breaks } }));
}

async function shown(page: Page) {
  const size = (await board(page).getAttribute("aria-label")).match(/\d+/g).join("x");
  return `${size} ${await page.getByLabel("Breaks K").inputValue()}`;
}

const editor = (page: Page) => page.locator(".cm-content");
const problemChoice = (page: Page) => page.getByLabel("Problem to check against");

const addressCatchesUp = (page: Page) =>
  expect(async () => expect(stateOf(await puzzleInAddress(page))).toBe(await shown(page))).toPass();

abstract class Walk {
  /** Each owed state, with the tab that made it while that tab's page lasts. */
  readonly owed = new Map<string, Page | null>();
  readonly tabs: Page[] = [];
  readonly context: BrowserContext;
  readonly random: () => number;
  serial = 20;

  abstract readonly home: string;
  abstract readonly actions: Record<string, (page: Page) => Promise<unknown>>;
  abstract shown(page: Page): Promise<string>;
  abstract edit(page: Page): Promise<void>;
  /** Waits until the page has followed its address. */
  abstract settle(page: Page): Promise<void>;

  constructor(context: BrowserContext, seed: number) {
    this.context = context;
    this.random = seededRandom(seed);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  changed(page: Page, before: string | null, after: string) {
    if ((this.owed.get(before) ?? page) === page) this.owed.delete(before);
    this.owed.set(after, page);
  }

  left(page: Page) {
    for (const [state, maker] of this.owed) if (maker === page) this.owed.set(state, null);
  }

  expectShown(page: Page, state: string) {
    return expect.poll(() => this.shown(page)).toBe(state);
  }

  /** The list is empty if all that was made is in another tab, which has yet to save it. */
  async openAny(page: Page, rows: Locator) {
    const row = this.pick(await rows.all());
    await (row ? row.click() : page.keyboard.press("Escape"));
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  async newTab() {
    const page = await this.context.newPage();
    this.tabs.push(page);
    await page.goto(this.home);
  }

  readonly browsing = {
    back: async (page: Page) => {
      await page.goBack();
      if (page.url() === "about:blank") {
        this.left(page);
        await page.goto(this.home);
      }
      await this.settle(page);
    },
    reload: async (page: Page) => {
      const before = await this.shown(page);
      await page.reload();
      this.left(page);
      await this.expectShown(page, before);
    },
    secondTab: async () => this.tabs.length < 3 && this.newTab(),
    close: async (page: Page) => {
      await page.close();
      this.left(page);
      this.tabs.splice(this.tabs.indexOf(page), 1);
      if (this.tabs.length === 0) await this.newTab();
    },
  };

  /** Ends with every tab closed, and gives a new one. */
  async run(): Promise<Page> {
    await this.newTab();
    for (let turn = 0; turn < ACTIONS; turn++) {
      const page = this.pick(this.tabs);
      await page.bringToFront();
      await expect(board(page)).toBeVisible();
      // Half of the actions come straight after an edit, before it can have been saved.
      if (turn === 0 || this.random() < 0.5) await this.edit(page);
      const name = this.pick(Object.keys(this.actions));
      await test.step(name, () => this.actions[name](page));
    }
    for (const page of this.tabs.splice(0)) await page.close();
    await this.newTab();
    return this.tabs[0];
  }
}

class MapWalk extends Walk {
  readonly home = "./";
  readonly editedSizes = new Set<string>();
  readonly shown = shown;
  readonly settle = addressCatchesUp;

  changed(page: Page, before: string | null, after: string) {
    super.changed(page, before, after);
    this.editedSizes.add(sizeOf(after));
  }

  async edit(page: Page, continues = true) {
    const before = await shown(page);
    await page.getByLabel("Breaks K").fill(String(++this.serial));
    await page.getByLabel("Breaks K").blur();
    this.changed(page, continues ? before : null, `${sizeOf(before)} ${this.serial}`);
  }

  async travel(page: Page, key: string) {
    const before = await shown(page);
    await page.keyboard.press(key);
    const after = await shown(page);
    if (after !== before && sizeOf(after) === sizeOf(before)) this.changed(page, before, after);
  }

  async link(page: Page, state = `2x${++this.serial} 0`) {
    await page.goto(linkToState(state));
    await this.expectShown(page, state);
  }

  readonly actions: Record<string, (page: Page) => Promise<unknown>> = {
    undo: (page) => this.travel(page, "Control+z"),
    redo: (page) => this.travel(page, "Control+y"),
    link: (page) => this.link(page),
    pause: addressCatchesUp,
    paste: async (page) => {
      await pasteText(page, `S${".".repeat(++this.serial - 2)}E\n`);
      await this.expectShown(page, `1x${this.serial} 0`);
    },
    gallery: async (page) => {
      await chooseFromMenu(page, "Gallery");
      await page.getByRole("button", { name: "An open hole matters" }).click();
      await this.expectShown(page, stateOf(GALLERY.hole));
    },
    changeOwnLink: async (page) => {
      await this.link(page);
      await this.link(page, this.pick([...this.owed.keys()]));
      await this.edit(page, false);
    },
    myMaps: async (page) => {
      await openMyMaps(page);
      await this.openAny(page, keptMaps(page));
    },
    ...this.browsing,
  };
}

class ProgramWalk extends Walk {
  readonly home = "./#view=check";
  readonly checked = new Set<string>();
  readonly problems = ["2206", "14442", "4179"];

  shown(page: Page): Promise<string> {
    return editor(page).evaluate((content) => content.cmTile.view.state.doc.toString());
  }

  /** The list waits for storage, as does a turn to another problem's program. */
  async settle(page: Page) {
    await expect(page).toHaveURL(/map=/);
    await openMyPrograms(page);
    await page.keyboard.press("Escape");
  }

  async expectProblem(page: Page, problem: string) {
    await expect(page).toHaveURL(new RegExp(`problem=${problem}&map=`));
    await expect(problemChoice(page)).toHaveValue(problem);
    await this.settle(page);
  }

  async type(page: Page, keys: readonly string[], continues: boolean) {
    const before = await this.shown(page);
    for (const key of keys) await editor(page).press(key);
    await page.keyboard.insertText(`;n${++this.serial}`);
    await editor(page).blur();
    await expect.poll(() => this.shown(page)).toContain(`;n${this.serial}`);
    this.changed(page, continues ? before : null, await this.shown(page));
  }

  edit(page: Page) {
    return this.type(page, ["Control+End"], true);
  }

  async paste(page: Page, problem = this.pick(this.problems)) {
    const source = `// BOJ ${problem}\nrequire("fs").readFileSync(0);\nconsole.log(-${++this.serial})`;
    await pasteText(page, source);
    await this.expectShown(page, source);
    this.changed(page, null, source);
  }

  readonly actions: Record<string, (page: Page) => Promise<unknown>> = {
    paste: (page) => this.paste(page),
    typeOver: (page) => this.type(page, ["Control+a"], false),
    choose: async (page) => {
      const present = await problemChoice(page).inputValue();
      const problem = this.pick(this.problems.filter((other) => other !== present));
      await problemChoice(page).selectOption(problem);
      await this.expectProblem(page, problem);
    },
    link: async (page) => {
      const problem = this.pick(this.problems);
      await page.goto(`${this.home}&problem=${problem}`);
      await this.expectProblem(page, problem);
    },
    switch: async (page) => {
      await page.goto(`${this.home}&problem=2178`);
      await this.expectProblem(page, "2178");
      await this.paste(page, "4179");
      await button(page, "Switch to Baekjoon 4179").click();
      await this.expectProblem(page, "4179");
    },
    example: async (page) => {
      await editor(page).press("Control+a");
      await editor(page).press("Delete");
      await page.getByLabel("Programming language").selectOption("javascript");
      await button(page, "Try a wrong example").click();
      await expect.poll(() => this.shown(page)).toContain("but it is wrong");
    },
    check: async (page) => {
      await this.paste(page);
      await button(page, "Check").click();
      await expect(page.locator("[data-verdict]")).toBeVisible();
      this.checked.add(await this.shown(page));
    },
    myPrograms: async (page) => {
      await openMyPrograms(page);
      await this.openAny(page, keptPrograms(page));
    },
    ...this.browsing,
  };
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`the last state of every edited map can be reached, seed ${seed}`, async ({ context }) => {
    const walk = new MapWalk(context, seed);
    const kept = (await keptPuzzles(await walk.run())).map(stateOf);
    expect(walk.owed.size).toBeGreaterThan(3);
    expect([...walk.owed.keys()].filter((state) => !kept.includes(state))).toEqual([]);
    expect(kept.filter((state) => !walk.editedSizes.has(sizeOf(state)))).toEqual([]);
  });

  test(`every program and checked version can be reached, seed ${seed}`, async ({ context }) => {
    test.slow();
    await withoutRuntimes(context);
    const walk = new ProgramWalk(context, seed);
    const kept = await keptSources(await walk.run());
    const owed = [...walk.owed.keys(), ...walk.checked];
    expect(owed.length).toBeGreaterThan(3);
    expect(owed.filter((source) => !kept.includes(source))).toEqual([]);
  });
}
