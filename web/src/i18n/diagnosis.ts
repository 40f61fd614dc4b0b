import { en } from "./en/diagnosis.ts";
import { ko } from "./ko/diagnosis.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
