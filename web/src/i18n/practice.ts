import { en } from "./en/practice.ts";
import { ko } from "./ko/practice.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
