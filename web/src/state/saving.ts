import { saveFile } from "../share/files.ts";
import type { Format } from "../solver/text-codes.ts";
import { runErrand } from "./errands.ts";
import { puzzle } from "./puzzle.ts";

/** Saves the current puzzle; in our own format, without loss. */
export async function saveMap(format: Format = "map"): Promise<void> {
  const { rows, cols } = puzzle.peek();
  const text = await runErrand("write", { puzzle: puzzle.peek(), format });
  const name = `${format === "map" ? "wallbreaker" : format}-${rows}x${cols}`;
  const extension = format === "movingai" ? "map" : "txt";
  if (text !== null) saveFile(`${name}.${extension}`, new Blob([text], { type: "text/plain" }));
}
