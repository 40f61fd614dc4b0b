import { readFileSync } from "node:fs";

/** The licences of all that is bundled. Each file that is passed around alone carries them. */
export const NOTICES = readFileSync(new URL("../public/notices.txt", import.meta.url), "utf8");
