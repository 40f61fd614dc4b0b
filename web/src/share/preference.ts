import { type Signal, signal } from "@preact/signals";
import { embedded } from "./embed.ts";
import { withStorage } from "./web-storage.ts";

/** A choice that is remembered once it is made. Where storage is blocked it lasts for the visit. */
export function preference<Choice extends string>(
  name: string,
  choices: readonly Choice[],
  fallback: Choice,
): Signal<Choice> {
  const key = `wallbreaker.${name}`;
  const stored = embedded ? null : withStorage("localStorage", (storage) => storage.getItem(key));
  const choice = signal(choices.find((known) => known === stored) ?? fallback);
  let last = choice.peek();
  choice.subscribe((value) => {
    if (value !== last && !embedded)
      withStorage("localStorage", (storage) => storage.setItem(key, value));
    last = value;
  });
  return choice;
}
