import { en } from "./en/embed.ts";
import { ko } from "./ko/embed.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
