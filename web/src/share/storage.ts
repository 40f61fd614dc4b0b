/** Codes in the browser's storage: the last work of any tab, and each tab's own map. */

export type StorageProblem = "blocked" | "full";

/** A code begins with its version, so the keys need none. */
const LAST_WORK = "wallbreaker.work";
const TAB_MAP = "wallbreaker.tab";
const TAB_REPLACED = "wallbreaker.tab.replaced";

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

export const loadTabMap = () => ({
  code: read("sessionStorage", TAB_MAP),
  replacedFragment: read("sessionStorage", TAB_REPLACED),
});

/** On failure nothing stays, since a reload would take an older map for the current one. */
export const saveTabMap = (code: string, replacedFragment: string) =>
  attempt(() => {
    sessionStorage.removeItem(TAB_MAP);
    sessionStorage.setItem(TAB_REPLACED, replacedFragment);
    sessionStorage.setItem(TAB_MAP, code);
  });
