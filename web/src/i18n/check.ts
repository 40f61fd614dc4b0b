import { en } from "./en/check.ts";
import { ko } from "./ko/check.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
