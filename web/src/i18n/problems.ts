import { en } from "./en/problems.ts";
import { ko } from "./ko/problems.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
