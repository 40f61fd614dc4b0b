/** Opening and saving files. */

/** `WB_MAX_TEXT_BYTES` in c/include/wallbreaker.h. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;

export type FileContents =
  /** Not decoded: the parser knows the encodings. */
  | { readonly ok: true; readonly bytes: Uint8Array }
  | { readonly ok: false; readonly code: "too-large" | "unreadable" };

/** Shows the file picker. Call it from a click or a key press. Null if the user cancels. */
export function pickFile(): Promise<File | null> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0] ?? null);
    input.click();
  });
}

/** Refuses a file past the limit without reading it. A dropped folder is unreadable. */
export async function readFile(file: Blob): Promise<FileContents> {
  if (file.size > MAX_FILE_BYTES) return { ok: false, code: "too-large" };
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
