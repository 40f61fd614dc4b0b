/** The languages that can be checked. A new one is its own folder, and a line in LANGUAGES. */

import type { Extension } from "@codemirror/state";
import { c, cpp } from "./c/language.ts";
import { java } from "./java/language.ts";
import { javascript } from "./javascript/language.ts";
import { python } from "./python/language.ts";
import type { Runtime } from "./runner.ts";

export interface LanguageRecord {
  readonly name: string;
  /** Of its files, the usual one first. */
  readonly endings: readonly [string, ...string[]];
  /**
   * Syntax that marks a text as this language, and that no map has. They meet lines of at most 400
   * characters, without comments, and must not look past the end of a line.
   */
  readonly signs: readonly RegExp[];
  /** What each sign counts for, if not 1. It offsets signs that it shares with another language. */
  readonly weight?: number;
  /** A language whose programs mostly compile as this one, so that they are easily confused. */
  readonly extends?: LanguageRecord;
  /** Its grammar, for the editor. */
  colouring(): Promise<Extension>;
  runtime(): Promise<Runtime>;
  /** A program for Baekjoon 2206 that passes the samples and is wrong. */
  example?(): Promise<{ default: string }>;
}

/** In the order of the menu. */
export const LANGUAGES = {
  python,
  cpp,
  c,
  javascript,
  java,
};

export type Language = keyof typeof LANGUAGES;
/** "other" is code in a language that we do not run. */
export type SourceLanguage = Language | "other";

export const RUNNABLE = Object.keys(LANGUAGES) as readonly Language[];
export const LANGUAGE_IDS: readonly SourceLanguage[] = [...RUNNABLE, "other"];

export const recordOf = (language: SourceLanguage): LanguageRecord | null =>
  language === "other" ? null : LANGUAGES[language];

/** Starts to load what a check in this language will need. The check reports any failure. */
export async function warm(language: SourceLanguage): Promise<void> {
  await recordOf(language)
    ?.runtime()
    .then((runtime) => runtime.warm?.())
    .catch(() => {});
}
