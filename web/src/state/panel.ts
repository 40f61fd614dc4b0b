import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

export interface DialogProps {
  onClose(): void;
}

/** The id of the open panel: one of Explain's tabs, or a panel with a button of its own. */
export const openTab = signal<string | null>(null);

/** One dialog is open at a time. */
export const openDialog = signal<ComponentType<DialogProps> | null>(null);
