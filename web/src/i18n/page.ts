import { en } from "./en/page.ts";
import { ko } from "./ko/page.ts";
import { translate } from "./language.ts";

/** The words that the page needs from the start. Other areas load with the code that uses them. */
export const t = translate(en, ko);
