/** Short messages over the board. Their words are functions, so that they follow the language. */

import { signal } from "@preact/signals";

export interface NoticeAction {
  label(): string;
  run(): void;
}

export interface Notice {
  text(): string;
  /** An error stays until it is closed. */
  readonly tone?: "error";
  readonly actions?: readonly NoticeAction[];
  /** Text to show in a field, for copying by hand. */
  readonly copyable?: string;
  /** Stays, though it asks for nothing. */
  readonly lasting?: boolean;
  /** A notice replaces the last one on its topic. */
  readonly topic?: string;
}

const MOST_NOTICES = 3;

export const notices = signal<readonly Notice[]>([]);

export function notify(notice: Notice): void {
  const subject = (of: Notice) => of.topic ?? of.text();
  const others = notices.peek().filter((other) => subject(other) !== subject(notice));
  notices.value = [...others, notice].slice(-MOST_NOTICES);
}

/** Closes one notice, or whichever is on a topic. */
export function dismiss(which: Notice | string): void {
  const others = notices.peek().filter((other) => other !== which && other.topic !== which);
  if (others.length < notices.peek().length) notices.value = others;
}
