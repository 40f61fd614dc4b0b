import type { Judge } from "../../../build/generated/formats.ts";
import { SAMPLES } from "../../../build/generated/judges.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { runErrand } from "./errands.ts";

/** Null if the reader could not be had, which the user is told. */
export async function readSample(problem: Judge, retry: () => void): Promise<Puzzle | null> {
  const reading = await runErrand("read", { text: SAMPLES[problem], format: problem }, { retry });
  return reading?.ok ? reading.puzzle : null;
}
