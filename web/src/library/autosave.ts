/** Keeps the current puzzle in the address bar and in storage, and finds it there again. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import { encodePuzzle } from "../share/code.ts";
import { type Extras, fragmentFor, type Opened, openCode, readFragment } from "../share/link.ts";
import { Job, type Steps } from "../share/steps.ts";
import {
  loadLastWork,
  loadReplacedFragment,
  loadTabMap,
  type StorageProblem,
  saveLastWork,
  saveTabMap,
} from "../share/storage.ts";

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

interface Stored {
  /** Null if the map is too large for a link. */
  readonly fragment: string | null;
  readonly storageProblem: StorageProblem | null;
}

function* store(puzzle: Puzzle, options: KeepOptions, replacedFragment: string): Steps<Stored> {
  const code = yield* encodePuzzle(puzzle);
  const tabProblem = yield* saveTabMap(code, replacedFragment);
  const storageProblem = options.isWork ? (saveLastWork(code) ?? tabProblem) : null;
  yield;
  return { fragment: fragmentFor(code, options.extras ?? {}), storageProblem };
}

function openSaved(code: string | null, extras?: Extras): Opened | null {
  const opened = code === null ? null : openCode(code, extras);
  return opened?.kind === "puzzle" ? opened : null;
}

/** This tab's own map, or else the last work of any tab. Null if there is neither. */
export const openSavedMap = (): Opened | null =>
  openSaved(loadTabMap()) ?? openSaved(loadLastWork());

/** What the address holds when the page loads. Null for a plain visit: see `openSavedMap`. */
export function openAddress(): Opened | null {
  const opened = readFragment(location.hash);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (opened?.kind !== "puzzle" || visit?.type === "navigate") return opened;
  // A reload just after an edit asks for the address from before that edit.
  const outdated = loadReplacedFragment() === location.hash;
  return (outdated && openSaved(loadTabMap(), opened.extras)) || opened;
}

export class Keeper {
  readonly #listeners: KeeperListeners;
  #job: Job<Stored> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(listeners: KeeperListeners) {
    this.#listeners = listeners;
    addEventListener("hashchange", () => this.#followAddress());
    addEventListener("pagehide", () => this.#job?.finish());
    document.addEventListener("visibilitychange", () => this.#job?.finish());
  }

  /** Call it on every change: the work starts after a pause, and is done in short slices. */
  keep(puzzle: Puzzle, options: KeepOptions): void {
    this.#job = new Job(store(puzzle, options, location.hash));
    this.#resumeAfter(QUIET_MS);
  }

  #resumeAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#job?.advance()) this.#publish(this.#job.finish());
      else if (this.#job) this.#resumeAfter(0);
    }, milliseconds);
  }

  #followAddress(): void {
    const opened = readFragment(location.hash);
    // Unless the link replaces the puzzle, the address goes back to the current one.
    this.#resumeAfter(QUIET_MS);
    if (opened) this.#listeners.onOpen(opened);
  }

  #publish({ fragment, storageProblem }: Stored): void {
    const address = location.href.split("#")[0] + (fragment ?? "");
    try {
      if (address !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // The browser's rate limit, which passes.
      this.#resumeAfter(10 * QUIET_MS);
    }
    this.#listeners.onKept({ inAddress: fragment !== null, storageProblem });
  }
}
