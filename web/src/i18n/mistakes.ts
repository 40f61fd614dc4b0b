import { en } from "./en/mistakes.ts";
import { ko } from "./ko/mistakes.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
