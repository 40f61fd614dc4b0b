import { en } from "./en/sharing.ts";
import { ko } from "./ko/sharing.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
