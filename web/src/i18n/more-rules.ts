import { en } from "./en/more-rules.ts";
import { ko } from "./ko/more-rules.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
