/** What the user told the panel. It outlasts a change of tab. */

import { batch, computed, signal } from "@preact/signals";
import { t } from "../../i18n/diagnosis.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { createClient } from "../../solver/client.ts";
import type { Mistake, Shrunk } from "../../solver/practice.ts";
import { notify } from "../../state/notices.ts";
import { openPuzzle } from "../../state/puzzle.ts";

/** A map, and the number that someone's program printed for it. */
export interface Claim {
  readonly puzzle: Puzzle;
  readonly printed: number;
}

/** Seconds for each of diagnosis, evidence and shrinking. */
export const TIME_LIMIT = 5;

export const client = createClient();

export const printedText = signal("");

/** Null unless the text is a whole number that a program could hold in an int. */
export const printed = computed(() => {
  const text = printedText.value.normalize("NFKC").trim().replace("−", "-");
  return /^-?\d+$/.test(text) && Math.abs(Number(text)) < 2 ** 31 ? Number(text) : null;
});

/** The mistake on show, for as long as it stays a suspect. */
export const chosenMistake = signal<Mistake | null>(null);

function openClaim(claim: Claim): void {
  batch(() => {
    openPuzzle(claim.puzzle);
    printedText.value = String(claim.printed);
  });
}

/** The number changes with the map, so going back must restore both. */
export function openShrunk(before: Claim, mistake: Mistake, after: Shrunk): void {
  const { rows, cols } = after.puzzle;
  chosenMistake.value = mistake;
  openClaim(after);
  notify({
    topic: "shrunk",
    text: () => (after.minimal ? t.shrunk : t.partlyShrunk)(rows, cols, after.printed),
    actions: [{ label: () => t.backToMyMap, run: () => openClaim(before) }],
  });
}
