import type { Format } from "../../../build/generated/formats.ts";
import { TITLES } from "../../../build/generated/titles.ts";
import { language } from "./language.ts";
import { t } from "./page.ts";

/** As in "Break a Wall and Move". */
export const problemTitle = (format: Format) => TITLES[format][language.value];

/** As in "Baekjoon 2206". A format without a judge goes by its title. */
export function problemName(format: Format): string {
  const { site, number } = TITLES[format];
  return site ? `${t.sites[site]} ${number}` : problemTitle(format);
}
