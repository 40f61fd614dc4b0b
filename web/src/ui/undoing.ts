/** Undo and Redo, as the header and the keys give them: a mode's own, or else the map's. */

import { computed } from "@preact/signals";
import { boardModes, puzzleLocked, type Undoing } from "../state/board-mode.ts";
import { canRedo, canUndo, redo, undo } from "../state/puzzle.ts";

const EDITS: Undoing = { undo, redo, canUndo: () => canUndo.value, canRedo: () => canRedo.value };
const NOTHING: Undoing = { undo() {}, canUndo: () => false };

export const undoing = computed(
  () =>
    boardModes.value.findLast((mode) => mode.undoing)?.undoing ??
    (puzzleLocked.value ? NOTHING : EDITS),
);
