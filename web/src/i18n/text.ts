import { en } from "./en/text.ts";
import { ko } from "./ko/text.ts";
import { translate } from "./language.ts";

/** The words for reading and writing map text. */
export const t = translate(en, ko);
