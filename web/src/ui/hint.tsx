import { t } from "../i18n/page.ts";
import { WELCOME } from "../puzzle/welcome.ts";
import { toolsOff } from "../state/board-mode.ts";
import { canUndo, puzzle } from "../state/puzzle.ts";

/** Stays until the first edit. */
export function Hint() {
  if (puzzle.value !== WELCOME || canUndo.value || toolsOff.value) return null;
  return <p class="hint">{matchMedia("(pointer: coarse)").matches ? t.touchHint : t.hint}</p>;
}
