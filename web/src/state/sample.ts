import { batch } from "@preact/signals";
import type { Judge } from "../../../build/generated/formats.ts";
import { SAMPLES } from "../../../build/generated/judges.ts";
import type { Extras } from "../share/link.ts";
import { runErrand } from "./errands.ts";
import { linkExtras } from "./link.ts";
import { openPuzzle } from "./puzzle.ts";

export async function openSample(problem: Judge, view?: Extras): Promise<void> {
  const retry = () => openSample(problem, view);
  const reading = await runErrand("read", { text: SAMPLES[problem], format: problem }, { retry });
  if (!reading?.ok) return;
  batch(() => {
    openPuzzle(reading.puzzle, { problem });
    if (view) linkExtras.value = view;
  });
}
