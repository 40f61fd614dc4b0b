import { en } from "./en/library.ts";
import { ko } from "./ko/library.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
