/** The judge's problem that the map is drawn for. */

import { computed } from "@preact/signals";
import { editDocument, openDocument } from "./puzzle.ts";

/** The name of its format, or null for Free drawing. */
export const problem = computed(() => openDocument.value.problem);

/** Can be undone. */
export async function chooseProblem(name: string | null): Promise<void> {
  editDocument({ problem: name });
}
