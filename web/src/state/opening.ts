import { computed } from "@preact/signals";
import { answerHidden } from "./board-mode.ts";
import { type Notice, notify } from "./notices.ts";
import { puzzle } from "./puzzle.ts";

/**
 * Says something about the map that was just opened, at most for as long as it is unchanged. It may
 * speak of the answer, so it also goes when that is hidden.
 */
export function notifyUntilEdit(about: Notice): void {
  const subject = computed(() => [puzzle.value, answerHidden.value]);
  notify({ ...about, topic: "opening", subject: () => subject.value });
}

export interface Origin {
  readonly fileName?: string;
}

/** Returns true to take a text that is no map, such as a program. It sees the text's beginning. */
export type TextClaim = (text: string, origin: Origin) => boolean | Promise<boolean>;

const CLAIM_LENGTH = 300_000;

const claims: TextClaim[] = [];

/** Gives a feature the first look at every text that is pasted, dropped or opened. */
export function claimText(claim: TextClaim): void {
  claims.push(claim);
}

export async function isClaimed(text: string, origin: Origin): Promise<boolean> {
  for (const claim of claims) if (await claim(text.slice(0, CLAIM_LENGTH), origin)) return true;
  return false;
}
