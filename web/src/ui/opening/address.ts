/** Opens links and the last work, and keeps the address and storage current. */

import { batch, effect } from "@preact/signals";
import { t } from "../../i18n/page.ts";
import { Keeper, type Kept, openAddress, openSavedMap } from "../../library/autosave.ts";
import type { Opened } from "../../share/link.ts";
import { linkExtras, SAVE_FILE } from "../../state/link.ts";
import { dismiss, notify } from "../../state/notices.ts";
import { onDemand } from "../../state/on-demand.ts";
import { forgetHistory, isWork, openings, openPuzzle, puzzle } from "../../state/puzzle.ts";

export const loadImporter = () => onDemand(import("./importer.ts"));

export async function openLink(opened: Opened): Promise<void> {
  if (opened.kind === "error") {
    notify({ text: () => t.badLink[opened.code], tone: "error", topic: "opening" });
  } else if (opened.kind === "text") {
    await (await loadImporter())?.openTextLink(opened);
  } else {
    dismiss("opening");
    batch(() => {
      openPuzzle(opened.puzzle);
      linkExtras.value = opened.extras;
    });
  }
}

/** Opens the link in the address, over the last work, which Undo then brings back. */
export async function openFirstMap(): Promise<void> {
  const saved = openSavedMap();
  const linked = openAddress();
  if (saved?.kind === "puzzle") {
    openPuzzle(saved.puzzle);
    forgetHistory();
  }
  if (linked) await openLink(linked);
  if (!saved && openings.peek() > 0) forgetHistory();
}

export function keepEveryEdit(): void {
  let last: Kept = { inAddress: true, storageProblem: null };
  const onKept = ({ inAddress, storageProblem }: Kept) => {
    if (inAddress) dismiss("address");
    else if (last.inAddress) {
      notify({ text: () => t.tooLargeForLink, actions: [SAVE_FILE], topic: "address" });
    }
    if (storageProblem && storageProblem !== last.storageProblem) {
      const text = () => t.storageProblem[storageProblem];
      notify({ text, tone: "error", actions: [SAVE_FILE], topic: "storage" });
    }
    last = { inAddress, storageProblem: storageProblem ?? last.storageProblem };
  };
  const keeper = new Keeper({ onOpen: openLink, onKept });
  effect(() => keeper.keep(puzzle.value, { isWork: isWork.value, extras: linkExtras.value }));
}
