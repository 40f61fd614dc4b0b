import { en } from "./en/dialogs.ts";
import { ko } from "./ko/dialogs.ts";
import { translate } from "./language.ts";

export const t = translate(en, ko);
