import { signal } from "@preact/signals";

export const announcement = signal("");

/** Has a screen reader say something, even if it has just said the same. */
export function announce(text: string): void {
  announcement.value = text === announcement.peek() ? `${text}\u00a0` : text;
}
