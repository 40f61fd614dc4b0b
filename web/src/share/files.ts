/** Opening and saving files. */

import { MAX_TEXT_BYTES } from "../../../build/generated/formats.ts";

export type FileContents =
  /** Not decoded: the parser knows the encodings. */
  | { readonly ok: true; readonly bytes: Uint8Array }
  | { readonly ok: false; readonly code: "too-large" | "unreadable" };

let picker: HTMLInputElement | undefined;

/** Shows the file picker. Call it from a click or a key press. Null if the user cancels. */
export function pickFile(): Promise<File | null> {
  // iOS may collect an input that is not in the document, and its change event with it.
  picker?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker = input;
  (document.querySelector("dialog[open]") ?? document.body).append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = (event) => {
      event.stopPropagation();
      input.remove();
      resolve(input.files?.[0] ?? null);
    };
    input.click();
  });
}

/** Refuses a file past the limit without reading it. A dropped folder is unreadable. */
export async function readFile(file: Blob): Promise<FileContents> {
  if (file.size > MAX_TEXT_BYTES) return { ok: false, code: "too-large" };
  try {
    return { ok: true, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { ok: false, code: "unreadable" };
  }
}

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // No event tells when the browser has read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
