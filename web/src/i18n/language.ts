import { preference } from "../share/preference.ts";

export const LANGUAGES = ["en", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

function browserLanguage(): Language {
  const wanted = globalThis.navigator?.languages ?? [];
  const codes = wanted.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}

export const language = preference("language", LANGUAGES, browserLanguage());

/** Joins an area's two tables into one whose entries follow the language, as signals do. */
export function translate<Table extends object>(en: Table, ko: Table): Readonly<Table> {
  return new Proxy(en, { get: (_, key) => Reflect.get({ en, ko }[language.value], key) });
}
