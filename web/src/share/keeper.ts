/** Keeps the current puzzle in the address bar and in storage, and finds it there again. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import { encodePuzzle } from "./code.ts";
import { type Extras, fragmentFor, type Opened, openCode, readFragment } from "./link.ts";
import { Job } from "./steps.ts";
import {
  loadLastWork,
  loadTabMap,
  type StorageProblem,
  saveLastWork,
  saveTabMap,
} from "./storage.ts";

/** The pause after the last edit. Safari allows 100 changes of the address in 30 seconds. */
const QUIET_MS = 320;

export interface Kept {
  /** False when the map is too large for a link, and the fragment was cleared. */
  readonly inAddress: boolean;
  readonly storageProblem: StorageProblem | null;
}

export interface KeeperListeners {
  /** The user went to another link in this tab, by Back and Forward too. */
  onOpen(opened: Opened): void;
  onKept(kept: Kept): void;
}

export interface KeepOptions {
  /** The user made or changed this map. A map that was only looked at never replaces their work. */
  readonly isWork: boolean;
  readonly extras?: Extras;
}

interface Entry extends KeepOptions {
  readonly job: Job<string>;
  storageProblem?: StorageProblem | null;
}

function openSaved(code: string | null, extras?: Extras): Opened | null {
  const opened = code === null ? null : openCode(code, extras);
  return opened?.kind === "puzzle" ? opened : null;
}

/** This tab's own map, or else the last work of any tab. Null if there is neither. */
export const openSavedMap = (): Opened | null =>
  openSaved(loadTabMap().code) ?? openSaved(loadLastWork());

/** What the address holds when the page loads. Null for a plain visit: see `openSavedMap`. */
export function openAddress(): Opened | null {
  const opened = readFragment(location.hash);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const tab = loadTabMap();
  // A reload just after an edit asks for the address from before that edit.
  if (opened?.kind !== "puzzle" || visit?.type === "navigate") return opened;
  return (tab.replacedFragment === location.hash && openSaved(tab.code, opened.extras)) || opened;
}

export class Keeper {
  readonly #listeners: KeeperListeners;
  #entry: Entry | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(listeners: KeeperListeners) {
    this.#listeners = listeners;
    addEventListener("hashchange", () => this.#followAddress());
    addEventListener("pagehide", () => this.#store());
    document.addEventListener("visibilitychange", () => this.#store());
  }

  /** Call it on every change: the work starts after a pause, and is done in short slices. */
  keep(puzzle: Puzzle, options: KeepOptions): void {
    this.#entry = { ...options, job: new Job(encodePuzzle(puzzle)) };
    this.#after(QUIET_MS, () => this.#encode());
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #followAddress(): void {
    const opened = readFragment(location.hash);
    // Unless the link replaces the puzzle, the address goes back to the current one.
    this.#after(QUIET_MS, () => this.#encode());
    if (opened) this.#listeners.onOpen(opened);
  }

  #encode(): void {
    const entry = this.#entry;
    if (!entry) return;
    if (!entry.job.advance()) {
      this.#after(0, () => this.#encode());
      return;
    }
    this.#after(0, () => {
      this.#store();
      this.#publish(entry);
    });
  }

  #store(): void {
    const entry = this.#entry;
    if (!entry || entry.storageProblem !== undefined) return;
    const code = entry.job.finish();
    const tabProblem = saveTabMap(code, location.hash);
    entry.storageProblem = entry.isWork ? (saveLastWork(code) ?? tabProblem) : null;
  }

  #publish(entry: Entry): void {
    const fragment = fragmentFor(entry.job.finish(), entry.extras ?? {});
    const address = location.href.split("#")[0] + (fragment ?? "");
    try {
      if (address !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // The browser's rate limit, which passes.
      this.#after(10 * QUIET_MS, () => this.#publish(entry));
    }
    const storageProblem = entry.storageProblem ?? null;
    this.#listeners.onKept({ inAddress: fragment !== null, storageProblem });
  }
}
