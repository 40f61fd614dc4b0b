/** Local and session storage, which can be written even as the page closes, without exceptions. */

type Area = "localStorage" | "sessionStorage";

/** Null if storage is blocked or full. Even naming a blocked storage throws. */
export function withStorage<Result>(area: Area, use: (storage: Storage) => Result): Result | null {
  try {
    return use(globalThis[area]);
  } catch {
    return null;
  }
}

/** Calls `leave` whenever the page may be about to end without another chance to run. */
export function onLeaving(leave: () => void): void {
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
