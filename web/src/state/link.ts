/** The page's side of links: opening them, keeping the address current, and sharing. */

import { batch, effect, signal } from "@preact/signals";
import { t } from "../i18n/page.ts";
import { copyText } from "../share/clipboard.ts";
import { Keeper, type Kept, openAddress, openSavedMap } from "../share/keeper.ts";
import { CHAT_LINK_LENGTH, type Extras, makeLink, type Opened } from "../share/link.ts";
import { dismiss, notify } from "./notices.ts";
import { beginWith, isWork, openPuzzle, puzzle } from "./puzzle.ts";

/** Settings that travel in the link beside the puzzle. */
export const linkExtras = signal<Extras>({});

export async function openLink(opened: Opened): Promise<void> {
  if (opened.kind === "error") {
    notify({ text: () => t.badLink[opened.code], tone: "error", topic: "opening" });
  } else if (opened.kind === "puzzle") {
    dismiss("opening");
    batch(() => {
      openPuzzle(opened.puzzle, { asWork: false });
      linkExtras.value = opened.extras;
    });
  }
}

/** Opens the link in the address, over the last work, which Undo then brings back. */
export async function openFirstMap(): Promise<void> {
  const saved = openSavedMap();
  const linked = openAddress();
  if (saved?.kind === "puzzle") beginWith(saved.puzzle);
  if (linked) await openLink(linked);
}

export function keepEveryEdit(): void {
  let last: Kept = { inAddress: true, storageProblem: null };
  const onKept = ({ inAddress, storageProblem }: Kept) => {
    if (inAddress) dismiss("address");
    else if (last.inAddress) notify({ text: () => t.tooLargeForLink, topic: "address" });
    if (storageProblem && storageProblem !== last.storageProblem) {
      notify({ text: () => t.storageProblem[storageProblem], tone: "error", topic: "storage" });
    }
    last = { inAddress, storageProblem: storageProblem ?? last.storageProblem };
  };
  const keeper = new Keeper({ onOpen: openLink, onKept });
  effect(() => keeper.keep(puzzle.value, { isWork: isWork.value, extras: linkExtras.value }));
}

/** Copies a link to the current puzzle, and says what there is to know about it. */
export async function shareLink(extras: Extras = linkExtras.peek()): Promise<void> {
  const making = makeLink(puzzle.peek(), extras);
  const copied = await copyText(making.then(({ url }) => url ?? Promise.reject(new RangeError())));
  const { url, local } = await making;
  if (url === null) {
    notify({ text: () => t.tooLargeForLink, tone: "error", topic: "copy" });
    return;
  }
  const long = url.length > CHAT_LINK_LENGTH;
  const remarks = () => [local && t.linkIsLocal, long && t.linkIsLong(url.length)];
  const sentences = () => (copied ? [t.linkCopied, ...remarks()] : [...remarks(), t.copyByHand]);
  notify({
    text: () => sentences().filter(Boolean).join(" "),
    copyable: copied ? undefined : url,
    topic: "copy",
  });
}
