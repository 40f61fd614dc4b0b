/**
 * Seeded walks through all that can replace a map. The model knows one thing: a state that an edit
 * made is owed to the user until they edit that very map further. Every opened map has a size of
 * its own and every edit sets a K of its own, so "size K" names a state.
 */

import { type BrowserContext, expect, type Page, test } from "@playwright/test";
import { GALLERY } from "../../web/src/puzzle/gallery.ts";
import type { Puzzle } from "../../web/src/puzzle/puzzle.ts";
import { PLAIN_RULES, randomPuzzle, seededRandom } from "../web/support/random-puzzles.ts";
import { keptMaps, keptPuzzles, openMyMaps } from "./support/library.ts";
import { board, chooseFromMenu, linkTo, pasteText, puzzleInAddress } from "./support/page.ts";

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

const expectShown = (page: Page, state: string) => expect.poll(() => shown(page)).toBe(state);

const addressCatchesUp = (page: Page) =>
  expect(async () => expect(stateOf(await puzzleInAddress(page))).toBe(await shown(page))).toPass();

class Walk {
  /** Each owed state, with the tab that made it while that tab's page lasts. */
  readonly owed = new Map<string, Page | null>();
  readonly editedSizes = new Set<string>();
  readonly tabs: Page[] = [];
  readonly context: BrowserContext;
  readonly random: () => number;
  #serial = 20;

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
    this.editedSizes.add(sizeOf(after));
  }

  left(page: Page) {
    for (const [state, maker] of this.owed) if (maker === page) this.owed.set(state, null);
  }

  async edit(page: Page, continues = true) {
    const before = await shown(page);
    await page.getByLabel("Breaks K").fill(String(++this.#serial));
    await page.getByLabel("Breaks K").blur();
    this.changed(page, continues ? before : null, `${sizeOf(before)} ${this.#serial}`);
  }

  async travel(page: Page, key: string) {
    const before = await shown(page);
    await page.keyboard.press(key);
    const after = await shown(page);
    if (after !== before && sizeOf(after) === sizeOf(before)) this.changed(page, before, after);
  }

  async link(page: Page, state = `2x${++this.#serial} 0`) {
    await page.goto(linkToState(state));
    await expectShown(page, state);
  }

  async newTab() {
    const page = await this.context.newPage();
    this.tabs.push(page);
    await page.goto("./");
  }

  readonly actions: Record<string, (page: Page) => Promise<unknown>> = {
    undo: (page) => this.travel(page, "Control+z"),
    redo: (page) => this.travel(page, "Control+y"),
    link: (page) => this.link(page),
    pause: addressCatchesUp,
    paste: async (page) => {
      await pasteText(page, `S${".".repeat(++this.#serial - 2)}E\n`);
      await expectShown(page, `1x${this.#serial} 0`);
    },
    gallery: async (page) => {
      await chooseFromMenu(page, "Gallery");
      await page.getByRole("button", { name: "An open hole matters" }).click();
      await expectShown(page, stateOf(GALLERY.hole));
    },
    changeOwnLink: async (page) => {
      await this.link(page);
      await this.link(page, this.pick([...this.owed.keys()]));
      await this.edit(page, false);
    },
    myMaps: async (page) => {
      await openMyMaps(page);
      await this.pick(await keptMaps(page).all()).click();
      await expect(page.getByRole("dialog")).toBeHidden();
    },
    back: async (page) => {
      await page.goBack();
      if (page.url() === "about:blank") {
        this.left(page);
        await page.goto("./");
      }
      await addressCatchesUp(page);
    },
    reload: async (page) => {
      const before = await shown(page);
      await page.reload();
      this.left(page);
      await expectShown(page, before);
    },
    secondTab: async () => this.tabs.length < 3 && this.newTab(),
    close: async (page) => {
      await page.close();
      this.left(page);
      this.tabs.splice(this.tabs.indexOf(page), 1);
      if (this.tabs.length === 0) await this.newTab();
    },
  };
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`the last state of every edited map can be reached, seed ${seed}`, async ({ context }) => {
    const walk = new Walk(context, seed);
    await walk.newTab();
    for (let turn = 0; turn < ACTIONS; turn++) {
      const page = walk.pick(walk.tabs);
      await expect(board(page)).toBeVisible();
      // Half of the actions come straight after an edit, before it can have been saved.
      if (turn === 0 || walk.random() < 0.5) await walk.edit(page);
      const name = walk.pick(Object.keys(walk.actions));
      await test.step(name, () => walk.actions[name](page));
    }
    for (const page of walk.tabs.splice(0)) await page.close();

    await walk.newTab();
    const kept = (await keptPuzzles(walk.tabs[0])).map(stateOf);
    expect(walk.owed.size).toBeGreaterThan(3);
    expect([...walk.owed.keys()].filter((state) => !kept.includes(state))).toEqual([]);
    expect(kept.filter((state) => !walk.editedSizes.has(sizeOf(state)))).toEqual([]);
  });
}
