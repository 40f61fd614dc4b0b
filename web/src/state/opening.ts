import { effect } from "@preact/signals";
import { dismiss, type Notice, notify } from "./notices.ts";
import { puzzle } from "./puzzle.ts";

/** Says something about the map that was just opened, at most for as long as it is unchanged. */
export function notifyUntilEdit(about: Notice): void {
  const subject = puzzle.peek();
  const notice = { ...about, topic: "opening" };
  notify(notice);
  const stop = effect(() => {
    if (puzzle.value === subject) return;
    dismiss(notice);
    stop();
  });
}
