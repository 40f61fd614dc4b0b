/**
 * Copying. Call these in the click itself, with a promise if the contents take time: Safari allows
 * no copy after an await. They give false when the browser refuses or has no clipboard.
 */

async function succeeds(copy: () => Promise<void>): Promise<boolean> {
  try {
    await copy();
    return true;
  } catch {
    return false;
  }
}

const copyBlob = (type: string, blob: Promise<Blob>) =>
  succeeds(() => navigator.clipboard.write([new ClipboardItem({ [type]: blob })]));

export async function copyText(text: string | Promise<string>): Promise<boolean> {
  if (typeof text !== "string") {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    // The fallback below meets the same failure, and reports it.
    blob.catch(() => {});
    if (await copyBlob("text/plain", blob)) return true;
  }
  return succeeds(async () => navigator.clipboard.writeText(await text));
}

/** Firefox copies pictures from version 127 on. Text needs no `ClipboardItem`. */
export const canCopyImages = "ClipboardItem" in globalThis;

export const copyImage = (png: Promise<Blob>): Promise<boolean> => copyBlob("image/png", png);
