import { type Notice, notify } from "./notices.ts";
import { puzzle } from "./puzzle.ts";

/** Says something about the map that was just opened, at most for as long as it is unchanged. */
export function notifyUntilEdit(about: Notice): void {
  notify({ ...about, topic: "opening", subject: () => puzzle.value });
}

export interface Offer {
  readonly fileName?: string;
  /** Reads the text as a map after all, or else the given part of it. */
  openAsMap(part?: string): void;
}

/** Returns true to take a text that is no map, such as a program. It sees the text's beginning. */
export type TextClaim = (text: string, offer: Offer) => boolean | Promise<boolean>;

const CLAIM_LENGTH = 300_000;

const claims: TextClaim[] = [];

/** Gives a feature the first look at every text that is pasted, dropped or opened. */
export function claimText(claim: TextClaim): void {
  claims.push(claim);
}

/** Opens the text as a map, unless a feature claims it. */
export async function offerText(text: string, offer: Offer): Promise<void> {
  for (const claim of claims) if (await claim(text.slice(0, CLAIM_LENGTH), offer)) return;
  offer.openAsMap();
}
