/** Short messages. Their words are functions, so that they follow the language. */

import { effect, signal } from "@preact/signals";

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
  /** Reads, from signals, what the notice is about. It goes as soon as that is something else. */
  subject?(): unknown;
}

const MOST_NOTICES = 3;

export const notices = signal<readonly Notice[]>([]);

export function notify(notice: Notice): void {
  const topicOf = (of: Notice) => of.topic ?? of.text();
  const others = notices.peek().filter((other) => topicOf(other) !== topicOf(notice));
  notices.value = [...others, notice].slice(-MOST_NOTICES);
  if (notice.subject) dismissOnChange(notice, notice.subject);
}

function dismissOnChange(notice: Notice, subject: () => unknown): void {
  let first: readonly [unknown] | undefined;
  effect(function () {
    const now = subject();
    first ??= [now];
    if (now === first[0] && notices.value.includes(notice)) return;
    this.dispose();
    dismiss(notice);
  });
}

/** Closes one notice, or whichever is on a topic. */
export function dismiss(which: Notice | string): void {
  const others = notices.peek().filter((other) => other !== which && other.topic !== which);
  if (others.length < notices.peek().length) notices.value = others;
}
