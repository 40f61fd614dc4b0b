/** Codes in the browser's storage: the last work of any tab, and each tab's own map. */

import type { Steps } from "./steps.ts";

export type StorageProblem = "blocked" | "full";

/** A code begins with its version, so the keys need none. */
const LAST_WORK = "wallbreaker.work";
const TAB_MAP = "wallbreaker.tab";
const TAB_REPLACED = "wallbreaker.tab.replaced";
/** Chromium takes 50 ms to put the largest code into session storage, so it goes in pieces. */
const PIECE_LENGTH = 200_000;

type Area = "localStorage" | "sessionStorage";

// Even naming a blocked storage throws.
function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

function attempt(write: () => void): StorageProblem | null {
  try {
    write();
    return null;
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export const loadLastWork = () => read("localStorage", LAST_WORK);

/** On failure the work that was saved before stays. */
export const saveLastWork = (code: string) => attempt(() => localStorage.setItem(LAST_WORK, code));

const pieceKey = (piece: number) => (piece === 0 ? TAB_MAP : `${TAB_MAP}.${piece}`);

export function loadTabMap(): string | null {
  let code: string | null = null;
  for (let piece = 0; ; piece++) {
    const text = read("sessionStorage", pieceKey(piece));
    if (text === null) return code;
    code = (code ?? "") + text;
  }
}

/** The fragment that was in the address before this tab's map. */
export const loadReplacedFragment = () => read("sessionStorage", TAB_REPLACED);

function removePiecesFrom(first: number): void {
  for (let piece = first; read("sessionStorage", pieceKey(piece)) !== null; piece++) {
    attempt(() => sessionStorage.removeItem(pieceKey(piece)));
  }
}

/** On failure nothing stays, since a reload would take an older map for the current one. */
export function* saveTabMap(code: string, replacedFragment: string): Steps<StorageProblem | null> {
  const pieces = Math.ceil(code.length / PIECE_LENGTH);
  let problem = attempt(() => sessionStorage.setItem(TAB_REPLACED, replacedFragment));
  for (let piece = 0; piece < pieces && !problem; piece++) {
    const text = code.slice(piece * PIECE_LENGTH, (piece + 1) * PIECE_LENGTH);
    problem = attempt(() => sessionStorage.setItem(pieceKey(piece), text));
    yield;
  }
  removePiecesFrom(problem ? 0 : pieces);
  return problem;
}
