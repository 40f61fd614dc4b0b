import { en } from "./en/explain.ts";
import { ko } from "./ko/explain.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
