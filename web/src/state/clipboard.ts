import { t } from "../i18n/page.ts";
import { copyText as writeClipboard } from "../share/clipboard.ts";
import { notify } from "./notices.ts";

/** Copies and says so or, if the browser refuses, shows the text. Call it within the click. */
export async function copyText(text: string | Promise<string>, done: () => string): Promise<void> {
  if (await writeClipboard(text)) notify({ text: done, topic: "copy" });
  else notify({ text: () => t.copyByHand, copyable: await text, tone: "error", topic: "copy" });
}
